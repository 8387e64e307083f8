package reports

import (
	"context"

	"github.com/bansha/bansha/reports/internal/merge"
	"github.com/bansha/bansha/sim"
)

// A Merger adds up results that were saved as JSON: shards, or runs with other seeds. It keeps only the sum, however
// many there are.
type Merger struct {
	Catalog sim.Catalog // the games of the results; their bots need not be in it

	sum merge.Sum
}

// Add adds the results in a file, which messages call source. After an error, the sum is of no use.
func (m *Merger) Add(ctx context.Context, source string, data []byte) error {
	return m.sum.Add(ctx, m.Catalog, source, data)
}

// Report returns the sum of one result or more, as run or sweep would report it, with a warning of missing shards.
func (m *Merger) Report() Report { return Report{m.sum.Report()} }
