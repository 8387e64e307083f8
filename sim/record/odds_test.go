package record_test

import (
	"context"
	"fmt"
	"math"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// A band is the positions that were given about the same odds.
type band struct{ positions, given, won float64 }

// calibration holds the tenths of the odds, from 0–10% up.
type calibration [10]band

// add takes each side's odds at one moment of each game. Moments of one game would not be independent.
func (c *calibration) add(setup sim.Setup, games int64) {
	ctx, dice := context.Background(), sim.NewRand(7)
	for n := range games {
		p := must(must(record.OfBots(ctx, setup, sim.GameID{Seed: 2, Number: n}, sim.English)).Position())
		asked := must(p.Suppose(&p.Phases[dice.IntN(len(p.Phases)-1)], ""))
		result := must(sim.Runner{Workers: 1}.Run(ctx, asked.Jobs(sim.Job{Setup: setup, Games: sim.Span{Seed: uint64(3 + n), To: 100}})...))[0]
		for _, faction := range setup.Contenders() {
			odds := result.Tally.Wins(faction).Rate()
			b := &c[min(int(odds*10), 9)]
			if b.positions, b.given = b.positions+1, b.given+odds; faction == p.Outcome.Winner {
				b.won++
			}
		}
	}
}

func TestTheOddsAreCalibrated(t *testing.T) {
	names, games := []string{"nobles"}, int64(150)
	if *thorough {
		names, games = nil, 1000
		for _, builtin := range scenarios.Builtins() {
			names = append(names, builtin.Name)
		}
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var c calibration
			c.add(load(t, name), games)
			var table string
			for _, b := range c {
				given, won := b.given/b.positions, b.won/b.positions
				table += fmt.Sprintf(" %.0f→%.0f (%.0f)", 100*given, 100*won, b.positions)
				const allowed = 0.05 // beside luck: the odds know nothing of the talk
				if math.Abs(won-given) > allowed+3*math.Sqrt(given*(1-given)/b.positions) {
					t.Errorf("of %.0f positions given %.0f%%, %.0f%% are won", b.positions, 100*given, 100*won)
				}
			}
			t.Log(name, table)
		})
	}
}
