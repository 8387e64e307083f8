package sparring_test

import (
	"fmt"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// anySetup draws the table, every setting, the mix of bots and their dials.
func anySetup(game *sim.Game, r *sim.Rand) sim.Setup {
	oneOf := func(values ...string) string { return values[r.IntN(len(values))] }
	only := catalog
	only.Games = []*sim.Game{game} // with the roles that it names
	for {
		var changes []sim.Change
		set := func(path string, value any) {
			changes = append(changes, sim.Change{Path: path, Value: fmt.Sprint(value)})
		}
		for i, setting := range game.Settings {
			switch domain := setting.Domain.(type) {
			case sim.Count:
				extra := r.IntN(3)
				if i == game.PlainRole() {
					extra = r.IntN(12)
				}
				set(setting.Path(), domain.Min+extra)
			case sim.Choice:
				set(setting.Path(), domain[r.IntN(len(domain))].Key)
			case sim.Subset:
				set(setting.Path(), domain.Format(sim.Value(sim.FirstSeats(len(domain)).Sample(r, 0.15))))
			case sim.Chance:
				set(setting.Path(), oneOf("0", "0", "0.3"))
			}
		}
		for _, faction := range game.Factions {
			set("bots."+faction.Key+".mix", oneOf("expert", "casual", "expert:0.7+casual+random"))
			set("bots."+faction.Key+".draw", oneOf("player", "game"))
		}
		if setup := must(must(only.NewSetup(game.Key)).With(changes...)); setup.Validate() == nil {
			return setup.WithHabits(sim.NoHabits)
		}
	}
}

// starts returns a setup of each game.
func starts() []sim.Setup {
	return []sim.Setup{load(catalog, "nobles"), load(catalog, "star"), load(catalog, "serial-killer roles.tracker=1 roles.witch=1 roles.mason=2").WithHabits(sim.NoHabits)}
}

// everyPartner returns the written partners, and a barely trained learner of each form for each faction.
func everyPartner(t *testing.T, setup sim.Setup) []sparring.Partner {
	partners := sparring.Partners(setup)
	for _, faction := range setup.Contenders() {
		for _, training := range sparring.Forms(setup.Game()) {
			training.Games = 10
			partners = append(partners, must(sparring.Learn(t.Context(), sim.Runner{}, setup, faction, training)))
		}
	}
	return partners
}

// An illegal choice stops a run, and anything carried from game to game makes its halves differ from the whole.
func TestEveryGameIsLegalAndStandsAlone(t *testing.T) {
	r := sim.NewRand(1)
	for _, start := range starts() {
		game := start.Game()
		for _, partner := range everyPartner(t, start) {
			for range 8 {
				setup, seed := anySetup(game, &r).WithBot(partner.Bot), r.Uint64()
				halves := play(t, setup, sim.Span{Seed: seed, To: 6})
				halves.Add(play(t, setup, sim.Span{Seed: seed, From: 6, To: 12}))
				if *halves != *play(t, setup, sim.Span{Seed: seed, To: 12}) {
					t.Fatalf("%s\nthe halves of a run differ from the whole", scenarios.JSON(setup))
				}
			}
		}
	}
}

func TestAPartnerTakesOverItsFactionsDials(t *testing.T) {
	partner := partnerNamed(load(catalog, "star"), "hold_fire")
	for _, dial := range partner.Bot.Profile().DialsFor(partner.Faction()) {
		at := (dial.Range.Min + 2*dial.Range.Max) / 3
		seated := load(catalog, fmt.Sprintf("star bots.killers.dials.%s=%g", dial.Key, at)).WithBot(partner.Bot)
		if got := seated.Team(partner.Faction()).Mix[0].Dials.Of(dial); got != at {
			t.Errorf("%s is %g, want %g", dial.Key, got, at)
		}
	}
}

// A partner that also sent the first-timers home would gain by that, and not by its trick.
func TestAPartnerLeavesTheRestOfAMix(t *testing.T) {
	setup := load(catalog, "star crowd=newcomers")
	partner := partnerNamed(setup, "hold_fire")
	before, after := setup.Team(partner.Faction()).Mix, setup.WithBot(partner.Bot).Team(partner.Faction()).Mix
	if len(after) != 2 || after[0].Bot.Profile().Name != "hold_fire" || after[1].Bot.Profile().Name != "random" || after[1].Share != before[1].Share {
		t.Errorf("the mix is %v", after)
	}
}
