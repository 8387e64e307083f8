package words

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// Sentences runs together those that are not empty.
func Sentences(all ...sim.Text) sim.Text {
	return sim.T(" ", "").Join(slices.DeleteFunc(slices.Clone(all), func(t sim.Text) bool { return t == sim.Text{} })...)
}

// Aside puts a remark in brackets.
func Aside(main, remark sim.Text) sim.Text { return sim.T("%s (%s)", "%s（%s）").With(main, remark) }

// Labelled puts a label and a colon before a text.
func Labelled(label, body sim.Text) sim.Text { return sim.T("%s: %s", "%s：%s").With(label, body) }
