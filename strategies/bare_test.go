package strategies_test

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

// A census is taken by an observer, under whose eyes the host asks every player.
func TestGamesOfRandomPlayersAreTheSameUnwatched(t *testing.T) {
	for _, spec := range []string{
		classicSetup, starSetup, noblesSetup,
		starSetup + " table.absence=30%", noblesSetup + " table.absence=30% rules.lost_love=repick",
		starSetup + " roles.townie=11", starSetup + " roles.townie=20", noblesSetup + " roles.guardian=14",
	} {
		bare := sim.Job{Setup: newSetup(t, spec+" bots=random"), Games: sim.Span{Seed: 1, To: 2000}, Record: true}
		watched := bare
		watched.Census = true
		results, err := sim.Runner{}.Run(t.Context(), bare, watched)
		if err != nil {
			t.Fatal(err)
		}
		if len(results[0].Outcomes) != 2000 || !slices.Equal(results[0].Outcomes, results[1].Outcomes) {
			t.Errorf("%s: the games differ", spec)
		}
	}
}
