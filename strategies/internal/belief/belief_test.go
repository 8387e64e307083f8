package belief

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

type fact uint8

func (fact) String() string { return "always" }

// fit trains a belief at a table of five, whose one killer says a thing with that chance, and each of the town with 0.2.
func fit(killerSays, least float64) float64 {
	const players = 5
	model := policy.NewModel(star.Game(), fact(0))
	doubt := &Fitted[fact]{policy.NewBelief(model, policy.Spec{Name: "doubt", Factions: sim.SetOf(star.Town), Situations: 1}, fact(1)), least}
	student := policy.Student{Weights: model.Untrained(), Factions: sim.SetOf(star.Town)}
	everyone, worlds, dice := sim.FirstSeats(players), posterior.New(players, 1, 8), sim.NewRand(1)
	var judge Judge[fact]
	var factor float64
	for step := range 200 {
		own := student.Pupil().Policy(new(sim.Commons), star.Town, 0)
		for range 200 {
			judge.Reset()
			killer, leanings := everyone.Pick(&dice), posterior.Leanings{1, 1, 1, 1, 1}
			for seat := range everyone.Without(killer).All() {
				judge.SeatTown(seat, own)
			}
			for seat := range (everyone.Without(killer).Sample(&dice, 0.2) | killer.Set().Sample(&dice, killerSays)).All() {
				factor = judge.Factor(Use[fact]{Belief: doubt, Facts: 1, Among: seat.Set()}, nil)
				leanings[seat] = factor
			}
			var odds posterior.Odds
			worlds.Begin(everyone, 0, []float64{0, 1}, &leanings)
			worlds.Reckon(&odds)
			judge.Review(everyone, sim.SetOf[uint8](1), worlds, &odds, everyone)
		}
		student.Step(0.1 * (1 - float32(step)/205))
	}
	return factor
}

func TestABeliefSettlesOnWhatLiarsDo(t *testing.T) {
	for _, c := range []struct{ killerSays, least, want float64 }{
		{0.5, 0, 4}, // even odds, against 1 to 4
		{0.2, 0, 1},
		{0, 0.3, 0.3},
	} {
		if got := fit(c.killerSays, c.least); math.Abs(got/c.want-1) > 0.25 {
			t.Errorf("%+v: the factor is %.2f", c, got)
		}
	}
}
