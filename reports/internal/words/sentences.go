package words

import "github.com/bansha/bansha/sim"

// Sentences runs whole sentences together.
func Sentences(all ...sim.Text) sim.Text { return sim.T(" ", "").Join(all...) }

// Aside puts a remark in brackets.
func Aside(main, remark sim.Text) sim.Text { return sim.T("%s (%s)", "%s（%s）").With(main, remark) }

// Labelled puts a label and a colon before a text.
func Labelled(label, body sim.Text) sim.Text { return sim.T("%s: %s", "%s：%s").With(label, body) }
