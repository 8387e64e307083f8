package web

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

// playersPath is the path of the table's size, which the plain role makes up.
const playersPath = "players"

// A draft is a setup with those edits made that could be, and what is wrong with it.
type draft struct {
	sim.Setup
	before   sim.Setup         // which is playable
	typed    map[string]string // by path, for the fields to go on showing
	problems sim.Problems
	refused  []edit // those that could not be made
	parked   []edit
	unseated bool        // the roles do not fit the table
	entries  []sim.Entry // of the game's definition, if it has one
}

func newDraft(setup sim.Setup, edits, parked []edit) *draft {
	d := &draft{Setup: setup, before: setup, parked: slices.Clone(parked), typed: map[string]string{playersPath: strconv.Itoa(setup.Players())}}
	for _, e := range edits {
		for _, e := range d.completing(e) {
			d.make(e)
		}
	}
	for _, e := range slices.Clone(d.refused) { // a later edit may have made room for it
		d.make(e)
	}
	d.parkStrayKeys()
	var err error
	if d.Setup, err = d.ForPlayers(d.typed[playersPath]); err != nil {
		d.problems, d.unseated = append(d.problems, sim.Problem{Path: playersPath, Cause: sim.Explain(err)}), true
	} else {
		d.problems = append(d.problems, problemsOf(d.Validate())...)
	}
	d.readEntries()
	return d
}

func (d *draft) readEntries() {
	if definition := d.Game().Definition; definition != nil {
		d.entries = definition.Entries()
	}
}

// make makes an edit, which takes the place of any earlier one at its path or under it.
func (d *draft) make(e edit) {
	d.problems = slices.DeleteFunc(d.problems, func(p sim.Problem) bool { return within(p.Path, e.Path) })
	replaced := func(earlier edit) bool { return within(earlier.Path, e.Path) }
	d.refused, d.parked = slices.DeleteFunc(d.refused, replaced), slices.DeleteFunc(d.parked, replaced)
	if d.typed[e.Path] = e.Value; e.Path == playersPath {
		return
	}
	next, err := d.With(sim.Change(e))
	if e.Path == sim.CrowdPath && err == nil { // the form has no other way to undo a scenario's own bots
		next, err = next.PlayedBy(next.Crowd())
	}
	for _, p := range problemsOf(err) {
		d.problems = append(d.problems, sim.Problem{Path: e.Path, Cause: p.Cause})
	}
	if err == nil {
		d.Setup = next
		delete(d.typed, e.Path)
	} else {
		d.refused = append(d.refused, e)
	}
}

// faultyWithin reports whether a problem that no field has taken yet lies at the path or under it.
func (d *draft) faultyWithin(path string) bool {
	return slices.ContainsFunc(d.problems, func(p sim.Problem) bool { return within(p.Path, path) })
}

// concerns reports whether a setting or an ability could matter at this table.
func (d *draft) concerns(name string) bool {
	game := d.before.Game()
	return game.Concerns == nil || game.Concerns(d.before, name)
}

func within(path, parent string) bool { return path == parent || strings.HasPrefix(path, parent+".") }

func problemsOf(err error) sim.Problems {
	problems, _ := errors.AsType[sim.Problems](err)
	return problems
}
