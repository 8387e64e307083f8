package starbots

import (
	"fmt"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A babbler plays at random, and says any well-formed thing about any seat.
type babbler struct {
	star.Random
	table sim.Seats
}

var babblerBot = star.Bot{Name: "babbler", New: func(s star.Seating) star.Player {
	return &babbler{table: sim.FirstSeats(s.Rules.Players())}
}}

func (b *babbler) Talk(v star.View, floor star.Floor) {
	r, post := v.Rand(), floor.Say
	if v.Role() == star.Killer && r.Chance(0.3) {
		post = floor.Whisper
	}
	post(star.Statement{
		Topic: star.IAm + star.Topic(r.IntN(int(star.AskClaims))),
		Role:  star.Role(r.IntN(int(star.Townie) + 1)),
		Phase: sim.Phase{Number: uint8(r.IntN(3)), Night: r.Chance(0.8)},
		Deed:  star.Deed{Actor: b.table.Pick(r), Ability: star.Ability(r.IntN(int(star.Bind) + 1)), Target: b.table.Pick(r)},
		Seats: b.table.Sample(r, 0.15),
	})
}

// anyChanges draws the table, every setting, the mix of bots and their dials.
func anyChanges(r *sim.Rand) (changes string) {
	oneOf := func(values ...string) string { return values[r.IntN(len(values))] }
	killers, townies := 1+r.IntN(3), 3+r.IntN(8)
	if r.Chance(0.03) {
		killers, townies = 5+r.IntN(20), 30
	}
	changes = fmt.Sprintf("roles.killer=%d roles.cop=%d roles.doctor=%d roles.townie=%d rules.stars=%d",
		killers, r.IntN(3), r.IntN(3), max(townies, killers+1), r.IntN(4))
	for _, setting := range star.Game().Settings {
		switch domain := setting.Domain.(type) {
		case sim.Choice:
			changes += " " + setting.Path() + "=" + domain[r.IntN(len(domain))].Key
		case sim.Subset:
			changes += " " + setting.Path() + "=" + domain.Format(sim.Value(sim.FirstSeats(len(domain)).Sample(r, 0.2)))
		case sim.Chance:
			changes += " " + setting.Path() + "=" + oneOf("0", "0", "0.3", "0.9")
		}
	}
	for faction, term := range star.Game().Factions {
		changes += " bots." + term.Key + ".mix=" + oneOf("expert", "expert+casual", "expert+casual+random+babbler")
		for _, dial := range expertBot.Profile().DialsFor(sim.Faction(faction)) {
			value := oneOf(fmt.Sprint(dial.Default), fmt.Sprint(dial.Range.Min), fmt.Sprint(dial.Range.Max))
			changes += " bots." + term.Key + ".dials." + dial.Key + "=" + value
		}
	}
	return changes
}

// An illegal choice stops a run, and anything carried from game to game makes its halves differ from the whole.
func TestEveryGameIsLegalAndStandsAlone(t *testing.T) {
	r := sim.NewRand(1)
	for range 400 {
		changes := anyChanges(&r)
		setup := newSetup(t, changes, babblerBot)
		games := sim.Span{Seed: r.Uint64(), To: 8}
		results, err := sim.Runner{Workers: 1}.Run(t.Context(), sim.Job{Setup: setup, Games: games},
			sim.Job{Setup: setup, Games: sim.Span{Seed: games.Seed, To: 4}},
			sim.Job{Setup: setup, Games: sim.Span{Seed: games.Seed, From: 4, To: 8}})
		if err != nil {
			t.Fatalf("%s\n%v", changes, err)
		}
		if results[1].Tally.Add(&results[2].Tally); results[0].Tally != results[1].Tally {
			t.Fatalf("%s\nthe halves of a run differ from the whole", changes)
		}
	}
}
