package table

import (
	"fmt"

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

// Verb returns a verb that takes no target.
func Verb(kind sim.VerbKind, key, en, zh string, also ...string) *sim.Verb {
	return &sim.Verb{Term: sim.NewTerm(key, en, zh), Also: also, Kind: kind}
}

// Naming returns a verb that takes a target.
func Naming(kind sim.VerbKind, key, en, zh string, also ...string) *sim.Verb {
	verb := Verb(kind, key, en, zh, also...)
	verb.Names = true
	return verb
}

// Passing returns a verb for doing nothing.
func Passing(key, en, zh string, also ...string) *sim.Verb {
	verb := Verb(sim.Act, key, en, zh, also...)
	verb.Passes = true
	return verb
}

// Using returns the verb for an ability.
func Using[Ability ~uint8](ability Ability, term sim.Term, names bool, also ...string) *sim.Verb {
	return &sim.Verb{Term: term, Also: also, Names: names, Code: uint8(ability)}
}

// Nth returns the verb for its nth use in one phase, from 0. Its own words may be typed for any of them.
func Nth(verb *sim.Verb, n int) *sim.Verb {
	if n == 0 {
		return verb
	}
	later := *verb
	later.Term = sim.Term{Key: fmt.Sprint(verb.Key, n+1), Name: sim.T("%s (round %d)", "第%[2]d轮%[1]s").With(verb, n+1)}
	later.Also = append([]string{verb.Key, verb.In(sim.Chinese)}, verb.Also...)
	return &later
}

// A Ballot is the verbs of one round of voting.
type Ballot struct{ Vote, Abstain *sim.Verb }

// Rounds returns the ballots of so many rounds.
func (b Ballot) Rounds(n int) (rounds []Ballot) {
	for round := range n {
		if rounds = append(rounds, Ballot{Nth(b.Vote, round), Nth(b.Abstain, round)}); round > 0 {
			rounds[round].Vote.Also = append(rounds[round].Vote.Also, "revote", "重投")
		}
	}
	return rounds
}

// Question asks for the voter's ballot.
func (b Ballot) Question(voter sim.Seat, candidates sim.Seats, silence sim.Silence) sim.Question {
	options := []sim.Option{{Verb: b.Vote, Targets: candidates}, {Verb: b.Abstain}}
	return sim.Question{Step: b.Vote.Key, Seat: voter, Options: options, Silence: silence, Public: true}
}

// Poll asks for the voter's ballot in a round of the day's vote.
func Poll(round uint8, voter sim.Seat, candidates sim.Seats) sim.Question {
	if round == 0 {
		return Ballots[0].Question(voter, candidates, sim.Misses)
	}
	return Ballots[round].Question(voter, candidates, sim.Passes)
}

// VerbsOf lists the verbs of the ballots.
func VerbsOf(ballots []Ballot) (verbs []*sim.Verb) {
	for _, b := range ballots {
		verbs = append(verbs, b.Vote, b.Abstain)
	}
	return verbs
}

// ClaimsOf returns, by role, the verb for claiming it.
func ClaimsOf(roles []sim.Role) (claims []*sim.Verb) {
	for code, role := range roles {
		en, zh := role.In(sim.English), role.In(sim.Chinese)
		claim := Verb(sim.Claim, sim.ClaimPrefix+role.Key, "claims "+en, "跳"+zh, "claim "+en, "claims "+role.Key, "claim "+role.Key, "跳 "+zh, "自称"+zh)
		claim.Code = uint8(code)
		claims = append(claims, claim)
	}
	return claims
}

// The verbs that several games have.
var (
	Ballots = Ballot{
		Naming(sim.Act, "vote", "vote", "投票", "votes", "投", "票", "改票", "改投", "出", "归票"),
		Passing("abstain", "abstain", "弃权", "abstains", "弃票", "撤票", "unvote"),
	}.Rounds(4)
	Rest    = Passing("rest", "no order", "不行动", "rests", "空过", "空守", "不救")
	Tie     = Naming(sim.TableLot, "tie_draw", "the draw after a tie", "平票抽签", "抽签")
	Clears  = Naming(sim.Claim, "clears", "claims to have cleared", "发金水", "金水")
	Accuses = Naming(sim.Claim, "accuses", "claims to have caught", "发查杀", "查杀")
)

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
