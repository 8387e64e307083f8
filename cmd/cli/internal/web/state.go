package web

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// A state is all that the browser keeps.
type state struct {
	Scenario string `json:"scenario"` // the last that could be played, as it is saved; empty until a game is chosen
	File     string `json:"file"`     // the name to save it under
	Edits    []edit `json:"edits"`    // made since, in order
	Role     string `json:"role"`     // the key of the one whose editor is open
	Parked   []edit `json:"parked"`   // keys that do not suit their ability for now
	Own      string `json:"own"`      // the host's file, as it was opened
	Saved    string `json:"saved"`    // that file, with the scenario's values
}

// An edit is what the host put into one field.
type edit struct {
	Path  string `json:"path"`
	Value string `json:"value"`
}

func stateOf(setup sim.Setup, lang sim.Lang) state {
	return state{Scenario: string(scenarios.YAML(setup, lang)), File: fileName(setup)}
}

// after returns the state once its edits have led to a setup.
func (a *app) after(st state, setup sim.Setup, lang sim.Lang) state {
	next := stateOf(setup, lang)
	next.Role, next.Own = st.Role, st.Own
	if st.Own != "" {
		next.Saved = string(scenarios.Update(a.Catalog, next.File, []byte(st.Own), setup, lang))
	}
	return next
}

var notInFileNames = regexp.MustCompile(`[^\pL\pN★_-]+`)

// fileName returns a name that every system allows, and that no browser alters.
func fileName(setup sim.Setup) string {
	const longest = 48
	stem := []rune(strings.Trim(notInFileNames.ReplaceAllString(setup.Name(), "-"), "-"))
	return cmp.Or(string(stem[:min(len(stem), longest)]), setup.Game().Key) + ".yaml"
}

// state returns the one that the request carries.
func (r *request) state() (st state, err error) {
	err = json.Unmarshal(r.body, &st)
	return st, err
}

// parse reads the state's scenario, as a command would read the saved file.
func (a *app) parse(st state) (sim.Setup, error) {
	if setup, read := a.setups.find(st.Scenario); read {
		return setup, nil
	}
	setup, err := scenarios.Parse(a.Catalog, st.File, []byte(st.Scenario))
	if err == nil {
		a.setups.put(st.Scenario, setup)
	}
	return setup, err
}

// about answers a question about the scenario that the request carries.
func (a *app) about(ask question) handler {
	return func(r *request) error {
		st, err := r.state()
		if err != nil {
			return err
		}
		setup, err := a.parse(st)
		if err != nil {
			return err
		}
		return ask(r, setup)
	}
}
