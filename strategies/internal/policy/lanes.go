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
// from the lane above, and lane undoes that. Each must stay within ±511 units of log odds.
type cell uint64

const (
	lanesInCell      = 4
	laneBits         = 16
	midLanes    cell = 0x8000_8000_8000_8000
)

func inLane(lane int, s score) cell { return cell(s) << (lane * laneBits) }

func (c cell) lane(lane int) score { return score(uint16((c+midLanes)>>(lane*laneBits))) - 0x8000 }

// spread turns a set of four seats into a cell with a 1 in the lane of each.
var spread = func() (cells [1 << lanesInCell]cell) {
	for set := range cells {
		for lane := range sim.Set[uint8](set).All() {
			cells[set] += inLane(int(lane), 1)
		}
	}
	return cells
}()

// scores holds a score for each seat or option.
type scores [sim.MaxPlayers / lanesInCell]cell

func (s *scores) of(option uint8) score {
	return s[option/lanesInCell%uint8(len(s))].lane(int(option % lanesInCell))
}

// addSeats gives each of the seats the weights of the cues that hold for it. It works on twelve seats at a time.
func (s *scores) addSeats(seats sim.Seats, row []cell, cues []sim.Seats) {
	const cellsAtOnce = 3
	cues = cues[:len(row)]
	for first := 0; seats>>(first*lanesInCell) != 0; first += cellsAtOnce {
		first = min(first, len(s)-cellsAtOnce)
		var sums [cellsAtOnce]cell
		sums[0], sums[1], sums[2] = weighTwelve(row, cues, uint(first*lanesInCell))
		copy(s[first:], sums[:])
	}
}

func weighTwelve(row []cell, cues []sim.Seats, from uint) (low, middle, high cell) {
	for i, set := range cues {
		weight := row[i]
		set >>= from % sim.MaxPlayers
		low += weight * spread[set&15]
		middle += weight * spread[set>>4&15]
		high += weight * spread[set>>8&15]
	}
	return low, middle, high
}

// sumCells adds up the cells of the facts that hold.
func sumCells(row []cell, facts sim.Set[uint8]) (sum cell) {
	for ; facts != 0; facts = facts.Rest() {
		sum += row[facts.First()]
	}
	return sum
}
