package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/agree"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file says how the table votes, and how each seat does if it is what it says it is.

func (c *council) decide() {
	c.verdict = c.choose(c.alive.Prefer(c.candidates))
	if c.candidates == 0 && c.wouldSkip() {
		c.verdict = mafia.Skip
	}
	c.verdicts, c.cues[isVerdict] = c.verdicts.With(c.verdict), c.verdict.Set()
}

// choose returns the likeliest member among the seats, allowing for what the town loses with a true claimant. Among equals it
// is the first that the day's dice point to.
func (c *council) choose(seats sim.Seats) sim.Seat {
	const equal = 0.99
	cases := c.odds
	if !c.facts.Has(lastChance) || c.hunts != nil {
		for seat := range (seats & (c.claimants | c.pleaded) &^ c.known).All() {
			p := c.odds[seat]
			cases[seat] = p / (p + float32((1-p)*c.worthOf(seat)))
		}
	}
	highest, _ := cases.Summary(seats)
	return c.lots.First(cases.AtLeast(seats, equal*highest))
}

// worthOf is below 1 for one who has claimed the plain role today, since the next suspect may have to give a power away.
func (c *council) worthOf(claimant sim.Seat) float32 {
	// Beyond these bounds chance would no longer move a vote, and training could not find its way back.
	const most = 12
	least := 0.55
	role := c.roles[claimant]
	kind, contested := c.kinds[role], c.cues[contested].Has(claimant)
	worth := &c.worth[kind][policy.If[uint8](0, contested)]
	if *worth == 0 {
		lot := c.lots.For(keepLot, sim.Seat(kind/plain)) // one for all powers, so that chance does not settle a dispute
		facts := c.facts&(countedFacts|sim.SetOf(always, guardMayLive, massClaimMade)) | c.roleFacts(role)&^sim.SetOf(isFilled, likelyFree, surelyHeld) |
			policy.If(subjectIsFoe, contested)
		belief := keep
		if kind == plain {
			belief, least = keepPlain, 0.9 // if a plea seldom moved the vote, members would have no reason to make it
		}
		*worth = float32(min(max(belief.Try(c.judge.Policy, policy.Situation(kind%plain), facts, &lot), least), most))
	}
	return *worth
}

// wouldSkip reports whether to put nobody out, and not the verdict. Where nobody has a secret, the count of heads is exact.
func (c *council) wouldSkip() bool {
	const worthAThought, alike = -0.01, 1e-6
	failed := func(n *night) bool { return n.kills > 0 && n.dead == 0 }
	if c.NoSkip || c.verdict == sim.NoSeat || c.buried >= 2 && failed(&c.nights[c.buried]) && failed(&c.nights[c.buried-1]) { // it could wait for ever
		return false
	}
	heads, today := c.heads(c.members)
	skipping := c.solver.Skip(heads, today)
	gain := skipping - c.solver.Vote(heads, today, float64(c.odds[c.verdict]))
	if c.claimable == 0 || skipping == 0 || gain < worthAThought {
		return gain > alike
	}
	if facts := c.facts | c.about(c.verdict) | gainFacts(gain); facts != c.skipOn {
		lot := c.lots.For(skipLot, 0)
		c.skipOn, c.skips = facts, skip.Whether(c.judge.Policy, 0, facts, &lot)
	}
	return c.skips
}

// onTheBlock reports whether the vote is falling on the seat: by the verdict, or by more pledges than the teams could make.
func (c *council) onTheBlock(seat sim.Seat) bool {
	return seat == c.verdict || seat == c.pledges.Front && c.isWagon(seat) && !c.verdicts.Has(seat)
}

func (c *council) isWagon(choice sim.Seat) bool {
	backers := c.pledges.Backers(choice).Len()
	return backers > c.mostMembers && 3*backers > c.alive.Len()
}

// stance returns the seat's vote. It is the verdict, unless that is an ally. One who knows a liar votes against them, if the
// town has votes to spare.
func (c *council) stance(seat sim.Seat, candidates sim.Seats) sim.Seat {
	verdict := c.verdict
	agreed := verdict == mafia.Skip || candidates.Has(verdict)
	if agreed && !(c.claimants | c.accused).Has(seat) {
		return verdict
	}
	foes, allies := c.foesOf(seat)&candidates, c.alliesOf(seat)
	if agreed && !allies.Has(verdict) && (foes == 0 || foes.Has(verdict) || c.alive.Len() <= 2*c.members+3) {
		return verdict
	}
	return c.choose(candidates.Prefer(foes, ^allies))
}

// openVote is called by each voter.
func (c *council) openVote(v mafia.View) {
	if c.convene(v.Public); !c.reviewed {
		if c.reviewed, c.blocked = true, c.blocked|c.verdicts; c.judge.InTraining() {
			c.judge.Review(c.everyone, c.teamSizes, c.worlds, &c.odds, c.judged)
		}
	}
}

// noteLuck tells those in training how the day's first verdict fell.
func (c *council) noteLuck() {
	if !c.judge.InTraining() || c.teams.Several() {
		return
	}
	peers := c.silent() & c.alive &^ c.inTown &^ c.mentioned &^ c.strays &^ c.blocked
	c.judge.NoteLuck(c.everyone, c.teamSizes, &c.odds, c.verdict, peers, func(members sim.Seats) float64 {
		const sticks = 0.8 // about how often nothing moves the verdict
		return sticks * c.solver.Stake(c.heads((members & c.alive).Len()))
	})
}

// reason says in a replay why the table votes as it does.
func (c *council) reason() sim.Text {
	if c.verdict == mafia.Skip || c.verdict == sim.NoSeat {
		return sim.T("By the count of heads, it is better to put nobody out today.", "算一下人数，今天不出人更划算。")
	}
	return agree.Reason(c.verdict, c.odds[c.verdict], c.likeliest())
}

func (c *council) likeliest() sim.Seats {
	pool := c.alive.Prefer(c.candidates)
	top, _ := c.odds.Summary(pool)
	return c.odds.AtLeast(pool, 0.98*top)
}
