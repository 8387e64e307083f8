package gametest

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

// Nobody stands for NoSeat in a script, and for no choice.
const Nobody = "-"

// A Script is the choices of a table of named players, one phase at a time, and the facts that a test can ask for.
//
// Moves are written "WHO VERB ANSWER…" and separated by semicolons: "ann,bob vote cy; cy knife ann". WHO may be
// "all", for everyone who has no such move of their own. A player who is asked more than once gives the answers
// in turn, and then repeats the last.
type Script struct {
	T     *testing.T
	Names []string // by seat
	// Facts spells the state of the game. Each is given the seat that the test names, or NoSeat.
	Facts map[string]func(sim.Seat) string

	moves  map[string]*move  // by "WHO VERB"
	offers map[string]string // by "WHO QUESTION"
}

type move struct {
	answers []string
	given   int
}

// Play runs one phase with those moves. It fails the test if the game never asked for one of them.
func (s *Script) Play(moves string, phase func()) {
	s.T.Helper()
	s.moves, s.offers = map[string]*move{}, map[string]string{}
	for line := range strings.SplitSeq(moves, ";") {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		for who := range strings.SplitSeq(words[0], ",") {
			s.moves[who+" "+words[1]] = &move{answers: words[2:]}
		}
	}
	phase()
	for key, m := range s.moves {
		if m.given < max(1, len(m.answers)) {
			s.T.Fatalf("the game did not ask for %q %v", key, m.answers)
		}
	}
}

// Move returns the seat's next answer, and whether the script gives it that verb.
func (s *Script) Move(seat sim.Seat, verb string) (answer string, scripted bool) {
	m := cmp.Or(s.moves[s.Name(seat)+" "+verb], s.moves["all "+verb])
	if m == nil {
		return Nobody, false
	}
	m.given++
	if len(m.answers) == 0 {
		return Nobody, true
	}
	return m.answers[min(m.given, len(m.answers))-1], true
}

// Does reports whether the script gives the seat a verb that takes no answer.
func (s *Script) Does(seat sim.Seat, verb string) bool {
	_, scripted := s.Move(seat, verb)
	return scripted
}

// Choose records the seats on offer, and returns the seat's scripted choice, or else the usual one.
func (s *Script) Choose(seat sim.Seat, verb string, offered sim.Seats, usual sim.Seat) sim.Seat {
	s.Offer(seat, verb, s.List(offered))
	if answer, scripted := s.Move(seat, verb); scripted {
		return s.Seat(answer)
	}
	return usual
}

// Offer records what the seat could choose from when it was asked a question.
func (s *Script) Offer(seat sim.Seat, question, options string) {
	key := s.Name(seat) + " " + question
	if earlier, asked := s.offers[key]; asked {
		options = earlier + " | " + options
	}
	s.offers[key] = options
}

// Offered checks what each player could choose from in the last phase, each time that they were asked the
// question, separated by " | ". The empty string means that they were never asked.
func (s *Script) Offered(players, question, want string) {
	s.T.Helper()
	for who := range strings.SplitSeq(players, ",") {
		if got := s.offers[s.Name(s.Seat(who))+" "+question]; got != want {
			s.T.Errorf("%s was offered %q for %s, want %q", who, got, question, want)
		}
	}
}

// Unasked returns the seats that were not asked the question in the last phase.
func (s *Script) Unasked(question string) (seats sim.Seats) {
	for seat, name := range s.Names {
		if _, asked := s.offers[name+" "+question]; !asked {
			seats = seats.With(sim.Seat(seat))
		}
	}
	return seats
}

// Fact returns a fact, asked for as "FACT" or "FACT PLAYER".
func (s *Script) Fact(question string) string {
	fact, who, _ := strings.Cut(question, " ")
	return s.Facts[fact](s.Seat(cmp.Or(who, Nobody)))
}

// Want checks a fact. "FACT ann,bob" checks it of each.
func (s *Script) Want(question, want string) {
	s.T.Helper()
	fact, players, _ := strings.Cut(question, " ")
	for who := range strings.SplitSeq(players, ",") {
		if got := s.Fact(fact + " " + who); got != want {
			s.T.Errorf("%s %s: %q, want %q", fact, who, got, want)
		}
	}
}

// Seat returns the seat of that name. The name "stranger" is a seat that is not at the table.
func (s *Script) Seat(name string) sim.Seat {
	switch name {
	case Nobody:
		return sim.NoSeat
	case "stranger":
		return sim.Seat(len(s.Names))
	}
	seat := slices.Index(s.Names, name)
	if seat < 0 {
		s.T.Fatalf("the script names %q, who is not at the table", name)
	}
	return sim.Seat(seat)
}

// Name returns the name of the seat.
func (s *Script) Name(seat sim.Seat) string {
	if seat == sim.NoSeat {
		return Nobody
	}
	return s.Names[seat]
}

// List returns the names of the seats, in seat order.
func (s *Script) List(seats sim.Seats) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, s.Name(seat))
	}
	return strings.Join(names, " ")
}

// Scripted returns the seats that the script gives a verb that takes no answer.
func (s *Script) Scripted(verb string) (seats sim.Seats) {
	for seat := range sim.FirstSeats(len(s.Names)).All() {
		if s.Does(seat, verb) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Spell fills in the fields of an event, which the template calls ACTOR, ABILITY, TARGET and SEATS.
func (s *Script) Spell(template string, actor sim.Seat, ability sim.Term, target sim.Seat, seats sim.Seats) string {
	return strings.NewReplacer("ACTOR", s.Name(actor), "ABILITY", ability.Key, "TARGET", s.Name(target),
		"SEATS", cmp.Or(s.List(seats), Nobody)).Replace(template)
}

// Ballots spells the last of the polls as "VOTER>CHOICE …".
func (s *Script) Ballots(polls iter.Seq[sim.Poll]) string {
	var poll sim.Poll
	for poll = range polls {
	}
	var ballots []string
	for voter := range poll.Voters.All() {
		ballots = append(ballots, s.Name(voter)+">"+s.Name(poll.Ballots[voter]))
	}
	return strings.Join(ballots, " ")
}

// Speakers names those who made the posts.
func Speakers[Statement any](s *Script, posts iter.Seq[sim.Post[Statement]]) string {
	var seats sim.Seats
	for post := range posts {
		seats = seats.With(post.Speaker)
	}
	return s.List(seats)
}

// Keys returns the keys of the members of a set. The terms are indexed by member.
func Keys[E ~uint8](set sim.Set[E], terms []sim.Term) string {
	var keys []string
	for member := range set.All() {
		keys = append(keys, terms[member].Key)
	}
	return strings.Join(keys, " ")
}

// Result spells an outcome as "WINNER ENDING DAYS".
func Result(game *sim.Game, outcome sim.Outcome) string {
	winner := Nobody
	if outcome.Winner != sim.NoWinner {
		winner = game.Factions[outcome.Winner].Key
	}
	return fmt.Sprint(winner, " ", game.Endings[outcome.Ending].Key, " ", outcome.Days)
}

// Numbered returns the names PREFIX1 to PREFIXn.
func Numbered(prefix string, n int) (names string) {
	for i := range n {
		names += fmt.Sprintf(" %s%d", prefix, i+1)
	}
	return names
}

// WantFoul checks that play is stopped as a foul whose message has that phrase.
func WantFoul(t *testing.T, phrase string, play func()) {
	t.Helper()
	defer func() {
		t.Helper()
		recovered := recover()
		foul, _ := recovered.(sim.Text)
		if !strings.Contains(foul.Error(), phrase) || garbled(foul) {
			t.Errorf("stopped by %v, want a foul that says %q", recovered, phrase)
		}
	}()
	play()
}

func garbled(text sim.Text) bool {
	return strings.Contains(text.In(sim.English)+text.In(sim.Chinese), "%!")
}

// WantChances checks how often a seeded trial gives each result, to within four standard errors.
func WantChances(t *testing.T, want map[string]float64, trial func() string) {
	t.Helper()
	const trials = 1500
	seen := map[string]float64{}
	for range trials {
		result := trial()
		if _, possible := want[result]; !possible {
			t.Fatalf("got %q, want one of %v", result, want)
		}
		seen[result]++
	}
	for result, p := range want {
		if got := seen[result] / trials; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/trials) {
			t.Errorf("%q has a chance of %.3f, want %.3f", result, got, p)
		}
	}
}
