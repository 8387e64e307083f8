// Package scenarios turns scenario files into validated setups and back, and holds the built-in scenarios.
//
// It hands each key of a file to [sim.Setup.With]. So it knows how a file is laid out, but not what any game's keys
// or values mean.
package scenarios
