package sim_test

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

// A specialist is a toy bot that plays only some factions.
type specialist struct {
	toyBot
	factions sim.Set[sim.Faction]
}

func (s specialist) Profile() sim.Profile {
	profile := s.toyBot.Profile()
	profile.Factions = s.factions
	return profile
}

var hound = specialist{toyBot{name: "hound", dials: []sim.Dial{nerve}}, sim.SetOf(dogs)}

func TestABotPlaysTheFactionsThatItDeclaresOrElseAll(t *testing.T) {
	for factions, want := range map[sim.Set[sim.Faction]][2]bool{
		0:                     {cats: true, dogs: true},
		sim.SetOf(cats):       {cats: true},
		sim.SetOf(dogs):       {dogs: true},
		sim.SetOf(cats, dogs): {cats: true, dogs: true},
	} {
		profile := specialist{hound.toyBot, factions}.Profile()
		for _, faction := range []sim.Faction{cats, dogs} {
			plays, dials := profile.Plays(faction), profile.DialsFor(faction)
			if plays != want[faction] || (len(dials) > 0) != want[faction] {
				t.Errorf("declaring %b, faction %d: plays it is %v, with %d dials", factions, faction, plays, len(dials))
			}
		}
	}
}

func TestNamingABotForTheTableSeatsItOnlyWhereItPlays(t *testing.T) {
	setup := toySetup(t, "bots=wild bots.cats.dials.nerve=2 bots=hound", hound)
	cat, dog := setup.Team(cats).Mix[0], setup.Team(dogs).Mix[0]
	if cat.Bot.Profile().Name != "wild" || cat.Dials.Of(nerve) != 2 || dog.Bot.Profile().Name != "hound" {
		t.Errorf("the cats have %+v, and the dogs %+v", cat, dog)
	}
}

func TestABotIsRefusedForAFactionThatItDoesNotPlay(t *testing.T) {
	setup := toySetup(t, "bots.dogs=hound bots.dogs.mix=tame+hound", hound)
	for _, spec := range []string{"bots.cats=hound", "bots.cats.bot=hound", "bots.cats.mix=tame+hound", "bots.cats.mix.2.bot=hound"} {
		_, err := setup.With(changes(spec)...)
		wantError(t, err, "`hound` does not play the cats")
	}
}

func TestTheDefaultBotAndTheLevelsMustPlayEveryFaction(t *testing.T) {
	catalog := toyCatalog.With(hound)
	if err := catalog.Validate(); err != nil {
		t.Fatal(err)
	}
	asDefault, asLevel := catalog, catalog
	asDefault.DefaultBot, asLevel.Levels = "hound", []string{"tame", "hound"}
	wantError(t, asDefault.Validate(), "must play every faction")
	wantError(t, asLevel.Validate(), "must play every faction")
}

type forgetter struct{ resets int }

func (f *forgetter) Reset() { f.resets++ }

type chronicle struct {
	forgetter
	outcomes []sim.Outcome
}

func (c *chronicle) Finish(outcome sim.Outcome) { c.outcomes = append(c.outcomes, outcome) }

func TestAFinisherHearsEachOutcomeOnceHoweverManyShareIt(t *testing.T) {
	var commons sim.Commons
	plain := sim.Shared(&commons, func() *forgetter { return new(forgetter) })
	finisher := sim.Shared(&commons, func() *chronicle { return new(chronicle) })
	if sim.Shared(&commons, func() *chronicle { return new(chronicle) }) != finisher {
		t.Fatal("a second player got a value of its own")
	}
	outcomes := []sim.Outcome{{Winner: dogs, Days: 3}, {Winner: sim.NoWinner, Ending: rareEnding, Days: 1}}
	for _, outcome := range outcomes {
		commons.Reset()
		if got := commons.Finish(outcome); got != outcome {
			t.Errorf("Finish made %+v of %+v", got, outcome)
		}
	}
	if !slices.Equal(finisher.outcomes, outcomes) || finisher.resets != 2 || plain.resets != 2 {
		t.Errorf("after two games the finisher has %+v, and the other value %+v", *finisher, *plain)
	}
}
