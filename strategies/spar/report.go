package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

const points = 100 // in a rate of 1

func (b bout) wins(r *sim.Result) float64 { return points * r.Tally.Wins(b.Faction()).Rate() }

func (b bout) gain() float64 { return points * b.Gain.Value }

func (b bout) faction() string { return b.Before.Setup.Game().Factions[b.Faction()].Key }

func (b bout) String() string {
	return fmt.Sprintf("%+.1f (%s for the %s, in %s)", b.gain(), b.Partner.Profile().Name, b.faction(), b.Before.Setup.Name())
}

func printTable(out io.Writer, setup sim.Setup, bouts []bout) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\n  partner\tfaction\tbefore\t after\t  gain\n", setup.Name())
	for _, b := range bouts {
		fmt.Fprintf(table, "  %s\t%s\t%5.1f%%\t%5.1f%%\t%+6.1f", b.Partner.Profile().Name, b.faction(), b.wins(&b.Before), b.wins(&b.After), b.gain())
		if b.forbidden {
			fmt.Fprint(table, "  forbidden")
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintln(table)
	table.Flush()
}

// A record is the bouts of one kind of partner, and those whose gain is surely above the limit for that kind.
type record struct {
	kind  string
	limit float64
	bouts []bout
	over  []string
}

// add counts a bout, as one of so many whose intervals must hold together.
func (r *record) add(b bout, of int) {
	r.bouts = append(r.bouts, b)
	if points*stats.GainAmong(of, b.Faction(), &b.Before, &b.After).Low > r.limit {
		r.over = append(r.over, b.String())
	}
}

// report prints the largest gain, and returns an error if any is over the limit.
func (r *record) report(out io.Writer) error {
	if len(r.bouts) > 0 {
		largest := slices.MaxFunc(r.bouts, func(a, b bout) int { return cmp.Compare(a.gain(), b.gain()) })
		fmt.Fprintf(out, "Largest %s gain: %s\n", r.kind, largest)
	}
	if len(r.over) > 0 {
		return fmt.Errorf("%w of %g points:\n  %s", errBeaten, r.limit, strings.Join(r.over, "\n  "))
	}
	return nil
}
