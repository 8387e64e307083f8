package policy

import (
	"math"
	"math/bits"

	"github.com/bansha/bansha/sim"
)

// An oddsTable gives an option's odds by how far its score is behind the best.
type oddsTable [8 * unit]uint32

const evenOdds = 1 << 24

func newOddsTable(odds func(behind float64) float64) (t oddsTable) {
	for i := range t {
		t[i] = uint32(math.Round(evenOdds * odds(float64(i)/unit)))
	}
	return t
}

var (
	exact = newOddsTable(func(behind float64) float64 { return math.Exp(-behind) })
	// In play, an option that is far behind is a blunder, and is never taken.
	playing = newOddsTable(func(behind float64) float64 {
		if behind > 4.5 {
			return 0
		}
		return math.Exp(-behind)
	})
	// In training every option is tried now and then, so that it is noticed if it comes to pay.
	exploring = newOddsTable(func(behind float64) float64 { return math.Exp(-min(behind, explored)) })
)

// explored is how far behind, in log odds, the least likely option is taken to be in training.
const explored = 4.5

// behindBy takes a gap beyond the table for its last. The compiler would make a branch of min, as its result is an index.
func (t *oddsTable) behindBy(gap score) uint32 {
	const last = score(len(t) - 1)
	return t[(gap|(last-gap)>>31)&last]
}

// accumulate gives each option the sum of the odds of the open ones up to it, and returns the total. The others must
// have the score closed. It and draw are written to compile to no branch that depends on a score.
func (t *oddsTable) accumulate(upTo []uint32, scores []score, open Options) (total uint32) {
	best := bestOf(scores)
	for i, s := range scores[:len(upTo)] {
		total, open = total+t.behindBy(best-s)&-uint32(open&1), open>>1
		upTo[i] = total
	}
	return total
}

// bestOf returns the highest score. Inlined, it would compile to branches.
//
//go:noinline
func bestOf(scores []score) score {
	best := closed
	for _, s := range scores {
		best = max(best, s)
	}
	return best
}

// larger is max, in arithmetic.
func larger(a, b score) score { return a - (a-b)&((a-b)>>31) }

func pointBelow(total uint32, r *sim.Rand) uint32 {
	point, _ := bits.Mul64(r.Uint64(), uint64(total))
	return uint32(point)
}

// draw returns an option by the sums of the odds.
func draw(upTo []uint32, total uint32, r *sim.Rand) Option {
	point, beyond := uint64(pointBelow(total, r)), uint64(0)
	for _, sum := range upTo {
		beyond += (point - uint64(sum)) >> 63
	}
	return Option(len(upTo)) - Option(beyond)
}
