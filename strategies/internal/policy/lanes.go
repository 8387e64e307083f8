package policy

import (
	"math"
	"math/bits"

	"github.com/bansha/bansha/sim"
)

// A score is the log of some odds, in units of 1/unit.
type score int32

const unit = 64

func toScore(logOdds float64) score { return score(math.Round(logOdds * unit)) }

// A cell is four scores side by side in one word, so that one addition serves four options. A negative score borrows
// from the lane above, and unpack undoes that. Each must stay within ±511 in log odds.
type cell uint64

const (
	lanesInCell      = 4
	laneBits         = 16
	midLanes    cell = 0x8000_8000_8000_8000
)

func inLane(lane int, s score) cell { return cell(s) << (lane * laneBits) }

func (c cell) lane(lane int) score { return score(uint16((c+midLanes)>>(lane*laneBits))) - 0x8000 }

func (c cell) unpack(into *[lanesInCell]score) {
	into[0], into[1], into[2], into[3] = c.lane(0), c.lane(1), c.lane(2), c.lane(3)
}

// spread turns a set of eight seats into two cells, with a 1 in the lane of each.
var spread = func() (cells [1 << (2 * lanesInCell)][2]cell) {
	for set := range cells {
		for seat := range sim.Set[uint8](set).All() {
			cells[set][seat/lanesInCell] += inLane(int(seat%lanesInCell), 1)
		}
	}
	return cells
}()

// Seats are scored a batch at a time. Loops of a fixed length cost less than the branches that would shorten them.
const batch = 4 * lanesInCell

// A weight is the score of one cue in a decision that has a single lane. It is a quarter of a cell's size, which keeps the
// rows in the processor's nearest cache.
type weight int16

// closed is the score of a seat that cannot be picked.
const closed score = math.MinInt16

// scoreSeats gives each of the seats the weights of the cues that hold for it. The other scores up to width are closed.
func scoreSeats(scores *[sim.MaxPlayers]score, width int, seats sim.Seats, row []weight, cues []sim.Seats) {
	holding := sim.Overlapping(seats, cues[:len(row)]) // most cues hold for nobody
	for first := uint(0); first < uint(width); first += batch {
		open := uint16(seats >> first)
		a, b, c, d := scoreBatch(first, holding, row, cues)
		into, low, high := (*[batch]score)(scores[first:]), &spread[uint8(open)], &spread[open>>8]
		a.only(low[0]).unpack((*[lanesInCell]score)(into[:]))
		b.only(low[1]).unpack((*[lanesInCell]score)(into[lanesInCell:]))
		c.only(high[0]).unpack((*[lanesInCell]score)(into[2*lanesInCell:]))
		d.only(high[1]).unpack((*[lanesInCell]score)(into[3*lanesInCell:]))
	}
}

// only returns the cell with every lane closed but those in which open has a 1.
func (c cell) only(open cell) cell { return (c+midLanes)&(open<<laneBits-open) - midLanes }

// mostCues is the most that a decision can have.
const mostCues = 64

//go:noinline
func scoreBatch(first uint, holding sim.Set[uint8], row []weight, cues []sim.Seats) (a, b, c, d cell) {
	cues = cues[:len(row)]
	for ; holding != 0; holding = holding.Rest() {
		i := bits.TrailingZeros64(uint64(holding))
		seats := cues[i] >> (first % sim.MaxPlayers)
		weight, low, high := cell(row[i]), &spread[uint8(seats)], &spread[uint8(seats>>8)]
		a, b, c, d = a+weight*low[0], b+weight*low[1], c+weight*high[0], d+weight*high[1]
	}
	return a, b, c, d
}

// A factSums holds the sum of a row's weights for every value of each four facts. To add up a set of facts then takes
// a fixed number of steps, which costs less than a loop whose end a processor cannot guess.
type factSums [mostCues / 4][1 << 4]weight

func newFactSums(row []weight) (sums factSums) {
	for fact, w := range row {
		four, bit := &sums[fact/4], 1<<(fact%4)
		for others := range bit {
			four[bit|others] = four[others] + w
		}
	}
	return sums
}

// of adds up the weights of the facts that hold.
func (s *factSums) of(facts sim.Set[uint8]) (sum score) {
	for i := 0; i < len(s); i, facts = i+4, facts>>16 {
		sum += score(s[i][facts&15]) + score(s[i+1][facts>>4&15]) + score(s[i+2][facts>>8&15]) + score(s[i+3][facts>>12&15])
	}
	return sum
}

// sumMenu gives each option but the first the weights of the facts that hold.
func sumMenu(row []cell, facts sim.Set[uint8]) (sum cell) {
	for ; facts != 0; facts = facts.Rest() {
		sum += row[bits.TrailingZeros64(uint64(facts))]
	}
	return sum << laneBits
}
