package nobles

import "github.com/bansha/bansha/sim"

// maxMarks is the most marks that a conversion can be set to take.
const maxMarks = 9

// marks holds, at place n, the seats that have more than n marks.
type marks [maxMarks]sim.Seats

// add gives each of the seats a mark, up to the limit.
func (m *marks) add(seats sim.Seats, limit int) {
	for n := range m[:limit] {
		m[n], seats = m[n]|seats, m[n]&seats
	}
}

// of returns the number of the seat's marks.
func (m *marks) of(seat sim.Seat) (n int) {
	for n < maxMarks && m[n].Has(seat) {
		n++
	}
	return n
}

// mark gives a mark to each of the seats but the nobles (N17). Once a step's marks are all given, convert follows.
func (g *game) mark(seats sim.Seats) {
	seats &^= g.nobles() | g.fullyMarked()
	g.marks.add(seats, g.rules.MarksToConvert)
	g.tellEach(seats, Marked, NoAbility)
}

func (g *game) fullyMarked() sim.Seats { return g.marks[g.rules.MarksToConvert-1] }

// convert makes nobles of those who have enough marks (N17).
func (g *game) convert() {
	if converts := g.fullyMarked() &^ g.nobles(); converts != 0 {
		g.admit(converts)
	}
}

// admit moves the converts to the nobles, and hands their seats to the nobles' bots.
func (g *game) admit(converts sim.Seats) {
	renegades := g.holders[Renegade]
	g.holders[Renegade] &^= converts
	g.holders[Guardian] &^= converts
	g.holders[Noble] |= converts
	g.intakes++
	for seat := range converts.All() {
		g.seats[seat].intake = g.intakes
	}
	if g.Shortcut {
		return
	}
	g.tellEach(converts&renegades, RenegadeJoins, NoAbility)
	g.tellEach(converts&^renegades, GuardianJoins, NoAbility)
	g.Lineup.Seat(Nobles, converts, &g.Dice)
	g.sit(converts)
}
