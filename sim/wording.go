package sim

import (
	"cmp"
	"slices"
)

// A Wording is how people speak of a setting.
type Wording struct {
	Chinese string   // its short name, which may be typed for its key
	Options []string // likewise for each option of a [Choice]
	Rule    Text     // for a [Count]: the sentence that a host could post, with a %d
}

// called returns a key with its Chinese name, if it has one. In English a key is its own name.
func called(key, chinese string) Term { return NewTerm(key, key, cmp.Or(chinese, key)) }

// Term returns the setting's key and short name.
func (s Setting) Term() Term {
	if s.Wording == nil {
		return called(s.Key, "")
	}
	return called(s.Key, s.Wording.Chinese)
}

// options returns the options of a choice under their short names.
func (s Setting) options() (terms []Term) {
	choice, _ := s.Domain.(Choice)
	for i, option := range choice {
		terms = append(terms, called(option.Key, ""))
		if s.Wording != nil {
			terms[i] = called(option.Key, s.Wording.Options[i])
		}
	}
	return terms
}

// Parse reads a value as its [Domain] does, or by its short name.
func (s Setting) Parse(typed string) (Value, error) {
	value, err := s.Domain.Parse(typed)
	if options := s.options(); err != nil && options != nil {
		return Choice(options).Parse(typed)
	}
	return value, err
}

// Label returns a value in a word or two, which [Setting.Parse] reads back.
func (s Setting) Label(v Value) Text {
	switch domain := s.Domain.(type) {
	case Choice:
		return s.options()[int(v)].Name
	case Subset:
		var members []Text
		for i := range Set[uint8](v).All() {
			members = append(members, called(domain[i].Key, domain[i].In(Chinese)).Name)
		}
		if members == nil {
			return called(domain.Format(v), "无").Name
		}
		return Verbatim("+").Join(members...)
	case interface{ Label(Value) Text }:
		return domain.Label(v)
	case Limit:
		if v == Unlimited {
			return called(domain.Format(v), "不限").Name
		}
	}
	return Verbatim(s.Domain.Format(v))
}

// Typed returns the setting and a value as --set takes them.
func (s Setting) Typed(v Value) Text {
	return Verbatim("%s.%s=%s").With(allSections[indexOf(s.Kind.Section(), allSections)], s.Term(), s.Label(v))
}

// Rule returns a value as a sentence that a host could post.
func (s Setting) Rule(v Value) Text {
	if options, ok := s.Domain.(Choice); ok {
		return options[int(v)].Name
	}
	if s.Wording != nil && s.Wording.Rule != (Text{}) {
		return s.Wording.Rule.With(int(v))
	}
	return T("%s: %s.", "%s：%s。").With(s.Help, s.Label(v))
}

// Term returns the dial's key and short name.
func (d Dial) Term() Term { return called(d.Key, d.Chinese) }

// BotName returns what people call the bot with that key.
func (s Setup) BotName(key string) Text {
	if i := slices.IndexFunc(s.botNames, func(t Term) bool { return t.Key == key }); i >= 0 {
		return s.botNames[i].Name
	}
	return Verbatim(key)
}
