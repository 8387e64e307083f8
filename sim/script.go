package sim

import (
	"slices"
	"strings"
)

// A Script is what is known of a game before it is played: the record of a real one. An engine that follows a script asks it
// before each choice and draw, and leaves to its bots and dice only those that the script does not know.
type Script interface {
	// Begin opens a phase. [TheDeal] opens a game.
	Begin(Phase)
	// Deal may change who holds each role, to any of the deals, which are counts by role. It returns the place of the one
	// that is dealt.
	Deal(deals [][]int, drawn int, holders []Seats) int
	// Answer returns what was done, which may be nothing, or nil if it leaves the question open.
	Answer(*Question) []Deed
	// Note hears how a bot or the dice settled an open question, or what a bot claimed.
	Note(...Deed)
	// Befell returns those of the seats who met with an [Incident]. Drawn are those whom the dice chose for it. Opening is true
	// as a phase begins.
	Befell(verb *Verb, among, drawn Seats, opening bool) Seats
	// Claims returns those that are due, in a talk of the speakers, and what is left of that talk. With no speakers, a night is
	// opening. Last words are those of players who have just gone out.
	Claims(speakers Seats, lastWords bool) ([]Deed, Talk)
}

// Talk is what a script leaves of a talk, beside its claims.
type Talk uint8

// What is left.
const (
	TalkOpen    Talk = iota // the bots have their turns
	TalkOver                // it was held without them, and they may catch up
	TalkSkipped             // no bot will be asked anything in this game
)

// TheDeal is the phase of all that comes before the first day or night.
var TheDeal = Phase{Night: true}

// A Follower is an engine that can follow a script.
type Follower interface {
	Engine
	// Follow sets the script of every game from now on.
	Follow(Script)
	// Standing returns how the game stands.
	Standing() Standing
}

// A Standing is who is in, and in which role.
type Standing struct {
	Alive   Seats
	Listed  Seats   // as living, which may take in some whose death is still a secret
	Holders []Seats // by role, living or not
	// Notes, if set, says what else the host needs to keep in mind of a player.
	Notes func(Seat) Text
}

// RoleAt returns the place of the seat's role in [Game.Roles], or -1 before the deal.
func (s Standing) RoleAt(seat Seat) int {
	for role, holders := range s.Holders {
		if holders.Has(seat) {
			return role
		}
	}
	return -1
}

// A Verb is one thing that a record can say. Its key and its Chinese name are part of the stored format.
type Verb struct {
	Term
	Also     []string // other words that hosts type for it
	Kind     VerbKind
	Names    bool  // it takes a target
	Mutual   bool  // "a VERB b" is "b VERB a"
	NotSelf  bool  // whoever uses it for a team cannot be its target
	Passes   bool  // it is the choice to do nothing
	OfTheOut bool  // an incident that befalls only a player who is out
	Delay    Text  // when an incident takes effect, if not at once
	Code     uint8 // the game's own number for the ability or role
}

// A VerbKind says who makes an entry.
type VerbKind uint8

// The kinds of verb.
const (
	Act      VerbKind = iota // a player's answer to a question
	Lot                      // the host's draw for a player
	TableLot                 // the host's draw for the table, which has no actor
	Incident                 // what befalls a player, such as a card: nobody asks for it
	Claim                    // what a player says in public
)

// A Deed is a verb with its actor and its target. Either may be [NoSeat].
type Deed struct {
	Seat   Seat
	Verb   *Verb
	Target Seat
}

// An Option is one answer to a question.
type Option struct {
	Verb    *Verb
	Targets Seats // those that it may name
	Usual   Seats // those of them among which the host draws, if not all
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
	return found && (!c.Verb.Names || option.Targets.Has(c.Target) && (!c.Verb.NotSelf || c.Target != c.Seat))
}

// The verbs of every game. No engine hears of the last three.
var (
	Absent = &Verb{Term: NewTerm("absent", "absent", "缺席"), Kind: Incident}
	Remove = &Verb{Term: NewTerm("removed", "removed by the host", "罚下"), Also: []string{"remove", "modkill", "踢出", "移除", "退出"}, Kind: Incident,
		Delay: T("as this phase ends", "本阶段结束时")}
	Replace = &Verb{Term: NewTerm("replaced_by", "replaced by", "替换为"), Also: []string{"replace", "换成", "换为", "换人", "替换"}, Kind: Incident}
	Alias   = &Verb{Term: NewTerm("alias", "also called", "马甲"), Also: []string{"aka", "别名"}, Kind: Incident}
	// Later follows an incident that waits for its phase to end, or a claim in last words.
	Later = &Verb{Term: NewTerm("later", "as the phase ends", "阶段结束时"), Kind: Incident}

	CommonVerbs = []*Verb{Replace, Remove, Absent, Alias, Later}
)

// The keys of the verbs for being dealt a role, and for claiming one, start with these.
const DealtPrefix, ClaimPrefix = "is_", "claims_"

// IsReserved reports whether a verb's key is one that no ability may have.
func IsReserved(key string) bool {
	return strings.HasPrefix(key, DealtPrefix) || strings.HasPrefix(key, ClaimPrefix) || slices.ContainsFunc(CommonVerbs, func(v *Verb) bool { return v.Key == key })
}
