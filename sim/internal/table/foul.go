package table

import "github.com/bansha/bansha/sim"

// Foul stops the game because the bot last asked broke the rules. The runner recovers, and names bot and game.
func Foul(what sim.Text) { panic(what) }

// Must returns the bot's choice if it is one of the legal seats, and is a foul if not.
func Must(choice sim.Seat, legal sim.Seats, as *sim.Term) sim.Seat {
	if !legal.Has(choice) {
		illegalSeat(choice, legal, as)
	}
	return choice
}

// May is like Must for a choice that can be declined with NoSeat.
func May(choice sim.Seat, legal sim.Seats, as *sim.Term) sim.Seat {
	if !legal.Has(choice) && choice != sim.NoSeat {
		illegalSeat(choice, legal, as)
	}
	return choice
}

func illegalSeat(choice sim.Seat, legal sim.Seats, as *sim.Term) {
	Foul(sim.T("chose %s for %s, where the rules allow %s", "为%[2]s选择了 %[1]s，而规则只允许 %[3]s").
		With(choice, *as, SeatList(legal)))
}

// IllegalAbility is the foul of using an ability that is not open. The terms are indexed by ability.
func IllegalAbility[Ability ~uint8](used Ability, open sim.Set[Ability], terms []sim.Term) {
	name := sim.T("ability %d", "%d 号技能").With(used)
	if int(used) < len(terms) {
		name = terms[used].Name
	}
	var names []sim.Text
	for ability := range open.All() {
		names = append(names, terms[ability].Name)
	}
	Foul(sim.T("used %s, where the rules allow only %s", "使用了%s，而规则只允许%s").With(name, sim.List(names...)))
}
