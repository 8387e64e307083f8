package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/hunch"
)

// Casual is the bot of that name.
var Casual = mafia.Bot{
	Name: "casual",
	Help: sim.T("The usual forum player: believes uncontested claims, follows the crowd, does the obvious thing, and sometimes errs.",
		"普通的论坛玩家：没人对跳就相信，跟大流投票，技能按常理使用，偶尔失误。"),
	Dials: []sim.Dial{errorRate, followCrowd, distance},
	New: func(s mafia.Seating) mafia.Player {
		o := sim.Shared(s.Commons, func() *opinion { return &opinion{thread: *newThread(s.Rules)} })
		return &casual{diary: diary{t: &o.thread}, opinion: o, errorRate: s.Dials.Of(errorRate), followCrowd: s.Dials.Of(followCrowd), distance: s.Dials.Of(distance)}
	},
}

// casual plays any side. What it does with its abilities and about the sheriff is in casual_night.go.
type casual struct {
	diary
	opinion                          *opinion
	errorRate, followCrowd, distance float64

	spared   sim.Seats // whom it will not vote for today
	sparedOn uint8
	vote     sim.Seat
	thought  int // the thread's news when it last thought
}

func (c *casual) Sit(v mafia.View) {
	c.open(v)
	c.vote, c.thought, c.sparedOn, c.spared = sim.NoSeat, 0, 0, c.team
}

func (c *casual) catchUp(v mafia.View) {
	if c.opinion.form(v.Public); c.night != c.t.phase || c.t.phase.Night {
		c.update(v)
	}
}

// Listen implements [mafia.Listener].
func (c *casual) Listen(v mafia.View) { c.opinion.form(v.Public) }

func (c *casual) Talk(v mafia.View, floor mafia.Floor) {
	t := c.t
	c.catchUp(v)
	speech := t.candidates != 0 || floor.LastWords()
	if c.inTeam {
		c.lie(v, floor)
	} else {
		c.tell(v, floor, speech)
	}
	if c.catchUp(v); !speech && c.thought != t.news {
		c.decide(v)
		if c.vote != sim.NoSeat && !t.pledges.Backers(c.vote).Has(c.me) && !c.carried(c.vote) {
			floor.Say(willVote(c.vote))
		}
	}
}

func (c *casual) carried(choice sim.Seat) bool {
	return c.t.pledges.Carries(choice, c.t.alive&^c.t.voteless)
}

// onTheBlock reports whether the seat leads the pledges, by more than a stray vote.
func (c *casual) onTheBlock(seat sim.Seat) bool {
	return c.t.pledges.Front == seat && 3*c.t.pledges.Backers(seat).Len() > c.t.alive.Len()
}

// tell shares what a player would be eager to: a find, a false claim, or their role to save a skin.
func (c *casual) tell(v mafia.View, floor mafia.Floor, speech bool) {
	t := c.t
	if !speech && !t.asked && t.nearTheEnd() && t.lastNight > 1 && t.claimable != 0 {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
		c.catchUp(v)
	}
	if !t.claimable.Has(c.role) {
		return
	}
	front := t.pledges.Front
	eager := t.asked || c.foes&t.alive != 0 || t.filled.Has(c.role) || speech && (!t.electing || t.kinds[c.role] == seer)
	if t.claimants.Has(c.me) || c.friends.With(c.me).Has(front) && c.onTheBlock(front) || eager && !c.spokenFor() {
		c.comeOut(v, floor)
	}
}

// lie has a member on the block claim the best role that nobody has, half the time.
func (c *casual) lie(v mafia.View, floor mafia.Floor) {
	t := c.t
	best := c.strongestOf(t.claimable & t.unseen &^ t.filled &^ t.inspectingOpenly &^ t.fellows)
	switch {
	case (t.known | t.inTeam).Has(c.me):
	case t.claimants.Has(c.me):
		c.keepUp(v, floor, t.roles[c.me], c)
	case t.spoken().Has(c.me):
	case t.electing && c.poses(v):
		c.pose(v, floor, c.strongestOf(t.claimable), c)
	case !c.onTheBlock(c.me) || t.claimable == 0:
	case t.kinds[best] < passive && v.Rand().Chance(0.5):
		c.pose(v, floor, best, c)
	case t.plain != noRole:
		floor.Say(iAm(t.plain, 0))
	}
}

func (c *casual) strongestOf(roles mafia.Roles) mafia.Role {
	best := noRole
	for role := range roles.All() {
		if c.t.kinds[role] < c.t.kinds[best] {
			best = role
		}
	}
	return best
}

// invent implements inventor. It keeps to the safe tale, but for a candidate who now and then comes in with a catch.
func (c *casual) invent(v mafia.View, _ *mafia.Power, _ uint8, among sim.Seats, open sim.Set[tale]) (sim.Seat, tale) {
	tale := clearing
	if c.t.electing && open.Has(accusing) && v.Rand().Chance(0.35) {
		tale, among = accusing, among.Prefer(^c.team)
	}
	return c.subjectOf(v, tale, among, sim.NoSeat), tale
}

// subjectOf implements inventor.
func (c *casual) subjectOf(v mafia.View, _ tale, among sim.Seats, _ sim.Seat) sim.Seat {
	return among.Prefer(^c.subjects, ^c.t.inTeam, ^c.t.claimants).Pick(v.Rand())
}

// suspects narrows the seats to those with the plainest case against them.
func (c *casual) suspects(seats sim.Seats) sim.Seats {
	o := c.opinion
	return seats.Prefer(^c.spared, c.foes, ^c.friends, o.accused, ^o.trusted, o.contested)
}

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
	switch crowd := t.pledges.MostBacked(suspects); {
	case suspects.Has(c.vote) && t.pledges.Backers(c.vote).Has(c.me):
	case t.pledges.Front == mafia.Skip && v.Rand().Chance(c.followCrowd):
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
	switch {
	case v.Rand().Chance(c.errorRate):
		return candidates.Prefer(^c.spared).Pick(v.Rand())
	case t.candidates != 0:
		return hunch.Suspect(&t.looks, c.suspects(candidates.Prefer(^c.team)), v.Rand())
	case c.thought != t.news: // the talk was cut short
		c.decide(v)
	}
	// Once most have spoken, even a member of a team goes along with it. Only private knowledge holds out.
	if front := t.pledges.Front; c.carried(front) && ((candidates &^ c.friends &^ c.opinion.trusted).Has(front) || front == mafia.Skip) {
		return front
	}
	return c.vote
}
