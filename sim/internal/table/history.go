package table

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// History is the part of a bot's view that is the same in every game: all that has been said in public.
type History[Event, Statement any] struct{ p *published[Event, Statement] }

// published is the part of a table that anybody may read.
type published[Event, Statement any] struct {
	Polls         Polls
	Forum         Forum[Statement]
	Announcements Log[Event]
}

// History returns the table's.
func (p *published[Event, Statement]) History() History[Event, Statement] {
	return History[Event, Statement]{p}
}

// Announcements yields what the host has announced since the cursor, and moves the cursor on.
func (h History[Event, Statement]) Announcements(c *Cursor) iter.Seq[Event] {
	return h.p.Announcements.Read(Everyone, c)
}

// Board yields the public posts since the cursor, and moves the cursor on.
func (h History[Event, Statement]) Board(c *Cursor) iter.Seq[sim.Post[Statement]] {
	return h.p.Forum.Board.Read(Everyone, c)
}

// Polls yields the rounds of voting that have closed since the cursor, and moves the cursor on.
func (h History[Event, Statement]) Polls(c *Cursor) iter.Seq[sim.Poll] { return h.p.Polls.Read(c) }

// Published returns how many announcements, public posts and polls there have been. While that stands, a reader of
// those has nothing to catch up on.
func (h History[Event, Statement]) Published() int {
	return h.p.Announcements.told + h.p.Forum.Board.told + h.p.Polls.closed
}
