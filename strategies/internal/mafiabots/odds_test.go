package mafiabots

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

const (
	goon mafia.Role = iota
	cop
	doctor
	townie
)

// newTable returns the thread of day 2 at a table of seven, with two goons, after a night in which nobody died.
func newTable(deals ...[]int) *reckoner {
	power := func(effect mafia.Effect) mafia.Card {
		return mafia.Card{Abilities: sim.SetOf[mafia.Ability](1), Powers: []mafia.Power{1: {Do: sim.SetOf(effect), Uses: sim.Unlimited, Only: mafia.Schedule{First: 1, Last: 99, Step: 1}}}}
	}
	rules := &mafia.Rules{Cards: []mafia.Card{goon: {Faction: mafia.Mafia}, cop: power(mafia.Inspect), doctor: power(mafia.Protect), townie: {}}, Deals: deals}
	for role := range rules.Cards {
		rules.Cards[role].AppearsAs = mafia.Role(role)
	}
	t := newThread(rules)
	t.Reset()
	t.phase, t.lastNight, t.nights[1] = sim.Phase{Number: 2}, 1, night{alive: t.alive}
	t.looks = sim.Impressions{1, 1, 1, 1, 1, 1, 1}
	return new(newReckoner(t, 0))
}

var copOnly, doctorOnly = []int{goon: 2, cop: 1, townie: 4}, []int{goon: 2, doctor: 1, townie: 4}

func (r *reckoner) says(seat sim.Seat, s mafia.Statement) {
	r.lying[seat] = 0.1
	r.read(&mafia.Post{Speaker: seat, Day: 2, Statement: s})
}

func found(target sim.Seat, faction sim.Faction) mafia.Statement {
	return mafia.Statement{Topic: mafia.INoticed, Event: mafia.Event{
		Kind: mafia.FoundFaction, Phase: sim.Phase{Number: 1, Night: true}, Order: mafia.Order{Ability: 1, Target: target}, Faction: faction}}
}

func (r *reckoner) oddsNow() (o odds) {
	r.reckon(0, r.contested(), &o)
	return o
}

func TestOddsAgreeWithCountingEveryTeam(t *testing.T) {
	r, dice := newTable(copOnly), sim.NewRand(1)
	r.alive = r.alive.Without(6)
	for seat := range r.players {
		r.guilt[seat], r.looks[seat] = 0.1+3*dice.Float64(), float32(1+dice.IntN(4))/2
	}
	var want [7]float64
	total := 0.0
	for a := range 7 {
		for b := range a {
			weight := r.guilt[a] * r.guilt[b] * float64(r.looks[a]*r.looks[b])
			want[a], want[b], total = want[a]+weight, want[b]+weight, total+weight
		}
	}
	got := r.oddsNow()
	for seat := range r.alive.All() {
		if math.Abs(got.of[seat]-want[seat]/total) > 1e-9 {
			t.Errorf("seat %d: %g, want %g", seat, got.of[seat], want[seat]/total)
		}
	}
}

func TestClaimsMustFitOneDeal(t *testing.T) {
	r := newTable(copOnly, doctorOnly)
	r.says(0, iAm(cop, 0))
	if o := r.oddsNow(); o.of[0] > 0.05 || !r.contested().Has(doctor) {
		t.Errorf("a claim that nobody disputes leaves odds of %g", o.of[0])
	}
	r.says(1, iAm(doctor, 0))
	if o := r.oddsNow(); o.of[0]+o.of[1] < 1 {
		t.Errorf("no deal has both roles, but their claimants' odds are %g and %g", o.of[0], o.of[1])
	}
	r.alive = r.alive.Without(1)
	r.learn(1, doctor)
	if o := r.oddsNow(); o.of[0] != 1 {
		t.Errorf("once the doctor is shown, the cop's odds are %g", o.of[0])
	}
}

func TestTalkIsCheap(t *testing.T) {
	r := newTable(copOnly)
	before := r.oddsNow()
	if r.says(0, found(1, mafia.Mafia)); r.oddsNow() != before {
		t.Error("a report counts from one who claims no role")
	}
	r.says(0, iAm(cop, 0))
	r.says(0, found(1, mafia.Town))
	once := r.oddsNow()
	if r.says(0, found(1, mafia.Town)); r.oddsNow() != once || once.of[1] > once.of[2]/4 {
		t.Errorf("a report counts twice, or does not clear: %g against %g", once.of[1], once.of[2])
	}
	r.alive = r.alive.Without(0)
	r.learn(0, goon)
	if o := r.oddsNow(); math.Abs(o.of[1]-o.of[2]) > 1e-9 {
		t.Errorf("a liar's word leaves %g against %g", o.of[1], o.of[2])
	}
}

func TestWhatTheRulesForbidConvicts(t *testing.T) {
	for name, lie := range map[string]mafia.Statement{"a second role": iAm(doctor, 0), "a night to come": found(1, mafia.Town), "themselves": found(0, mafia.Town)} {
		r := newTable([]int{goon: 2, cop: 1, doctor: 1, townie: 3})
		r.says(0, iAm(cop, 0))
		if name == "a night to come" {
			lie.Phase.Number = 2
		}
		if r.says(0, lie); r.oddsNow().of[0] < 0.8 {
			t.Errorf("%s leaves odds of %g", name, r.oddsNow().of[0])
		}
	}
}
