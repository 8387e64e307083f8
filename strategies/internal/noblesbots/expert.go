package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
)

var expertBot = Expert("expert", Trained)

// Expert returns the expert under another name and with another brain, for training.
func Expert(name string, brain *policy.Brain) nobles.Bot {
	return nobles.Bot{
		Name: name,
		Help: sim.T("Has learned from millions of games whom to vote for, whom to court, and how to time each ability so that no pattern shows.",
			"从数百万局里学会了该投谁、该约谁，以及怎样安排技能才不被摸出规律。"),
		Dials: expertDials,
		New: func(s nobles.Seating) nobles.Player {
			return &expert{
				thread: sim.Shared(s.Commons, func() *cuedThread { return &cuedThread{thread: thread{rules: s.Rules, wary: true}} }),
				policy: brain.Policy(s.Commons, s.Faction, traitsOf(&s.Rules), leans(s.Dials)...),
			}
		},
	}
}

// An expert plays any role. What it says is in talk.go.
type expert struct {
	thread *cuedThread
	policy *policy.Policy
	diary  diary
	role   nobles.Role
}

func (e *expert) Sit(v nobles.View) { e.role, e.diary.clues = v.Role(), clues{} }

// A position is all that the player weighs for one choice.
type position struct {
	*cues
	situation policy.Situation
	open      nobles.Abilities
}

func (e *expert) survey(v nobles.View, p *position) {
	e.thread.readCues(v.Public)
	e.diary.catchUp(v)
	p.cues = e.look(v)
	if e.role != nobles.Noble {
		p.open = v.Open()
	}
	p.situation = e.situationOf(v, p.open)
}

func (e *expert) pick(v nobles.View, d policy.Pick[cue], p *position, seats sim.Seats) sim.Seat {
	return d.Among(e.policy, p.situation, seats, p.cues[:], v.Rand())
}

func (e *expert) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	if v.Phase().Number == 0 {
		return firstLove(v, &e.thread.rules, others)
	}
	var p position
	e.survey(v, &p)
	return e.pick(v, repick, &p, others)
}

func (e *expert) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	if walksOut(v, &e.thread.rules) {
		return walkOut(v)
	}
	var p position
	e.survey(v, &p)
	choice := e.pick(v, voteFor, &p, candidates)
	explainVote(v, p.cues, choice)
	return choice
}

func (e *expert) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	if e.role == nobles.Renegade && inLove(v) {
		return orders
	}
	var p position
	e.survey(v, &p)
	facts := e.consider(v, p.cues, open)
	if e.role == nobles.Guardian {
		orders.Use = e.useEither(v, protect, &p, facts, open, nobles.Hold, nobles.Defend)
		return orders
	}
	orders.Use = e.useEither(v, leave, &p, facts, open, nobles.Breakup, nobles.Elope)
	if orders.Use.Has(nobles.Elope) {
		orders.ElopeWith = e.pick(v, elopeWith, &p, v.Targets(nobles.Elope))
		explainElope(v, p.cues, orders.ElopeWith)
	}
	if open.Has(nobles.NTR) && offerNTR.Whether(e.policy, p.situation, facts, v.Rand()) {
		orders.Use, orders.NTROn = orders.Use.With(nobles.NTR), e.pick(v, offerTo, &p, v.Targets(nobles.NTR))
	}
	return orders
}

// useEither chooses neither, one or both of two abilities, as far as they are open.
func (e *expert) useEither(v nobles.View, d policy.Menu[fact], p *position, facts facts, open nobles.Abilities, first, second nobles.Ability) nobles.Abilities {
	one, other := open.Has(first), open.Has(second)
	options := 1<<0 | policy.If(firstOfTwo, one) | policy.If(secondOfTwo, other) | policy.If(twoOfTwo, one && other)
	uses := [...]nobles.Abilities{firstOfTwo: 1 << first, secondOfTwo: 1 << second, twoOfTwo: 1<<first | 1<<second}
	return uses[d.Choose(e.policy, p.situation, options, facts, v.Rand())]
}

func (e *expert) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if e.role == nobles.Renegade && inLove(v) {
		return sim.NoSeat
	}
	var p position
	e.survey(v, &p)
	suitor := e.pick(v, favour, &p, suitors)
	if !accept.Whether(e.policy, p.situation, e.consider(v, p.cues, p.open)|suitorFacts(p.cues, suitor), v.Rand()) {
		return sim.NoSeat
	}
	return suitor
}

func (e *expert) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	var p position
	e.survey(v, &p)
	return e.pick(v, barbecue, &p, targets)
}
