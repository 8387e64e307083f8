package web

import (
	"fmt"
	"slices"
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
	Mistakes []sim.Text
}

// A control is the name of a way to show a field.
type control string

const (
	textBox    control = "text"
	stepper    control = "stepper"
	radios     control = "radio"
	checkboxes control = "checkbox"
)

// An option is a radio button or a checkbox.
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
	case sim.Choice:
		f.Control, f.Options = radios, optionsOf(domain, f.Value)
	case sim.Subset:
		f.Control, f.Options = checkboxes, optionsOf(domain, domain.Keys(value)...)
	}
	return f
}

func optionsOf(terms []sim.Term, chosen ...string) (options []option) {
	for _, term := range terms {
		options = append(options, option{term, slices.Contains(chosen, term.Key)})
	}
	return options
}
