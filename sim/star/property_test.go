package star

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
	gametest.TestDeal(t, testBots(nil), func(c gametest.Case) (hand any) {
		watch(c.Engine(), func(g *game, _ sim.Seats, e Event) {
			if e.Kind == phaseBegan && hand == nil {
				hand = []any{g.holders, g.stars}
			}
		}).Play(c.ID)
		return hand
	})
}

// A watcher is an observer of events alone.
type watcher func(sim.Seats, Event)

func (w watcher) Event(audience sim.Seats, e Event) { w(audience, e) }

func watch(engine sim.Engine, see func(*game, sim.Seats, Event)) *game {
	g := engine.(*game)
	g.Observer = watcher(func(audience sim.Seats, e Event) { see(g, audience, e) })
	return g
}

func TestInvariantsHoldAfterEveryPhase(t *testing.T) {
	gametest.ForAll(t, testBots(nil), sim.MaxPlayers, func(t *rapid.T, c gametest.Case) {
		var before state
		g := watch(c.Engine(), func(g *game, audience sim.Seats, e Event) {
			if audience&^mayHear(g, e) != 0 {
				t.Fatalf("%+v was told to %b", e, audience)
			}
			switch e.Kind {
			case phaseBegan:
				before = g.state
			case phaseEnded:
				for invariant, holds := range invariants(g, &before) {
					if !holds {
						t.Fatalf("after %+v it is false that %s", e.Phase, invariant)
					}
				}
			}
		})
		for range 10 {
			if outcome := g.Play(c.ID); !justified(g, &before, outcome) {
				t.Fatalf("nothing justifies %s", gametest.Result(Game(), outcome))
			}
			c.ID.Seed++
		}
	})
}

// mayHear returns those whom the rules allow to be told of the event.
func mayHear(g *game, e Event) sim.Seats {
	switch e.Kind {
	case Chosen, Saved, WentOut, TownAtCritical, KillersAtCritical:
		return table.Everyone
	case Did, FoundTown, FoundKiller, FoundStar, Tracked, NamedHeir:
		return e.Actor.Set()
	case GotStar, CardFlipped:
		return e.Target.Set()
	case Triggered, Reported, CardTapped, CardBound:
		return g.stars
	}
	return 0
}

func sides(g *game) (town, killers int) {
	return (g.alive &^ g.holders[Killer]).Len(), (g.alive & g.holders[Killer]).Len()
}

func invariants(g *game, before *state) map[string]bool {
	within := func(part, whole sim.Seats) bool { return part&^whole == 0 }
	town, killers := sides(g)
	counted := true
	for role, holders := range g.holders {
		counted = counted && holders.Len() == g.rules.Dealt[role]
	}
	idle := g.absent
	if g.rules.HostKills {
		idle &^= g.holders[Killer]
	}
	return map[string]bool{
		"roles stay as dealt":              counted && g.holders == before.holders,
		"the dead stay dead":               within(g.alive, before.alive),
		"the phase's dead are announced":   g.wentOut == before.alive&^g.alive,
		"the game goes on while T > K ≥ 1": town > killers && killers >= 1,
		"the town is armed at T = K + 1":   g.townArmed == (town == killers+1 && g.rules.TownCritical != TownOff),
		"only the living hold a ★":         within(g.stars, g.alive&g.everStar),
		"all ★s are triggered, or none":    g.triggered == 0 || g.triggered == g.stars,
		"only prayers make a ★":            g.stars.Len() <= before.stars.Len()+before.praying.Len(),
		"bound cards are tapped, flipped":  within(g.cards.bound, g.cards.tapped&g.flipped),
		"only doctors flip their own card": within(g.flipped&^g.cards.bound, g.holders[Doctor]),
		"cards never turn back":            within(before.flipped, g.flipped) && within(before.cards.tapped, g.cards.tapped),
		"only able players give orders":    within(g.ordered, before.alive&^before.flipped&^idle&^g.holders[Townie]),
		"no poison outlasts a day":         g.phase.Night || before.poisoned&g.alive == 0 && g.poisoned == 0,
		"shields last only by the ruling":  g.shielded == 0 || g.rules.LastingShields,
		"the talking dead are dead":        g.talkingDead&(g.alive|g.muted) == 0,
		"muting is for good":               within(before.muted, g.muted),
	}
}

// justified reports whether the final state, and that before the last phase, allow the outcome.
func justified(g *game, before *state, outcome sim.Outcome) bool {
	town, killers := sides(g)
	open := killers > 0 && town > killers
	killersFail := before.killersArmed && before.alive == g.alive
	switch endings[outcome.Ending].Key {
	case "killers_out":
		return outcome.Winner == Town && killers == 0
	case "parity":
		return outcome.Winner == Killers && killers > 0 && town <= killers
	case "town_critical":
		return outcome.Winner == Killers && open && before.townArmed && !killersFail
	case "killer_critical":
		return outcome.Winner == Town && open && killersFail
	case "both_critical":
		return outcome.Winner == sim.NoWinner && open && before.townArmed && killersFail
	}
	return outcome.Winner == sim.NoWinner && open && outcome.Days == sim.MaxDays
}

// twin returns a copy of the game in which all that the seat cannot know is drawn afresh.
func twin(original *game, seat sim.Seat, s *gametest.Scrambler) (g *game, team sim.Seats) {
	g, team = new(*original), seat.Set()
	if g.holders[Killer].Has(seat) {
		team = g.holders[Killer]
	}
	others, dead := g.Seats&^team, g.Seats&^g.alive
	switch g.rules.Reveal {
	case RevealNothing:
		s.Shuffle(others, g.holders[:])
	case RevealFaction:
		s.Shuffle(others&dead&^g.holders[Killer], g.holders[:])
		fallthrough
	case RevealRole:
		s.Shuffle(others&^dead, g.holders[:])
	}
	if team != g.holders[Killer] {
		s.Outside(0, &g.namedByKillers)
	}
	if g.stars&team == 0 {
		s.Outside(0, &g.cards.tapped, &g.cards.bound)
	}
	if g.rules.SecretCritical {
		g.townArmed, g.killersArmed = s.Chance(0.5), s.Chance(0.5)
	}
	s.Outside(0, &g.shielded, &g.poisoned, &g.triggers)
	s.Outside(team, &g.flipped, &g.praying, &g.stars, &g.triggered, &g.everStar, &g.muted, &g.talkingDead,
		&g.absent, &g.ordered, &g.responded)
	for other := range others.All() {
		g.orders[other] = Order{Knife, g.Seats.Pick(&s.Rand)}
		s.Outside(0, &g.usedOn[other], &g.responses[other].named, &g.remembered[other].tapped, &g.remembered[other].bound)
		g.Dice.Of(other).Uint64()
	}
	g.Dice.Host.Uint64()
	g.Notices.Add(others, Event{Kind: Triggered})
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
			public := slices.Contains([]EventKind{dealt, phaseBegan, polled, selfVoted, drawnByHost}, e.Kind)
			if heard := public || audience&team != 0; heard != (len(lines) > 0) {
				t.Fatalf("seat %d is told %v of %+v", viewer, lines, e)
			}
			if audience != table.Everyone {
				s.Outside(team, &audience)
			}
			if e.Kind == phaseBegan {
				s.Outside(team, &e.Seats)
			}
			if otherwise := tell(other, audience, e); !slices.Equal(lines, otherwise) {
				t.Fatalf("seat %d is told %v or %v, depending on a secret", viewer, lines, otherwise)
			}
		})
		g.Play(c.ID)
		if !g.holders[Killer].Has(viewer) && gametest.QuotesChat(g, c.ID, viewer) {
			t.Fatalf("seat %d reads a chat that it is not in", viewer)
		}
	})
}
