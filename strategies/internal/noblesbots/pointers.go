package noblesbots

import "github.com/bansha/bansha/sim"

// pointers holds the one player that each of some seats has named.
type pointers struct {
	from  sim.Seats // who have named someone
	named sim.Seats // who have been named, now or earlier
	to    [sim.MaxPlayers]sim.Seat
}

func (p *pointers) point(from, to sim.Seat) {
	p.from, p.named, p.to[from] = p.from.With(from), p.named.With(to), to
}

// of returns whom the seat named, or NoSeat.
func (p *pointers) of(seat sim.Seat) sim.Seat {
	if !p.from.Has(seat) {
		return sim.NoSeat
	}
	return p.to[seat]
}

// at returns those who named the seat.
func (p *pointers) at(seat sim.Seat) (namers sim.Seats) {
	if !p.named.Has(seat) {
		return 0
	}
	for namer := range p.from.All() {
		if p.to[namer] == seat {
			namers = namers.With(namer)
		}
	}
	return namers
}
