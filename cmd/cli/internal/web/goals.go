package web

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// goals is how each faction wins, in a game that lets a scenario say.
type goals struct {
	Sides  []goal
	Faulty bool
}

// A goal is the conditions of which a faction must meet one.
type goal struct {
	Faction    int // picks its colour
	Name       sim.Text
	Conditions []condition
}

// A condition is either a fixed one, or some fields.
type condition struct {
	Fixed  sim.Text
	Fields []field
}

func (d *draft) goals() goals {
	g := goals{Faulty: d.faultyWithin("factions")}
	for faction, term := range d.Game().Factions {
		wins := "factions." + term.Key + ".wins"
		if !slices.Contains(d.Contenders(), sim.Faction(faction)) && !d.faultyWithin(wins) {
			continue
		}
		side := goal{Faction: faction, Name: term.Name}
		for _, number := range d.under(wins) {
			side.Conditions = append(side.Conditions, d.condition(wins+"."+number))
		}
		g.Sides = append(g.Sides, side)
	}
	return g
}

func (d *draft) condition(path string) (c condition) {
	e := d.entry(path)
	if _, fixed := e.Domain.(sim.Choice); fixed {
		return condition{Fixed: d.Game().Definition.Condition(d.Setup, path)}
	}
	for _, key := range d.keys(path) {
		if f, ok := d.keyField(path, key); ok && d.entry(f.Path).Key != "" {
			c.Fields = append(c.Fields, d.fill(f))
		}
	}
	if c.Fields != nil {
		c.Fields[0].Mistakes = append(c.Fields[0].Mistakes, d.take(func(at string) bool { return at == path })...)
	}
	return c
}
