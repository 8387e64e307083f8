package noblesbots

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// The package's property tests try the same cases in each run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

// A liar plays at random, and says any well-formed thing about any seat, the dead and itself included.
type liar struct {
	nobles.Player
	table sim.Seats
}

var liarBot = nobles.Bot{Name: "liar", New: func(s nobles.Seating) nobles.Player {
	return liar{Random.New(s), sim.FirstSeats(s.Rules.Players())}
}}

func (l liar) Talk(v nobles.View, floor nobles.Floor) {
	r, post := v.Rand(), floor.Say
	if v.Role() == nobles.Noble && r.Chance(0.5) {
		post = floor.Whisper
	}
	post(nobles.Statement{
		Topic:   nobles.IAm + nobles.Topic(r.IntN(int(nobles.VoteMeOut))),
		Role:    nobles.Role(r.IntN(int(roleCount))),
		Ability: nobles.Ability(r.IntN(int(nobles.Barbecue) + 1)),
		Target:  l.table.Pick(r),
		Seats:   l.table.Sample(r, 0.15),
	})
}

// anySetup draws every setting, the table's size, the mix of bots and their dials.
func anySetup(t *rapid.T) sim.Setup {
	var changes []string
	set := func(path string, values ...string) {
		changes = append(changes, path+"="+rapid.SampledFrom(values).Draw(t, path))
	}
	set("roles.renegade", "1", "2", "5", "9", "30")
	set("roles.guardian", "1", "2", "5", "8", "30")
	set("roles.noble", "1", "2", "4")
	set("rules.failed_skill", "spent", "refunded")
	set("rules.bereavement", "marks", "spared")
	set("rules.vote_result", "dawn", "dusk")
	set("rules.win_check", "at_once", "at_dawn")
	set("rules.fallen_guardians", "can_win", "lose")
	set("rules.partners_know", "seat", "role")
	set("rules.red_card", "ejects", "forfeits")
	set("rules.lost_love", "stuck", "repick")
	set("rules.renegade_goal", "all", "half", "one")
	set("rules.marks_to_convert", "3", "1", "2", "9")
	set("rules.guardians_win_from", "2", "1", "4", "9")
	set("rules.hold_every", "2", "1", "9")
	set("plans.pact", "off", "on")
	set("plans.walkout", "off", "on")
	set("table.absence", "0", "0.3", "0.9")
	set("table.misconduct", "0", "0.9")
	abilities := rapid.SampledFrom([]string{"breakup", "elope", "ntr", "hold", "defend", "martyr", "dignity"})
	if without := rapid.SliceOfDistinct(abilities, rapid.ID).Draw(t, "without"); len(without) > 0 {
		changes = append(changes, "rules.without="+strings.Join(without, ","))
	}
	for faction, term := range nobles.Game().Factions {
		team := "bots." + term.Key
		set(team+".mix", "expert", "expert+casual", "expert+casual+random+liar")
		for _, dial := range expertBot.Profile().DialsFor(sim.Faction(faction)) {
			set(team+".dials."+dial.Key, fmt.Sprint(dial.Default), fmt.Sprint(dial.Range.Min), fmt.Sprint(dial.Range.Max))
		}
	}
	return newSetup(t, strings.Join(changes, " "), liarBot)
}

// An illegal choice stops a run, and anything carried from game to game makes its halves differ from the whole.
func TestEveryGameIsLegalAndStandsAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup, seed := anySetup(t), rapid.Uint64().Draw(t, "seed")
		whole := play(t, setup, sim.Span{Seed: seed, To: 12})
		parts := new(sim.Tally)
		for from := int64(0); from < 12; from += 4 {
			parts.Add(play(t, setup, sim.Span{Seed: seed, From: from, To: from + 4}))
		}
		if *whole != *parts {
			t.Fatalf("endings in one run: %v; in three: %v", whole.Endings, parts.Endings)
		}
	})
}
