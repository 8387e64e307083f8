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
		s.see(s.table, s.team)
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
			if ruledOut := killers &^ d.odds.Above(killers, 0); ruledOut != 0 {
				t.Fatalf("%q: killers %b have odds of 0", changes, ruledOut)
			}
			if sum := d.odds.Sum(d.table); math.Abs(float64(sum)-float64(killers.Len())) > 1e-3 {
				t.Fatalf("%q: the odds add up to %v killers", changes, sum)
			}
		})
	}
}

// Of the players given odds of about p, about p should be killers.
func TestTheOddsMeanWhatTheySay(t *testing.T) {
	for changes, games := range map[string]int64{"": 3000, "roles.killer=6 roles.townie=24": 300} {
		var bins [4]struct{ seats, expected, killers float64 }
		spyOn(t, changes, games, func(d *deduction, killers sim.Seats) {
			for seat := range d.alive.All() {
				bin := &bins[min(int(d.odds[seat]*4), 3)]
				bin.seats, bin.expected = bin.seats+1, bin.expected+float64(d.odds[seat])
				bin.killers += float64((killers & seat.Set()).Len())
			}
		})
		for _, bin := range bins {
			if said, were := bin.expected/bin.seats, bin.killers/bin.seats; !(math.Abs(said-were) < 0.15) {
				t.Errorf("%q: of %v players with mean odds %.2f, %.2f were killers", changes, bin.seats, said, were)
			}
		}
	}
}

// say shows the deduction some posts on day 1, and works out its odds.
func say(d *deduction, speaker sim.Seat, statements ...star.Statement) {
	for _, s := range statements {
		d.notePost(&star.Post{Speaker: speaker, Day: 1, Statement: s})
	}
	d.worlds.Reckon(&d.odds, 0, nil)
}

func TestClaimsAreBelievedUntilContested(t *testing.T) {
	d := newDeduction(star.Rules{Dealt: [...]int{star.Killer: 2, star.Cop: 1, star.Doctor: 1, star.Townie: 9}})
	d.Reset()
	iAmCop := star.Statement{Topic: star.IAm, Role: star.Cop}

	say(d, 5, about(star.IsKiller, 6))
	if d.odds[6] != d.odds[7] {
		t.Errorf("a result from one who claims no role moved the odds to %.2f", d.odds[6])
	}
	say(d, 0, iAmCop, about(star.IsKiller, 1), about(star.IsTown, 2))
	if d.odds[0] > 0.05 || d.odds[1] < 0.9 || d.odds[2] > 0.05 || d.commonOpinion().accused != 1<<1 {
		t.Errorf("an uncontested cop is not believed: odds %.2f", d.odds[:3])
	}
	say(d, 1, iAmCop)
	if liars := d.odds[0] + d.odds[1]; liars < 0.99 || d.odds[0] < 0.1 || d.commonOpinion().contested != 0b11 {
		t.Errorf("of two who claim the one cop, either may lie and one must: odds %.2f", d.odds[:3])
	}
}
