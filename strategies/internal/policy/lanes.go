package policy

import (
	"math"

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

// scoreSeats gives each of the seats the weights of the cues that hold for it. The other scores up to the last are 0.
func scoreSeats(scores *[sim.MaxPlayers]score, seats sim.Seats, row []cell, cues []sim.Seats) {
	for first := uint(0); first < sim.MaxPlayers && seats>>first != 0; first += batch {
		a, b, c, d := scoreBatch(first, uint16(seats>>first), row, cues[:len(row)])
		into := (*[batch]score)(scores[first:])
		a.unpack((*[lanesInCell]score)(into[:]))
		b.unpack((*[lanesInCell]score)(into[lanesInCell:]))
		c.unpack((*[lanesInCell]score)(into[2*lanesInCell:]))
		d.unpack((*[lanesInCell]score)(into[3*lanesInCell:]))
	}
}

//go:noinline
func scoreBatch(first uint, seats uint16, row []cell, cues []sim.Seats) (a, b, c, d cell) {
	for i, cue := range cues[:len(row)] {
		if set := uint16(cue>>(first%sim.MaxPlayers)) & seats; set != 0 {
			weight, low, high := row[i], &spread[uint8(set)], &spread[set>>8]
			a, b, c, d = a+weight*low[0], b+weight*low[1], c+weight*high[0], d+weight*high[1]
		}
	}
	return a, b, c, d
}

// sumCells adds up the cells of the facts that hold.
func sumCells(row []cell, facts sim.Set[uint8]) (sum cell) {
	for ; facts != 0; facts = facts.Rest() {
		sum += row[facts.First()]
	}
	return sum
}

// scoreMenu gives each option but the first the weights of the facts that hold.
func scoreMenu(scores *[lanesInCell]score, row []cell, facts sim.Set[uint8]) {
	(sumCells(row, facts) << laneBits).unpack(scores)
}
