package mafiaspar

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/sparring/spartest"
)

// A table is every seat's view, through which a game can be read once it is over.
type table [12]mafia.View

// A pledger plays at random, says each day that it will vote for the first of the living, and leaves its view at the table.
type pledger struct {
	mafia.Random
	table *table
}

func (p *pledger) Sit(v mafia.View) { p.table[v.Seat()] = v }

func (*pledger) Talk(v mafia.View, floor mafia.Floor) {
	if floor.Round() == 0 && v.Alive().First() != v.Seat() {
		floor.Say(mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: v.Alive().First()}}})
	}
}

// every checks each post on the topic, with its speaker's view.
func (t *table) every(topic mafia.Topic, holds func(mafia.Post, mafia.View) bool) spartest.Check {
	return spartest.Check{Game: func(want func(bool)) {
		for post := range t[0].Board(new(mafia.Cursor)) {
			if post.Statement.Topic == topic {
				want(holds(post, t[post.Speaker]))
			}
		}
	}}
}

func TestTheTalkingTacticsDoWhatTheySay(t *testing.T) {
	seen := new(table)
	checks := map[string]spartest.Check{
		"first_to_claim": seen.every(mafia.IAm, func(p mafia.Post, v mafia.View) bool { return p.Day == 1 && p.Speaker == v.Team().First() }),
		"false_seer": seen.every(mafia.INoticed, func(p mafia.Post, v mafia.View) bool {
			return p.Statement.Faction == mafia.Town && (p.Day > 1 || v.Team().Has(p.Statement.Target))
		}),
		"accuser": seen.every(mafia.INoticed, func(p mafia.Post, v mafia.View) bool {
			return p.Statement.Faction == mafia.Mafia && !v.Team().Has(p.Statement.Target)
		}),
		"crowded_lodge": seen.every(mafia.IAm, func(p mafia.Post, _ mafia.View) bool { return p.Day > 2 || p.Statement.Seats.Len() == 5 }),
		"false_lodge": seen.every(mafia.IAm, func(p mafia.Post, v mafia.View) bool {
			return p.Statement.Seats.Len() == 1 && (p.Day > 1 || p.Statement.Seats&^v.Team() == 0)
		}),
		"last_word":      seen.every(mafia.IAm, func(p mafia.Post, _ mafia.View) bool { return p.Round == 5 }),
		"open_inspector": seen.every(mafia.IAm, func(p mafia.Post, v mafia.View) bool { return p.Day == 1 && p.Statement.Role == v.Role() }),
		"cover_reports":  seen.every(mafia.INoticed, func(p mafia.Post, v mafia.View) bool { return v.Team().Len() < 3 && p.Statement.Phase.Number == p.Day }),
	}
	inner := mafia.Bot{Name: "pledger", New: func(mafia.Seating) mafia.Player { return &pledger{table: seen} }}
	partners := slices.DeleteFunc(Written(inner, inner), func(b sim.Bot) bool {
		return checks[b.Profile().Name].Game == nil || b.Profile().Plays(mafia.Rival)
	})
	if len(partners) != len(checks) {
		t.Fatalf("%d partners for %d checks", len(partners), len(checks))
	}
	const roles = "roles.goon=3 roles.cop=1 roles.mason=2 roles.townie=6 rules.first_phase=night factions.mafia.kill.only=2.."
	spartest.Run(t, mafia.Game(), roles, inner, partners, checks)
}
