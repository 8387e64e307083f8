package table

import (
	"fmt"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestNoTwoStreamsShareADraw(t *testing.T) {
	const players, days, draws = 12, 3, 3
	seen := map[uint64]sim.GameID{}
	var dice Dice
	for seed := range uint64(30) {
		for number := range int64(30) {
			id := sim.GameID{Seed: seed, Number: number}
			dice.Seed(id, players)
			streams := []sim.Rand{dice.Host, dice.Lineup}
			for day := range uint8(days) {
				streams = append(streams, dice.Public(day))
			}
			for seat := range sim.Seat(players) {
				streams = append(streams, *dice.Of(seat))
			}
			for _, stream := range streams {
				for range draws {
					draw := stream.Uint64()
					if other, again := seen[draw]; again {
						t.Fatalf("%v repeats a draw of %v", id, other)
					}
					seen[draw] = id
				}
			}
		}
	}
}

func TestDiceDependOnTheGameAlone(t *testing.T) {
	id := sim.GameID{Seed: 5, Number: 8}
	var fresh, used Dice
	fresh.Seed(id, 4)
	used.Seed(sim.GameID{}, 9)
	used.Host.Uint64()
	used.Seed(id, 9)
	used.Of(0).Uint64()
	used.Lineup.Uint64()
	if used.Host != fresh.Host || *used.Of(3) != *fresh.Of(3) || used.Public(2) != fresh.Public(2) {
		t.Error("an earlier game, the table's size or another stream's draws changed a stream")
	}
}

// Seats whose draws went together would vote together.
func TestSeatsDrawIndependently(t *testing.T) {
	const games, sides = 60_000, 4
	for _, other := range []sim.Seat{1, 2, 13} {
		var pairs [sides][sides]int
		var dice Dice
		for number := range int64(games) {
			dice.Seed(sim.GameID{Number: number}, 14)
			pairs[dice.Of(0).IntN(sides)][dice.Of(other).IntN(sides)]++
		}
		for a, row := range pairs {
			for b, count := range row {
				wantChance(t, fmt.Sprintf("seats 0 and %d roll %d and %d", other, a, b), count, games, 1.0/sides/sides)
			}
		}
	}
}

func TestEveryDealIsAsLikely(t *testing.T) {
	const games, deals = 60_000, 30 // two cards of one kind and one of another, among five seats
	const table sim.Seats = 1<<63 | 1<<20 | 0b1101
	counts := map[[2]sim.Seats]int{}
	var dice Dice
	for number := range int64(games) {
		dice.Seed(sim.GameID{Number: number}, 0)
		deck := table
		pair, single := dice.Deal(&deck, 2), dice.Deal(&deck, 1)
		if pair.Len() != 2 || single.Len() != 1 || deck.Len() != 2 || pair|single|deck != table {
			t.Fatalf("dealt %b and %b, leaving %b", pair, single, deck)
		}
		counts[[2]sim.Seats{pair, single}]++
	}
	for deal, count := range counts {
		wantChance(t, fmt.Sprint(deal), count, games, 1.0/deals)
	}
}
