package reports

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// A Merger adds up results that were saved as JSON: shards, or runs with other seeds. It keeps only the sum, however
// many there are.
type Merger struct {
	Catalog sim.Catalog // the games of the results; their bots need not be in it

	first       *pattern    // nil until there is a result
	grid        *study.Grid // nil unless it is a sweep
	sum         []sim.Result
	splits      []splitJSON
	interrupted bool // some result was cut short, and no shard can make up for it
}

// Add adds the results in a file, which messages call source. After an error, the sum is of no use.
func (m *Merger) Add(ctx context.Context, source string, data []byte) error {
	for saved, err := range readResults(data) {
		if err == nil {
			err = m.add(ctx, source, saved)
		}
		if err != nil {
			return cmp.Or[error](ctx.Err(), labelled(sim.Verbatim(source), sim.Explain(err)))
		}
	}
	return nil
}

func (m *Merger) add(ctx context.Context, source string, saved *savedResult) error {
	if m.first == nil {
		if err := m.begin(ctx, source, saved); err != nil {
			return err
		}
	}
	if err := m.first.match(saved); err != nil {
		return err
	}
	for i := range saved.Setups {
		more, err := saved.Setups[i].result(m.sum[i].Setup)
		if err == nil {
			err = study.Merge(&m.sum[i], &more)
		}
		if err != nil {
			return err
		}
	}
	m.splits = append(m.splits, saved.Splits...)
	m.interrupted = m.interrupted || saved.Partial && !saved.allSharded()
	return nil
}

// begin takes the setups from the first result.
func (m *Merger) begin(ctx context.Context, source string, saved *savedResult) error {
	catalog := withStandIns(m.Catalog, saved.Setups)
	setups := make([]sim.Setup, len(saved.Setups))
	for i := range setups {
		var err error
		if setups[i], err = scenarios.Parse(catalog, "scenario", saved.Setups[i].Scenario); err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	if saved.Axes != nil {
		grid, err := saved.grid(setups)
		if err != nil {
			return err
		}
		saved.translateReasons(grid, m.Catalog)
		m.grid = &grid
	}
	m.first, m.sum = newPattern(source, saved), make([]sim.Result, len(setups))
	for i, setup := range setups {
		m.sum[i].Setup = setup
	}
	return nil
}

// Report returns the sum of one result or more, as run or sweep would report it, with a warning of missing shards.
func (m *Merger) Report() Report {
	slices.SortFunc(m.splits, func(a, b splitJSON) int {
		return cmp.Or(cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.Games, b.Games), cmp.Compare(a.Shards, b.Shards))
	})
	var incomplete []splitJSON
	var gaps []sim.Text
	for _, split := range slices.Compact(slices.Clone(m.splits)) {
		if missing := study.Split(split).Missing(m.sum); missing != nil {
			incomplete, gaps = append(incomplete, split), append(gaps, missingShards(study.Split(split), missing))
		}
	}
	var r Report
	if partial := m.interrupted || gaps != nil; m.grid != nil {
		r = Sweep(*m.grid, m.sum, partial)
	} else {
		r = Run(m.sum, partial)
	}
	r.warnings = append(r.warnings, gaps...)
	// Written afresh, an older release's scenario would gain today's settings, and no longer match that release's results.
	for i, scenario := range m.first.scenarios {
		switch out := r.json.(type) {
		case *sweepJSON:
			out.Setups[i].Scenario = scenario
		case *resultJSON[comparedJSON]:
			out.Setups[i].Scenario = scenario
		}
	}
	return r.restamped(m.first.version, incomplete, gaps...)
}
