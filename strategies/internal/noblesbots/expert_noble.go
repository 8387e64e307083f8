package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// An expertNoble has to get through each of the guardians' tests until the couples run out. So it hits guardians
// while it can, and keeps the couples that cannot be defended for the nights that count.
type expertNoble struct {
	expert
	trust, gamble habit

	chat   nobles.Cursor
	agreed nobles.Post // the last word in the chat on whom to vote for
}

func newExpertNoble(e expert, d sim.Dials) *expertNoble {
	return &expertNoble{expert: e, trust: habit{chance: d.Of(trust)}, gamble: habit{chance: d.Of(gamble)}}
}

func (n *expertNoble) Sit(v nobles.View) {
	n.expert.Sit(v)
	n.chat, n.agreed = nobles.Cursor{}, nobles.Post{}
	n.trust.draw(v)
	n.gamble.draw(v)
}

// Talk passes for a guardian who tempts the others to spend Defend too soon. A convert keeps up the seat's old story.
func (n *expertNoble) Talk(v nobles.View, floor nobles.Floor) {
	if floor.LastWords() || floor.Round() > answerRound {
		return
	}
	n.listen(v, floor)
	if floor.Round() == answerRound {
		n.leadVote(v, floor)
	} else if v.Phase().Number == 1 {
		n.claimRole(v, floor, nobles.Guardian)
		if !n.table.tested() {
			n.callFor(floor, nobles.Defend)
		}
	}
}

func (n *expertNoble) leadVote(v nobles.View, floor nobles.Floor) {
	target, agreed := n.target(v)
	if !agreed && (v.Team() & v.Listed()).Several() {
		floor.Whisper(nobles.Statement{Topic: nobles.WillVote, Target: target})
	}
	n.pledge(v, floor, target)
}

// target returns the one whom the chat has agreed on today, or else a couple that is no use on a test night.
func (n *expertNoble) target(v nobles.View) (target sim.Seat, agreed bool) {
	for post := range v.Chat(&n.chat) {
		if post.Statement.Topic == nobles.WillVote && v.Listed().Has(post.Statement.Target) {
			n.agreed = post
		}
	}
	if n.agreed.Day == v.Phase().Number {
		return n.agreed.Statement.Target, true
	}
	t := n.table
	seats := prefer(v.Listed(), ^v.Team(), ^t.eloped(), ^t.today.matched(), ^t.couplesWithin(n.suspects()), ^n.singles())
	return n.rally(v, seats), false
}

func (n *expertNoble) Vote(v nobles.View, _ sim.Seats) sim.Seat {
	n.catchUp(v)
	target, _ := n.target(v)
	return target
}

// Barbecue may gamble on the first test: if a couple of renegades is going to spoil it anyway, a hit on them is
// wasted, and guardians who see that keep their Defend.
func (n *expertNoble) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	n.catchUp(v)
	t := n.table
	seats := prefer(targets, ^v.Team(), ^t.doomed(), n.partnersOfConverts(v))
	switch spoilers := (t.eloped() | t.couplesWithin(n.suspects())) &^ t.doomed(); {
	case !t.tested():
		seats = n.guarded(seats)
	case t.firstTest() && n.gamble.on && spoilers != 0:
		seats = prefer(seats, ^spoilers)
	default:
		seats = n.undefended(seats)
	}
	return prefer(seats, ^n.singles(), ^t.today.volunteers).Pick(v.Rand())
}

// partnersOfConverts returns the only players whom the nobles know to be in a couple.
func (n *expertNoble) partnersOfConverts(v nobles.View) (partners sim.Seats) {
	for ally := range (v.Team() & v.Listed()).All() {
		partners |= v.Ally(ally).Partners()
	}
	return partners
}

// guarded narrows the seats to those likeliest to be in a couple with a guardian.
func (n *expertNoble) guarded(seats sim.Seats) sim.Seats {
	t := n.table
	seats = prefer(seats, ^n.singles(), ^t.today.matched())
	if n.trust.on {
		seats = prefer(seats, ^t.renegades())
	}
	return seats
}

// undefended narrows the seats to those likeliest to be in a couple with no Defend tonight.
func (n *expertNoble) undefended(seats sim.Seats) sim.Seats {
	t := n.table
	seats = prefer(seats,
		t.withPartners(n.diary.barbecued|t.shielded)&^n.singles(), // survived a hit, so the Defend is spent
		t.today.deniers&t.coupled,                                 // hides a couple that the partner owns to
		t.couplesWithin(n.provenRenegades()),
		t.lovers(),
	)
	if n.trust.on {
		seats = prefer(seats, t.today.engagedWithin(n.suspects()&^t.doomed()), t.today.courting)
	}
	return seats
}
