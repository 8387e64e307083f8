package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// runOffs is how often a tie is voted on again before the host draws (S4).
const runOffs = 3

// playDay is S2 to S6.
func (g *game) playDay() {
	g.days++
	if !g.Shortcut {
		g.talk()
	}
	g.starsRespond()
	chosen := g.vote()
	saved := g.offerMiracles(chosen)
	if !saved {
		g.putOut(chosen.Set())
	}
	g.poisonTakesEffect()
}

// vote returns the player whom the table chooses (S4).
func (g *game) vote() sim.Seat {
	bare := g.CanPollRandom(g.alive, g.absent)
	tied := table.RunOffs(g.alive, 1+runOffs, func(round uint8, tied sim.Seats) sim.Seats {
		if bare {
			return table.PollRandom(g.alive, tied, &g.Dice)
		}
		return g.poll(round, tied)
	})
	chosen := tied.First()
	if tied.Several() {
		g.note(drawnByHost, Deed{}, tied)
		chosen = g.Drew(table.Tie, sim.NoSeat, tied, tied.Pick(&g.Dice.Host))
	}
	g.announce(Chosen, Deed{Target: chosen}, 0)
	return chosen
}

// poll holds one round of voting, and returns the candidates with the most votes (S3).
func (g *game) poll(round uint8, candidates sim.Seats) (leaders sim.Seats) {
	g.Polls.Open(g.phase.Number, round, g.alive, candidates)
	g.collectBallots(candidates)
	if abstainers := g.Polls.Abstainers() | g.absent; abstainers != 0 {
		g.abstain(abstainers, candidates)
	}
	leaders = g.Polls.Close()
	g.note(polled, Deed{}, 0)
	return leaders
}

// collectBallots is the hottest loop. Inlined into its caller, it would lose the profile's inlining of Vote.
//
//go:noinline
func (g *game) collectBallots(candidates sim.Seats) {
	for voters := g.alive &^ g.absent; voters != 0; voters = voters.Rest() {
		voter := voters.First()
		if choice := g.Lineup.Ask(voter).Vote(g.view(voter), candidates); candidates.Has(choice) {
			g.Polls.Cast(voter, choice)
		} else {
			g.Polls.Abstain(voter, choice)
		}
	}
}

// abstain makes each abstainer who has had their free abstention vote for themselves (S3).
func (g *game) abstain(abstainers, candidates sim.Seats) {
	for voter := range (abstainers & g.abstainedBefore & candidates).All() {
		g.Polls.Cast(voter, voter)
		g.note(selfVoted, Deed{Actor: voter}, 0)
	}
	g.abstainedBefore |= abstainers
}

// offerMiracles asks each ★ that is not triggered, and reports whether one saved the chosen player (S5).
func (g *game) offerMiracles(chosen sim.Seat) (saved bool) {
	for rest := g.stars &^ g.triggered &^ g.absent; rest != 0; rest = rest.Rest() {
		holder := rest.First()
		open := g.miracles()
		if saved || holder == chosen {
			open = open.Without(Miracle)
		}
		if open == 0 {
			continue
		}
		miracle := g.Lineup.Ask(holder).Miracle(g.view(holder), chosen, open)
		if miracle == NoAbility {
			continue
		}
		if !open.Has(miracle) {
			table.IllegalAbility(miracle, open, abilities[:])
		}
		g.triggers = g.triggers.With(holder)
		g.tell(holder.Set(), Did, Deed{holder, miracle, chosen}, 0)
		if miracle == Miracle {
			saved = true
			g.announce(Saved, Deed{Target: chosen}, 0)
		}
	}
	return saved
}

// miracles returns those that the rules allow today.
func (g *game) miracles() Abilities {
	open := sim.SetOf(Miracle)
	if rescue := g.rules.StoryRescue; rescue == RescueAnyDay || rescue == RescueAfterLoss && g.lossLastNight {
		open = open.With(StoryMiracle)
	}
	return open &^ g.rules.Without
}

// poisonTakesEffect puts out everyone who was poisoned last night (S6).
func (g *game) poisonTakesEffect() {
	if victims := g.poisoned & g.alive; victims != 0 {
		g.note(poisonedOut, Deed{}, victims)
		g.murder(victims)
	}
	g.poisoned = 0
}
