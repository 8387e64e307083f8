package sim

import (
	"slices"
	"strings"
)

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
