package star

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// A scene is a game with a fixed deal, which a test plays phase by phase. It is every seat's player.
//
// A player's initial gives their role: k a killer, c a cop, d a doctor, s a townie with a ★, and any other a
// townie. The verbs of the script are the abilities' keys, and vote, heir, say, whisper and absent. Without a move
// a player abstains, uses nothing, and names the last seat on offer as heir.
type scene struct {
	gametest.Script
	g      *game
	number int64
	last   sim.Phase // played
	result string
}

func deal(t *testing.T, names, settings string) *scene {
	s := &scene{Script: gametest.Script{T: t, Names: strings.Fields(names)}}
	bot := Bot{Name: "script", New: func(Seating) Player { return s }}
	s.g = newGame(gametest.Setup(t, gametest.Catalog(Game(), bot), fmt.Sprint("roles.townie=", len(s.Names), " ", settings)))
	s.g.Observer = s
	s.Facts = s.facts()
	return s.again()
}

// again starts over with the same deal and new dice.
func (s *scene) again() *scene {
	s.number, s.result = s.number+1, ""
	s.g.clear(sim.GameID{Number: s.number})
	var stars sim.Seats
	for seat := range s.g.Seats.All() {
		initial := s.Names[seat][0]
		role := min(Role(strings.IndexByte("kcd", initial)), Townie)
		s.g.holders[role] |= seat.Set()
		if initial == 's' {
			stars |= seat.Set()
		}
	}
	s.last = s.g.phase
	s.g.start(stars)
	return s
}

func (s *scene) day(moves string)   { s.T.Helper(); s.play(false, moves) }
func (s *scene) night(moves string) { s.T.Helper(); s.play(true, moves) }

func (s *scene) play(night bool, moves string) {
	s.T.Helper()
	if s.result != "" || s.g.phase.Night != night {
		s.T.Fatalf("out of step: the game is at %+v, with the result %q", s.g.phase, s.result)
	}
	s.last = s.g.phase
	s.Play(moves, func() {
		if ending, over := s.g.playPhase(); over {
			s.result = gametest.Result(Game(), sim.Outcome{Winner: winners[ending], Ending: ending, Days: s.g.days})
		}
	})
}

// viewOf returns what the named player knows.
func (s *scene) viewOf(name string) View { return s.g.view(s.Seat(name)) }

func (s *scene) Event(_ sim.Seats, e Event) {
	if e.Kind == phaseBegan {
		s.g.absent |= s.Scripted("absent")
	}
}

func (s *scene) facts() map[string]func(sim.Seat) string {
	g, public := s.g, s.g.view(0).Public
	return map[string]func(sim.Seat) string{
		"result":    func(sim.Seat) string { return s.result },
		"out":       func(sim.Seat) string { return s.List(g.Seats &^ public.Alive()) },
		"stars":     func(sim.Seat) string { return s.List(g.stars) },
		"triggered": func(sim.Seat) string { return s.List(g.triggered) },
		"flipped":   func(sim.Seat) string { return s.List(g.flipped) },
		"announced": func(sim.Seat) string { return s.spell(slices.Collect(public.Announcements(new(Cursor)))) },
		"told":      func(seat sim.Seat) string { return s.spell(slices.Collect(g.view(seat).Notices(new(Cursor)))) },
		"board":     func(sim.Seat) string { return gametest.Speakers(&s.Script, public.Board(new(Cursor))) },
		"chat":      func(seat sim.Seat) string { return gametest.Speakers(&s.Script, g.view(seat).Chat(new(Cursor))) },
		"cards": func(seat sim.Seat) string {
			tapped, bound := g.view(seat).Cards()
			return fmt.Sprintf("tapped [%s] bound [%s]", s.List(tapped), s.List(bound))
		},
		"ballots": func(sim.Seat) string { return s.Ballots(public.Polls(new(Cursor))) },
	}
}

var spellings = map[EventKind]string{
	Chosen: "chosen TARGET", Saved: "saved TARGET", WentOut: "out SEATS",
	TownAtCritical: "town critical", KillersAtCritical: "killers critical",
	Did: "ACTOR ABILITY TARGET", FoundTown: "TARGET is town", FoundKiller: "TARGET is a killer",
	FoundStar: "TARGET has a ★", Tracked: "TARGET named SEATS", GotStar: "TARGET gets a ★",
	NamedHeir: "ACTOR heir TARGET", Triggered: "triggered by SEATS", Reported: "report: ACTOR ABILITY TARGET",
	CardTapped: "TARGET is tapped", CardBound: "TARGET is bound", CardFlipped: "TARGET is flipped",
}

// spell writes out those of the events that belong to the last phase.
func (s *scene) spell(events []Event) string {
	var spelt []string
	for _, e := range events {
		if e.Phase == s.last {
			spelt = append(spelt, s.Spell(spellings[e.Kind], e.Actor, abilities[e.Ability], e.Target, e.Seats))
		}
	}
	return strings.Join(spelt, "; ")
}

func (*scene) Sit(View) {}

func (s *scene) Talk(v View, floor Floor) {
	s.Offer(v.Seat(), "talk", fmt.Sprint(floor.Round()))
	if role, says := s.Move(v.Seat(), "say"); says && role != gametest.Nobody {
		// A role that is not in the game makes the statement ill-formed.
		floor.Say(Statement{Topic: IAm, Role: Role(slices.IndexFunc(roles, func(r sim.Role) bool { return r.Key == role }))})
	}
	if floor.Round() == 0 && s.Does(v.Seat(), "whisper") {
		floor.Whisper(Statement{Topic: AskTrigger})
	}
}

func (s *scene) Vote(v View, candidates sim.Seats) sim.Seat {
	s.Offer(v.Seat(), "polls", fmt.Sprint(len(slices.Collect(v.Polls(new(Cursor))))))
	return s.Choose(v.Seat(), "vote", candidates, sim.NoSeat)
}

func (s *scene) Order(v View, open Abilities) Order {
	s.Offer(v.Seat(), "order", gametest.Keys(open, abilities[:]))
	s.Offer(v.Seat(), "named", s.List(v.Named()))
	for ability := Knife; ability <= Pray; ability++ {
		if target, scripted := s.Move(v.Seat(), abilities[ability].Key); scripted {
			return Order{ability, s.Seat(target)}
		}
	}
	return Order{}
}

func (s *scene) Miracle(v View, _ sim.Seat, open Abilities) Ability {
	s.Offer(v.Seat(), "miracle", gametest.Keys(open, abilities[:]))
	for _, miracle := range []Ability{Miracle, StoryMiracle} {
		if s.Does(v.Seat(), abilities[miracle].Key) {
			return miracle
		}
	}
	return NoAbility
}

func (s *scene) Possess(v View, targets sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "possess", targets, sim.NoSeat)
}

func (s *scene) Bind(v View, targets sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "bind", targets, sim.NoSeat)
}

func (s *scene) Heir(v View, others sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "heir", others, slices.Max(slices.Collect(others.All())))
}
