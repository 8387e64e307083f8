package noblesbots

import (
	"fmt"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// Version 0.1.0 wrote these into scenarios, which must keep opening.
var firstDials = []struct {
	bot, faction, key string
	usual, min, max   float64
}{
	{"casual", "renegades", "error_rate", 0.15, 0, 1},
	{"casual", "guardians", "error_rate", 0.15, 0, 1},
	{"casual", "nobles", "error_rate", 0.15, 0, 1},
	{"expert", "renegades", "breakup_night", 1.4, 1, 3},
	{"expert", "renegades", "stall_night", 2, 1, 3},
	{"expert", "renegades", "candour", 0.05, 0, 1},
	{"expert", "renegades", "secrecy", 0.7, 0, 1},
	{"expert", "guardians", "hold_night", 1.15, 1, 3},
	{"expert", "guardians", "patience", 1, 0, 1},
	{"expert", "guardians", "bluff", 1, 0, 1},
	{"expert", "guardians", "consent", 0.5, 0, 1},
	{"expert", "guardians", "haste", 1, 0, 1},
	{"expert", "nobles", "trust", 0.5, 0, 1},
	{"expert", "nobles", "gamble", 1, 0, 1},
}

// The expert may already play as one end of a dial would have it, so the ends are held against each other.
func TestEachFirstDialIsNeutralAtItsDefaultAndChangesPlayBetweenItsEnds(t *testing.T) {
	tally := func(changes string) sim.Tally { return *play(t, newSetup(t, changes), sim.Span{Seed: 1, To: 500}) }
	unturned := map[string]sim.Tally{"casual": tally("bots=casual"), "expert": tally("bots=expert")}
	for _, dial := range firstDials {
		at := func(x float64) sim.Tally {
			return tally(fmt.Sprintf("bots=%s bots.%s.dials.%s=%v", dial.bot, dial.faction, dial.key, x))
		}
		if at(dial.usual) != unturned[dial.bot] {
			t.Errorf("%s changes play at its default", dial.key)
		}
		if at(dial.min) == at(dial.max) {
			t.Errorf("%s plays the same games at both ends", dial.key)
		}
	}
}

func TestANightDialSetsTheNight(t *testing.T) {
	hope := func(v nobles.View) bool {
		table := ledgerOf(v, true)
		return v.Listed().Has(v.TrueLove()) && v.TrueLove() != table.hit
	}
	for _, c := range []struct {
		dial    string
		ability nobles.Ability
		applies func(nobles.View) bool
	}{
		{"guardians.dials.hold_night", nobles.Hold, func(nobles.View) bool { return true }},
		{"renegades.dials.breakup_night", nobles.Breakup, func(v nobles.View) bool { return !inLove(v) && hope(v) && !lovesTheFirstHit(v) }},
		{"renegades.dials.stall_night", nobles.Breakup, func(v nobles.View) bool { return !inLove(v) && !hope(v) }},
	} {
		for _, test := range []uint8{2, 3} {
			for at, want := range map[int]struct {
				until uint8
				uses  bool
			}{1: {test - 1, true}, 2: {test - 1, false}, 3: {test, false}} {
				if at == 2 && c.dial == "renegades.dials.stall_night" { // its default
					continue
				}
				var r rule
				s := spy{onOrders: func(v nobles.View, orders nobles.Orders) {
					r.check(v.Phase().Number <= want.until && v.Open().Has(c.ability) && c.applies(v), orders.Use.Has(c.ability) == want.uses)
				}}
				changes := fmt.Sprintf("bots.%s=%d rules.guardians_win_from=%d", c.dial, at, test)
				s.watch(t, changes, experts...)
				r.want(t, changes)
			}
		}
	}
}

// lovesTheFirstHit reports whether the player's love is the one who, by surviving day 1, would be shown to be a noble.
func lovesTheFirstHit(v nobles.View) bool {
	return slices.Collect(v.Polls(new(nobles.Cursor)))[0].Leaders == v.TrueLove().Set()
}

func TestTheEndsOfAChanceDialAreNeverAndAlways(t *testing.T) {
	var r rule
	// On the game's first post anyone but a partner can be proposed to.
	firstProposal := func(toLove bool) spy {
		return spy{onTalk: func(v nobles.View, _ nobles.Floor, said []nobles.Statement) {
			if v.Role() == nobles.Renegade && !inLove(v) && v.Phase().Number == 1 && len(said) > 0 && len(postsOn(v, 1)) == 1 {
				r.check(isProposal(&said[0]), (said[0].Target == v.TrueLove()) == toLove)
			}
		}}
	}
	proposes := func(want bool, who func(nobles.View) bool) spy {
		return spy{onTalk: func(v nobles.View, floor nobles.Floor, said []nobles.Statement) {
			proposal := len(said) > 0 && isProposal(&said[0])
			sureOfAChoice := !floor.LastWords() && floor.Round() == 0 && len(postsOn(v, v.Phase().Number))+4 < v.Listed().Len()
			r.check(who(v) && (!want || sureOfAChoice), proposal == want)
		}}
	}
	guardian := func(v nobles.View) bool { return v.Role() == nobles.Guardian }
	newlywed := func(v nobles.View) bool {
		var d diary
		d.catchUp(v)
		return v.Role() == nobles.Renegade && v.Partners()&d.newcomers != 0
	}
	consents := func(want bool) spy {
		return spy{onAccept: func(v nobles.View, suitor sim.Seat) {
			r.check(guardian(v) && single(v), (suitor != sim.NoSeat) == want)
		}}
	}
	roastsTheEngaged := func(want bool, night, day uint8) spy {
		return spy{onBarbecue: func(v nobles.View, target sim.Seat) {
			engaged := engagedOn(v, day) & v.Listed()
			r.check(v.Phase().Number == night && engaged != 0 && engaged != v.Listed(), engaged.Has(target) == want)
		}}
	}
	for dial, s := range map[string]spy{
		"renegades.dials.candour=0": firstProposal(false),
		"renegades.dials.candour=1": firstProposal(true),
		"renegades.dials.secrecy=0": proposes(false, newlywed),
		"renegades.dials.secrecy=1": proposes(true, newlywed),
		"guardians.dials.bluff=0":   proposes(false, guardian),
		"guardians.dials.consent=0": consents(false),
		"guardians.dials.consent=1": consents(true),
		"guardians.dials.haste=0": {onOrders: func(v nobles.View, orders nobles.Orders) {
			both := sim.SetOf(nobles.Hold, nobles.Defend)
			r.check(v.Phase().Number == 2 && v.Open() == both, orders.Use != both)
		}},
		"guardians.dials.patience=0": {onOrders: func(v nobles.View, orders nobles.Orders) {
			r.check(v.Phase().Number == 2 && v.Open().Has(nobles.Defend) && engagedOn(v, 1) != 0, orders.Use.Has(nobles.Defend))
		}},
		"nobles.dials.trust=0":  roastsTheEngaged(false, 1, 1),
		"nobles.dials.trust=1":  roastsTheEngaged(true, 1, 1),
		"nobles.dials.gamble=0": roastsTheEngaged(true, 2, 1),
	} {
		r = rule{}
		s.watch(t, "bots."+dial, experts...)
		r.want(t, dial)
	}
}
