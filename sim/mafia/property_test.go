package mafia

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/internal/table"
)

func TestEngine(t *testing.T) { gametest.TestEngine(t, testBots(nil)) }

func TestRecords(t *testing.T) { gametest.TestRecords(t, testBots(nil)) }

func TestBotsDoNotDisturbTheDeal(t *testing.T) {
	gametest.TestDeal(t, testBots(nil), func(c gametest.Case) any {
		g := c.Engine().(*game)
		g.Play(c.ID)
		return g.holders
	})
}

func TestFinish(t *testing.T) {
	gametest.TestFinish(t, inventiveGame(), func(share func(*sim.Commons)) sim.Bot {
		return Bot{Name: "sharing", New: func(s Seating) Player { share(s.Commons); return &Random{} }}
	})
}

func TestExplain(t *testing.T) {
	gametest.TestExplain(t, func(probe func(gametest.Explainer)) sim.Catalog { return testBots(func(v View) { probe(v) }) },
		"roles.goon=2 roles.serial_killer=2 roles.mason=2 roles.hunter=1 roles.townie=4")
}

func TestWrap(t *testing.T) {
	bot := Bot{Name: "inner", Dials: []sim.Dial{{Key: "nerve"}}, Factions: sim.SetOf(Rival), New: randomBot.New}
	help := sim.T("Wraps.", "包装。")
	wrapped := bot.Wrap("outer", help, func(player Talker, _ Seating) Player {
		player.Talk(View{}, Floor{}) // a word would panic
		return struct{ Talker }{player}
	})
	rules := "roles: {goon: 3, knight: 1, townie: 6} | rules: {sheriff: elected, self_destruct: allowed, tie: runoff}"
	talking := Bot{Name: "talking", New: func(Seating) Player { return botGame{}.Silent(&Random{}) }}
	wrapped.Factions = 0
	for number := range int64(50) {
		play := func(bot Bot) sim.Outcome {
			setup := parse(t, bot, rules)
			return setup.Game().NewEngine(setup).Play(sim.GameID{Number: number})
		}
		if play(wrapped) != play(talking) {
			t.Fatal("a wrapper that changes nothing loses the inner player's optional choices")
		}
	}
	wrapped.Factions = bot.Factions
	gametest.TestWrap(t, bot, wrapped, "outer", help)
}

func TestAWrittenScenarioReadsBackAsTheSameGame(t *testing.T) {
	catalog := testBots(nil)
	gametest.ForAll(t, catalog, gametest.SmallTable, func(t *rapid.T, c gametest.Case) {
		setup := gametest.Changed(t, c.Setup, "name=x")
		written := [][]byte{scenarios.YAML(setup, sim.English), scenarios.YAML(setup, sim.Chinese), scenarios.JSON(setup)}[c.ID.Seed%3]
		back, err := scenarios.Parse(catalog, "test", written)
		if err != nil {
			t.Fatalf("%v in\n%s", err, written)
		}
		if !bytes.Equal(scenarios.JSON(back), scenarios.JSON(setup)) || !reflect.DeepEqual(back.Game().NewEngine(back).(*game).rules, c.Engine().(*game).rules) {
			t.Fatalf("%s\nreads back as\n%s", scenarios.JSON(setup), scenarios.JSON(back))
		}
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

// insiders returns those who know all that the seat does, from the cards alone.
func insiders(g *game, seat sim.Seat) sim.Seats {
	team := seat.Set()
	for other := range g.Seats.All() {
		team |= only(g.cardAt(seat).Faction != Town && g.cardAt(other).Faction == g.cardAt(seat).Faction, other.Set())
	}
	return team
}

func TestEveryEventIsLawful(t *testing.T) {
	gametest.ForAll(t, testBots(nil), sim.MaxPlayers, func(t *rapid.T, c gametest.Case) {
		var alive, acted sim.Seats // as the announcements tell it
		var cutShort bool          // by M20
		var uses map[[2]uint8]int
		want := func(holds bool, what string, e Event) {
			if !holds {
				t.Fatalf("at %+v it is false that %s", e, what)
			}
		}
		g := watch(c.Engine(), func(g *game, audience sim.Seats, e Event) {
			switch e.Kind {
			case dealt:
				alive, uses, cutShort = g.Seats, map[[2]uint8]int{}, false
			case knifeFirst:
				cutShort = true
			case Elected, Bequeathed:
				want(e.Target == sim.NoSeat || alive.Has(e.Target), "the sheriff is alive", e)
			case phaseBegan:
				want(alive == g.alive, "all who go out are announced", e)
				want(g.sheriff&^alive == 0, "the badge is passed on or torn up", e)
				acted = 0
			case WentOut:
				want(e.Seats&^alive == 0, "only the living go out", e)
				alive &^= e.Seats
				for seat := range e.Seats.All() {
					want(cutShort || !g.cardAt(seat).DieTogether || g.holders[g.roles[seat]]&alive == 0, "those who die together do", e)
				}
				acted &^= e.Seats
			case Did:
				p, use := g.cardAt(e.Actor).Powers[e.Ability], [2]uint8{uint8(e.Actor), uint8(e.Ability)}
				uses[use]++
				want(uses[use] <= p.Uses && p.Only.Has(e.Phase.Number), "an ability is used within its limits", e)
				want(alive.Has(e.Actor) == !p.When.IsTrigger() && !acted.Has(e.Actor) && !g.absent.Has(e.Actor), "a present player has one order, and one trigger", e)
				want(alive.Has(e.Target) != p.OnVotedOut && (e.Target != e.Actor || p.Self), "the target is another living player", e)
				want(g.counts(p.While), "its condition holds", e)
				acted = acted.With(e.Actor)
			}
			switch inspection := FoundFaction <= e.Kind && e.Kind <= FoundUnlike; {
			case e.Kind <= Triggered || inspection && e.Ability == NoAbility:
				want(audience == table.Everyone, "everyone hears it", e)
			case e.Kind <= Victims:
				sharers := only(g.cardAt(e.Actor).Powers[e.Ability].Shared, g.holders[g.roles[e.Actor]]&alive)
				want(audience == insiders(g, e.Actor)|sharers, "only the actor's team and sharers are told", e)
			default:
				want(audience == 0, "nobody is told", e)
			}
		})
		for range 10 {
			outcome := g.Play(c.ID)
			if won := outcome.Winner != sim.NoWinner; won && g.members[outcome.Winner]&alive == 0 || !won && alive != 0 && outcome.Days != sim.MaxDays {
				t.Fatalf("nothing justifies %s", gametest.Result(g.about, outcome))
			}
			c.ID.Seed++
		}
	})
}

// twin returns a copy of the game in which all that the seat cannot know is drawn afresh. The others get any roles
// that fit what was announced, so that the deal which was drawn is a secret too.
func twin(original *game, seat sim.Seat, s *gametest.Scrambler) (g *game, team sim.Seats) {
	g, team = new(*original), insiders(original, seat)
	own, dead := g.cardAt(seat), g.Seats&^g.alive
	known := team | only(own.KnowEachOther, g.holders[g.roles[seat]]) | only(g.rules.Reveal == RevealRole, dead)
	sided := only(g.rules.Reveal != RevealNone, dead) // whose faction was announced
	for e := range g.view(seat).Announcements(new(Cursor)) {
		sided |= only(e.Kind == SelfDestructed, e.Actor.Set())
		known |= only(e.Kind == Revealed, e.Seats) | only(e.Kind == Pardoned, e.Target.Set())
	}
	g.holders, g.members = [len(g.holders)]sim.Seats{}, [factionCount]sim.Seats{}
	for other := range g.Seats.All() {
		fitting := sim.SetOf(g.roles[other])
		for role := range g.rules.Dealt().All() {
			card := &g.rules.Cards[role]
			noticed := card.Revealed || card == own && own.KnowEachOther || card.Faction == own.Faction && own.Faction != Town
			if !known.Has(other) && !noticed && (!sided.Has(other) || card.Faction == original.cardAt(other).Faction) {
				fitting = fitting.With(role)
			}
		}
		g.roles[other] = fitting.Pick(&s.Rand)
		g.hold(&g.rules, g.roles[other], g.holders[g.roles[other]].With(other))
		g.vestsLeft[other] = uint8(s.IntN(3))
	}
	sharers := team | only(own.Shares(), g.holders[g.roles[seat]])
	s.Outside(0, &g.doomed, &g.silenced, &g.blocked, &g.knifed, &g.linkers)
	s.Outside(team, &g.able, &g.voters, &g.heavy, &g.pardonable, &g.fated, &g.absent, &g.told, &g.movers, &g.triggering, &g.inspectors, &g.offeredTo)
	s.Outside(sharers, &g.orderedEarlier)
	g.actions = nil
	if g.told&team == 0 {
		s.Outside(0, &g.victims)
	}
	for faction := range factionCount {
		if faction != own.Faction {
			g.killsLeft[faction] = uint8(s.IntN(3))
		}
	}
	others := g.Seats &^ team
	for other := range (others &^ sharers).All() {
		g.inspected[other], g.earlier[other] = g.Seats.Pick(&s.Rand), Order{1, g.Seats.Pick(&s.Rand)}
		g.usesLeft[other][1+s.IntN(len(g.names.abilities))]++
		g.Dice.Of(other).Uint64()
	}
	g.Dice.Host.Uint64()
	g.Notices.Add(others, Event{Kind: NoResult})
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
			public := slices.Contains([]EventKind{dealt, phaseBegan, polled, dayEnded}, e.Kind) || e.Kind == drawn && !g.names.hasHeavyVotes(g.rules.Dealt())
			if heard := public || audience&team != 0; heard != (len(lines) > 0) {
				t.Fatalf("seat %d is told %v of %+v", viewer, lines, e)
			}
			otherwise := tell(other, audience, e)
			if e.Kind == dealt && len(g.rules.Deals) == 1 { // the counts are public, and the twin does not keep them
				otherwise[1] = lines[1]
			}
			if !slices.Equal(lines, otherwise) {
				t.Fatalf("seat %d is told %v or %v, depending on a secret", viewer, lines, otherwise)
			}
		})
		g.Play(c.ID)
		if g.members[Town].Has(viewer) && gametest.QuotesChat(g, c.ID, viewer) {
			t.Fatalf("seat %d reads a chat that it is not in", viewer)
		}
	})
}

func TestTheShortcutPlaysTheSameGame(t *testing.T) {
	gametest.ForAll(t, gametest.Catalog(inventiveGame(), randomBot), gametest.SmallTable, func(t *rapid.T, c gametest.Case) {
		if quick, told := c.Engine().Play(c.ID), c.Engine().Narrate(c.ID, sim.NoSeat, new(sim.Story)); quick != told {
			t.Fatalf("%+v unwatched, and %+v in a replay", quick, told)
		}
	})
}
