package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A player is what every role of the casual bot starts from. It answers the questions that are never put to its role.
type player struct {
	rules  *nobles.Rules
	thread *thread
	diary  diary
}

func newPlayer(s nobles.Seating) player {
	shared := sim.Shared(s.Commons, func() *thread { return &thread{rules: s.Rules} })
	return player{rules: &shared.rules, thread: shared}
}

func (p *player) Sit(nobles.View) { p.diary.clues = clues{} }

// TrueLove is a partner, if love can be picked again: that meets the goal on the spot.
func (p *player) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	if v.Phase().Number == 0 {
		return firstLove(v, p.rules, others)
	}
	return others.Prefer(v.Partners()).Pick(v.Rand())
}

func (*player) Orders(nobles.View, nobles.Abilities) nobles.Orders { return nobles.Orders{} }

func (*player) Accept(nobles.View, sim.Seats) sim.Seat { return sim.NoSeat }

func (*player) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	return targets.Prefer(^v.Team()).Pick(v.Rand())
}

// callFor asks all who can to use the ability tonight, unless someone has asked already.
func (p *player) callFor(floor nobles.Floor, ability nobles.Ability) {
	if p.rules.Allows(ability) && !p.thread.today.calledFor.Has(ability) {
		floor.Say(nobles.Statement{Topic: nobles.AskUse, Ability: ability})
	}
}

// expose names each of the seats as having the role, unless someone has done so.
func (p *player) expose(v nobles.View, floor nobles.Floor, seats sim.Seats, role nobles.Role) {
	for seat := range (seats & v.Listed() &^ p.thread.accused[role]).All() {
		floor.Say(nobles.Statement{Topic: nobles.Accuse, Target: seat, Role: role})
	}
}

// unanswered returns those who have promised the player NTR today, if the player has said yes to none.
func (p *player) unanswered(v nobles.View) sim.Seats {
	if today := &p.thread.today; !today.courting.Has(v.Seat()) {
		return today.offers.at(v.Seat())
	}
	return 0
}

func sayYes(floor nobles.Floor, suitor sim.Seat) {
	if suitor != sim.NoSeat {
		floor.Say(nobles.Statement{Topic: nobles.WillAccept, Target: suitor})
	}
}

// household returns the player and their partners, who may go out together.
func household(v nobles.View) sim.Seats { return v.Partners().With(v.Seat()) }

func single(v nobles.View) bool { return v.Partners() == 0 }

func inLove(v nobles.View) bool { return v.Partners().Has(v.TrueLove()) }
