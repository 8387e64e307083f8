package report

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/tune"
)

func TestARunnerUpIsAdvisedIfTheFirstDoesNotSurelyHelp(t *testing.T) {
	r := &reporter{setup: studytest.RandomSetup(t, "star")}
	winning := func(town int64) tune.Candidate {
		tally := sim.Tally{Games: 2000}
		tally.Days[0][1], tally.Days[1][1] = town, tally.Games-town
		return tune.Candidate{Result: sim.Result{Setup: r.setup, Tally: tally}, Imbalance: r.standard().Target.Imbalance(&tally)}
	}
	r.Judged = new(winning(1400))
	finalists := []tune.Candidate{winning(1390), winning(1200), winning(1180)}
	if !r.leadWithOneThatHelps(finalists) || finalists[0].Imbalance != winning(1200).Imbalance || finalists[1].Imbalance != winning(1390).Imbalance {
		t.Errorf("the first two miss by %v and %v", finalists[0].Imbalance, finalists[1].Imbalance)
	}
	if r.leadWithOneThatHelps(finalists[1:2]) {
		t.Error("half a point was taken for help")
	}
}
