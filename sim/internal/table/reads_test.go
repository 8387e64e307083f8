package table

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
)

// A game's first two seats are one of a hidden team, and another player.
const member, other sim.Seat = 0, 1

// eachDay gives visit each day's impressions of many games.
func eachDay(reads float64, games int64, visit func(day int, r *Reads)) {
	r := Reads{scales: newScales(reads)}
	for number := range games {
		var dice Dice
		dice.Seed(sim.GameID{Seed: 1, Number: number}, 2)
		r.reset()
		for day := range warmUp + 1 {
			r.BeginDay(sim.FirstSeats(2), member.Set())
			r.catchUp(&dice, 2)
			visit(day, &r)
		}
	}
}

func TestAMemberLooksWorseAsOftenAsTheReadsSay(t *testing.T) {
	const games = 20_000
	for _, reads := range []float64{0.55, 0.7, sim.MostReads} {
		var worse [warmUp + 1]float64
		eachDay(reads, games, func(day int, r *Reads) {
			switch {
			case r.today[member] > r.today[other]:
				worse[day] += 1.0 / games
			case r.today[member] == r.today[other]:
				worse[day] += 0.5 / games
			}
		})
		for day, got := range worse {
			gap := quantile(reads) * float64(min(day+1, warmUp)) / warmUp
			if want := math.Erfc(-gap/math.Sqrt2) / 2; math.Abs(got-want) > 0.012 {
				t.Errorf("with reads of %v, day %d: %.3f, want %.3f", reads, day+1, got, want)
			}
		}
	}
}

// If so, a bot that multiplies its odds by an impression is neither too sure nor too shy.
func TestAnImpressionIsTheOddsThatItClaims(t *testing.T) {
	var members, claimed float64 // who look worse than 2
	eachDay(0.7, 40_000, func(day int, r *Reads) {
		if day == warmUp && r.sofar[member] > 2 {
			members++
		}
		if day == warmUp && r.sofar[other] > 2 {
			claimed += float64(r.sofar[other])
		}
	})
	if math.Abs(members/claimed-1) > 0.05 {
		t.Errorf("%v members look that bad, and the impressions claim %.0f", members, claimed)
	}
}

func TestWithNoReadsEverybodyLooksAlike(t *testing.T) {
	eachDay(sim.NoReads, 1, func(day int, r *Reads) {
		if r.sofar != noImpressions {
			t.Errorf("day %d: %v", day+1, r.sofar[:2])
		}
	})
}
