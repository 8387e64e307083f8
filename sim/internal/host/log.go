package host

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// A Log is the things of one kind that were told in a game, each with its audience.
type Log[Item any] struct{ entries []entry[Item] }

type entry[Item any] struct {
	audience sim.Seats
	item     Item
}

// NewLog returns a log with room for any usual game at a table of that size. A longer game grows it, for good.
func NewLog[Item any](players int) Log[Item] {
	return Log[Item]{make([]entry[Item], 0, 256+4*players*players)}
}

// A Cursor is a reader's place in one log. Its zero value is the start of a game. It is opaque because the place
// would give away how much was told to others.
type Cursor struct {
	_    [0]func() // bars ==, which would tell whether it has moved
	next int
}

// Reset empties the log.
func (l *Log[Item]) Reset() { l.entries = l.entries[:0] }

// Add tells the audience of an item.
func (l *Log[Item]) Add(audience sim.Seats, item Item) {
	l.entries = append(l.entries, entry[Item]{audience, item})
}

// Read yields what any of the readers was told since the cursor, and moves the cursor on.
func (l *Log[Item]) Read(readers sim.Seats, c *Cursor) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for c.next < len(l.entries) {
			e := &l.entries[c.next]
			c.next++
			if e.audience&readers != 0 && !yield(e.item) {
				return
			}
		}
	}
}
