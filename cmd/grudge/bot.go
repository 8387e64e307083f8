package main

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

var spite = sim.Dial{
	Key:     "spite",
	Help:    sim.T("The chance of acting on a grudge", "记仇后真去报复的概率"),
	Range:   sim.Range{Min: 0, Max: 1},
	Default: 0.9,
}

var grudgeBot = star.Bot{
	Name:  "grudge",
	Help:  sim.T("Votes for those who have voted for it, and says so.", "谁投过它，它就投谁，并且明说。"),
	Dials: []sim.Dial{spite},
	New:   func(s star.Seating) star.Player { return &grudge{spite: s.Dials.Of(spite)} },
}

// A grudge plays one seat, game after game.
type grudge struct {
	star.Random // makes every choice that grudge has no method for
	spite       float64

	polls   star.Cursor // how far it has read
	enemies sim.Seats
	target  sim.Seat // today's
}

// Sit forgets the last game.
func (g *grudge) Sit(star.View) { g.polls, g.enemies, g.target = star.Cursor{}, 0, sim.NoSeat }

func (g *grudge) Talk(v star.View, floor star.Floor) {
	if floor.Round() > 0 {
		return
	}
	for poll := range v.Polls(&g.polls) {
		g.enemies |= poll.Backers(v.Seat())
	}
	g.target = sim.NoSeat
	if enemies := g.enemies & v.Alive() &^ v.Team(); enemies != 0 && v.Rand().Chance(g.spite) {
		g.target = enemies.Pick(v.Rand())
		floor.Say(star.Statement{Topic: star.WillVote, Deed: star.Deed{Target: g.target}})
	}
}

func (g *grudge) Vote(v star.View, candidates sim.Seats) sim.Seat {
	if candidates.Has(g.target) {
		return g.target
	}
	return g.Random.Vote(v, candidates)
}
