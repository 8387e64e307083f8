package posterior

import "github.com/bansha/bansha/sim"

// A Clue is an observation, as its likelihood in each world. That depends on how many of some seats are killers,
// and on whether the clue's source is one.
type Clue struct {
	among  sim.Seats
	base   int // the count at which the tables start
	source sim.Seats
	tables [2]Table // from a town source; from a killer
}

// A Table is a clue's likelihood by a count of killers. Its ends serve for all counts beyond them.
type Table [4]float32

// Flat returns the table that does not depend on the count.
func Flat(likelihood float32) Table { return Table{likelihood, likelihood, likelihood, likelihood} }

// Either returns the table with one likelihood at its start, and another above.
func Either(none, some float32) Table { return Table{none, some, some, some} }

// Count returns a clue about the number of killers among the seats, whose table starts at the base count.
func Count(among sim.Seats, base int, table Table) Clue {
	return Clue{among: among, base: base, tables: [2]Table{table, table}}
}

// AtLeast returns the certainty that n or more of the seats are killers.
func AtLeast(n int, among sim.Seats) Clue { return Count(among, n-1, Either(0, 1)) }

// AtMost returns the certainty that n or fewer of the seats are killers.
func AtMost(n int, among sim.Seats) Clue { return Count(among, n, Either(1, 0)) }

// From returns the clue as hearsay: in worlds where the source is a killer, the other table holds.
func (c Clue) From(source sim.Seat, lying Table) Clue {
	c.source, c.tables[1] = source.Set(), lying
	return c
}

func (c *Clue) likelihood(killers sim.Seats) float64 {
	return c.at((killers & c.among).Len(), isIn(c.source, killers))
}

// at returns the likelihood for a count of killers, from a source who is town (0) or a killer (1).
func (c *Clue) at(count, source int) float64 {
	return float64(c.tables[source][min(max(count-c.base, 0), len(Table{})-1)])
}

func isIn(seat, killers sim.Seats) int {
	if seat&killers != 0 {
		return 1
	}
	return 0
}
