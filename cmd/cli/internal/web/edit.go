package web

import (
	"cmp"

	"github.com/bansha/bansha/sim"
)

// maxEdits bounds those that pile up behind a mistake.
const maxEdits = 1000

// edit shows the form with the state's edits made. If they leave a playable setup, that becomes the state.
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
	if err != nil { // another program on this port may have written it
		c.send(event{State: &state{}})
		return cmp.Or(c.show("choose", s.offers()), err)
	}
	d := newDraft(setup, st.Edits)
	if len(d.problems) == 0 {
		next := stateOf(d.Setup, c.lang)
		next.Role = st.Role
		c.send(event{State: &next})
		d = newDraft(d.Setup, nil)
	}
	return c.show("setup", newForm(d, st.Role, c.lang))
}
