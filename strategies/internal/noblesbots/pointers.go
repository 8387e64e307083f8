package noblesbots

import "github.com/bansha/bansha/sim"

// pointers holds the one player that each of some seats has named.
type pointers struct {
	from   sim.Seats // who have named someone
	named  sim.Seats // who have been named, now or earlier
	to     [sim.MaxPlayers]sim.Seat
	digits [6]sim.Seats // the same in binary, a digit to a word, by which all who named a seat are found at once
}

func (p *pointers) point(from, to sim.Seat) {
	p.from, p.named, p.to[from] = p.from.With(from), p.named.With(to), to
	for place := range p.digits {
		p.digits[place] = p.digits[place]&^from.Set() | from.Set()&everyoneIf(to>>place)
	}
}

// everyoneIf returns every seat if the number is odd, and otherwise none.
func everyoneIf[N ~uint8 | ~uint64](number N) sim.Seats { return -sim.Seats(number & 1) }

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

// byOne is by for one seat, with no branch.
func (p *pointers) byOne(seat sim.Seat) sim.Seats {
	seat %= sim.MaxPlayers
	return p.from >> seat & 1 << (p.to[seat] % sim.MaxPlayers)
}

// at returns those who named the seat, which must be one.
func (p *pointers) at(seat sim.Seat) sim.Seats {
	d := &p.digits
	return p.from &^ ((d[0] ^ everyoneIf(seat)) | (d[1] ^ everyoneIf(seat>>1)) | (d[2] ^ everyoneIf(seat>>2)) |
		(d[3] ^ everyoneIf(seat>>3)) | (d[4] ^ everyoneIf(seat>>4)) | (d[5] ^ everyoneIf(seat>>5)))
}
