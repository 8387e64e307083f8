package sim

// An Option is one answer to a question.
type Option struct {
	Verb    *Verb
	Targets Seats // those that it may name
	Usual   Seats // those of them among which the host draws, if not all
}

// TargetsFor returns those whom the option may name when this player takes it.
func (o Option) TargetsFor(seat Seat) Seats {
	if o.Verb.NotSelf {
		return o.Targets.Without(seat)
	}
	return o.Targets
}

// A Question is a choice that the rules give a player, or a draw that they give the host.
type Question struct {
	Step    string // questions in a row with the same step are put at the same time; an empty one is put alone
	Seat    Seat
	Or      Seats // others who may answer for the team
	Options []Option
	Several bool        // more than one option may be taken
	After   *Verb       // it cannot be put while a question with this option is open
	Silence Silence     // what becomes of a player who does not answer
	Public  bool        // anybody may know that it is awaited
	Message func() Text // what the host sends to put it, if the player cannot know that they are asked
}

// Silence is what it means not to answer a question.
type Silence uint8

// The meanings of silence.
const (
	Passes Silence = iota // at the deadline they do nothing, or if they must choose, the host draws
	Misses                // at the deadline they are absent from the phase
	Waives                // they do nothing, and nobody waits for them
)

// Pass returns the option that does nothing, or nil.
func (q *Question) Pass() *Verb {
	for _, option := range q.Options {
		if option.Verb.Passes {
			return option.Verb
		}
	}
	return nil
}

// Option returns the question's option for the verb, if it has one.
func (q *Question) Option(verb *Verb) (_ Option, found bool) {
	for _, option := range q.Options {
		if option.Verb.Key == verb.Key {
			return option, true
		}
	}
	return Option{}, false
}

// Allows reports whether the choice is a legal answer.
func (q *Question) Allows(c Deed) bool {
	option, found := q.Option(c.Verb)
	return found && (!c.Verb.Names || option.TargetsFor(c.Seat).Has(c.Target))
}
