package table

import (
	"github.com/bansha/bansha/sim"
)

// Scripted is the part of a table that a real game needs. In a simulated one, each use of it costs one test for nil.
type Scripted struct {
	Script sim.Script // nil unless the game follows one
}

// People is how a game seats them.
type People[Player, Statement any] struct {
	Person func(bot Player) Player  // asks the script before the bot
	Say    func(sim.Deed) Statement // words a claim
	Listen func(sim.Seat)           // lets the seat's bot catch up on a talk that was held without it; it may be nil
}

// SeatPeople makes the table follow a script.
func (t *Table[Player, Event, Statement]) SeatPeople(script sim.Script, people People[Player, Statement]) {
	if t.Script == nil {
		for _, team := range t.Lineup.teams {
			for _, b := range team.benches {
				for seat, player := range b.players {
					b.players[seat] = people.Person(player)
				}
			}
		}
	}
	t.Script, t.people, t.allRandom = script, people, false
}

// PostClaims posts what the script has for a talk of the speakers, or with none for the opening of a night. It reports whether
// that is all of the talk.
func (t *Table[Player, Event, Statement]) PostClaims(speakers sim.Seats) (over bool) {
	f := &t.Forum
	claims, left := t.Script.Claims(speakers, speakers&f.Leaving != 0)
	for _, claim := range claims {
		f.speaker, f.posts, f.Round = claim.Seat, 0, 0
		f.moderator(claim.Seat, t.people.Say(claim), false)
	}
	if f.speaker = sim.NoSeat; t.people.Listen != nil && (left == sim.TalkOver || left == sim.TalkOpen && speakers == 0 && claims != nil) {
		for seat := range t.Seats.All() {
			t.people.Listen(seat)
		}
	}
	return left != sim.TalkOpen
}

// NoteClaims lets a bot talk, and tells the script those of its posts that are claims.
func (t *Table[Player, Event, Statement]) NoteClaims(talk func(), asClaim func(sim.Post[Statement]) sim.Deed) {
	since := Cursor{next: t.Forum.Board.told}
	talk()
	for post := range t.Forum.Board.Read(Everyone, &since) {
		if claim := asClaim(post); claim.Verb != nil {
			t.Script.Note(claim)
		}
	}
}

// OpenPhase begins a phase of the script, and returns who misses it.
func (s *Scripted) OpenPhase(phase sim.Phase, alive, drawn sim.Seats) (absent sim.Seats) {
	s.Script.Begin(phase)
	return s.Script.Befell(sim.Absent, alive, drawn, true)
}

// Befell returns those whom the dice chose for an incident, unless a script knows better.
func (s *Scripted) Befell(verb *sim.Verb, among, drawn sim.Seats) sim.Seats {
	if s.Script == nil {
		return drawn
	}
	return s.Script.Befell(verb, among, drawn, false)
}

// Ask returns the script's answer, or else the bot's. Of that, the script hears only what is legal: the engine is left to
// forgive the rest, or to call it a foul.
func (s *Scripted) Ask(q sim.Question, bot func() []sim.Deed) []sim.Deed {
	if choices := s.Script.Answer(&q); choices != nil {
		return choices
	}
	choices := bot()
	var legal []sim.Deed
	for _, choice := range choices {
		if choice.Verb != nil && q.Allows(choice) {
			legal = append(legal, choice)
		}
	}
	if legal == nil && q.Silence != sim.Waives && q.Pass() != nil {
		legal = []sim.Deed{{Seat: q.Seat, Verb: q.Pass(), Target: sim.NoSeat}}
	}
	s.Script.Note(legal...)
	return choices
}

// AskOne is Ask for one choice. Its verb is nil if nothing is done.
func (s *Scripted) AskOne(q sim.Question, bot func() (*sim.Verb, sim.Seat)) sim.Deed {
	choices := s.Ask(q, func() []sim.Deed {
		verb, target := bot()
		return []sim.Deed{{Seat: q.Seat, Verb: verb, Target: target}}
	})
	if len(choices) == 0 || choices[0].Verb != nil && choices[0].Verb.Passes {
		return sim.Deed{Seat: q.Seat, Target: sim.NoSeat}
	}
	return choices[0]
}

// AskSeat is Ask for a target of the first option, or NoSeat.
func (s *Scripted) AskSeat(q sim.Question, bot func() sim.Seat) sim.Seat {
	return s.AskOne(q, func() (*sim.Verb, sim.Seat) { return q.Options[0].Verb, bot() }).Target
}

// Drew returns the seat that the dice drew, unless a script knows better. The draw is about a player, or NoSeat.
func (s *Scripted) Drew(verb *sim.Verb, about sim.Seat, among sim.Seats, drawn sim.Seat) sim.Seat {
	if s.Script == nil {
		return drawn
	}
	return s.redraw(verb, about, among, drawn)
}

func (s *Scripted) redraw(verb *sim.Verb, about sim.Seat, among sim.Seats, drawn sim.Seat) sim.Seat {
	if among == 0 {
		return drawn
	}
	return s.AskSeat(sim.Question{Seat: about, Options: []sim.Option{{Verb: verb, Targets: among}}}, func() sim.Seat { return drawn })
}

// A Coin is the two ways in which a chance can fall.
type Coin struct{ Yes, No *sim.Verb }

// Tossed is Drew for a chance.
func (s *Scripted) Tossed(coin *Coin, about sim.Seat, yes bool) bool {
	if s.Script == nil {
		return yes
	}
	return s.toss(coin, about, yes)
}

func (s *Scripted) toss(coin *Coin, about sim.Seat, yes bool) bool {
	q, fell := sim.Question{Seat: about, Options: []sim.Option{{Verb: coin.Yes}, {Verb: coin.No}}}, coin.No
	if yes {
		fell = coin.Yes
	}
	return s.AskOne(q, func() (*sim.Verb, sim.Seat) { return fell, sim.NoSeat }).Verb.Key == coin.Yes.Key
}

// NextCheck returns the night to which a claimed check is dated: the first for which the speaker has claimed none, as far as
// nights have passed.
func (t *Table[Player, Event, Statement]) NextCheck(speaker sim.Seat, nights uint8, isCheck func(*Statement) bool) sim.Phase {
	night := uint8(1)
	for post := range t.Forum.Board.Read(Everyone, new(Cursor)) {
		if post.Speaker == speaker && isCheck(&post.Statement) && night < nights {
			night++
		}
	}
	return sim.Phase{Number: night, Night: true}
}
