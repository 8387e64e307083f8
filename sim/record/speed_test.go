package record_test

import (
	"context"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// BenchmarkEnter reads the longest of some 30-player games, enters its last orders, and writes it out.
func BenchmarkEnter(b *testing.B) {
	for name, change := range map[string]sim.Change{"star": {Path: "roles.killer", Value: "7"}, "nobles": {Path: "roles.noble", Value: "3"}, "werewolf": {Path: "roles.werewolf", Value: "8"}} {
		setup := load(b, name, change, sim.Change{Path: scenarios.PlayersFlag, Value: "30"}).WithHabits(sim.NoHabits)
		var longest record.Record
		for n := range int64(20) {
			if r := must(record.OfBots(context.Background(), setup, sim.GameID{Seed: 1, Number: n}, sim.Chinese)); len(r.Entries) > len(longest.Entries) {
				longest = r
			}
		}
		before := must(longest.Undo())
		data := must(records.New("", before.Record).YAML(catalog, before, sim.Chinese))
		orders := longest.LastLines(sim.Chinese)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				file := must(records.Parse(catalog, "", data))
				must(file.YAML(catalog, must(file.Enter(orders[len(orders)-1])), sim.Chinese))
			}
			b.ReportMetric(float64(len(longest.Entries)), "entries")
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
