package starbots

import (
	"math"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

func newSetup(t *testing.T, changes string, extra ...sim.Bot) sim.Setup {
	t.Helper()
	catalog := sim.Catalog{Games: []*sim.Game{star.Game()}, Bots: All(), DefaultBot: "expert"}
	setup, err := catalog.With(extra...).NewSetup("star")
	for _, change := range strings.Fields("roles.killer=2 roles.cop=1 roles.doctor=1 roles.townie=9 " + changes) {
		if path, value, _ := strings.Cut(change, "="); err == nil {
			setup, err = setup.With(sim.Change{Path: path, Value: value})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// A spy is an expert killer who shows the test the public odds, and the truth, as each vote opens.
type spy struct {
	*expertKiller
	see func(d *deduction, killers sim.Seats)
}

func (s spy) Vote(v star.View, candidates sim.Seats) sim.Seat {
	vote := s.expertKiller.Vote(v, candidates)
	if s.living().First() == v.Seat() {
		s.see(s.public, s.team)
	}
	return vote
}

func spyOn(t *testing.T, changes string, games int64, see func(d *deduction, killers sim.Seats)) {
	bot := star.Bot{Name: "spy", New: func(s star.Seating) star.Player { return spy{expertBot.New(s).(*expertKiller), see} }}
	setup := newSetup(t, changes+" bots.killers=spy", bot)
	engine := setup.Game().NewEngine(setup)
	for number := range games {
		engine.Play(sim.GameID{Seed: 1, Number: number})
	}
}

func TestTheTruthIsNeverRuledOut(t *testing.T) {
	for _, changes := range []string{
		"", "rules.reveal=role", "rules.reveal=faction table.absence=20%", "rules.town_critical=lenient rules.stars=2",
		"rules.killer_actions=one_kill rules.first_phase=night", "roles.killer=3 roles.cop=2 rules.without=knife",
		"rules.killer_critical=tapped bots.town.mix=expert+casual+random",
	} {
		spyOn(t, changes, 300, func(d *deduction, killers sim.Seats) {
			if ruledOut := killers &^ d.odds.AtLeast(killers, math.SmallestNonzeroFloat32); ruledOut != 0 {
				t.Fatalf("%q: killers %b have odds of 0", changes, ruledOut)
			}
			if _, sum := d.odds.Summary(d.everyone); math.Abs(float64(sum)-float64(killers.Len())) > 1e-3 {
				t.Fatalf("%q: the odds add up to %v killers", changes, sum)
			}
		})
	}
}

// Of the players given odds of about p, about p should be killers. High odds may be too high, since the town doubts
// some claims more than these killers deserve.
func TestTheOddsMeanWhatTheySay(t *testing.T) {
	tooLow, tooHigh := 0.03, [...]float64{0.03, 0.03, 0.12, 0.12}
	for changes, games := range map[string]int64{"": 3000, "roles.killer=6 roles.townie=24": 2000} {
		var bins [4]struct{ seats, expected, killers float64 }
		spyOn(t, changes, games, func(d *deduction, killers sim.Seats) {
			for seat := range d.alive.All() {
				bin := &bins[min(int(d.odds[seat]*4), 3)]
				bin.seats, bin.expected = bin.seats+1, bin.expected+float64(d.odds[seat])
				bin.killers += float64((killers & seat.Set()).Len())
			}
		})
		for i, bin := range bins {
			if said, were := bin.expected/bin.seats, bin.killers/bin.seats; !(were-tooLow < said && said < were+tooHigh[i]) {
				t.Errorf("%q: of %v players with mean odds %.2f, %.2f were killers", changes, bin.seats, said, were)
			}
		}
	}
}
