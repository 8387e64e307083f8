package web

import (
	"cmp"

	"github.com/bansha/bansha/sim"
)

// maxEdits bounds those that pile up behind a mistake.
const maxEdits = 1000

// edit shows the form with the state's edits made. If they leave a playable setup, that becomes the state.
func (a *app) edit(r *request) error {
	st, err := r.state()
	switch {
	case err != nil:
		return err
	case len(st.Edits) > maxEdits:
		return sim.T("There are too many changes at once. Press Undo.", "一次改动太多了，请撤销几步。")
	case st.Scenario == "":
		return a.choose(r)
	}
	setup, err := a.parse(st)
	if err != nil { // another program on this port may have written it
		r.send(event{State: &state{}})
		return cmp.Or(a.choose(r), err)
	}
	d := newDraft(setup, st.Edits, st.Parked)
	if len(d.problems) == 0 {
		next := a.after(st, d.Setup, r.lang)
		next.Parked = d.parked
		r.send(event{State: &next})
		d = newDraft(d.Setup, nil, nil)
	}
	return r.show("setup", newForm(d, st.Role, r.lang))
}
