package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A player is what every role of every talking bot starts from. It declines each choice that can be declined.
type player struct {
	rules *nobles.Rules
	table *ledger
	diary
}

func newPlayer(s nobles.Seating) player {
	table := sharedLedger(s)
	return player{rules: &table.rules, table: table}
}

func (p *player) Sit(nobles.View) { p.diary = diary{} }

// catchUp comes before every choice.
func (p *player) catchUp(v nobles.View) {
	p.table.catchUp(v.Public)
	p.diary.catchUp(v)
}

// TrueLove is a blind pick at the deal. When love can be picked again, a partner meets the goal on the spot.
func (p *player) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	return prefer(others, v.Partners()).Pick(v.Rand())
}

func (*player) Orders(nobles.View, nobles.Abilities) nobles.Orders { return nobles.Orders{} }

func (*player) Accept(nobles.View, sim.Seats) sim.Seat { return sim.NoSeat }

func (*player) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	return prefer(targets, ^v.Team()).Pick(v.Rand())
}

// prefer narrows the seats by each wish in turn, and skips a wish that would leave none.
func prefer(seats sim.Seats, wishes ...sim.Seats) sim.Seats {
	for _, wish := range wishes {
		if seats&wish != 0 {
			seats &= wish
		}
	}
	return seats
}

// household returns the player and their partners, who may go out together.
func household(v nobles.View) sim.Seats { return v.Partners().With(v.Seat()) }
