package sim

// A Rulebook is the rules of one setup, as its host would post them. It does not say how many of each role are dealt.
type Rulebook struct {
	Sections []Section
	Messages []Section // what the host sends in private at the deal, under the name of who gets it

	Cards map[string][]Text // by key, such as a role's: all that its holder needs to know, but who anybody is
	Rules map[string][]Text // by a verb's key: the lines that govern it
}

// A Section is some sentences under a title.
type Section struct {
	Title Text
	Minor bool // it is a part of the section before it
	Lines []Text
}
