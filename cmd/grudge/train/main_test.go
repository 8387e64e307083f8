package main

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestTheKillersLearnToVoteTogether(t *testing.T) {
	var wins [rounds]sim.Share
	chance := firstChance
	for round := range wins {
		var err error
		if wins[round], chance, err = train(t.Context(), sim.Runner{}, chance, uint64(round)); err != nil {
			t.Fatal(err)
		}
	}
	_, before := wins[0].Interval()
	if after, _ := wins[rounds-1].Interval(); chance < 0.7 || after <= before {
		t.Errorf("the chance came to %.2f, with the wins %v", chance, wins)
	}
}

func TestWorkersDoNotChangeWhatIsLearned(t *testing.T) {
	learn := func(workers int) float64 {
		_, chance, err := train(t.Context(), sim.Runner{Workers: workers}, firstChance, 1)
		if err != nil {
			t.Fatal(err)
		}
		return chance
	}
	if one, two := learn(1), learn(2); one != two {
		t.Errorf("one worker learns %v, and two learn %v", one, two)
	}
}
