package sim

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
