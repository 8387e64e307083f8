package starbots

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

var (
	nightOne = sim.Phase{Number: 1, Night: true}
	iAmCop   = star.Statement{Topic: star.IAm, Role: star.Cop}
)

func result(topic star.Topic, target sim.Seat) star.Statement {
	return star.Statement{Topic: topic, Phase: nightOne, Deed: star.Deed{Target: target}}
}

func sawKnife(actor sim.Seat) star.Statement {
	return star.Statement{Topic: star.SawOrder, Phase: nightOne, Deed: star.Deed{Actor: actor, Ability: star.Knife, Target: 12}}
}

// dayOneOf returns the deduction of a usual table of 13 as day 1 opens, with nobody out. It has the untrained beliefs.
func dayOneOf(stars int) *deduction {
	rules := star.Rules{Dealt: [...]int{star.Killer: 2, star.Cop: 1, star.Doctor: 1, star.Townie: 9}, Stars: stars}
	d := newDeduction(rules)
	d.Reset()
	d.judge.Policy = Model.Untrained().Brain().Policy(new(sim.Commons), star.Town, traitsOf(&rules))
	d.day = 1
	d.lots.Roll(sim.NewRand(1), d.alive)
	d.reckon()
	return d
}

func (d *deduction) told(speaker sim.Seat, statements ...star.Statement) []float32 {
	for _, s := range statements {
		d.notePost(&star.Post{Speaker: speaker, Day: 1, Statement: s})
	}
	d.reckon()
	return slices.Clone(d.odds[:d.everyone.Len()])
}

func TestClaimsAreBelievedUntilContested(t *testing.T) {
	d := dayOneOf(1)
	if before, after := d.told(0), d.told(5, result(star.IsKiller, 6)); !slices.Equal(before, after) {
		t.Errorf("a result from one who claims no role moved the odds to %.2f", after)
	}
	odds := d.told(0, iAmCop, result(star.IsKiller, 1))
	if odds[0] > 0.05 || odds[1] < 0.9 || d.plan != 1 || d.commonOpinion().accused != 1<<1 {
		t.Errorf("an uncontested cop is not believed: odds %.2f", odds)
	}
	uncontested, odds := odds[0], d.told(1, iAmCop)
	if odds[0]+odds[1] < 0.99 || odds[0] < 2*uncontested || d.commonOpinion().contested != 0b11 {
		t.Errorf("of two who claim the one cop, either may lie and one must: odds %.2f", odds)
	}
}

func TestSayingItAgainAddsNothing(t *testing.T) {
	for name, said := range map[string][]star.Statement{
		"a report":       {sawKnife(3)},
		"an alibi":       {{Topic: star.SawNoHarm, Phase: nightOne, Seats: 1 << 3}},
		"a list":         {{Topic: star.SawTrigger, Phase: nightOne, Seats: 1 << 3}},
		"a cop's result": {iAmCop, result(star.IsTown, 3)},
	} {
		d := dayOneOf(1)
		silence, once := d.told(0), d.told(0, said...)
		if again := d.told(0, slices.Repeat(said, 5)...); slices.Equal(silence, once) || !slices.Equal(once, again) {
			t.Errorf("%s: the odds went from %.2f to %.2f, and then to %.2f", name, silence, once, again)
		}
	}
}

func TestWhatTheRulesMakeImpossibleConvictsItsSpeaker(t *testing.T) {
	for name, c := range map[string]struct {
		stars int
		said  []star.Statement
	}{
		"a report with no ★ in the game": {0, []star.Statement{sawKnife(3)}},
		"an empty list":                  {1, []star.Statement{{Topic: star.SawTrigger, Phase: nightOne}}},
		"more reports than taps":         {1, []star.Statement{sawKnife(3), sawKnife(4)}},
		"a night to come":                {1, []star.Statement{{Topic: star.SawNoHarm, Phase: sim.Phase{Number: 2, Night: true}, Seats: 1 << 3}}},
		"two roles":                      {1, []star.Statement{iAmCop, {Topic: star.IAm, Role: star.Doctor}}},
		"a cop's check of themselves":    {1, []star.Statement{iAmCop, result(star.IsTown, 7)}},
	} {
		if d := dayOneOf(c.stars); d.told(7, c.said...)[7] < 0.99 || d.plan != 7 {
			t.Errorf("%s: the speaker has odds %.2f, and the table votes for %v", name, d.odds[7], d.plan)
		}
	}
}

// A killer can hold a ★ as well as anyone, and can always choose the words that sound best.
func TestAListEarnsItsSpeakerNoTrust(t *testing.T) {
	for list := sim.Seats(2); list < 16; list += 2 {
		d := dayOneOf(1)
		before := d.told(0)[0]
		if after := d.told(0, star.Statement{Topic: star.SawTrigger, Phase: nightOne, Seats: list})[0]; after < before-1e-4 {
			t.Errorf("the list %b took its speaker's odds from %.3f to %.3f", list, before, after)
		}
	}
}
