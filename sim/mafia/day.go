package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// playDay is M3 to M5, with the election and the moves, and the day's end.
func (g *game) playDay() {
	g.days, g.justVotedOut = g.days+1, 0
	if g.rules.Sheriff && g.days == 1 && !g.rules.NightFirst {
		g.elect()
	}
	g.talk(g.alive, table.TalkRounds)
	if g.movers&g.alive != 0 && !g.takeMoves() {
		return
	}
	chosen := g.vote()
	g.announce(Event{Kind: Chosen, Order: Order{Target: chosen}})
	if g.pardonable.Has(chosen) {
		g.pardon(chosen)
	} else {
		g.justVotedOut, g.votedOut = chosen.Set(), g.votedOut.With(chosen)
	}
	g.goOut(g.justVotedOut, 0)
}

// vote returns the player who is chosen, or Skip, or NoSeat (M4 and M16).
func (g *game) vote() sim.Seat {
	var skip bool
	leaders := table.RunOffs(g.alive, g.rules.rounds(), func(round uint8, candidates sim.Seats) (leaders sim.Seats) {
		if skip { // it is among the tied
			return candidates
		}
		leaders, skip = g.poll(round, candidates)
		return leaders
	})
	g.candidates = 0
	return g.choose(leaders, skip)
}

// poll returns the players with the most votes, and whether the skip has as many. It returns neither if no vote was cast.
func (g *game) poll(round uint8, candidates sim.Seats) (leaders sim.Seats, skip bool) {
	voters, skips := g.present()&g.voters, false
	if round == 0 && voters == g.alive && voters&(g.heavy|g.sheriff) == 0 && g.CanPollRandom(voters, 0) {
		return table.PollRandom(voters, candidates, &g.Dice), false
	}
	if round == 0 {
		g.Polls.Open(g.phase.Number, round, g.alive, candidates)
		skips = g.collectBallots(voters)
	} else {
		g.hear(round, candidates)
		voters &^= candidates
		g.Polls.Open(g.phase.Number, round, g.alive&^candidates, candidates)
		g.collectRunOff(voters, candidates)
	}
	leaders = g.Polls.Close()
	switch poll := g.Polls.Last(); {
	case voters == g.Polls.Abstainers():
		leaders, poll.Leaders = 0, 0
	case skips || voters&(g.heavy|g.sheriff) != 0:
		poll.Leaders, _ = g.weigh(poll, 0, 0) // by heads, since the weights would give roles away
		leaders, skip = g.weigh(poll, g.heavy, g.sheriff)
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

// collectRunOff takes for an abstention any vote that only the first round allows, as a bot may know of no run-offs.
func (g *game) collectRunOff(voters, candidates sim.Seats) {
	for voter := range voters.All() {
		switch choice := g.Lineup.Ask(voter).Vote(g.view(voter), candidates); {
		case candidates.Has(choice):
			g.Polls.Cast(voter, choice)
		case choice == Skip || g.Seats.Has(choice):
			g.Polls.Abstain(voter, sim.NoSeat)
		default:
			g.Polls.Abstain(voter, choice)
		}
	}
}

func (g *game) abstain(voter, choice sim.Seat) {
	if choice == Skip {
		table.Foul(sim.T("voted to skip, which the rules bar", "投了“无人出局”，而规则不允许"))
	}
	// A bot that knows of no election or day move may hold to a promise that it made before somebody went out.
	if (g.rules.Sheriff || g.movers != 0) && (g.Seats &^ g.alive).Has(choice) {
		choice = sim.NoSeat
	}
	g.Polls.Abstain(voter, table.May(choice, g.alive.Without(voter), &aVote))
}

var aVote = sim.NewTerm("", "a vote", "投票")

// weigh counts a poll in which some ballots are for the skip, or are those of the heavy voters or the sheriff. It counts in halves.
func (g *game) weigh(poll *sim.Poll, heavy, sheriff sim.Seats) (leaders sim.Seats, skip bool) {
	var votes [Skip + 1]uint16
	var most uint16
	for voter := range poll.Voters.All() {
		if choice := poll.Ballots[voter]; choice != sim.NoSeat {
			if votes[choice] += 2 + uint16((sheriff & voter.Set()).Len()); heavy.Has(voter) {
				votes[choice] += 2 * uint16(g.cardAt(voter).Votes-1)
			}
			most = max(most, votes[choice])
		}
	}
	for candidate := range poll.Candidates.All() {
		leaders |= only(votes[candidate] == most, candidate.Set())
	}
	return leaders, votes[Skip] == most
}

// choose settles the last poll.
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
	if skip && g.Tossed(&drawnSkip, sim.NoSeat, g.Dice.Host.IntN(leaders.Len()+1) == 0) {
		return Skip
	}
	return g.Drew(table.Tie, sim.NoSeat, leaders, leaders.Pick(&g.Dice.Host))
}

// pardon is M5.
func (g *game) pardon(seat sim.Seat) {
	g.pardonable, g.voters = g.pardonable.Without(seat), g.voters.Without(seat)
	g.pardoned, g.roleKnown, g.factionKnown = g.pardoned.With(seat), g.roleKnown.With(seat), g.factionKnown.With(seat)
	g.announce(Event{Kind: Pardoned, Order: Order{Target: seat}, Role: g.roles[seat]})
}
