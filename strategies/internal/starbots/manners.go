package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/agree"
)

// This file is how every expert behaves in public, whichever side it is on. The one difference is that the town opens
// the thread. A killer who did would give itself away at a table that has agreed to keep silent.

// talkative reports whether anyone but the player's teammates has got a thread going.
func (e *expert) talkative() bool { return (e.public.spoken|e.public.pledged)&^e.team != 0 }

// awaitsOpening reports whether nobody has posted a vote yet, in a game where there can be something to say.
func (d *deduction) awaitsOpening() bool {
	return d.pledged == 0 && d.rules.Stars+d.roomFor(copClaim)+d.roomFor(doctorClaim) > 0
}

// An occasion is what a player has in mind when it thinks of making a claim. It thinks again only when that changes, so
// that nobody can wear it down by keeping the thread busy.
type occasion struct {
	day    uint8 // from 1
	pleads bool
	cause  int // whatever else its side goes by
}

// hasOccasion reports whether the player has a new one. One who is about to be voted out waits until all have had a
// turn, since a report may move the vote and spare a claim.
func (e *expert) hasOccasion(me sim.Seat, floor star.Floor, cause int) bool {
	now := occasion{e.public.day + 1, e.pleads(me, floor), cause}
	fresh := now != e.occasion
	e.occasion = now
	return fresh
}

// callForClaims posts the call for a mass claim, if the table has agreed on one and nobody has yet.
func (e *expert) callForClaims(floor star.Floor) {
	if t := e.public; t.massClaim && t.callers == 0 {
		floor.Say(star.Statement{Topic: star.AskClaims})
	}
}

func (e *expert) pleads(me sim.Seat, floor star.Floor) bool {
	return e.public.isBlocked(me) && (floor.Round() > 0 || !e.public.alive.Has(me))
}

// speakerFacts returns what the table sees of the player, who is on the block only once it is time to plead.
func (e *expert) speakerFacts(me sim.Seat, floor star.Floor) facts {
	facts := e.public.speakerFacts(me, uint8(floor.Round()))
	if !e.pleads(me, floor) {
		facts = facts.Without(onBlock)
	}
	return facts
}

// declare posts the player's vote if it is their place to. The chair does for the table, and the player on the block to
// keep the floor. Whoever has posted one keeps it up to date. The rest do only where others have, and stop at a majority if others have stopped there.
func (e *expert) declare(v star.View, floor star.Floor, target sim.Seat) {
	t, me := e.public, v.Seat()
	if target == sim.NoSeat || t.pledges.Backers(target).Has(me) {
		return
	}
	leads := t.awaitsOpening() || t.pledges.Voters.Has(me) || e.talkative() && (me == t.chair || floor.Round() == 0 && t.isBlocked(me))
	open := !t.stopsShort || !t.hasMajority(t.pledges.Front) || t.pledges.Front != t.plan && t.pledges.Voters.Has(me)
	if open && (leads || t.othersDeclare()) {
		floor.Say(about(star.WillVote, target))
	}
}

// restCase ends the turn of a player on the block who has claimed nothing. If that moves the vote, it says where to, so that
// the next suspect has a turn.
func (e *expert) restCase(me sim.Seat, floor star.Floor) {
	t := e.public
	if me != t.plan || floor.Round() == 0 || floor.Round() >= lastRound-1 || (t.quiet | t.powers() | t.claimed[t.dayStar()] | t.claimed[dealtStarClaim]).Has(me) ||
		!t.anyPowerHidden() && !t.mayHaveHadStar() || !e.talkative() {
		return
	}
	if t.weighSilence(me); t.plan != me {
		t.newsRound = uint8(floor.Round())
		floor.Say(about(star.WillVote, t.plan))
	}
}

// othersDeclare reports whether the table has the habit of declaring its votes.
func (d *deduction) othersDeclare() bool {
	d.declaring = d.declaring || d.pledges.Voters.Without(d.chair)&^d.blocked&^d.opener != 0
	return d.declaring
}

// concerns reports whether a townie who knows nothing might have something to say. It rules out most turns.
func (d *deduction) concerns(me sim.Seat) bool {
	return (d.chair.Set() | d.plan.Set() | d.pledges.Front.Set() | d.exposed | d.pledges.Voters).Has(me) || d.othersDeclare() || d.awaitsOpening() ||
		d.massClaim && d.callers == 0
}

func (d *deduction) mayDeclare(me sim.Seat) bool {
	return d.alive.Has(me) && (me == d.chair || d.pledges.Voters.Has(me) || d.isBlocked(me) || d.othersDeclare() || d.awaitsOpening())
}

// agreedVote returns the vote of a player who keeps to the town's plan: its target, or if that is the player or no
// candidate, the next in line. A cop who has named a killer stands by that.
func (e *expert) agreedVote(me sim.Seat, candidates sim.Seats) sim.Seat {
	t := e.public
	others := candidates.Without(me)
	if t.claimed[copClaim].Has(me) {
		others = others.Prefer(t.words[me].accused)
	}
	if others.Has(t.plan) {
		return t.plan
	}
	return t.choose(others)
}

// explain says in a replay why the table votes as it does.
func (d *deduction) explain(v star.View) {
	if d.explained || v.Seat() == d.plan {
		return
	}
	d.explained = true
	if d.judge.InTraining() {
		d.judge.Review(d.everyone, d.teamSize(), d.current, &d.odds, d.everyone)
	}
	if d.hushed {
		v.Explain(func() sim.Text {
			return sim.T("We have agreed that no cop or doctor claims today, whatever happens.", "大家约好了：今天无论如何，警察和医生都不跳身份。")
		})
	}
	v.Explain(func() sim.Text { return agree.Reason(d.plan, d.odds[d.plan], d.odds.AtLeast(d.alive, 0.98*d.highest)) })
}

func (d *deduction) teamSize() sim.Set[uint8] { return sim.SetOf(uint8(d.rules.Dealt[star.Killer])) }
