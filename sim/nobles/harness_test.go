package nobles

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
// A player's initial gives their role: r, g or n. "r1+g1" seats a couple. The verbs of the script are the
// abilities' keys, and love, vote, accept, say, whisper and absent. Without a move a player loves the last seat on
// offer, votes for themselves, uses and accepts nothing, and barbecues themselves.
type scene struct {
	gametest.Script
	g            *game
	table, loves string
	number       int64
}

func deal(t *testing.T, table, loves, settings string) *scene {
	names := strings.Fields(strings.ReplaceAll(table, "+", " "))
	s := &scene{Script: gametest.Script{T: t, Names: names}, table: table, loves: loves}
	bots := gametest.Catalog(Game(), s.bot("script"), s.bot("chef"))
	s.g = newGame(gametest.Setup(t, bots, fmt.Sprint("bots.nobles=chef roles.guardian=", len(names), " ", settings)))
	s.g.Observer = s
	s.Facts = s.facts()
	return s.again()
}

// again starts over with the same deal and new dice.
func (s *scene) again() *scene {
	g := s.g
	s.number++
	g.clear(sim.GameID{Number: s.number})
	for seat := range g.Seats.All() {
		g.holders[strings.IndexByte("rgn", s.Names[seat][0])] |= seat.Set()
	}
	s.Play(s.loves, g.start)
	for pair := range strings.FieldsSeq(s.table) {
		if a, b, paired := strings.Cut(pair, "+"); paired {
			g.couple(s.Seat(a), s.Seat(b), NoAbility)
		}
	}
	g.partnersChanged(g.coupled)
	g.judge()
	return s
}

func (s *scene) day(moves string)   { s.T.Helper(); s.play(moves, false, s.g.playDay) }
func (s *scene) night(moves string) { s.T.Helper(); s.play(moves, true, s.g.playNight) }

// skipTo plays an idle day and then the night.
func (s *scene) skipTo(night string) { s.T.Helper(); s.day(""); s.night(night) }

func (s *scene) play(moves string, night bool, phase func()) {
	s.T.Helper()
	if s.g.over || night != (s.g.phase.Number > 0 && !s.g.phase.Night) {
		s.T.Fatalf("out of step: the game is at %+v, with the result %q", s.g.phase, s.Fact("result"))
	}
	s.Play(moves, phase)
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
		"out":       func(sim.Seat) string { return s.List(g.Seats &^ g.alive) },
		"unlisted":  func(sim.Seat) string { return s.List(g.Seats &^ public.Listed()) },
		"nobles":    func(sim.Seat) string { return s.List(g.holders[Noble]) },
		"partners":  func(seat sim.Seat) string { return s.List(g.view(seat).Partners()) },
		"team":      func(seat sim.Seat) string { return s.List(g.view(seat).Team()) },
		"love":      func(seat sim.Seat) string { return s.Name(g.view(seat).TrueLove()) },
		"marks":     func(seat sim.Seat) string { return fmt.Sprint(g.view(seat).Marks()) },
		"announced": func(sim.Seat) string { return s.spell(slices.Collect(public.Announcements(new(Cursor)))) },
		"told":      func(seat sim.Seat) string { return s.spell(slices.Collect(g.view(seat).Notices(new(Cursor)))) },
		"board":     func(sim.Seat) string { return gametest.Speakers(&s.Script, public.Board(new(Cursor))) },
		"chat":      func(seat sim.Seat) string { return gametest.Speakers(&s.Script, g.view(seat).Chat(new(Cursor))) },
		"couples":   func(sim.Seat) string { return s.couples() },
		"marked":    func(sim.Seat) string { return s.marked() },
		"ballots":   func(sim.Seat) string { return s.Ballots(public.Polls(new(Cursor))) },
		"result": func(sim.Seat) string {
			if !s.g.over {
				return ""
			}
			return gametest.Result(Game(), g.outcome)
		},
	}
}

func (s *scene) couples() string {
	var couples []string
	for seat := range s.g.Seats.All() {
		for partner := range (s.g.view(seat).Partners() &^ sim.FirstSeats(int(seat))).All() {
			couples = append(couples, s.Name(seat)+"+"+s.Name(partner))
		}
	}
	return strings.Join(couples, " ")
}

// marked names each player once for each of their marks.
func (s *scene) marked() (names string) {
	for seat := range s.g.Seats.All() {
		names += strings.Repeat(s.Name(seat)+" ", s.g.view(seat).Marks())
	}
	return strings.TrimSpace(names)
}

var spellings = map[EventKind]string{
	OutByDay: "by day SEATS", OutByNight: "by night SEATS",
	Loves: "ACTOR loves TARGET", Did: "ACTOR ABILITY", Offered: "ACTOR asked by SEATS",
	Accepted: "ACTOR accepts TARGET", NewPartners: "ACTOR with SEATS", Marked: "ACTOR marked",
	SawRenegade: "TARGET is a renegade", SawGuardian: "TARGET is a guardian",
	RenegadeJoins: "renegade ACTOR joins", GuardianJoins: "guardian ACTOR joins",
}

// spell writes out those of the events that belong to the last phase.
func (s *scene) spell(events []Event) string {
	var spelt []string
	for _, e := range events {
		template := spellings[e.Kind]
		if e.Kind == Did && e.Ability.takesTarget() {
			template += " TARGET"
		}
		if e.Phase == s.g.phase {
			spelt = append(spelt, s.Spell(template, e.Actor, abilities[e.Ability], e.Target, e.Seats))
		}
	}
	return strings.Join(spelt, "; ")
}

// An actor follows the script, and signs its name as it sits down.
type actor struct {
	*scene
	bot string
}

func (s *scene) bot(name string) Bot {
	return Bot{Name: name, New: func(Seating) Player { return actor{s, name} }}
}

func (a actor) Sit(v View) { a.Offer(v.Seat(), "seat", a.bot) }

func (s *scene) Talk(v View, floor Floor) {
	turn := fmt.Sprint(floor.Round())
	if floor.LastWords() {
		turn = "last words"
	}
	s.Offer(v.Seat(), "talk", turn)
	if role, says := s.Move(v.Seat(), "say"); says && role != gametest.Nobody {
		// A role that is not in the game makes the statement ill-formed.
		floor.Say(Statement{Topic: IAm, Role: Role(slices.IndexFunc(roles, func(r sim.Role) bool { return r.Key == role }))})
	}
	if floor.Round() == 0 && s.Does(v.Seat(), "whisper") {
		floor.Whisper(Statement{Topic: VoteMeOut})
	}
}

func (s *scene) TrueLove(v View, others sim.Seats) sim.Seat {
	s.Offer(v.Seat(), "partners", fmt.Sprint(v.Partners().Len()))
	return s.Choose(v.Seat(), "love", others, slices.Max(slices.Collect(others.All())))
}

func (s *scene) Vote(v View, candidates sim.Seats) sim.Seat {
	s.Offer(v.Seat(), "polls", fmt.Sprint(len(slices.Collect(v.Polls(new(Cursor))))))
	return s.Choose(v.Seat(), "vote", candidates, v.Seat())
}

func (s *scene) Orders(v View, open Abilities) (orders Orders) {
	s.Offer(v.Seat(), "orders", gametest.Keys(open, abilities[:]))
	for ability := Breakup; ability <= Dignity; ability++ {
		target, scripted := s.Move(v.Seat(), abilities[ability].Key)
		if scripted {
			orders.Use = orders.Use.With(ability)
		}
		switch ability {
		case Elope:
			orders.ElopeWith = s.Seat(target)
		case NTR:
			orders.NTROn = s.Seat(target)
		}
	}
	return orders
}

func (s *scene) Barbecue(v View, targets sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "barbecue", targets, v.Seat())
}

func (s *scene) Accept(v View, suitors sim.Seats) sim.Seat {
	return s.Choose(v.Seat(), "accept", suitors, sim.NoSeat)
}
