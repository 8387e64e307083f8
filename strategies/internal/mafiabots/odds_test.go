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
	mason
	villager
)

// newTable returns the council of day 2 at a table of seven, with two goons, after a night in which nobody died.
func newTable(deals ...[]int) *council {
	power := func(effect mafia.Effect) mafia.Card {
		return mafia.Card{Abilities: sim.SetOf[mafia.Ability](1), Powers: []mafia.Power{1: {Do: sim.SetOf(effect), Uses: sim.Unlimited, Only: mafia.Schedule{First: 1, Last: 99, Step: 1}}}}
	}
	rules := &mafia.Rules{Deals: deals,
		Cards: []mafia.Card{goon: {Faction: mafia.Mafia}, cop: power(mafia.Inspect), doctor: power(mafia.Protect), mason: {KnowEachOther: true}, villager: {}}}
	for role := range rules.Cards {
		rules.Cards[role].AppearsAs = mafia.Role(role)
	}
	c := newCouncil(rules)
	c.Reset()
	c.judge.Policy = Trained.Policy(new(sim.Commons), mafia.Town, c.traits)
	c.phase, c.lastNight, c.nights[1] = sim.Phase{Number: 2}, 1, night{alive: c.alive}
	c.looks = sim.Impressions{1, 1, 1, 1, 1, 1, 1}
	c.oddsNow()
	return c
}

var copOnly, doctorOnly = []int{goon: 2, cop: 1, villager: 4}, []int{goon: 2, doctor: 1, villager: 4}

func found(target sim.Seat, faction sim.Faction) mafia.Event {
	return mafia.Event{Kind: mafia.FoundFaction, Phase: sim.Phase{Number: 1, Night: true}, Order: mafia.Order{Ability: 1, Target: target}, Faction: faction}
}

// oddsNow returns the odds once whoever knows of a false claim has had to say so.
func (c *council) oddsNow() [7]float32 {
	c.weighWords()
	c.call(c.filled, 0)
	c.reckon()
	c.count(&c.odds, &c.census)
	c.look(sim.NoSeat)
	return [7]float32(c.odds[:])
}

func (c *council) turnOver(seat sim.Seat, role mafia.Role) {
	c.alive = c.alive.Without(seat)
	c.shows(seat, sim.SetOf(role))
}

func TestOddsAgreeWithCountingEveryTeam(t *testing.T) {
	c, dice := newTable(copOnly), sim.NewRand(1)
	c.alive = c.alive.Without(6)
	for seat := range c.Players() {
		c.guilt[seat], c.looks[seat] = 0.1+3*dice.Float64(), float32(1+dice.IntN(4))/2
	}
	var want [7]float64
	total := 0.0
	for a := range 7 {
		for b := range a {
			weight := c.guilt[a] * c.guilt[b] * float64(c.looks[a]*c.looks[b])
			want[a], want[b], total = want[a]+weight, want[b]+weight, total+weight
		}
	}
	got := c.oddsNow()
	for seat := range c.alive.All() {
		if math.Abs(float64(got[seat])-want[seat]/total) > 1e-6 {
			t.Errorf("seat %d: %g, want %g", seat, got[seat], want[seat]/total)
		}
	}
}

func TestClaimsMustFitOneDeal(t *testing.T) {
	c := newTable(copOnly, doctorOnly)
	c.readClaim(0, cop, 0, 0)
	c.readReport(0, found(2, mafia.Town), 0)
	if odds := c.oddsNow(); odds[0] > 0.1 || !c.filled.Has(doctor) {
		t.Errorf("a claim that nobody disputes leaves odds of %g", odds[0])
	}
	c.readClaim(1, doctor, 0, 0)
	if odds := c.oddsNow(); odds[0]+odds[1] < 0.999 {
		t.Errorf("no deal has both roles, but their claimants' odds are %g and %g", odds[0], odds[1])
	}
	c.turnOver(1, doctor)
	if odds := c.oddsNow(); odds[0] < 0.999 {
		t.Errorf("once the doctor is shown, the cop's odds are %g", odds[0])
	}
}

func TestTalkIsCheap(t *testing.T) {
	c := newTable(copOnly)
	before := c.oddsNow()
	if c.readReport(0, found(1, mafia.Mafia), 0); c.oddsNow() != before {
		t.Error("a report counts from one who claims no role")
	}
	if c.readClaim(6, villager, 0, 0); c.oddsNow()[6] < before[6] {
		t.Error("to say unasked that one is plain earns trust")
	}
	c.readClaim(0, cop, 0, 0)
	c.readReport(0, found(1, mafia.Town), 0)
	once := c.oddsNow()
	if c.readReport(0, found(1, mafia.Town), 0); c.oddsNow()[1] < 0.9*once[1] || once[1] > once[2]/4 {
		t.Errorf("a report counts twice, or does not clear: %g against %g", once[1], once[2])
	}
	if c.turnOver(0, goon); c.oddsNow()[1] < 0.7*c.oddsNow()[2] {
		t.Errorf("a liar's word leaves %g against %g", c.odds[1], c.odds[2])
	}
}

func TestWhatTheRulesForbidConvicts(t *testing.T) {
	tomorrow := found(1, mafia.Town)
	tomorrow.Phase.Number = 2
	for name, lie := range map[string]func(*council){
		"a second role":    func(c *council) { c.readClaim(0, cop, 0, 0); c.readClaim(0, mason, 0b10, 0) },
		"a night to come":  func(c *council) { c.readClaim(0, cop, 0, 0); c.readReport(0, tomorrow, 0) },
		"themselves":       func(c *council) { c.readClaim(0, cop, 0, 0); c.readReport(0, found(0, mafia.Town), 0) },
		"too many fellows": func(c *council) { c.readClaim(0, mason, 0b110, 0) },
	} {
		c := newTable([]int{goon: 2, cop: 1, mason: 2, villager: 2})
		if lie(c); c.oddsNow()[0] < 0.9 {
			t.Errorf("%s leaves odds of %g", name, c.odds[0])
		}
	}
}

func TestNobodyVotesWithALiar(t *testing.T) {
	const seer, liar, target = 0, 1, 2
	c := newTable(copOnly)
	c.readClaim(seer, cop, 0, 0)
	c.readReport(seer, found(3, mafia.Town), 0)
	c.readClaim(liar, cop, 0, 0)
	c.readReport(liar, found(target, mafia.Mafia), 0)
	c.oddsNow()
	for _, c.verdict = range []sim.Seat{seer, target} {
		for _, voter := range []sim.Seat{seer, target} {
			if vote := c.stance(voter, c.alive.Without(voter)); vote != liar {
				t.Errorf("with the verdict on %d, %d votes for %d", c.verdict, voter, vote)
			}
		}
	}
}

func TestManyLiarsDoNotSplitTheTown(t *testing.T) {
	const seer, liar, otherLiar, target = 0, 1, 2, 3
	c := newTable(copOnly)
	for _, seat := range []sim.Seat{seer, liar, otherLiar} {
		c.readClaim(seat, cop, 0, 0)
	}
	c.readReport(liar, found(target, mafia.Mafia), 0)
	c.oddsNow()
	if c.verdict = otherLiar; c.stance(target, c.alive.Without(target)) != otherLiar {
		t.Error("one who was falsely accused takes another liar for an ally")
	}
}

func TestAPleaCountsOnlyWhileAPowerIsHidden(t *testing.T) {
	for _, hidden := range []bool{true, false} {
		c := newTable(copOnly)
		if !hidden {
			c.turnOver(6, cop)
		}
		c.verdict, c.waiting = 0, false
		c.readClaim(0, villager, 0, 0)
		if c.weighWords(); c.pleaded.Has(0) != hidden || !hidden && c.guilt[0] != 1 {
			t.Errorf("with a power hidden %t, the plea leaves a guilt of %g", hidden, c.guilt[0])
		}
	}
}

// At a mixed table no expert may be awake at night, and then the last game's suspects would stand in for that night's.
func TestANewGameForgetsTheLastOnesSuspects(t *testing.T) {
	c := newTable(copOnly)
	c.cues[mostSuspect] = 1
	if c.Reset(); c.sightOf(1).cues[mostSuspect] != 0 {
		t.Error("a suspect is carried over")
	}
}
