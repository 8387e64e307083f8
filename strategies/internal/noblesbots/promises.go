package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// promises is what was said on one day about its vote and its night.
type promises struct {
	day        uint8
	pledges    pointers              // for whom each will vote
	votes      [sim.MaxPlayers]uint8 // pledged, by candidate
	volunteers sim.Seats             // asked to be voted out
	calledFor  nobles.Abilities      // someone asked all who can to use them
	updated    sim.Seats             // spoke of their partners
	proposals  pointers              // with whom each will elope
	engaged    sim.Seats             // proposed to each other
	offers     pointers              // on whom each will use NTR
	courting   sim.Seats             // both sides of each NTR that will be accepted
}

func (p *promises) hear(speaker sim.Seat, s *nobles.Statement) {
	switch {
	case s.Topic == nobles.WillVote:
		p.pledge(speaker, s.Target)
	case s.Topic == nobles.VoteMeOut:
		p.volunteers = p.volunteers.With(speaker)
	case s.Topic == nobles.AskUse:
		p.calledFor = p.calledFor.With(s.Ability)
	case s.Topic == nobles.MyPartners:
		p.updated = p.updated.With(speaker)
	case s.Topic == nobles.WillAccept:
		p.courting |= sim.SetOf(speaker, s.Target)
	case s.Topic == nobles.WillUse && s.Ability == nobles.NTR:
		p.offers.point(speaker, s.Target)
	case isProposal(s) && s.Target != speaker && !p.engaged.Has(speaker):
		p.proposals.point(speaker, s.Target)
		if p.proposals.of(s.Target) == speaker {
			p.engaged |= sim.SetOf(speaker, s.Target)
		}
	}
}

func isProposal(s *nobles.Statement) bool {
	return s.Topic == nobles.WillUse && s.Ability == nobles.Elope
}

func (p *promises) pledge(voter, candidate sim.Seat) {
	if earlier := p.pledges.of(voter); earlier != sim.NoSeat {
		p.votes[earlier]--
	}
	p.pledges.point(voter, candidate)
	p.votes[candidate]++
}

// frontRunner returns the one of the seats with the most votes pledged, the lowest on a tie, or NoSeat.
func (p *promises) frontRunner(among sim.Seats) sim.Seat {
	best, most := sim.NoSeat, uint8(0)
	for seat := range (among & p.pledges.named).All() {
		if p.votes[seat] > most {
			best, most = seat, p.votes[seat]
		}
	}
	return best
}
