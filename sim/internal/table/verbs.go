package table

import (
	"fmt"

	"github.com/bansha/bansha/sim"
)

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
