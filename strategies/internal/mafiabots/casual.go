package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

var casualBot = mafia.Bot{
	Name: "casual",
	Help: sim.T("The usual forum player: believes uncontested claims, follows the crowd, does the obvious thing, and sometimes errs.",
		"普通的论坛玩家：没人对跳就相信，跟大流投票，技能按常理使用，偶尔失误。"),
	Dials: []sim.Dial{errorRate, followCrowd, distance},
	New: func(s mafia.Seating) mafia.Player {
		t := sim.Shared(s.Commons, func() *thread { return newThread(s.Rules) })
		c := &casual{
			opinion:   sim.Shared(s.Commons, func() *opinion { return new(opinion) }),
			errorRate: s.Dials.Of(errorRate), followCrowd: s.Dials.Of(followCrowd), distance: s.Dials.Of(distance),
		}
		c.customs = customs{t: t, judge: c}
		return c
	},
}

// casual plays any side. What it does with its abilities is in casual_night.go.
type casual struct {
	customs
	opinion                          *opinion
	errorRate, followCrowd, distance float64

	spared   sim.Seats // whom it will not vote for today
	sparedOn uint8
	vote     sim.Seat
	thought  int // the thread's news when it last thought
}

func (c *casual) Sit(v mafia.View) {
	c.open(v, c.t)
	c.vote, c.thought, c.sparedOn, c.spared = sim.NoSeat, 0, 0, c.team
}

func (c *casual) catchUp(v mafia.View) {
	c.t.catchUp(v.Public)
	c.opinion.form(c.t)
	c.update(v, c.t)
}

func (c *casual) Talk(v mafia.View, floor mafia.Floor) {
	t := c.t
	if c.catchUp(v); c.isSpeech(floor) {
		c.speech(v, floor)
		return
	}
	if c.inTeam {
		c.lie(v, floor)
	} else {
		c.report(v, floor)
	}
	if c.catchUp(v); c.thought != t.news {
		c.decide(v)
		if c.vote != sim.NoSeat && !t.backers[c.vote].Has(c.me) && !t.carried(c.vote) {
			floor.Say(willVote(c.vote))
		}
	}
}

// onTheBlock reports whether the seat leads the pledges, by more than a stray vote.
func (c *casual) onTheBlock(seat sim.Seat) bool {
	return c.t.front == seat && 3*c.t.backers[seat].Len() > c.t.alive.Len()
}

// report shares what a player would be eager to: a find, a false claim, or their role to save their skin.
func (c *casual) report(v mafia.View, floor mafia.Floor) {
	t := c.t
	if t.askedOn == 0 && t.nearTheEnd() && t.lastNight > 1 && t.claimable != 0 {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
		t.catchUp(v.Public)
	}
	defends := c.friends.Has(t.front) && c.onTheBlock(t.front)
	eager := t.askedOn != 0 || c.foes&t.alive != 0 || defends || c.opinion.denied.Has(c.role)
	if t.claimable.Has(c.role) && (t.claimants.Has(c.me) || eager && !c.spokenFor(t)) {
		c.comeOut(v, floor, t)
	}
}

// lie has a member on the block claim the best role that nobody has, half the time.
func (c *casual) lie(v mafia.View, floor mafia.Floor) {
	t := c.t
	switch {
	case t.claimants.Has(c.me) && !t.known.Has(c.me):
		c.keepUp(v, floor, t, t.roles[c.me])
	case c.onTheBlock(c.me) && !(t.plainClaimants | t.known).Has(c.me) && t.claimable != 0:
		role := t.plain
		for other := range (t.claimable &^ c.opinion.denied &^ t.public).All() {
			if t.worth[other] > t.worth[role] && t.mayRemain(sim.SetOf(other)) {
				role = other
			}
		}
		if role != t.plain && v.Rand().Chance(0.5) {
			c.pose(v, floor, t, role)
		} else if t.plain != noRole {
			floor.Say(iAm(t.plain, 0))
		}
	}
}

// suspects narrows the seats to those with the plainest case against them.
func (c *casual) suspects(seats sim.Seats) sim.Seats {
	o := c.opinion
	return prefer(seats, ^c.spared, c.foes, ^c.friends, o.accused, ^o.trusted, o.contested)
}

func (c *casual) worst(v mafia.View, seats sim.Seats) sim.Seat {
	return hunch.Suspect(&c.t.looks, c.suspects(seats), v.Rand())
}

func (c *casual) soundest(v mafia.View, seats sim.Seats) sim.Seat {
	return hunch.Trusted(&c.t.looks, prefer(seats, ^c.opinion.accused, c.opinion.trusted), v.Rand())
}

func (c *casual) disputed() sim.Seats { return c.opinion.contested | c.opinion.accused }

// decide settles on a vote: the crowd's if there is one and nothing speaks against it, or else a hunch.
func (c *casual) decide(v mafia.View) {
	t := c.t
	c.thought = t.news
	if c.inTeam && c.sparedOn != t.phase.Number {
		if c.sparedOn, c.spared = t.phase.Number, c.team; v.Rand().Chance(c.distance) && 2*(c.team&t.alive).Len() < t.alive.Len() {
			c.spared = c.me.Set()
		}
	}
	suspects := c.suspects(t.alive.Without(c.me))
	switch crowd := t.mostBacked(suspects); {
	case suspects.Has(c.vote) && t.backers[c.vote].Has(c.me):
	case t.front == mafia.Skip && v.Rand().Chance(c.followCrowd) && !t.NoSkip:
		c.vote = mafia.Skip
	case crowd != 0 && v.Rand().Chance(c.followCrowd):
		c.vote = crowd.Pick(v.Rand())
	default:
		c.vote = hunch.Suspect(&t.looks, suspects, v.Rand())
	}
}

func (c *casual) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	t := c.t
	c.catchUp(v)
	if v.Rand().Chance(c.errorRate) {
		return prefer(candidates, ^c.spared).Pick(v.Rand())
	}
	if t.candidates != 0 {
		return c.runOff(v, candidates)
	}
	if c.thought != t.news { // the talk was cut short
		c.decide(v)
	}
	// Once most have spoken, even a member of a team goes along with it. Only private knowledge holds out.
	if front := t.front; t.carried(front) && (candidates&^c.friends&^c.opinion.trusted).Has(front) || t.carried(front) && front == mafia.Skip && !t.NoSkip {
		return front
	}
	return c.vote
}
