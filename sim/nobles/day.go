package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// playDay is N4 and N5.
func (g *game) playDay() {
	g.Reads.BeginDay(g.alive, g.nobles())
	if g.beginPhase(sim.Phase{Number: g.phase.Number + 1}); g.over {
		return
	}
	g.talk(g.alive&^g.absent, table.TalkRounds)
	leaders, abstainers := g.poll()
	if !leaders.Several() && abstainers != g.alive {
		g.hit(leaders.First())
	}
	g.giveCards(abstainers)
	g.outByDay = g.listed &^ g.alive
	g.judge()
	if g.over {
		return
	}
	if g.rules.DeadAtDusk {
		g.announce(OutByDay, g.outByDay)
		g.hearLastWords()
	}
	g.note(phaseEnded, Deed{}, 0)
}

// poll holds the vote, and returns who has the most votes and who cast none.
func (g *game) poll() (leaders, abstainers sim.Seats) {
	if g.CanPollRandom(g.alive, g.absent) {
		return table.PollRandom(g.alive, g.alive, &g.Dice), 0
	}
	g.Polls.Open(g.phase.Number, 0, g.alive, g.alive)
	g.collectBallots(g.alive)
	leaders = g.Polls.Close()
	g.note(polled, Deed{}, 0)
	return leaders, g.Polls.Abstainers() | g.absent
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

// cardsToUpgrade is how many blue cards make a yellow, and how many yellows a red.
const cardsToUpgrade = 3

// giveCards is the cards of N23.
func (g *game) giveCards(abstainers sim.Seats) {
	offenders := g.Befell(blue, g.alive, g.alive.Sample(&g.Dice.Host, g.rules.Misconduct))
	for rest := abstainers | offenders; rest != 0; rest = rest.Rest() {
		if seat := rest.First(); g.alive.Has(seat) {
			g.book(seat, abstainers.Has(seat), offenders.Has(seat))
		}
	}
	if g.Script != nil {
		g.giveHostsCards()
	}
}

func (g *game) book(seat sim.Seat, abstained, offended bool) {
	s := &g.seats[seat]
	if abstained {
		s.yellowCards++
		g.note(yellowCard, Deed{}, seat.Set())
	}
	if offended {
		g.note(blueCard, Deed{}, seat.Set())
		s.blueCards++
		if s.blueCards == cardsToUpgrade {
			s.blueCards, s.yellowCards = 0, s.yellowCards+1
			g.note(yellowCard, Deed{}, seat.Set())
		}
	}
	if s.yellowCards >= cardsToUpgrade {
		g.note(redCard, Deed{}, seat.Set())
		if g.rules.RedCardForfeits {
			g.lost = g.lost.With(g.roleAt(seat).Faction())
		}
		g.putOut(seat)
	}
}

// hearLastWords strikes the announced dead off the list, and gives each a last turn (N14).
func (g *game) hearLastWords() {
	dead := g.listed &^ g.alive
	g.listed = g.alive
	g.talk(dead, 1)
}
