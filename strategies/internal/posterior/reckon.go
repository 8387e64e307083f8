package posterior

import "github.com/bansha/bansha/sim"

// Reckon works out each seat's chance of being a killer, which is 0 for one that is not counted.
func (w *Worlds) Reckon(odds *Odds) {
	if !w.ReckonGiven(odds, 0) {
		clear(odds[:w.players])
	}
}

// ReckonGiven is Reckon for one who knows that some seats are town. It reports whether any world allows that.
func (w *Worlds) ReckonGiven(odds *Odds, town sim.Seats) (possible bool) {
	var mass [sim.MaxPlayers]float64
	factors, hidden := w.crowdFactors(town), w.hidden
	clear(hidden)
	for _, world := range w.worlds {
		weight := float64(world.weight * float64(1-isAny(world.killers&town)))
		hidden[world.hidden] += weight
		weight = float64(weight * factors[world.hidden])
		for killers := world.killers; killers != 0; killers = killers.Rest() {
			mass[killers.First()%sim.MaxPlayers] += weight
		}
	}
	for k := range hidden {
		hidden[k] *= w.each[k]
	}
	total := w.spread.share(hidden, &mass)
	if total <= negligible {
		return false
	}
	scale := 1 / total
	for seat := range odds[:w.players] {
		odds[seat] = float32(mass[seat] * scale)
	}
	return true
}

// Mean returns the expected value of a function of the named killers.
func (w *Worlds) Mean(f func(killers sim.Seats) float64) float64 {
	factors, sum, total := w.crowdFactors(0), 0.0, 0.0
	for _, world := range w.worlds {
		weight := float64(world.weight * factors[world.hidden])
		sum, total = sum+float64(weight*f(world.killers)), total+weight
	}
	return sum / total
}

// crowdFactors returns what the leanings make of a world, by how many killers are in its crowd, if none is among the town.
func (w *Worlds) crowdFactors(town sim.Seats) []float64 {
	ways := w.spread.ways(w.crowd&^town, &w.leaning, w.most)
	crowd, each := w.crowd.Len(), 1.0
	for k := range ways {
		w.each[k], w.byHidden[k] = each, ways[k]*each // each set of k seats has an equal part of a world's weight
		each *= float64(k+1) / float64(max(1, crowd-k))
	}
	return w.byHidden
}

// A spread shares out killers among seats whose clues bear on each alone, without taking the seats in sets.
type spread struct {
	seats    [sim.MaxPlayers]sim.Seat
	leanings Leanings
	count    int
	table    []float64 // a row of ways for the first so many seats
}

func newSpread(players, most int) spread { return spread{table: make([]float64, (players+1)*(most+1))} }

// ways returns the weight of all the ways in which the seats hold each number of killers, up to the most. A killer in a
// seat multiplies a way's weight by the seat's leaning.
func (s *spread) ways(seats sim.Seats, leanings *Leanings, most int) []float64 {
	row, rest := s.table[:most+1], s.table[most+1:]
	clear(row)
	for row[0], s.count = 1, 0; seats != 0; seats = seats.Rest() {
		seat := seats.First() % sim.MaxPlayers
		next, leaning, fewer := rest[:len(row)], leanings[seat], 0.0
		for n, ways := range row {
			next[n], fewer = ways+float64(leaning*fewer), ways
		}
		s.seats[s.count], s.leanings[s.count] = seat, leaning
		s.count, row, rest = s.count+1, next, rest[len(row):]
	}
	return row
}

// share follows ways. Given a factor for each number of killers, which it uses up, it adds to each seat's mass the weight
// of the ways in which it holds one, and returns the weight of all.
func (s *spread) share(factors []float64, mass *[sim.MaxPlayers]float64) float64 {
	for i := s.count - 1; i >= 0; i-- {
		with, leaning := 0.0, s.leanings[i]
		for n, ways := range s.table[i*len(factors):][:len(factors)-1] {
			killer := float64(leaning * factors[n+1])
			with += float64(ways * killer)
			factors[n] += killer
		}
		mass[s.seats[i]%sim.MaxPlayers] += with
	}
	return factors[0]
}
