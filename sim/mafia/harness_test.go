package mafia

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// parse reads a scenario of this game, less its `game` line, in which " | " stands for a new line.
func parse(t *testing.T, bot Bot, scenario string) sim.Setup {
	t.Helper()
	setup, err := scenarios.Parse(gametest.Catalog(Game(), bot), "test", []byte("game: mafia\n"+strings.ReplaceAll(scenario, " | ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

var randomBot = Bot{Name: "random", New: func(Seating) Player { return &Random{} }}

// A scene is a game with a fixed deal, which a test plays phase by phase. It is every seat's player.
//
// A player's name is their role's key, or t for a townie, and perhaps a number. The verbs of the script are the
// abilities' keys, and vote, kill (a team's, by the member who makes it), say, whisper, absent, stand, elect, heir and explode. Without a move a
// player abstains and uses nothing, and a team has its first member kill the last seat that is outside it.
type scene struct {
	gametest.Script
	g      *game
	number int64
	last   sim.Phase // played
	result string
}

func roleOf(name string) string {
	if key := strings.TrimRight(name, "0123456789"); key != "t" {
		return key
	}
	return "townie"
}

// The parts of a scenario that many scenes have.
const (
	nightFirst = "rules: {first_phase: night} | "
	noKill     = "factions: {mafia: {kill: none}} | "
)

func deal(t *testing.T, names, scenario string) *scene {
	t.Helper()
	s := &scene{Script: gametest.Script{T: t, Names: strings.Fields(names)}}
	counts := map[string]int{}
	for _, name := range s.Names {
		counts[roleOf(name)]++
	}
	scenario += " | roles:"
	for key, n := range counts {
		scenario += fmt.Sprintf(" |   %s: %d", key, n)
	}
	setup := parse(t, Bot{Name: "script", New: func(Seating) Player { return s }}, scenario)
	s.g = setup.Game().NewEngine(setup).(*game)
	s.g.Observer = s
	s.Facts = s.facts()
	return s.again()
}

// again starts over with the same deal and new dice.
func (s *scene) again() *scene {
	s.number, s.result = s.number+1, ""
	s.g.clear(sim.GameID{Number: s.number})
	holders := map[Role]sim.Seats{}
	for seat, name := range s.Names {
		holders[Role(s.g.names.find(roleOf(name)))] |= sim.Seat(seat).Set()
	}
	for role, seats := range holders {
		s.g.give(role, seats)
	}
	s.last = s.g.phase
	s.g.start()
	return s
}

func (s *scene) day(moves string) *scene   { s.T.Helper(); return s.play(false, moves) }
func (s *scene) night(moves string) *scene { s.T.Helper(); return s.play(true, moves) }

func (s *scene) play(night bool, moves string) *scene {
	s.T.Helper()
	if s.result != "" || s.g.phase.Night != night {
		s.T.Fatalf("out of step: the game is at %+v, with the result %q", s.g.phase, s.result)
	}
	s.last = s.g.phase
	s.Play(moves, func() {
		if s.g.playPhase(); s.g.over {
			s.result = gametest.Result(s.g.about, s.g.outcome)
		}
	})
	return s
}

func (s *scene) Event(_ sim.Seats, e Event) {
	if e.Kind == phaseBegan {
		s.g.absent |= s.Scripted("absent")
	}
}

func (s *scene) facts() map[string]func(sim.Seat) string {
	g, public := s.g, s.g.view(0).Public
	union := func(n int, of func(int) sim.Seats) string {
		var seats sim.Seats
		for i := range n {
			seats |= of(i)
		}
		return s.List(seats)
	}
	return map[string]func(sim.Seat) string{
		"result":    func(sim.Seat) string { return s.result },
		"out":       func(sim.Seat) string { return s.List(g.Seats &^ public.Alive()) },
		"voted":     func(sim.Seat) string { return s.List(public.VotedOut()) },
		"announced": func(sim.Seat) string { return s.spell(slices.Collect(public.Announcements(new(Cursor)))) },
		"told":      func(seat sim.Seat) string { return s.spell(slices.Collect(g.view(seat).Notices(new(Cursor)))) },
		"board":     func(sim.Seat) string { return gametest.Speakers(&s.Script, public.Board(new(Cursor))) },
		"chat":      func(seat sim.Seat) string { return gametest.Speakers(&s.Script, g.view(seat).Chat(new(Cursor))) },
		"roles": func(sim.Seat) string {
			return union(len(g.rules.Cards), func(i int) sim.Seats { return public.Known(Role(i)) })
		},
		"factions": func(sim.Seat) string {
			return union(int(factionCount), func(i int) sim.Seats { return public.KnownIn(sim.Faction(i)) })
		},
		"knows": func(seat sim.Seat) string {
			return union(len(g.rules.Cards), func(i int) sim.Seats { return g.view(seat).Holders(Role(i)) })
		},
		"ballots": func(sim.Seat) string { return s.Ballots(public.Polls(new(Cursor))) },
		"leaders": func(sim.Seat) string {
			polls := slices.Collect(public.Polls(new(Cursor)))
			return s.List(polls[len(polls)-1].Leaders)
		},
	}
}

var spellings = map[EventKind]string{
	Revealed: "SEATS: ROLE", Chosen: "chosen TARGET", Pardoned: "pardoned TARGET: ROLE", WentOut: "out SEATS", Triggered: "ACTOR names TARGET",
	FoundFaction: "ACTOR finds TARGET FACTION", FoundRole: "ACTOR finds TARGET ROLE FACTION", Tracked: "TARGET visited SEATS",
	Watched: "SEATS visited TARGET", NoResult: "no result", Did: "ACTOR ABILITY TARGET", Struck: "ACTOR kill TARGET", Victims: "victims SEATS",
	Tied: "tied SEATS", Stood: "stood SEATS", Backed: "TARGET backed by SEATS", Elected: "elected TARGET", Bequeathed: "badge to TARGET",
	Moved: "ACTOR moves on TARGET", SelfDestructed: "ACTOR explodes", Peeked: "TARGET is town", FoundAlike: "TARGET like SEATS", FoundUnlike: "TARGET unlike SEATS",
}

// spell writes out those of the events that belong to the last phase.
func (s *scene) spell(events []Event) string {
	var spelt []string
	for _, e := range events {
		template := strings.NewReplacer("ROLE", s.g.names.roles[e.Role].Key, "FACTION", s.g.names.factions[e.Faction].Key).Replace(spellings[e.Kind])
		if e.Target == Skip {
			template, e.Target = strings.ReplaceAll(template, "TARGET", "skip"), sim.NoSeat
		}
		if e.Phase == s.last {
			spelt = append(spelt, s.Spell(template, e.Actor, s.g.names.abilities[e.Ability], e.Target, e.Seats))
		}
	}
	return strings.Join(spelt, "; ")
}

func (*scene) Sit(View) {}

func (s *scene) Talk(v View, floor Floor) {
	if floor.Round() == 0 {
		s.Offer(v.Seat(), "talk", map[bool]string{false: "turn", true: "last"}[floor.LastWords()])
	}
	if floor.Round() == 0 && s.Does(v.Seat(), "say") {
		floor.Say(Statement{Topic: AskClaims})
	}
	if floor.Round() == 0 && s.Does(v.Seat(), "whisper") {
		floor.Whisper(Statement{Topic: AskClaims})
	}
}

func (s *scene) Vote(v View, candidates sim.Seats) sim.Seat {
	s.Offer(v.Seat(), "vote", s.List(candidates))
	answer, _ := s.Script.Move(v.Seat(), "vote")
	if answer == "skip" {
		return Skip
	}
	return s.Seat(answer)
}

func (s *scene) Kill(v View, killers sim.Seats) (killer, victim sim.Seat) {
	s.Offer(v.Seat(), "kill", s.List(killers))
	for member := range v.Team().All() {
		if answer, scripted := s.Script.Move(member, "kill"); scripted {
			return member, s.Seat(answer)
		}
	}
	return killers.First(), slices.Max(slices.Collect((v.Alive() &^ v.Team()).All()))
}

func (s *scene) Order(v View, open Abilities) Order   { return s.order(v, "order", open) }
func (s *scene) Trigger(v View, open Abilities) Order { return s.order(v, "trigger", open) }

func (s *scene) Stand(v View) bool    { return s.Does(v.Seat(), "stand") }
func (s *scene) Heir(v View) sim.Seat { return s.Choose(v.Seat(), "heir", v.Alive(), sim.NoSeat) }

func (s *scene) Elect(v View, candidates sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "elect", candidates, sim.NoSeat)
}

func (s *scene) Move(v View, open Abilities, _ bool) Move {
	if s.Does(v.Seat(), "explode") {
		return Move{SelfDestruct: true}
	}
	return Move{Order: s.order(v, "move", open)}
}

func (s *scene) order(v View, question string, open Abilities) (order Order) {
	s.Offer(v.Seat(), question, gametest.Keys(open, s.g.names.abilities))
	for ability, term := range s.g.names.abilities {
		if open.Has(Ability(ability)) {
			s.Offer(v.Seat(), term.Key, s.List(v.Targets(Ability(ability))))
		}
		if target, scripted := s.Script.Move(v.Seat(), term.Key); scripted {
			order = Order{Ability(ability), s.Seat(target)}
		}
	}
	return order
}
