package strategies_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/star"
)

const ladderGames = 6000

func winsOf(t *testing.T, faction sim.Faction, spec string, extra ...sim.Bot) sim.Share {
	return play(t, newSetup(t, spec, extra...), ladderGames).Wins(faction)
}

func wantAhead(t *testing.T, what string, better, worse sim.Share) {
	t.Helper()
	low, _ := better.Interval()
	if _, high := worse.Interval(); low <= high {
		t.Errorf("%s: %.1f%% is not clearly above %.1f%%", what, 100*better.Rate(), 100*worse.Rate())
	}
}

func TestSkillPaysInStar(t *testing.T) {
	for faction, term := range star.Game().Factions {
		wins := func(bot, opponents string) sim.Share {
			return winsOf(t, sim.Faction(faction), fmt.Sprintf("%s bots=%s bots.%s=%s", starSetup, opponents, term.Key, bot))
		}
		casual := wins("casual", "casual")
		wantAhead(t, term.Key+": casual over random", casual, wins("random", "casual"))
		wantAhead(t, term.Key+": expert over casual", wins("expert", "casual"), casual)
		wantAhead(t, term.Key+": expert over casual, against experts", wins("expert", "expert"), wins("casual", "expert"))
	}
}

// A casual town believes claims that experts would doubt, and expert killers must not be too careful to use that.
func TestExpertKillersOutplayCasualOnesAgainstACop(t *testing.T) {
	const spec = classicCopSetup + " bots=casual"
	wantAhead(t, "expert over casual", winsOf(t, star.Killers, spec+" bots.killers=expert"), winsOf(t, star.Killers, spec))
}

// A bloc killer votes with its teammates for the first town player in line.
type bloc struct{ star.Random }

func (*bloc) Vote(v star.View, candidates sim.Seats) sim.Seat {
	if town := candidates &^ v.Team(); town != 0 {
		return town.First()
	}
	return candidates.Without(v.Seat()).First()
}

var blocBot = star.Bot{Name: "bloc", New: func(star.Seating) star.Player { return &bloc{} }}

// Under best play the town wins 35.21% of classic: it can force a random elimination, and the killers can deny it
// anything better.
func TestExpertsReachTheValueOfClassic(t *testing.T) {
	const value = 0.3521
	for _, bot := range []string{"random", "casual", "expert", "bloc"} {
		if _, high := winsOf(t, star.Town, classicSetup+" bots=expert bots.killers="+bot, blocBot).Interval(); high < value-0.005 {
			t.Errorf("an expert town wins at most %.1f%% against %s killers", 100*high, bot)
		}
	}
	for _, bot := range []string{"random", "casual", "expert"} {
		if low, _ := winsOf(t, star.Town, classicSetup+" bots=expert bots.town="+bot).Interval(); low > value+0.005 {
			t.Errorf("a %s town wins at least %.1f%% against expert killers", bot, 100*low)
		}
	}
}

// Killers who may hold fire leave an even table, and the town wins 26.90% under best play.
func TestExpertsReachTheValueOfClassicWithIdleKillers(t *testing.T) {
	const value = 0.2690
	if low, high := winsOf(t, star.Town, classicSetup+" bots=expert rules.idle_killers=rest").Interval(); low > value+0.005 || high < value-0.005 {
		t.Errorf("the town wins %.1f%% to %.1f%%", 100*low, 100*high)
	}
}

// People do about as well at plain Mafia as random elimination, which is what random bots play.
func TestACasualTownDoesAboutAsWellAsChance(t *testing.T) {
	for _, changes := range []string{
		"", "roles.killer=1 roles.townie=4", "roles.townie=5", "roles.killer=3 roles.townie=10", "roles.townie=14 rules.first_phase=night",
		"roles.killer=4 roles.townie=8 rules.without=knife+poison+seal",
	} {
		casual, random := winsOf(t, star.Town, classicSetup+" bots=casual "+changes), winsOf(t, star.Town, classicSetup+" bots=random "+changes)
		if math.Abs(casual.Rate()-random.Rate()) > 0.04 {
			t.Errorf("%q: it wins %.1f%%, and random bots %.1f%%", changes, 100*casual.Rate(), 100*random.Rate())
		}
	}
}

func TestTheExpertUsesEveryStarAbility(t *testing.T) {
	unused := map[string]bool{}
	for _, setting := range star.Game().Settings {
		if abilities, ok := setting.Domain.(sim.Subset); ok {
			for _, ability := range abilities {
				unused["uses "+ability.In(sim.English)] = true
			}
		}
	}
	if len(unused) == 0 {
		t.Fatal("the game lists no abilities")
	}
	// Pray pays only as part of a roll call.
	setups := []sim.Setup{newSetup(t, starSetup+" bots=expert"), newSetup(t, starSetup+" bots=expert plans.roll_call=on")}
	for number := int64(0); number < 2000 && len(unused) > 0; number++ {
		story, err := sim.Replay(setups[number%2], sim.GameID{Seed: 1, Number: number}, sim.NoSeat)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range story.Lines {
			for phrase := range unused {
				if strings.Contains(line.Text.In(sim.English), phrase) {
					delete(unused, phrase)
				}
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("never seen: %v", unused)
	}
}

func TestReadsHelpWhoeverHuntsTheHiddenTeam(t *testing.T) {
	for spec, hidden := range map[string]sim.Faction{starSetup: star.Killers, matrix6Setup: mafia.Mafia} {
		for _, bot := range []string{"casual", "expert"} {
			wins := func(reads string) sim.Share {
				return play(t, newSetup(t, spec+" bots="+bot+" table.reads="+reads), 2500).Wins(hidden)
			}
			wantAhead(t, strings.Fields(spec)[0]+", "+bot, wins("none"), wins("85%"))
		}
	}
}

// Reads move its rates little, since the last noble cannot be voted out, but the bots do act on them.
func TestReadsChangePlayInNobles(t *testing.T) {
	for _, bot := range []string{"casual", "expert"} {
		if spec := noblesSetup + " bots=" + bot + " table.reads="; *play(t, newSetup(t, spec+"none"), 500) == *play(t, newSetup(t, spec+"61%"), 500) {
			t.Error(bot)
		}
	}
}

func TestReadsChangeNoGameOfRandomBots(t *testing.T) {
	for game, spec := range usualSetups {
		if spec += " bots=random table.reads="; *play(t, newSetup(t, spec+"none"), 2000) != *play(t, newSetup(t, spec+"90%"), 2000) {
			t.Error(game)
		}
	}
}
