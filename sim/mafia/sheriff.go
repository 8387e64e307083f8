package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var (
	aSheriff = sim.NewTerm("", "a vote for sheriff", "警长竞选的投票")
	anHeir   = sim.NewTerm("", "the badge", "警徽")
)

// elect is M17.
func (g *game) elect() {
	g.electing = true
	var standing sim.Seats
	for seat := range g.present().All() {
		standing |= only(g.askOptional(seat).Stand(g.view(seat)), seat.Set())
	}
	g.announce(Event{Kind: Stood, Seats: standing})
	if leaders := table.RunOffs(standing, 2, g.ballotForSheriff); !leaders.Several() {
		g.sheriff = leaders
	}
	g.electing, g.candidates = false, 0
	g.announce(Event{Kind: Elected, Order: Order{Target: g.sheriff.First()}})
}

// ballotForSheriff returns the candidates with the most votes, or none if no vote is cast. The ballots are announced, and are
// not among the polls, which are all for putting somebody out.
func (g *game) ballotForSheriff(round uint8, candidates sim.Seats) (leaders sim.Seats) {
	g.hear(round, candidates)
	var backers [sim.NoSeat + 1]sim.Seats
	for voter := range (g.present() & g.voters &^ candidates).All() {
		choice := table.May(g.askOptional(voter).Elect(g.view(voter), candidates), candidates, &aSheriff)
		backers[choice] = backers[choice].With(voter)
	}
	most := 1
	for candidate := range candidates.All() {
		g.announce(Event{Kind: Backed, Order: Order{Target: candidate}, Seats: backers[candidate]})
		if votes := backers[candidate].Len(); votes > most {
			leaders, most = candidate.Set(), votes
		} else if votes == most {
			leaders = leaders.With(candidate)
		}
	}
	return leaders
}

// hear lets the candidates of an election or a run-off talk.
func (g *game) hear(round uint8, candidates sim.Seats) {
	if round > 0 {
		g.announce(Event{Kind: Tied, Seats: candidates})
	}
	g.candidates, g.round = candidates, round
	g.talk(candidates, table.TalkRounds)
}

func (g *game) passBadge(sheriff sim.Seat) {
	heir := sim.NoSeat
	if !g.absent.Has(sheriff) && g.alive != 0 {
		heir = table.May(g.askOptional(sheriff).Heir(g.view(sheriff)), g.alive, &anHeir)
	}
	g.sheriff = heir.Set()
	g.announce(Event{Kind: Bequeathed, Actor: sheriff, Order: Order{Target: heir}})
}
