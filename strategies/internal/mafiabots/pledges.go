package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file keeps count of the day's pledges.

func (t *thread) clearPledges() {
	for choice := range t.choices.All() {
		t.backers[choice] = 0
	}
	t.backers[mafia.Skip], t.choices, t.pledged, t.front = 0, 0, 0, sim.NoSeat
}

func (t *thread) pledge(voter, choice sim.Seat, round uint8) {
	if t.pledged.Has(voter) {
		for other := range t.choices.All() {
			t.backers[other] = t.backers[other].Without(voter)
		}
		t.backers[mafia.Skip] = t.backers[mafia.Skip].Without(voter)
	}
	t.backers[choice], t.choices, t.pledged = t.backers[choice].With(voter), t.choices.With(choice), t.pledged.With(voter)
	if t.backers[choice].Len() > t.backers[t.front].Len() {
		t.front, t.frontSince = choice, round
	}
}

// carried reports whether most of the voters have pledged for the choice.
func (t *thread) carried(choice sim.Seat) bool {
	return 2*t.backers[choice].Len() > (t.alive &^ t.voteless).Len()
}

// mostBacked returns those of the seats that have the most pledges, if any has one.
func (t *thread) mostBacked(seats sim.Seats) (leaders sim.Seats) {
	most := 1
	for seat := range (seats & t.choices).All() {
		if n := t.backers[seat].Len(); n > most {
			leaders, most = seat.Set(), n
		} else if n == most {
			leaders = leaders.With(seat)
		}
	}
	return leaders
}
