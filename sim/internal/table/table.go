package table

import (
	"iter"

	"github.com/bansha/bansha/sim"
)

// A Table is all that one worker's engine has, other than its rules and their state. A game embeds it.
type Table[Player, Event, Statement any] struct {
	Seats  sim.Seats // all that are dealt
	Dice   Dice
	Lineup Lineup[Player]
	Reads  Reads
	published[Event, Statement]
	Notices  Log[Event]
	Observer Observer[Event] // nil unless a game is being watched
	Shortcut bool            // in this game; see shortcut.go
	Scripted

	people    People[Player, Statement]
	allRandom bool
}

// An Observer sees all that happens, and who was told. Nobody is told of what only the host knows.
type Observer[Event any] interface {
	Event(audience sim.Seats, e Event)
}

// A Watcher is an observer of whole games.
type Watcher[Event any] interface {
	Observer[Event]
	Finish(sim.Outcome)
}

// A narrator is an observer that hears the players too.
type narrator[Statement any] interface {
	Post(audience sim.Seats, p sim.Post[Statement])
	Reason(team sim.Seats, player sim.Seat, why sim.Text)
}

// SetUp makes room for games of the setup, with at most that many rounds of voting a day, and logs for a table of
// at least so many players. The moderator takes what the players post.
func (t *Table[Player, Event, Statement]) SetUp(setup sim.Setup, rounds, room int, moderator Moderator[Statement]) {
	players := max(room, setup.Players())
	t.Seats = sim.FirstSeats(setup.Players())
	t.Reads.scales = newScales(setup.Reads())
	t.Polls = NewPolls(rounds)
	t.Forum = NewForum[Statement](players)
	t.Forum.moderator = moderator
	t.Announcements = NewLog[Event](players)
	t.Notices = NewLog[Event](2 * players)
}

// Reset clears the table for that game.
func (t *Table[Player, Event, Statement]) Reset(id sim.GameID) {
	t.Dice.Seed(id, t.Seats.Len())
	t.Polls.Reset()
	t.Reads.reset()
	if t.Shortcut = t.allRandom && t.Observer == nil; t.Shortcut {
		t.Lineup.Commons.Reset()
		return
	}
	t.Lineup.Reset(&t.Dice)
	t.Forum.Reset()
	t.Announcements.Reset()
	t.Notices.Reset()
	if t.Script != nil {
		t.Script.Begin(sim.TheDeal)
	}
}

// Asked implements [sim.Engine].
func (t *Table[Player, Event, Statement]) Asked() (sim.Seat, string) { return t.Lineup.Asked() }

// Watch plays a game under the eyes of a watcher.
func (t *Table[Player, Event, Statement]) Watch(w Watcher[Event], engine sim.Engine, id sim.GameID) sim.Outcome {
	t.Observer = w
	defer func() { t.Observer = nil }()
	outcome := engine.Play(id)
	w.Finish(outcome)
	return outcome
}

// Explain gives a player's reason to the narrator, if there is one and the reason is not empty.
func (t *Table[Player, Event, Statement]) Explain(team sim.Seats, player sim.Seat, why func() sim.Text) {
	if n, narrated := t.Observer.(narrator[Statement]); narrated {
		if text := why(); text != (sim.Text{}) {
			n.Reason(team, player, text)
		}
	}
}

// Announce tells everyone.
func (t *Table[Player, Event, Statement]) Announce(e Event) {
	t.Announcements.Add(Everyone, e)
	if t.Observer != nil {
		t.Observer.Event(Everyone, e)
	}
}

// Tell tells the audience in private.
func (t *Table[Player, Event, Statement]) Tell(audience sim.Seats, e Event) {
	t.Notices.Add(audience, e)
	if t.Observer != nil {
		t.Observer.Event(audience, e)
	}
}

// Turns gives the floor to those of the seats who talk, from one whom the host draws, for at most that many rounds.
func (t *Table[Player, Event, Statement]) Turns(seats sim.Seats, rounds int) iter.Seq[sim.Seat] {
	return func(yield func(sim.Seat) bool) {
		if t.Script != nil && t.PostClaims(seats) {
			return
		}
		if speakers := seats & t.Lineup.Talkers; speakers != 0 {
			t.Forum.Turns(speakers, speakers.Pick(&t.Dice.Host), rounds)(yield)
		}
	}
}

// Say posts a statement: on the board if its audience is Everyone, and otherwise in the chat.
func (t *Table[Player, Event, Statement]) Say(audience sim.Seats, speaker sim.Seat, day uint8, s *Statement) {
	post := t.Forum.Post(audience, speaker)
	post.Day, post.Statement = day, *s
	if n, narrated := t.Observer.(narrator[Statement]); narrated {
		n.Post(audience, *post)
	}
}

// BotAt returns the name of the bot in the seat, or nothing if a person has it.
func (t *Table[Player, Event, Statement]) BotAt(seat sim.Seat) sim.Text {
	return When(t.Script == nil, t.Lineup.bots[t.Lineup.from[seat]].Name)
}
