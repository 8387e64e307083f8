package agree

import "github.com/bansha/bansha/sim"

// Pledges is the votes that are declared in one talk. A choice is a seat, or the value after [sim.NoSeat] for a vote to
// put nobody out. Clear it before use.
type Pledges struct {
	Voters   sim.Seats // who have declared one
	Nominees sim.Seats // who have been named, now or earlier
	Front    sim.Seat  // the choice with the most backers, or NoSeat

	backers [sim.NoSeat + 2]sim.Seats
	choices [sim.MaxPlayers]sim.Seat // of the voters
}

// Clear forgets every pledge.
func (p *Pledges) Clear() {
	for nominee := range p.Nominees.All() {
		p.backers[nominee] = 0
	}
	p.backers[sim.NoSeat+1], p.Voters, p.Nominees, p.Front = 0, 0, 0, sim.NoSeat
}

// Add notes a pledge, in place of the voter's last.
func (p *Pledges) Add(voter, choice sim.Seat) {
	if p.Voters.Has(voter) {
		earlier := p.choices[voter]
		p.backers[earlier] &^= voter.Set()
		if other := p.MostBacked(p.Nominees).First(); p.backers[other].Len() > p.backers[p.Front].Len() {
			p.Front = other
		}
	}
	p.Voters, p.Nominees, p.choices[voter] = p.Voters.With(voter), p.Nominees.With(choice), choice
	if p.backers[choice] |= voter.Set(); p.backers[choice].Len() > p.backers[p.Front].Len() {
		p.Front = choice
	}
}

// Backers returns those who say that they will vote for the choice, which may be NoSeat.
func (p *Pledges) Backers(choice sim.Seat) sim.Seats { return p.backers[choice] }

// Of returns the choice of one of the voters.
func (p *Pledges) Of(voter sim.Seat) sim.Seat { return p.choices[voter] }

// Carries reports whether more than half of the voters back the choice.
func (p *Pledges) Carries(choice sim.Seat, voters sim.Seats) bool {
	return 2*(p.backers[choice]&voters).Len() > voters.Len()
}

// MostBacked returns those of the seats that have the most backers, if any has one.
func (p *Pledges) MostBacked(seats sim.Seats) (leaders sim.Seats) {
	most := 1
	for seat := range (seats & p.Nominees).All() {
		if n := p.backers[seat].Len(); n > most {
			leaders, most = seat.Set(), n
		} else if n == most {
			leaders = leaders.With(seat)
		}
	}
	return leaders
}
