package web

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
)

// An offer is a family of built-in scenarios.
type offer struct {
	Name        sim.Text
	Defined     bool      // a host can add roles
	First, Rest []builtin // the rest are folded away
}

// A builtin is a built-in scenario, with its help cut at the colon.
type builtin struct {
	Name          string
	Title, Detail sim.Text
}

func findBuiltin(name string) (_ builtin, found bool) {
	for _, b := range scenarios.Builtins() {
		if b.Name == name {
			title, detail, _ := strings.Cut(b.Help.In(sim.English), ": ")
			zhTitle, zhDetail, _ := strings.Cut(b.Help.In(sim.Chinese), "：")
			return builtin{name, sim.T(title, zhTitle), sim.T(detail, zhDetail)}, true
		}
	}
	return builtin{}, false
}

// choose shows what a host can start from.
func (a *app) choose(r *request) error {
	going, over := a.listGames()
	return r.show("choose", struct {
		Going, Over []listedGame
		Recents     []recent
		Offers      []offer
	}{going, over, a.recents(), a.offers()})
}

func (a *app) offers() []offer {
	var offers []offer
	for _, listed := range scenarios.Builtins() {
		setup, err := scenarios.Load(a.Catalog, listed.Name)
		if err != nil { // a program of somebody's own may lack its game
			continue
		}
		family, own := listed.Family()
		if !own {
			family = setup.Game().Name
		}
		i := slices.IndexFunc(offers, func(o offer) bool { return o.Name == family })
		if i < 0 {
			i, offers = len(offers), append(offers, offer{Name: family, Defined: setup.Game().Definition != nil})
		}
		const inSight = 2
		if b, _ := findBuiltin(listed.Name); len(offers[i].First) < inSight {
			offers[i].First = append(offers[i].First, b)
		} else {
			offers[i].Rest = append(offers[i].Rest, b)
		}
	}
	return offers
}

// builtin starts from a built-in scenario.
func (a *app) builtin(r *request) error {
	b, ok := findBuiltin(r.query.Get("name"))
	if !ok { // any other name would be read as a path
		return sim.T("There is no such built-in scenario.", "没有这个内置方案。")
	}
	setup, err := scenarios.Load(a.Catalog, b.Name)
	if err == nil {
		r.send(event{State: new(a.opened(setup, nil, r.lang))})
	}
	return err
}

// open starts from an uploaded scenario, or goes on with an uploaded record. Its name is only what messages call it.
func (a *app) open(r *request) error {
	unopened := sim.T("That file could not be opened.\n%s", "无法打开这个文件。\n%s")
	if records.Is(r.body) {
		file, err := records.Parse(a.Catalog, r.query.Get("name"), r.body)
		if err == nil {
			_, err = file.Position()
		}
		if err != nil {
			return unopened.With(sim.Explain(err))
		}
		return a.goToGame(r, r.body)
	}
	setup, err := scenarios.Parse(a.Catalog, r.query.Get("name"), r.body)
	if err != nil {
		return unopened.With(sim.Explain(err))
	}
	r.send(event{State: new(a.opened(setup, r.body, r.lang))})
	return nil
}

// opened returns the first state of a setup, which is read from the host's file or else built in.
func (a *app) opened(setup sim.Setup, file []byte, lang sim.Lang) state {
	if _, builtin := scenarios.BuiltinOf(setup); builtin && file == nil {
		setup = setup.WithoutBands() // which would not describe what the host makes of it
	}
	text, _ := scenarios.UTF8(file)
	if json.Valid(text) { // it has no comments to keep
		text = nil
	}
	return a.after(state{Own: string(text)}, setup, lang)
}
