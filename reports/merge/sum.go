package merge

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/reports/run"
	sweepreport "github.com/bansha/bansha/reports/sweep"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
	"github.com/bansha/bansha/sim/study/sweep"
)

// A Sum is saved results, added up. The zero value has none.
type Sum struct {
	first       *pattern    // nil until there is a result
	grid        *sweep.Grid // nil unless it is a sweep
	sum         []sim.Result
	splits      []schema.Split
	interrupted bool // some result was cut short, and no shard can make up for it
}

// Add adds the results in a file, which messages call source. After an error, the sum is of no use.
func (m *Sum) Add(ctx context.Context, catalog sim.Catalog, source string, data []byte) error {
	for saved, err := range schema.Read(data) {
		if err == nil && m.first == nil {
			err = m.begin(ctx, catalog, source, saved)
		}
		if err == nil {
			err = m.add(saved)
		}
		if err != nil {
			return cmp.Or[error](ctx.Err(), words.Labelled(sim.Verbatim(source), sim.Explain(err)))
		}
	}
	return nil
}

func (m *Sum) add(saved *schema.Saved) error {
	if err := m.first.match(saved); err != nil {
		return err
	}
	for i := range saved.Setups {
		more, err := saved.Setups[i].Result(m.sum[i].Setup)
		if err == nil {
			err = shards.Merge(&m.sum[i], &more)
		}
		if err != nil {
			return err
		}
	}
	m.splits = append(m.splits, saved.Splits...)
	m.interrupted = m.interrupted || saved.Partial && !saved.AllSharded()
	return nil
}

// begin takes the setups from the first result.
func (m *Sum) begin(ctx context.Context, today sim.Catalog, source string, saved *schema.Saved) error {
	catalog := withStandIns(today, saved.Setups)
	setups := make([]sim.Setup, len(saved.Setups))
	for i := range setups {
		var err error
		if setups[i], err = scenarios.Parse(catalog, "scenario", saved.Setups[i].Scenario, asPlayed(saved.Setups[i].Scenario)...); err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	if saved.Axes != nil {
		grid, err := gridOf(saved, setups)
		if err != nil {
			return err
		}
		explainSkips(grid, today, saved.Setups[0].Scenario)
		m.grid = &grid
	}
	m.first, m.sum = newPattern(source, saved), make([]sim.Result, len(setups))
	for i, setup := range setups {
		m.sum[i].Setup = setup
	}
	return nil
}

// asPlayed returns the changes that keep today's defaults out of a saved scenario. One that has no reads is from before
// there were any.
func asPlayed(scenario json.RawMessage) []sim.Change {
	var saved struct{ Table struct{ Reads *float64 } }
	if json.Unmarshal(scenario, &saved) != nil || saved.Table.Reads != nil {
		return nil
	}
	return []sim.Change{{Path: sim.ReadsSetting.Path(), Value: sim.Reads{}.Format(sim.NoReads)}}
}

// Report returns the sum of one result or more, as run or sweep would report it, with a warning of missing shards.
func (m *Sum) Report() reports.Report {
	slices.SortFunc(m.splits, func(a, b schema.Split) int {
		return cmp.Or(cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.Games, b.Games), cmp.Compare(a.Shards, b.Shards))
	})
	var incomplete []schema.Split
	var gaps []sim.Text
	for _, split := range slices.Compact(slices.Clone(m.splits)) {
		if missing := shards.Split(split).Missing(m.sum); missing != nil {
			incomplete, gaps = append(incomplete, split), append(gaps, missingShards(shards.Split(split), missing))
		}
	}
	var r reports.Report
	if partial := m.interrupted || gaps != nil; m.grid != nil {
		r = sweepreport.Report(*m.grid, m.sum, partial)
	} else {
		r = run.Report(m.sum, partial)
	}
	r.Warnings = append(r.Warnings, gaps...)
	origin := m.first.origin
	origin.Splits = incomplete
	return restamped(r, origin, gaps...)
}
