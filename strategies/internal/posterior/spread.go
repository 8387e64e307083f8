package posterior

import "github.com/bansha/bansha/sim"

// A Spread shares out the members of a team among seats whose clues bear on each alone, without taking the seats in sets.
type Spread struct {
	seats    [sim.MaxPlayers]sim.Seat
	leanings [sim.MaxPlayers]float64
	count    int
	ways     [sim.MaxPlayers + 1][sim.MaxPlayers + 1]float64 // by how many of the seats, and how many members
}

// Ways returns the weight of all the ways in which the seats hold each number of members, up to the most. A member in a
// seat multiplies a way's weight by the seat's leaning.
func (s *Spread) Ways(seats sim.Seats, leaning *[sim.MaxPlayers]float64, most int) []float64 {
	clear(s.ways[0][:most+1])
	s.ways[0][0], s.count = 1, 0
	for seat := range seats.All() {
		earlier, next, fewer := s.ways[s.count][:most+1], s.ways[s.count+1][:most+1], 0.0
		for n, ways := range earlier {
			next[n], fewer = ways+float64(leaning[seat]*fewer), ways
		}
		s.seats[s.count], s.leanings[s.count] = seat, leaning[seat]
		s.count++
	}
	return s.ways[s.count][:most+1]
}

// Share follows Ways. Given a factor for each number of members, which it uses up, it adds to each seat's mass the weight
// of the ways in which it holds one, and returns the weight of all.
func (s *Spread) Share(factors, mass []float64) float64 {
	for i := s.count - 1; i >= 0; i-- {
		with := 0.0
		for n, ways := range s.ways[i][:len(factors)-1] {
			member := float64(s.leanings[i] * factors[n+1])
			with += float64(ways * member)
			factors[n] += member
		}
		mass[s.seats[i]] += with
	}
	return factors[0]
}
