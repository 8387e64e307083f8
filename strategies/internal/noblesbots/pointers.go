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

// by returns all whom the seats named.
func (p *pointers) by(seats sim.Seats) (named sim.Seats) {
	for seats &= p.from; seats != 0; seats = seats.Rest() {
		named |= p.to[seats.First()].Set()
	}
	return named
}

// at returns those who named any of the seats.
func (p *pointers) at(seats sim.Seats) (namers sim.Seats) {
	if p.named&seats == 0 {
		return 0
	}
	for rest := p.from; rest != 0; rest = rest.Rest() {
		namer := rest.First()
		namers |= seats >> (p.to[namer] % sim.MaxPlayers) & 1 << namer
	}
	return namers
}
