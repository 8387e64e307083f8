package solve

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/sim/study/internal/studytest"
)

func TestSolveTriesABotOnlyForTheFactionsThatItPlays(t *testing.T) {
	bot := star.Bot{Name: "citizen", Factions: sim.SetOf(star.Town)}
	m := newMatchups(studytest.RandomSetup(t, "classic"), []sim.Bot{bot}, 1)
	for faction, want := range map[sim.Faction]bool{star.Town: true, star.Killers: false} {
		if tried := slices.ContainsFunc(m.Strategies[faction], func(s Strategy) bool { return s.Name() == bot.Name }); tried != want {
			t.Errorf("tried for faction %d: %v, want %v", faction, tried, want)
		}
	}
}
