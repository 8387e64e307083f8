package table

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

// A namedBot is its own player. The one named "loud" talks.
type namedBot string

func (b namedBot) Profile() sim.Profile { return sim.Profile{Game: "toy", Name: string(b)} }

type (
	talker    interface{ talk() }
	loudBot   struct{ namedBot }
	gameCount struct{ games int }
)

func (loudBot) talk()       {}
func (c *gameCount) Reset() { c.games++ }

// newLineup returns the lineup of a game with three seats, and the factions "a" and "b".
func newLineup(t *testing.T, changes ...sim.Change) *Lineup[sim.Bot] {
	t.Helper()
	game := &sim.Game{
		Term:     sim.Term{Key: "toy"},
		Factions: []sim.Term{{Key: "a"}, {Key: "b"}},
		Roles:    make([]sim.Role, 1),
		Settings: []sim.Setting{{Default: 3}},
	}
	bots := []sim.Bot{namedBot("quiet"), namedBot("never"), namedBot("rare"), loudBot{"loud"}}
	setup, err := sim.Catalog{Games: []*sim.Game{game}, Bots: bots, DefaultBot: "quiet"}.NewSetup("toy")
	if err == nil {
		setup, err = setup.With(changes...)
	}
	if err != nil {
		t.Fatal(err)
	}
	lineup := new(Lineup[sim.Bot])
	Build[sim.Bot, talker](lineup, setup, func(_ sim.Faction, m sim.Member) sim.Bot { return m.Bot })
	return lineup
}

func TestMixesAreDrawnByShare(t *testing.T) {
	const games = 20_000
	for draw, allAlike := range map[string]float64{"game": 1, "player": 0.6*0.6*0.6 + 0.1*0.1*0.1 + 0.3*0.3*0.3} {
		lineup := newLineup(t, sim.Change{Path: "bots.a.mix", Value: "quiet:60%+never:0%+rare:10%+loud"}, sim.Change{Path: "bots.a.draw", Value: draw})
		var dice Dice
		drawn, alike := map[string]int{}, 0
		for number := range int64(games) {
			dice.Seed(sim.GameID{Number: number}, 3)
			before := dice.Host
			lineup.Reset(&dice)
			lineup.Seat(0, 0b111, &dice)
			if dice.Host != before || lineup.Talkers.Has(2) != (lineup.bots[lineup.from[2]].Name == sim.Verbatim("loud")) {
				t.Fatalf("game %d: the deal was disturbed, or the talkers %b are wrong", number, lineup.Talkers)
			}
			drawn[lineup.Ask(2).Profile().Name]++
			if lineup.bots[lineup.from[0]].Name == lineup.bots[lineup.from[1]].Name && lineup.bots[lineup.from[1]].Name == lineup.bots[lineup.from[2]].Name {
				alike++
			}
		}
		for bot, share := range map[string]float64{"quiet": 0.6, "never": 0, "rare": 0.1, "loud": 0.3} {
			wantChance(t, bot+" per "+draw, drawn[bot], games, share)
		}
		wantChance(t, "all alike per "+draw, alike, games, allAlike)
	}
}

func TestAConvertGetsTheNewFactionsBot(t *testing.T) {
	lineup := newLineup(t, sim.Change{Path: "bots.a", Value: "loud"})
	var dice Dice
	lineup.Reset(&dice)
	lineup.Seat(0, 0b111, &dice)
	lineup.Seat(1, 0b010, &dice)
	player := lineup.Ask(1)
	if seat, bot := lineup.Asked(); player != namedBot("quiet") || seat != 1 || bot != "quiet" || lineup.Talkers != 0b101 {
		t.Errorf("asked %v, blamed %s in seat %d, talkers %b", player, bot, seat, lineup.Talkers)
	}
}

func TestCommonsAreBuiltOnceAndResetEachGame(t *testing.T) {
	lineup := newLineup(t)
	build := func() *gameCount { return new(gameCount) }
	first := sim.Shared(&lineup.Commons, build)
	lineup.Reset(new(Dice))
	lineup.Reset(new(Dice))
	if second := sim.Shared(&lineup.Commons, build); second != first || first.games != 2 {
		t.Errorf("built twice, or reset %d times in two games", first.games)
	}
}
