package nobles

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/internal/table"
)

func TestEngine(t *testing.T) { gametest.TestEngine(t, testBots(nil)) }

func TestRecords(t *testing.T) { gametest.TestRecords(t, testBots(nil)) }

func TestPage(t *testing.T) { gametest.TestPage(t, Game()) }

func TestBotsDoNotDisturbTheDeal(t *testing.T) {
	gametest.TestDeal(t, testBots(nil), func(c gametest.Case) any {
		var couples []any
		watch(c.Engine(), func(g *game, _ sim.Seats, e Event) {
			if e.Kind == coupled && e.Phase.Number == 0 {
				couples = append(couples, g.holders, e.Deed)
			}
		}).Play(c.ID)
		return couples
	})
}

// A watcher is an observer of events alone.
type watcher struct {
	g   *game
	see func(*game, sim.Seats, Event)
}

func (w watcher) Event(audience sim.Seats, e Event) { w.see(w.g, audience, e) }

func watch(engine sim.Engine, see func(*game, sim.Seats, Event)) *game {
	g := engine.(*game)
	g.Observer = watcher{g, see}
	return g
}

func TestInvariantsHoldAfterEveryPhase(t *testing.T) {
	gametest.ForAll(t, testBots(nil), sim.MaxPlayers, func(t *rapid.T, c gametest.Case) {
		var before game
		g := watch(c.Engine(), func(g *game, audience sim.Seats, e Event) {
			public, private := e.Kind == OutByDay || e.Kind == OutByNight, e.Kind < dealt
			if !public && audience != 0 && !(private && audience == e.Actor.Set()) {
				t.Fatalf("%+v was told to %b", e, audience)
			}
			switch e.Kind {
			case phaseBegan:
				before = *g
			case phaseEnded:
				for _, invariant := range append(brokenAtTable(g, &before), brokenAtSeats(g, &before)...) {
					t.Fatalf("after %+v it is false that %s", e.Phase, invariant)
				}
			}
		})
		for range 5 {
			if outcome := g.Play(c.ID); !justified(g, outcome) {
				t.Fatalf("nothing justifies %s", gametest.Result(Game(), outcome))
			}
			c.ID.Seed++
		}
	})
}

// broken collects the invariants that do not hold.
type broken []string

func (b *broken) unless(holds bool, invariant string) {
	if !holds {
		*b = append(*b, invariant)
	}
}

func brokenAtTable(g, before *game) (b broken) {
	r, gu, n := g.holders[Renegade], g.holders[Guardian], g.holders[Noble]
	b.unless(r|gu|n == g.Seats && r.Len()+gu.Len()+n.Len() == g.Seats.Len(), "everyone has one role")
	b.unless(r&^before.holders[Renegade] == 0 && gu&^before.holders[Guardian] == 0, "roles change only to noble")
	b.unless(g.alive&^before.alive == 0, "the dead stay dead")
	b.unless(g.alive&^g.listed == 0, "the living are listed")
	b.unless(g.listed == g.alive || !g.phase.Night && !g.rules.DeadAtDusk, "only the day's dead are wrongly listed")
	b.unless(before.lost&^g.lost == 0 && g.lost.Len() <= 1, "a loss is for good, and two end the game")
	b.unless(r&g.alive != 0 || g.lost.Has(Renegades), "with no renegade they have lost")
	b.unless(g.coupled != 0 || g.lost.Has(Nobles), "with no couple the nobles have won")
	b.unless(!inLove(g) || g.lost.Has(Renegades), "with their loves the renegades have won")
	return b
}

func brokenAtSeats(g, before *game) (b broken) {
	for seat := range g.Seats.All() {
		now, was := g.view(seat), before.view(seat)
		partners := now.Partners()
		for partner := range partners.All() {
			b.unless(partner != seat && g.view(partner).Partners().Has(seat), "a couple is two, who both know it")
		}
		b.unless(partners&^g.alive == 0 && g.coupled.Has(seat) == (partners != 0), "the couples are of the living")
		b.unless(now.Role() != Guardian || !partners.Several(), "a guardian has one partner at most")
		b.unless(now.Marks() >= was.Marks(), "marks never clear")
		b.unless(was.Role() != Noble || now.Marks() == was.Marks() && partners&^was.Partners() == 0, "a noble gains no mark or partner")
		b.unless(was.Role() == Noble || (now.Role() == Noble) == (now.Marks() >= g.rules.MarksToConvert), "marks alone convert")
		b.unless(partners == was.Partners() || now.Spent() == 0 || !g.alive.Has(seat), "new partners refund abilities")
		b.unless(g.phase.Night || partners&^was.Partners() == 0, "couples form only at night")
		b.unless(now.TrueLove() == was.TrueLove() || g.rules.RepicksLove, "true love is for good")
	}
	return b
}

// inLove reports whether the renegades' goal is met.
func inLove(g *game) bool {
	living, happy := 0, 0
	for seat := range (g.holders[Renegade] & g.alive).All() {
		if living++; g.view(seat).Partners().Has(g.view(seat).TrueLove()) {
			happy++
		}
	}
	return happy > 0 && [...]bool{AllInLove: happy == living, HalfInLove: 2*happy >= living, OneInLove: true}[g.rules.RenegadeGoal]
}

// justified reports whether the final state allows the outcome.
func justified(g *game, outcome sim.Outcome) bool {
	return !g.lost.Has(outcome.Winner) && map[string]bool{
		"true_love":     outcome.Winner == Renegades && inLove(g),
		"all_single":    outcome.Winner == Nobles && g.coupled == 0,
		"quiet_night":   outcome.Winner == Guardians && g.phase.Night && int(outcome.Days) >= g.rules.GuardiansWinFrom,
		"last_standing": outcome.Winner != sim.NoWinner && g.lost.Len() == 2,
		"all_lost":      outcome.Winner == sim.NoWinner && g.lost.Len() == 3,
		"unfinished":    outcome.Winner == sim.NoWinner && outcome.Days == sim.MaxDays,
	}[endings[outcome.Ending].Key]
}

// twin returns a copy of the game in which all that the seat cannot know is drawn afresh.
func twin(original *game, seat sim.Seat, s *gametest.Scrambler) (g *game, team sim.Seats) {
	g, team = new(*original), seat.Set()
	if g.holders[Noble].Has(seat) {
		team = g.holders[Noble]
	}
	others := g.Seats &^ team
	s.Shuffle(others, g.holders[:])
	if g.phase.Number > 0 && !g.holders[Noble].Has(seat) { // even the role counts are unknown by now
		convert := others.Pick(&s.Rand).Set()
		g.holders = [...]sim.Seats{g.holders[Renegade] &^ convert, g.holders[Guardian] &^ convert, g.holders[Noble] | convert}
	}
	s.Outside(seat.Set()|g.Seats&^g.listed, &g.alive, &g.outByDay)
	s.Outside(team, &g.coupled, &g.withLove, &g.defended, &g.absent, &g.resting)
	for _, sets := range [][]sim.Seats{g.marks[:], g.spent[:], g.heldOn[:]} {
		for i := range sets {
			s.Outside(team, &sets[i])
		}
	}
	g.lost, g.intakes = sim.SetOf(sim.Faction(s.IntN(3))), uint8(s.IntN(9))
	for other := range others.All() {
		g.seats[other] = seatState{love: g.Seats.Pick(&s.Rand), intake: uint8(s.IntN(3)), yellowCards: uint8(s.IntN(3))}
		s.Outside(0, &g.seats[other].partners, &g.seats[other].suitors)
		g.Dice.Of(other).Uint64()
	}
	for member := range team.All() {
		s.Outside(0, &g.seats[member].suitors) // until told of them
	}
	g.Dice.Host.Uint64()
	g.Notices.Add(others, Event{Kind: Marked})
	g.Forum.Chat.Add(others, Post{})
	return g, team
}

func TestAViewHidesWhatItsSeatCannotKnow(t *testing.T) {
	gametest.TestViews(t, testBots, func(v View, s *gametest.Scrambler) View {
		other, _ := twin(v.g, v.Seat(), s)
		return other.view(v.Seat())
	})
}

func TestAStoryHidesWhatItsViewerCannotKnow(t *testing.T) {
	gametest.ForAll(t, testBots(nil), gametest.SmallTable, func(t *rapid.T, c gametest.Case) {
		s := gametest.NewScrambler(c)
		viewer := s.Table.Pick(&s.Rand)
		tell := func(g *game, audience sim.Seats, e Event) []sim.Line {
			var story sim.Story
			g.narrator(viewer, &story).Event(audience, e)
			return story.Lines
		}
		g := watch(c.Engine(), func(g *game, audience sim.Seats, e Event) {
			lines := tell(g, audience, e)
			other, team := twin(g, viewer, s)
			if heard := e.Kind == dealt || e.Kind == phaseBegan || e.Kind == polled || audience&team != 0; heard != (len(lines) > 0) {
				t.Fatalf("seat %d is told %v of %+v", viewer, lines, e)
			}
			if audience != table.Everyone && audience&team == 0 || e.Kind == phaseBegan {
				s.Outside(0, &e.Seats)
			}
			if otherwise := tell(other, audience, e); !slices.Equal(lines, otherwise) {
				t.Fatalf("seat %d is told %v or %v, depending on a secret", viewer, lines, otherwise)
			}
		})
		g.Play(c.ID)
		if !g.holders[Noble].Has(viewer) && gametest.QuotesChat(g, c.ID, viewer) {
			t.Fatalf("seat %d reads a chat that it is not in", viewer)
		}
	})
}
