package table

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A Book is a rulebook being written.
type Book struct {
	sim.Rulebook
	Setup sim.Setup
}

// The titles that every rulebook has.
var (
	TermsTitle   = sim.T("Terms", "用语")
	RolesTitle   = sim.T("Roles", "身份与技能")
	OrderTitle   = sim.T("Day and night", "游戏流程")
	DayTitle     = sim.T("By day", "白天")
	NightTitle   = sim.T("By night, in this order", "夜晚（依次结算）")
	WinningTitle = sim.T("Winning", "胜负判定")
	ConductTitle = sim.T("Conduct", "场规")
)

// Blank is what the host fills in before sending a message.
const Blank = "____"

// Section opens a section.
func (b *Book) Section(title sim.Text) { b.Sections = append(b.Sections, sim.Section{Title: title}) }

// Part opens a part of the section.
func (b *Book) Part(title sim.Text) {
	b.Sections = append(b.Sections, sim.Section{Title: title, Minor: true})
}

// Say adds a line of the sentences, leaving out the empty ones.
func (b *Book) Say(sentences ...sim.Text) {
	if last, line := &b.Sections[len(b.Sections)-1], Sentences(sentences...); line != (sim.Text{}) {
		last.Lines = append(last.Lines, line)
	}
}

// SayIf is Say for a line that only some setups have.
func (b *Book) SayIf(applies bool, sentences ...sim.Text) {
	if applies {
		b.Say(sentences...)
	}
}

// Rule returns the sentence that the game's table has for a rule's value in this setup.
func (b *Book) Rule(key string) sim.Text {
	settings := b.Setup.Game().Settings
	setting := settings[slices.IndexFunc(settings, func(s sim.Setting) bool { return s.Path() == "rules."+key })]
	return setting.Rule(b.Setup.Value(setting))
}

// Cite makes the last line a rule of each of the verbs.
func (b *Book) Cite(verbs ...*sim.Verb) {
	if b.Rules == nil {
		b.Rules = map[string][]sim.Text{}
	}
	lines := b.Sections[len(b.Sections)-1].Lines
	for _, verb := range verbs {
		b.Rules[verb.Key] = append(b.Rules[verb.Key], lines[len(lines)-1])
	}
}

// Message adds a private message.
func (b *Book) Message(to sim.Text, sentences ...sim.Text) {
	b.Messages = append(b.Messages, sim.Section{Title: to, Lines: []sim.Text{Sentences(sentences...)}})
}

// Card adds the message for a role: a greeting, which is only for the deal, and then the rest. The role's card is the part of the book that
// has its name, and the rest of the message but for its blanks.
func (b *Book) Card(role string, to, greeting sim.Text, rest ...sim.Text) {
	b.Message(to, greeting, Sentences(rest...))
	var lines []sim.Text
	for _, section := range b.Sections {
		if section.Minor && section.Title.Capitalized() == to.Capitalized() {
			lines = slices.Clone(section.Lines)
			break
		}
	}
	rest = slices.DeleteFunc(slices.Clone(rest), func(t sim.Text) bool { return strings.Contains(t.Error(), Blank) || t == Sentences(lines...) })
	if b.Cards == nil {
		b.Cards = map[string][]sim.Text{}
	}
	b.Cards[role] = NonEmpty(append(lines, Sentences(rest...))...)
}

// When returns the sentence if it applies, and otherwise nothing.
func When(applies bool, sentence sim.Text) sim.Text {
	if applies {
		return sentence
	}
	return sim.Text{}
}

// Sentences runs together those that are not empty.
func Sentences(all ...sim.Text) sim.Text { return sim.T(" ", "").Join(NonEmpty(all...)...) }

// Items lists those that are not empty.
func Items(all ...sim.Text) sim.Text { return sim.List(NonEmpty(all...)...) }

// NonEmpty leaves out those that [When] has emptied.
func NonEmpty(all ...sim.Text) []sim.Text {
	return slices.DeleteFunc(slices.Clone(all), func(t sim.Text) bool { return t == sim.Text{} })
}

// Defined returns a term's name with what it means.
func Defined(name sim.Text, meaning ...sim.Text) sim.Text {
	return sim.T("%s: %s", "%s：%s").With(name, Sentences(meaning...))
}

// Names lists the members of a set of abilities. The terms are indexed by ability.
func Names[Ability ~uint8](set sim.Set[Ability], terms []sim.Term) sim.Text {
	var names []sim.Text
	for ability := range set.All() {
		names = append(names, terms[ability].Name)
	}
	return sim.List(names...)
}
