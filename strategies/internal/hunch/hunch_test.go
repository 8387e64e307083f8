package hunch

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestAHunchLeansByTheFourthPower(t *testing.T) {
	const draws = 20_000
	looks, among, dice := sim.Impressions{9, 1, 2}, sim.SetOf[sim.Seat](1, 2), sim.NewRand(1)
	var suspected, trusted [3]float64
	for range draws {
		suspected[Suspect(&looks, among, &dice)] += 1.0 / draws
		trusted[Trusted(&looks, among, &dice)] += 1.0 / draws
	}
	if want := 16.0 / 17; suspected[0]+trusted[0] > 0 || math.Abs(suspected[2]-want) > 0.01 || math.Abs(trusted[1]-want) > 0.01 {
		t.Errorf("suspected %.3f, trusted %.3f", suspected, trusted)
	}
}

func TestWithoutReadsAHunchIsAPlainPick(t *testing.T) {
	looks, among := sim.Impressions{1, 1, 1, 1, 1}, sim.FirstSeats(5)
	for a, b, i := sim.NewRand(1), sim.NewRand(1), 0; i < 100; i++ {
		if got, want := Suspect(&looks, among, &a), among.Pick(&b); got != want {
			t.Fatalf("draw %d: %d, want %d", i, got, want)
		}
	}
}
