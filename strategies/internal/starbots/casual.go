package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

var (
	errorRate = sim.Dial{Key: "error_rate", Chinese: "失误率", Range: sim.Range{Max: 1}, Default: 0.1,
		Help: sim.T("The chance that a vote or a choice of target is made without thinking", "投票或选择目标时不加思考、随手乱选的概率")}
	followCrowd = sim.Dial{Key: "follow_crowd", Chinese: "跟票", Range: sim.Range{Max: 1}, Default: 0.7,
		Help: sim.T("The chance of joining the leading vote, and not backing a hunch", "跟随多数票而不坚持自己直觉的概率")}
	distance = sim.Dial{Key: "distance", Chinese: "避嫌", Factions: forKillers, Range: chance, Default: 0.9,
		Help: sim.T("The chance, each day, that a killer treats teammates like anyone else, so as not to be linked to them",
			"杀手每天为了撇清关系而对队友一视同仁的概率")}
)

var casualBot = star.Bot{
	Name: "casual",
	Help: sim.T("The usual forum player: believes uncontested claims, follows the crowd, does the obvious thing, and sometimes errs.",
		"普通的论坛玩家：没人对跳就相信，跟大流投票，技能按常理使用，偶尔失误。"),
	Dials: []sim.Dial{errorRate, followCrowd, distance},
	New: func(s star.Seating) star.Player {
		return &casual{
			thread:      sim.Shared(s.Commons, func() *thread { return newThread(s.Rules) }),
			diary:       newDiary(),
			errorRate:   s.Dials.Of(errorRate),
			followCrowd: s.Dials.Of(followCrowd),
			distance:    s.Dials.Of(distance),
		}
	},
}

// casual plays either side. What it does at night and with the ★ is in casual_night.go.
type casual struct {
	thread                           *thread
	diary                            diary
	errorRate, followCrowd, distance float64

	role     star.Role
	team     sim.Seats
	spared   sim.Seats // whom it will not vote for today
	sparedOn uint8     // one more than the day on which a killer last thought about that
	vote     sim.Seat  // whom it means to vote for
	thought  int       // the thread's news when it last thought
	pleaded  bool      // on the block, since then
}

func (c *casual) Sit(v star.View) {
	c.diary.reset(v)
	c.role, c.team, c.vote, c.thought = v.Role(), v.Team(), sim.NoSeat, 0
	c.spared, c.sparedOn = c.team, 0
}

func (c *casual) Talk(v star.View, floor star.Floor) {
	t, me := c.thread, v.Seat()
	t.catchUp(v.Public)
	if c.thought != t.news {
		c.thought, c.pleaded = t.news, false
		c.report(v, floor)
		c.decide(v)
		if t.alive.Has(me) && !t.pledges.Backers(c.vote).Has(me) && !t.hasMajority(c.vote) {
			floor.Say(about(star.WillVote, c.vote))
		}
	}
	if !c.pleaded && t.onTheBlock(me) {
		c.pleaded = true
		c.plead(v, floor)
	}
}

// report shares what a player would be eager to: a killer found, a false claim, the ★'s news.
func (c *casual) report(v star.View, floor star.Floor) {
	t, me := c.thread, v.Seat()
	if c.role == star.Killer {
		if t.claimed[copClaim].Has(me) && floor.Round() == 0 {
			c.fakeResult(v, floor)
		}
		return
	}
	if !c.diary.read(v) {
		return
	}
	massClaim := t.rules.MassClaim == sim.PlanOn && t.day >= massClaimDay
	if floor.Round() == 0 && c.diary.holders != 0 {
		c.diary.tellWatch(v, floor, t, massClaim)
		if t.rules.RollCall == sim.PlanOn && t.day == 1 && c.diary.hasList(t) {
			c.diary.tellList(floor)
		}
	}
	switch {
	case c.role == star.Cop && (massClaim || t.claimed[copClaim].Has(me) || c.diary.killers&t.alive != 0 || t.mustAnswer(me, copClaim)):
		c.comeOutAsCop(v, floor)
	case c.role == star.Doctor && (massClaim && !t.claimed[doctorClaim].Has(me) || t.mustAnswer(me, doctorClaim)):
		t.say(floor, doctorClaim)
	}
}

func (c *casual) comeOutAsCop(v star.View, floor star.Floor) {
	if !c.thread.claimed[copClaim].Has(v.Seat()) {
		c.thread.say(floor, copClaim)
		if c.thread.mayBeHealed() {
			floor.Say(about(star.AskHeal, v.Seat()))
		}
	}
	c.diary.tellResults(floor)
}

// plead is what a player on the block says. A killer says that it is the cop, half the time, if nobody has.
func (c *casual) plead(v star.View, floor star.Floor) {
	t, me := c.thread, v.Seat()
	switch {
	case c.role == star.Cop:
		c.comeOutAsCop(v, floor)
	case c.role == star.Doctor && !t.claimed[doctorClaim].Has(me):
		t.say(floor, doctorClaim)
	case v.Stars().Has(me) && !t.claimed[t.dayStar()].Has(me):
		floor.Say(star.Statement{Topic: star.IHoldStar})
	case c.role == star.Killer && t.claimed[copClaim] == 0 && t.mayClaim(me, copClaim) && v.Rand().Chance(0.5):
		t.say(floor, copClaim)
		c.fakeResult(v, floor)
	}
}

// fakeResult makes up last night's result: the safe one, that someone is town.
func (c *casual) fakeResult(v star.View, floor star.Floor) {
	unchecked := c.thread.alive.Without(v.Seat()) &^ c.thread.words[v.Seat()].cleared
	if night := v.Phase().Number; night > 0 && unchecked != 0 && c.thread.rules.Allows(star.Investigate) {
		s := about(star.IsTown, unchecked.Pick(v.Rand()))
		s.Phase = sim.Phase{Number: night, Night: true}
		floor.Say(s)
	}
}

// trusted returns those whom the player would not vote for.
func (c *casual) trusted() sim.Seats { return c.team | c.diary.town | c.thread.commonOpinion().trusted }

// suspects narrows the seats to those with the plainest case against them.
func (c *casual) suspects(seats sim.Seats) sim.Seats {
	o := c.thread.commonOpinion()
	seats = seats.Prefer(^c.spared).Prefer(c.diary.killers)
	return seats.Prefer(o.accused).Prefer(^(o.trusted | c.diary.town)).Prefer(o.contested)
}

// decide settles on a vote: the crowd's if there is one and nothing speaks against it, or else a hunch.
func (c *casual) decide(v star.View) {
	t := c.thread
	if c.role == star.Killer && c.sparedOn != t.day+1 {
		c.sparedOn, c.spared = t.day+1, c.team
		if v.Rand().Chance(c.distance) {
			c.spared = v.Seat().Set()
		}
	}
	suspects := c.suspects(t.alive)
	switch crowd := t.frontAmong(suspects); {
	case suspects.Has(c.vote) && t.pledges.Backers(c.vote).Has(v.Seat()):
	case crowd != sim.NoSeat && v.Rand().Chance(c.followCrowd):
		c.vote = crowd
	default:
		c.vote = hunch.Suspect(&t.looks, suspects, v.Rand())
	}
}

func (c *casual) Vote(v star.View, candidates sim.Seats) sim.Seat {
	t := c.thread
	t.catchUp(v.Public)
	if v.Rand().Chance(c.errorRate) {
		return candidates.Prefer(^c.spared).Pick(v.Rand())
	}
	if c.thought != t.news { // muted, or the talk was cut short
		c.thought = t.news
		c.decide(v)
	}
	// Once a majority has spoken, even a killer goes along with it. Only private knowledge holds out.
	if front := (t.pledges.Front.Set() & candidates &^ c.diary.town).Without(v.Seat()).First(); t.hasMajority(front) {
		return front
	}
	if candidates.Has(c.vote) {
		return c.vote
	}
	return hunch.Suspect(&t.looks, c.suspects(candidates), v.Rand())
}
