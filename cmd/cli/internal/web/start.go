package web

import (
	"slices"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// An offer is a game, and the built-in scenarios from which a host can start it.
type offer struct {
	Game     sim.Term
	Builtins []scenarios.Builtin
}

func (s *server) offers() []offer {
	var offers []offer
	for _, builtin := range scenarios.Builtins() {
		setup, err := scenarios.Load(s.Catalog, builtin.Name)
		if err != nil { // a program of somebody's own may lack its game
			continue
		}
		i := slices.IndexFunc(offers, func(o offer) bool { return o.Game.Key == setup.Game().Key })
		if i < 0 {
			i, offers = len(offers), append(offers, offer{Game: setup.Game().Term})
		}
		offers[i].Builtins = append(offers[i].Builtins, builtin)
	}
	return offers
}

func isBuiltin(name string) bool {
	return slices.ContainsFunc(scenarios.Builtins(), func(b scenarios.Builtin) bool { return b.Name == name })
}

// builtin starts from a built-in scenario.
func (s *server) builtin(c *call) error {
	name := c.query.Get("name")
	if !isBuiltin(name) { // any other name would be read as a path
		return sim.T("There is no such built-in scenario.", "没有这个内置方案。")
	}
	setup, err := scenarios.Load(s.Catalog, name)
	if err != nil {
		return err
	}
	return s.showSetup(c, s.adopt(setup))
}

// open starts from an uploaded file. Its name is only what messages call it.
func (s *server) open(c *call) error {
	setup, err := scenarios.Parse(s.Catalog, c.query.Get("name"), c.body)
	if err != nil {
		return sim.T("That file could not be opened.\n%s", "无法打开这个文件。\n%s").With(sim.Explain(err))
	}
	return s.showSetup(c, setup)
}

// adopt takes away a built-in scenario's bands, which would not describe what the host makes of it.
func (s *server) adopt(setup sim.Setup) sim.Setup {
	if bare, err := scenarios.Parse(s.Catalog, setup.Name(), scenarios.JSON(setup)); err == nil && isBuiltin(setup.Name()) {
		return bare
	}
	return setup
}
