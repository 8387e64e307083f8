package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// In this game nearly anything can be said for free, so an expert says and heeds only two things. A proposal to elope
// is the one way for renegades to find each other, and asking to be voted out is a risk. Every role can say both, and
// has learned how often to.

func (e *expert) Talk(v nobles.View, floor nobles.Floor) {
	if floor.LastWords() {
		return
	}
	t, me := e.thread, v.Seat()
	t.catchUp(v.Public)
	if t.chatter != 0 {
		e.blendIn(v, floor)
	}
	opening := floor.Round() == 0
	if !opening && (floor.Round() > answerRound || !(t.today.proposals.named &^ t.today.engaged).Has(me)) {
		return
	}
	var p position
	e.survey(v, &p)
	facts, courted := e.consider(v, p.cues, p.open), p.cues[myProposer]
	if opening { // nobody needs a second proposal
		courted |= t.listed &^ t.today.proposals.named
	}
	courted &^= household(v) | t.today.engaged
	if courted != 0 && t.rules.Allows(nobles.Elope) && propose.Whether(e.policy, p.situation, facts|policy.If(answering, !opening), v.Rand()) {
		e.explainProposal(v)
		floor.Say(nobles.Statement{Topic: nobles.WillUse, Ability: nobles.Elope, Target: e.pick(v, proposeTo, &p, courted)})
	} else if opening && askOut.Whether(e.policy, p.situation, facts, v.Rand()) {
		e.explainVolunteering(v)
		floor.Say(nobles.Statement{Topic: nobles.VoteMeOut})
	}
}

// blendIn says whatever kind of thing the others are saying. Silence would let those who talk tell their own from the
// rest, and the truth would tell them more, so what it says is the same whatever its role.
func (e *expert) blendIn(v nobles.View, floor nobles.Floor) {
	t, me := e.thread, v.Seat()
	due, others := t.chatter&^t.voiced[me], t.listed.Without(me)
	if due == 0 || others == 0 {
		return
	}
	if !t.chatterers.Has(me) {
		v.Explain(func() sim.Text {
			return sim.T("Keeping quiet would make me stand out, so I make something up.", "别人都在说，我不说就显眼了，随便编一个。")
		})
	}
	if due.Has(nobles.IAm) {
		floor.Say(nobles.Statement{Topic: nobles.IAm, Role: t.usualClaim()})
	}
	if due.Has(nobles.MyPartners) {
		floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: others.Prefer(t.today.updated).Pick(v.Rand()).Set()})
	}
	if due.Has(nobles.MyLove) {
		floor.Say(nobles.Statement{Topic: nobles.MyLove, Target: others.Pick(v.Rand())})
	}
	if due.Has(nobles.WillVote) {
		floor.Say(nobles.Statement{Topic: nobles.WillVote, Target: others.Pick(v.Rand())})
	}
}

// usualClaim returns the role that most players claim.
func (c *claims) usualClaim() nobles.Role {
	if c.roles[nobles.Guardian].Len() > c.roles[nobles.Renegade].Len() {
		return nobles.Guardian
	}
	return nobles.Renegade
}
