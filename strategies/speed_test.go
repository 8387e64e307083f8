package strategies_test

import (
	"testing"
	"time"

	"github.com/bansha/bansha/sim"
)

// Run these with the binary's own profile, which Go applies to benchmarks only when told:
//
//	go test ./strategies -run '^$' -bench . -pgo cmd/bansha/default.pgo

// A batch is a few tens of milliseconds of games. Batches that are compared take turns, so that whatever else the
// machine is doing slows both alike.
type batch struct {
	games   int64
	play    func(sim.Span)
	played  int64
	elapsed time.Duration
}

func (b *batch) run() {
	start := time.Now()
	b.play(sim.Span{Seed: 1, From: b.played, To: b.played + b.games})
	b.elapsed += time.Since(start)
	b.played += b.games
}

func (b *batch) gamesPerSecond() float64 { return float64(b.played) / b.elapsed.Seconds() }

func floorBatch() *batch {
	r := floorRand(1)
	return &batch{games: 50_000, play: func(games sim.Span) { playFloor(&r, games.Len()) }}
}

func runnerBatch(b *testing.B, spec string, workers int, games int64) *batch {
	setup := newSetup(b, spec)
	return &batch{games: games, play: func(games sim.Span) {
		if _, err := (sim.Runner{Workers: workers}).Run(b.Context(), sim.Job{Setup: setup, Games: games}); err != nil {
			b.Fatal(err)
		}
	}}
}

// compare reports the subject's speed, and its ratio to the baseline's under that unit.
func compare(b *testing.B, subject, baseline *batch, unit string) {
	for b.Loop() {
		baseline.run()
		subject.run()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(subject.gamesPerSecond(), "games/s")
	b.ReportMetric(subject.gamesPerSecond()/baseline.gamesPerSecond(), unit)
}

func BenchmarkOneWorker(b *testing.B) {
	for _, c := range []struct {
		name, spec string
		games      int64
	}{
		{"classic/random", classicSetup + " bots=random", 50_000},
		{"nobles/random", noblesSetup + " bots=random", 50_000},
		{"star/random", starSetup + " bots=random", 50_000},
		{"matrix6/random", matrix6Setup + " bots=random", 50_000},
		{"nobles/casual", noblesSetup + " bots=casual", 10_000},
		{"star/casual", starSetup + " bots=casual", 10_000},
		{"nobles/expert", noblesSetup + " bots=expert", 3_000},
		{"star/expert", starSetup + " bots=expert", 3_000},
		{"matrix6/casual", matrix6Setup + " bots=casual", 5_000},
		{"matrix6/expert", matrix6Setup + " bots=expert", 3_000},
	} {
		b.Run(c.name, func(b *testing.B) { compare(b, runnerBatch(b, c.spec, 1, c.games), floorBatch(), "×floor") })
	}
}

func BenchmarkLargeTable(b *testing.B) {
	const spec = starSetup + " bots=expert"
	for _, c := range []struct{ name, roles string }{
		{"20", " roles.killer=4 roles.townie=14"},
		{"20-twice-the-powers", " roles.killer=4 roles.cop=2 roles.doctor=2 roles.townie=12"},
		{"40", " roles.killer=8 roles.townie=30"},
	} {
		b.Run(c.name, func(b *testing.B) {
			compare(b, runnerBatch(b, spec, 1, 1000), runnerBatch(b, spec+c.roles, 1, 500), "×cost")
		})
	}
}

func BenchmarkTwoWorkers(b *testing.B) {
	// Long batches, since a virtual machine can be slow to wake its idle core.
	const spec, games = starSetup + " bots=random", 1_500_000
	compare(b, runnerBatch(b, spec, 2, games), runnerBatch(b, spec, 1, games), "×one-worker")
}
