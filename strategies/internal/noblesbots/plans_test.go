package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var planners = []nobles.Bot{casualBot, expertBot, untrained}

func TestUnderThePactARenegadeLovesTheSeatBesideIt(t *testing.T) {
	const oddOneOut sim.Seat = 10
	for _, bot := range planners {
		var on, off rule
		neighbourly := func(r *rule) *spy {
			return &spy{onLove: func(v nobles.View, love sim.Seat) { r.check(v.Seat() != oddOneOut, love/2 == v.Seat()/2) }}
		}
		neighbourly(&on).watch(t, "plans.pact=on", bot)
		on.want(t, bot.Name)
		if neighbourly(&off).watch(t, "", bot); off.broken < off.cases*8/10 || off.cases == 0 {
			t.Errorf("%s, with no pact, loves someone else only in %d of %d cases", bot.Name, off.broken, off.cases)
		}
	}
}

func TestUnderThePactACasualRenegadeElopesOnlyOnceBothCanBeFree(t *testing.T) {
	var waits, elopes rule
	s := spy{onOrders: func(v nobles.View, orders nobles.Orders) {
		if v.Role() == nobles.Renegade && !inLove(v) && v.Listed().Has(v.TrueLove()) {
			waits.check(v.Phase().Number == 1 && !single(v), orders.Use == sim.SetOf(nobles.Breakup))
			elopes.check(v.Phase().Number == 2, orders.Use.Has(nobles.Elope) && orders.ElopeWith == v.TrueLove())
		}
	}}
	s.watch(t, "plans.pact=on bots.renegades.dials.error_rate=0", casualBot)
	waits.want(t, "only breaks up on night 1")
	elopes.want(t, "elopes on night 2")
}

func TestOnlyAWalkoutThatCanWorkMakesAnyoneAbstain(t *testing.T) {
	for changes, walkout := range map[string]bool{"": false, "plans.walkout=on": true, "plans.walkout=on rules.red_card=forfeits": false} {
		for _, bot := range planners {
			var abstains rule
			s := spy{onVote: func(v nobles.View, vote sim.Seat) {
				abstains.check(true, (vote == sim.NoSeat) == (walkout && v.Role() == nobles.Renegade && !inLove(v)))
			}}
			s.watch(t, changes, bot)
			abstains.want(t, bot.Name+" "+changes)
		}
	}
}

func TestAReplayExplainsThePlans(t *testing.T) {
	for changes, reason := range map[string]string{"plans.pact=on": "By the pact", "plans.walkout=on": "until a red card"} {
		for spec, want := range map[string]bool{changes: true, "": false} {
			if got := explains(t, newSetup(t, spec), reason); got != want {
				t.Errorf("with %q, a replay says %q: %v", spec, reason, got)
			}
		}
	}
}

func TestAReplayExplainsAskingToBeVotedOutByRulesThatAreInPlay(t *testing.T) {
	for ability, reason := range map[string]string{"dignity": "I survive a vote", "martyr": "may go too"} {
		for spec, want := range map[string]bool{"": true, "rules.without=" + ability: false} {
			if got := explains(t, newSetup(t, spec), reason); got != want {
				t.Errorf("with %q, a replay says %q: %v", spec, reason, got)
			}
		}
	}
}
