package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// playDay is M3 to M5.
func (g *game) playDay() {
	g.days++
	g.talk()
	chosen := g.choose(g.poll())
	g.announce(Event{Kind: Chosen, Order: Order{Target: chosen}})
	if g.pardonable.Has(chosen) {
		g.pardon(chosen)
	} else {
		g.doomed, g.votedOut = chosen.Set(), g.votedOut.With(chosen)
	}
}

// poll returns the players with the most votes, and whether the skip has as many. It returns neither if no vote was cast.
func (g *game) poll() (leaders sim.Seats, skip bool) {
	g.Polls.Open(g.phase.Number, 0, g.alive, g.alive)
	voters := g.present() & g.voters
	skips := g.collectBallots(voters)
	leaders = g.Polls.Close()
	switch poll := g.Polls.Last(); {
	case voters == g.Polls.Abstainers():
		leaders, poll.Leaders = 0, 0
	case skips || voters&g.heavy != 0:
		poll.Leaders, _ = g.weigh(poll, 0) // by heads, since the weights would give roles away
		leaders, skip = g.weigh(poll, g.heavy)
	}
	g.note(Event{Kind: polled})
	return leaders, skip
}

// collectBallots reports whether anyone voted to skip. It is the hottest loop: inlined into its caller, it would lose
// the profile's inlining of Vote.
//
//go:noinline
func (g *game) collectBallots(voters sim.Seats) (skips bool) {
	for ; voters != 0; voters = voters.Rest() {
		voter := voters.First()
		candidates := g.alive.Without(voter)
		switch choice := g.Lineup.Ask(voter).Vote(g.view(voter), candidates); {
		case candidates.Has(choice):
			g.Polls.Cast(voter, choice)
		case choice == Skip && !g.rules.NoSkip:
			g.Polls.Cast(voter, choice)
			skips = true
		default:
			g.abstain(voter, choice)
		}
	}
	return skips
}

func (g *game) abstain(voter, choice sim.Seat) {
	if choice == Skip {
		table.Foul(sim.T("voted to skip, which the rules bar", "投了“无人出局”，而规则不允许"))
	}
	g.Polls.Abstain(voter, table.May(choice, g.alive.Without(voter), &aVote))
}

var aVote = sim.NewTerm("", "a vote", "投票")

// weigh counts a poll in which some ballots are for the skip, or are those of the heavy voters.
func (g *game) weigh(poll *sim.Poll, heavy sim.Seats) (leaders sim.Seats, skip bool) {
	var votes [Skip + 1]uint16
	var most uint16
	for voter := range poll.Voters.All() {
		if choice := poll.Ballots[voter]; choice != sim.NoSeat {
			if votes[choice]++; heavy.Has(voter) {
				votes[choice] += uint16(g.cardAt(voter).Votes - 1)
			}
			most = max(most, votes[choice])
		}
	}
	for candidate := range poll.Candidates.All() {
		leaders |= only(votes[candidate] == most, candidate.Set())
	}
	return leaders, votes[Skip] == most
}

// choose returns the player who is chosen, or Skip, or NoSeat (M4).
func (g *game) choose(leaders sim.Seats, skip bool) sim.Seat {
	switch {
	case skip && leaders == 0:
		return Skip
	case !skip && !leaders.Several():
		return leaders.First()
	case g.rules.TieSpares:
		return sim.NoSeat
	}
	g.note(Event{Kind: drawn})
	if skip && g.Dice.Host.IntN(leaders.Len()+1) == 0 {
		return Skip
	}
	return leaders.Pick(&g.Dice.Host)
}

// pardon is M5.
func (g *game) pardon(seat sim.Seat) {
	g.pardonable, g.voters = g.pardonable.Without(seat), g.voters.Without(seat)
	g.roleKnown, g.factionKnown = g.roleKnown.With(seat), g.factionKnown.With(seat)
	g.announce(Event{Kind: Pardoned, Order: Order{Target: seat}, Role: g.roles[seat]})
}
