package strategies_test

import (
	"math/bits"
	"testing"

	"github.com/bansha/bansha/sim"
)

// The floor is the speed baseline: the classic scenario hard-wired, with every random vote and run-off, but with no
// settings, bots, views or tallies. Speeds are given as shares of it, so it must not be tuned.

const floorPlayers, floorKillers = 11, 2

// floorNth[set][i] is the i-th seat in set.
var floorNth [1 << floorPlayers][16]uint8

func init() {
	for set := range floorNth {
		for i, rest := 0, uint(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			floorNth[set][i] = uint8(bits.TrailingZeros(rest))
		}
	}
}

type floorRand uint64

func (r *floorRand) seat(set uint) uint {
	*r += 0x9e3779b97f4a7c15
	hi, lo := bits.Mul64(uint64(*r), uint64(*r)^0xd6e8feb86659fd93)
	i, _ := bits.Mul64(hi^lo, uint64(bits.OnesCount(set)))
	return uint(floorNth[set%(1<<floorPlayers)][i%16]) % 16
}

func floorLynch(r *floorRand, alive uint) uint {
	tied := alive
	for round := 0; round < 4 && tied&(tied-1) != 0; round++ {
		var votes [16]uint8
		var reached [16]uint // reached[n] is the seats with n votes or more
		var most uint8
		for voters := alive; voters != 0; voters &= voters - 1 {
			seat := r.seat(tied &^ (voters & -voters))
			votes[seat]++
			reached[votes[seat]%16] |= 1 << seat
			most = max(most, votes[seat])
		}
		tied = reached[most%16]
	}
	return 1 << r.seat(tied)
}

func floorTownWins(r *floorRand) bool {
	alive, mafia := uint(1<<floorPlayers-1), uint(0)
	for range floorKillers {
		mafia |= 1 << r.seat(alive&^mafia)
	}
	parity := func() bool { return bits.OnesCount(alive) <= 2*bits.OnesCount(alive&mafia) }
	for {
		if alive &^= floorLynch(r, alive); alive&mafia == 0 {
			return true
		}
		if parity() {
			return false
		}
		if alive &^= 1 << r.seat(alive&^mafia); parity() {
			return false
		}
	}
}

// playFloor plays that many games, and returns the town's wins.
func playFloor(r *floorRand, games int64) sim.Share {
	wins := sim.Share{Of: games}
	for range games {
		if floorTownWins(r) {
			wins.Count++
		}
	}
	return wins
}

func TestTheFloorPlaysClassicMafia(t *testing.T) {
	r := floorRand(1)
	wantRate(t, "town", playFloor(&r, knownGames), 35.21, 0.005)
}
