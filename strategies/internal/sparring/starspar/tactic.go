package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// Written returns a bot for each tactic, which leaves every other choice to inner.
func Written(inner star.Bot) (bots []sim.Bot) {
	for faction, tactics := range [][]tactic{star.Town: townTactics, star.Killers: killerTactics} {
		inner.Factions = sim.SetOf(sim.Faction(faction))
		for _, t := range tactics {
			bots = append(bots, inner.Wrap(t.name, t.help, func(inner star.Talker, s star.Seating) star.Player {
				return &tactician{newPlayer(inner, s), t}
			}))
		}
	}
	return bots
}

// A tactic changes some of a player's choices. Those for which it has nil are left to the wrapped player.
type tactic struct {
	name string
	help sim.Text

	talk  turn
	order func(p *player, v star.View, open star.Abilities, usual star.Order) star.Order
	// suspects narrows the seats that the wrapped player may vote for, Possess or Bind.
	suspects func(p *player, v star.View, seats sim.Seats) sim.Seats
}

// A turn is what a living player does with the floor, step by step. An empty one says nothing.
type turn []step

type step func(*player, star.View, star.Floor)

func talkAsUsual(p *player, v star.View, floor star.Floor) { p.Talker.Talk(v, floor) }

type tactician struct {
	player
	tactic tactic
}

func (t *tactician) Talk(v star.View, floor star.Floor) {
	if t.tactic.talk == nil {
		t.Talker.Talk(v, floor)
	}
	for _, step := range t.tactic.talk {
		if t.catchUp(v); v.Alive().Has(v.Seat()) {
			step(&t.player, v, floor)
		}
	}
}

func (t *tactician) Order(v star.View, open star.Abilities) star.Order {
	usual := t.Talker.Order(v, open)
	if t.tactic.order == nil {
		return usual
	}
	t.catchUp(v)
	return t.tactic.order(&t.player, v, open, usual)
}

func (t *tactician) suspects(v star.View, seats sim.Seats) sim.Seats {
	if t.tactic.suspects == nil {
		return seats
	}
	t.catchUp(v)
	return t.tactic.suspects(&t.player, v, seats)
}

func (t *tactician) Vote(v star.View, candidates sim.Seats) sim.Seat {
	return t.voteAmong(v, candidates, t.suspects(v, candidates))
}

// voteAmong returns the wrapped player's choice among the suspects. It is offered a choice, as in any poll, or else
// is not asked.
func (p *player) voteAmong(v star.View, candidates, suspects sim.Seats) sim.Seat {
	switch {
	case suspects.Several():
		return p.Talker.Vote(v, suspects)
	case suspects.Has(v.Seat()):
		return p.Talker.Vote(v, candidates)
	}
	return suspects.First()
}

// Possess does not waste a daytime ★ on the player who is about to be voted out.
func (t *tactician) Possess(v star.View, targets sim.Seats) sim.Seat {
	if t.tactic.suspects != nil && !v.Phase().Night {
		targets = targets.Prefer(^t.Vote(v, v.Alive()).Set())
	}
	return t.Talker.Possess(v, t.suspects(v, targets))
}

func (t *tactician) Bind(v star.View, targets sim.Seats) sim.Seat {
	return t.Talker.Bind(v, t.suspects(v, targets))
}

// Miracle saves no suspect.
func (t *tactician) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	usual := t.Talker.Miracle(v, chosen, open)
	if suspects := t.suspects(v, v.Alive()); usual != star.Miracle || suspects == v.Alive() || !suspects.Has(chosen) {
		return usual
	}
	if open.Has(star.StoryMiracle) {
		return star.StoryMiracle
	}
	return star.NoAbility
}

func (t *tactician) Heir(v star.View, others sim.Seats) sim.Seat {
	return t.Talker.Heir(v, others.Prefer(^t.suspects(v, others)))
}
