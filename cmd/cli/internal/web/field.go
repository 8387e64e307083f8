package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A field is one control, and what is wrong with it.
type field struct {
	Path     string
	Label    sim.Text
	Control  control
	Value    string
	Bounds   sim.Count // of a stepper
	Unit     string
	Options  []option
	None     string // the value when no box is ticked
	Mistakes []sim.Text
}

// A control is the name of a way to show a field.
type control string

const (
	textBox    control = "text"
	stepper    control = "stepper"
	menu       control = "menu"
	radios     control = "radio"
	checkboxes control = "checkbox"
	tick       control = "tick" // one checkbox, for "true"
)

// An option is a radio button, a checkbox, or a line of a menu.
type option struct {
	sim.Term
	Chosen bool
}

// ID is the path in letters that are safe in any attribute, though it may hold a host's own words.
func (f field) ID() string { return fmt.Sprintf("f%x", f.Path) }

// fieldOf chooses the control for a domain.
func fieldOf(path string, label sim.Text, domain sim.Domain, value sim.Value) field {
	f := field{Path: path, Label: label, Control: textBox, Value: domain.Format(value)}
	switch domain := domain.(type) {
	case sim.Count:
		f.Control, f.Bounds = stepper, domain
	case sim.Chance:
		f.Control, f.Bounds, f.Unit, f.Value = stepper, sim.Count{Max: 100}, "%", strings.TrimSuffix(f.Value, "%")
	case sim.Reads:
		f.Control, f.Bounds, f.Unit = stepper, sim.Count{Min: 100 * sim.NoReads, Max: 100 * sim.MostReads}, "%"
		f.Value = strings.TrimSuffix(sim.Chance{}.Format(value), "%")
	case sim.Choice:
		f.Control, f.Options = radios, optionsOf(domain, f.Value)
	case sim.Subset:
		f.Control, f.Options, f.None = checkboxes, optionsOf(domain, domain.Keys(value)...), domain.Format(0)
	case sim.Limit:
		const most = 9
		var counts []sim.Term
		for n := domain.Min; n <= most; n++ {
			counts = append(counts, verbatim(strconv.Itoa(n)))
		}
		f.Control, f.Options = menu, optionsOf(append(counts, sim.NewTerm(domain.Format(sim.Unlimited), "no limit", "不限")), f.Value)
	}
	return f
}

// optionsOf offers the terms, and then anything else that a file has chosen.
func optionsOf(terms []sim.Term, chosen ...string) (options []option) {
	for _, term := range terms {
		options = append(options, option{term, slices.Contains(chosen, term.Key)})
	}
	for _, key := range chosen {
		if _, offered := find(terms, key); !offered {
			options = append(options, option{verbatim(key), true})
		}
	}
	return options
}

func verbatim(key string) sim.Term { return sim.Term{Key: key, Name: sim.Verbatim(key)} }

// find returns the term with a key, or else the key as its own name.
func find(terms []sim.Term, key string) (_ sim.Term, found bool) {
	if i := slices.IndexFunc(terms, func(t sim.Term) bool { return t.Key == key }); i >= 0 {
		return terms[i], true
	}
	return verbatim(key), false
}
