package table

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// A Log is the things of one kind that were told in a game, each with its audience.
type Log[Item any] struct {
	audiences []sim.Seats
	items     []Item
	told      int
}

// NewLog returns a log with room for most games at a table of that size. A longer game grows it, for good.
func NewLog[Item any](players int) Log[Item] {
	room := 256 + 4*players*min(players, 16)
	return Log[Item]{audiences: make([]sim.Seats, room), items: make([]Item, room)}
}

// A Cursor is a reader's place in one log. Its zero value is the start of a game. It is opaque because the place
// would give away how much was told to others.
type Cursor struct {
	_      [0]func() // bars ==, which would tell whether it has moved
	next   int
	served sim.Seats // readers to whom ReadEach has yielded the next item
}

// Reset empties the log.
func (l *Log[Item]) Reset() { l.told = 0 }

// Add tells the audience of an item.
func (l *Log[Item]) Add(audience sim.Seats, item Item) { *l.next(audience) = item }

// next returns the place of one more item, which holds whatever an earlier game left there.
func (l *Log[Item]) next(audience sim.Seats) *Item {
	n := l.told
	if n == len(l.items) {
		var room Item
		l.audiences, l.items = append(l.audiences, audience), append(l.items, room)
	}
	l.audiences[n], l.told = audience, n+1
	return &l.items[n]
}

// Read yields what any of the readers was told since the cursor, and moves the cursor on.
func (l *Log[Item]) Read(readers sim.Seats, c *Cursor) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for c.skipTo(readers, l.audiences[:l.told]) {
			if c.next++; !yield(l.items[c.next-1]) {
				return
			}
		}
	}
}

// ReadEach is like Read, but yields an item once for each reader who was told it.
func (l *Log[Item]) ReadEach(readers sim.Seats, c *Cursor) iter.Seq2[sim.Seat, Item] {
	return func(yield func(sim.Seat, Item) bool) {
		for c.next < l.told {
			from, to := c.next, min(c.next+64, l.told)
			for heard := sim.Overlapping(readers, l.audiences[from:to]); heard != 0; heard, c.served = heard.Rest(), 0 {
				c.next = from + int(heard.First())
				for due := l.audiences[c.next] & readers &^ c.served; due != 0; due = due.Rest() {
					c.served |= due & -due
					if !yield(due.First(), l.items[c.next]) {
						return
					}
				}
			}
			c.next = to
		}
	}
}

// skipTo moves the cursor to the next item that any of the readers was told, and reports whether there is one.
func (c *Cursor) skipTo(readers sim.Seats, audiences []sim.Seats) bool {
	n := uint(c.next)
	for n < uint(len(audiences)) && audiences[n]&readers == 0 {
		n++
	}
	c.next = int(n)
	return n < uint(len(audiences))
}
