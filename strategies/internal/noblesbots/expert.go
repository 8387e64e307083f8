package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var expertBot = nobles.Bot{
	Name: "expert",
	Help: sim.T("Deduces couples and roles, times every ability, votes as a bloc, and lies where it pays.",
		"推理情侣和身份，算准每个技能的时机，抱团投票，该骗就骗。"),
	Dials: []sim.Dial{breakupNight, stallNight, candour, secrecy, holdNight, patience, bluff, consent, haste, trust, gamble},
	New: func(s nobles.Seating) nobles.Player {
		e := expert{newPlayer(s)}
		return newByRole(newExpertRenegade(e, s.Dials), newExpertGuardian(e, s.Dials), newExpertNoble(e, s.Dials))
	},
}

// expert is what the expert players of all three roles have in common: what they deduce, and how they post. None
// of them repeats what the ledger has them saying already.
type expert struct{ player }

// An expert opens in round 0 and answers in round 1. After that it only settles an elopement.
const answerRound = 1

// listen catches up before a turn to post. The host tells nothing in private once the talk is under way.
func (e *expert) listen(v nobles.View, floor nobles.Floor) {
	e.table.catchUp(v.Public)
	if floor.Round() == 0 {
		e.diary.catchUp(v)
	}
}

// provenRenegades returns those who have done what only a renegade does.
func (e *expert) provenRenegades() sim.Seats { return e.diary.renegades | e.table.widowed }

// suspects returns those who seem to be renegades, by their deeds or by a claim that their ballot bears out.
func (e *expert) suspects() sim.Seats {
	return (e.provenRenegades() | e.table.renegades()&^e.table.wreckers) &^ e.diary.guardians
}

// singles returns those who were single when last heard of.
func (e *expert) singles() sim.Seats {
	return e.table.single | (e.diary.exes|e.diary.suitors)&^e.table.confirmed
}

// missedLeast narrows the seats to those whom the renegades can best do without, since every couple buys a night.
func (e *expert) missedLeast(seats sim.Seats) sim.Seats {
	return prefer(seats, ^e.table.today.matched(), ^e.suspects(), ^e.table.coupled)
}

// rally returns the one of the seats whom the like-minded will vote for too: the front-runner, or else the first
// round the table from where the day's roll points.
func (e *expert) rally(v nobles.View, seats sim.Seats) sim.Seat {
	if leader := e.table.today.frontRunner(seats); leader != sim.NoSeat {
		return leader
	}
	dice := v.Dice()
	return prefer(seats, ^sim.FirstSeats(int(v.Listed().Pick(&dice)))).First()
}

func (e *expert) pledge(v nobles.View, floor nobles.Floor, target sim.Seat) {
	if e.table.today.pledges.of(v.Seat()) != target {
		floor.Say(nobles.Statement{Topic: nobles.WillVote, Target: target})
	}
}

func (e *expert) claimRole(v nobles.View, floor nobles.Floor, role nobles.Role) {
	if !e.table.roles[role].Has(v.Seat()) {
		floor.Say(nobles.Statement{Topic: nobles.IAm, Role: role})
	}
}

func (e *expert) claimPartners(v nobles.View, floor nobles.Floor, partners sim.Seats) {
	me, t := v.Seat(), e.table
	if t.vouched[me] != partners || partners == 0 && !t.single.Has(me) {
		floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: partners})
	}
}

// propose seeks an elopement with one of the seats: one who has asked, or else one who has asked nobody.
func (e *expert) propose(v nobles.View, floor nobles.Floor, among sim.Seats) {
	today, me := &e.table.today, v.Seat()
	if today.engaged.Has(me) {
		return
	}
	among &= v.Listed() &^ household(v) &^ today.engaged
	choices := today.proposals.at(me) & among
	if choices == 0 && !among.Has(today.proposals.of(me)) {
		choices = prefer(among&^today.proposals.from, ^today.proposals.named)
	}
	if choices != 0 {
		floor.Say(nobles.Statement{Topic: nobles.WillUse, Ability: nobles.Elope, Target: choices.Pick(v.Rand())})
	}
}
