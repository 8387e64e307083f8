package strategies_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// wrapperOf returns the built-in bot in a wrapper that changes nothing.
func wrapperOf(p sim.Profile) sim.Bot {
	switch p.Game {
	case "mafia":
		return strategies.Mafia(p.Name).Wrap("wrapper", p.Help, func(inner mafia.Talker, _ mafia.Seating) mafia.Player { return inner })
	case "star":
		return strategies.Star(p.Name).Wrap("wrapper", p.Help, func(inner star.Talker, _ star.Seating) star.Player { return inner })
	}
	return strategies.Nobles(p.Name).Wrap("wrapper", p.Help, func(inner nobles.Talker, _ nobles.Seating) nobles.Player { return inner })
}

func TestAWrappedBotPlaysTheSameGamesAndObeysItsDials(t *testing.T) {
	const games = 200
	for _, bot := range strategies.Catalog().Bots {
		profile := bot.Profile()
		if profile.Name == "random" { // its wrapper talks, for which the host draws an opener
			continue
		}
		t.Run(profile.Game+"/"+profile.Name, func(t *testing.T) {
			table := usualSetups[profile.Game]
			var dials string
			for faction, term := range newSetup(t, table).Game().Factions {
				for _, dial := range profile.DialsFor(sim.Faction(faction)) {
					dials += fmt.Sprintf(" bots.%s.dials.%s=%v", term.Key, dial.Key, dial.Range.Min)
				}
			}
			tally := func(name, dials string) sim.Tally {
				return *play(t, newSetup(t, table+" bots="+name+dials, wrapperOf(profile)), games)
			}
			usual, turned := tally(profile.Name, ""), tally(profile.Name, dials)
			if usual == turned {
				t.Fatal("the dials change nothing")
			}
			if tally("wrapper", "") != usual || tally("wrapper", dials) != turned {
				t.Error("the wrapper plays other games than its bot")
			}
		})
	}
}

func TestAWrappedBotWithNoTalkSaysNothing(t *testing.T) {
	for game, table := range usualSetups {
		setup := newSetup(t, table+" bots=wrapper", wrapperOf(sim.Profile{Game: game, Name: "random"}))
		story, err := sim.Replay(setup, sim.GameID{Seed: 1}, sim.NoSeat)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range story.Lines {
			if line.Style == sim.Speech {
				t.Errorf("%s: %s", game, line.Text)
			}
		}
	}
}

func TestAskingForABotThatIsNotBuiltInPanicsWithItsName(t *testing.T) {
	for game, ask := range map[string]func(){"star": func() { strategies.Star("genius") }, "nobles": func() { strategies.Nobles("genius") }} {
		t.Run(game, func(t *testing.T) {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, "genius") {
					t.Errorf("the panic is %q", cause)
				}
			}()
			ask()
		})
	}
}
