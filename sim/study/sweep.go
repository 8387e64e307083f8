package study

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/shards"
	"github.com/bansha/bansha/sim/study/internal/sweep"
)

type (
	// An Axis is a path of a scenario and the values to try for it.
	Axis = sweep.Axis
	// A Grid is a setup under every combination of some axes' values. To sweep it, run a job for each of its Setups.
	Grid = sweep.Grid
	// A Cell is one combination.
	Cell = sweep.Cell
	// A Split shares out the first games of a seed among shards, which can be played anywhere.
	Split = shards.Split
)

// Players is the path of an axis of table sizes.
const Players = sweep.Players

// The limits of a grid and of a split.
const (
	MaxSetups = sweep.MaxSetups
	MaxShards = shards.MaxShards
)

// ParseAxis reads values such as "2..4", "0%..20%:5%" or "a,b,c" for a path of the setup.
func ParseAxis(setup sim.Setup, path, values string) (Axis, error) {
	return sweep.ParseAxis(setup, path, values)
}

// NewGrid lays out the grid, and skips each cell that cannot be played.
func NewGrid(base sim.Setup, axes ...Axis) (Grid, error) { return sweep.NewGrid(base, axes...) }

// Merge adds to sum more games of the same setup. It refuses to count a game twice, and then leaves sum as it was.
func Merge(sum, more *sim.Result) error { return shards.Merge(sum, more) }
