// Package spartest checks that written partners do what they say.
package spartest

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

// A Check looks at a game that has just ended, and calls want for each thing in it that the partner had to do.
type Check struct {
	Changes string // to the setup, written "PATH=VALUE …"
	Game    func(want func(bool))
}

// Run plays each partner against the opponent, and fails unless its check is called on and always holds.
func Run(t *testing.T, game *sim.Game, roles string, opponent sim.Bot, partners []sim.Bot, checks map[string]Check) {
	catalog := sim.Catalog{Games: []*sim.Game{game}, Bots: append(partners, opponent), DefaultBot: opponent.Profile().Name}
	for _, partner := range partners {
		name := partner.Profile().Name
		t.Run(name, func(t *testing.T) {
			check, ok := checks[name]
			setup, err := catalog.NewSetup(game.Key)
			for change := range strings.FieldsSeq(roles + " " + check.Changes + " bots=" + name) {
				if path, value, _ := strings.Cut(change, "="); err == nil {
					setup, err = setup.With(sim.Change{Path: path, Value: value})
				}
			}
			if !ok || err != nil {
				t.Fatal("it has no check that can be played:", err)
			}
			engine, checked := setup.Game().NewEngine(setup), false
			for number := range int64(200) {
				engine.Play(sim.GameID{Seed: 1, Number: number})
				check.Game(func(done bool) {
					if t.Helper(); !done {
						t.Fatalf("game %d belies %q", number, partner.Profile().Help)
					}
					checked = true
				})
			}
			if !checked {
				t.Error("it never had the chance")
			}
		})
	}
}
