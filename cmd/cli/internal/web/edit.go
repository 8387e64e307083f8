package web

import (
	"errors"
	"regexp"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// playersPath is the path of the table's size, which the plain role makes up.
const playersPath = "players"

// maxEdits is more than a form has fields.
const maxEdits = 1000

// edit makes the state's edits, if they leave a playable setup, and shows the form either way.
func (s *server) edit(c *call) error {
	st, err := c.state()
	switch {
	case err != nil:
		return err
	case len(st.Edits) > maxEdits:
		return sim.T("There are too many changes at once. Press Undo.", "一次改动太多了，请撤销几步。")
	case st.Scenario == "":
		return c.show("choose", s.offers())
	}
	setup, err := s.parse(st)
	if err != nil {
		return err
	}
	d := newDraft(setup, st.Edits)
	if d.problems != nil {
		return c.show("setup", newForm(d))
	}
	return s.showSetup(c, d.Setup)
}

// showSetup makes a playable setup the browser's state.
func (s *server) showSetup(c *call, setup sim.Setup) error {
	st := stateOf(setup, c.lang)
	c.send(event{State: &st})
	return c.show("setup", newForm(newDraft(setup, nil)))
}

// A draft is a setup with those edits made that could be.
type draft struct {
	sim.Setup
	before   sim.Setup         // which is playable
	typed    map[string]string // by path, for the fields to go on showing
	problems sim.Problems
}

func newDraft(setup sim.Setup, edits []edit) draft {
	d := draft{Setup: setup, before: setup, typed: map[string]string{playersPath: strconv.Itoa(setup.Players())}}
	for _, e := range edits {
		if e.Path == playersPath {
			d.typed[e.Path] = e.Value
			continue
		}
		var err error
		if d.Setup, err = d.With(sim.Change{Path: e.Path, Value: d.withUnit(e)}); err != nil {
			d.typed[e.Path] = e.Value
			d.blame(e.Path, err)
		}
	}
	var err error
	if d.Setup, err = d.ForPlayers(d.typed[playersPath]); err != nil {
		d.blame(playersPath, err)
	} else if err := d.Validate(); err != nil {
		problems, _ := errors.AsType[sim.Problems](err)
		d.problems = append(d.problems, problems...)
	}
	return d
}

// blame records an edit's mistake under its own field.
func (d *draft) blame(path string, err error) {
	problems, ok := errors.AsType[sim.Problems](err)
	if !ok {
		problems = sim.Problems{{Cause: sim.Explain(err)}}
	}
	for _, p := range problems {
		d.problems = append(d.problems, sim.Problem{Path: path, Cause: p.Cause})
	}
}

var endsInDigit = regexp.MustCompile(`\pN$`)

// withUnit adds the % that stands beside the field of a chance.
func (d *draft) withUnit(e edit) string {
	for _, setting := range d.Game().Settings {
		if setting.Path() == e.Path && setting.Domain == (sim.Chance{}) && endsInDigit.MatchString(e.Value) {
			return e.Value + "%"
		}
	}
	return e.Value
}
