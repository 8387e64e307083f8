package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

func TestDeductionsAreTrue(t *testing.T) {
	var s spy
	var dignified, held, suitors rule
	are := func(r *rule, deduced sim.Seats, role nobles.Role) {
		for seat := range deduced.All() {
			r.check(true, s.dealt[seat] == role)
		}
	}
	var table thread
	var diaries [sim.MaxPlayers]diary
	s.onVote = func(v nobles.View, _ sim.Seat) {
		d := &diaries[v.Seat()]
		if v.Phase().Number == 1 {
			table, *d = *ledgerOf(v, true), diary{}
		}
		table.catchUp(v.Public)
		d.catchUp(v)
		are(&dignified, table.dignified, nobles.Noble)
		are(&held, d.guardians, nobles.Guardian)
		are(&suitors, d.suitors, nobles.Renegade)
	}
	s.watch(t, "", experts...)
	dignified.want(t, "whoever survives the first vote is a noble")
	held.want(t, "a partner who outlasts a Breakup is a guardian")
	suitors.want(t, "a suitor is a renegade")
}

func TestEachBotUsesEveryAbility(t *testing.T) {
	for _, bot := range []nobles.Bot{casualBot, expertBot} {
		var used nobles.Abilities
		s := spy{onOrders: func(_ nobles.View, orders nobles.Orders) { used |= orders.Use }}
		s.watch(t, "", bot)
		if want := sim.SetOf(nobles.Breakup, nobles.Elope, nobles.NTR, nobles.Hold, nobles.Defend); used != want {
			t.Errorf("%s used the abilities %b, want %b", bot.Name, used, want)
		}
	}
}

func TestRenegadesStayWithTheirTrueLoves(t *testing.T) {
	for _, bot := range []nobles.Bot{casualBot, expertBot, untrained} {
		var stays rule
		s := spy{
			onOrders: func(v nobles.View, orders nobles.Orders) { stays.check(inLove(v), orders.Use == 0) },
			onAccept: func(v nobles.View, suitor sim.Seat) { stays.check(inLove(v), suitor == sim.NoSeat) },
		}
		s.watch(t, "", bot)
		stays.want(t, bot.Name)
	}
}

func TestACarefulCasualPlayer(t *testing.T) {
	var honest, spares, waits, faithful, pursues, aims rule
	s := spy{
		onTalk: func(v nobles.View, _ nobles.Floor, said []nobles.Statement) {
			for _, s := range said {
				honest.check(s.Topic == nobles.MyPartners, s.Seats == v.Partners())
				honest.check(s.Topic == nobles.MyLove, s.Target == v.TrueLove())
			}
		},
		onVote: func(v nobles.View, vote sim.Seat) {
			spares.check(v.Role() == nobles.Guardian && v.Listed().Len() > 4, !household(v).Has(vote))
		},
		onOrders: func(v nobles.View, orders nobles.Orders) {
			waits.check(v.Role() == nobles.Guardian && !single(v), (orders.Use != 0) == (v.Phase().Number >= 2))
			pursues.check(orders.Use.Has(nobles.Elope), orders.ElopeWith == v.TrueLove())
			pursues.check(orders.Use.Has(nobles.NTR), orders.NTROn == v.TrueLove())
		},
		onAccept: func(v nobles.View, suitor sim.Seat) {
			faithful.check(v.Role() == nobles.Guardian, (suitor != sim.NoSeat) == single(v))
		},
		onBarbecue: func(v nobles.View, target sim.Seat) {
			table := ledgerOf(v, false)
			couples := table.paired() & v.Listed() &^ v.Team() &^ table.doomed()
			aims.check(v.Phase().Number == 1 && couples != 0, couples.Has(target))
		},
	}
	s.watch(t, "bots.renegades.dials.error_rate=0 bots.guardians.dials.error_rate=0 bots.nobles.dials.error_rate=0", casualBot)
	honest.want(t, "tells the truth of its partners and its love")
	spares.want(t, "a guardian does not vote for its own couple")
	waits.want(t, "a guardian keeps Hold and Defend for the tests")
	faithful.want(t, "a guardian accepts NTR only when single")
	pursues.want(t, "a renegade aims at its true love")
	aims.want(t, "the noble barbecues a couple that the vote has not hit")
}

func TestTheUntrainedExpertKeepsItsAppointments(t *testing.T) {
	var kept, made int
	s := spy{onOrders: func(v nobles.View, orders nobles.Orders) {
		today := ledgerOf(v, true).today
		fiance := today.proposals.of(v.Seat())
		if v.Phase().Number == 1 && v.Role() == nobles.Renegade && !inLove(v) && today.engaged.Has(v.Seat()) {
			if made++; orders.Use.Has(nobles.Elope) && orders.ElopeWith == fiance {
				kept++
			}
		}
	}}
	s.watch(t, "", untrained)
	if made == 0 || kept < made*8/10 {
		t.Errorf("it kept %d of %d", kept, made)
	}
}

func TestEachFactionNeedsItsAbilities(t *testing.T) {
	games := sim.Span{Seed: 1, To: 4000}
	with := play(t, newSetup(t, "rules.renegade_goal=half"), games)
	for abilities, owners := range map[string]sim.Faction{"hold,defend": nobles.Guardians, "breakup,elope,ntr": nobles.Renegades} {
		low, _ := with.Wins(owners).Interval()
		without := play(t, newSetup(t, "rules.renegade_goal=half rules.without="+abilities), games)
		if _, high := without.Wins(owners).Interval(); high >= low {
			t.Errorf("without %s their owners win up to %.1f%%, and with them %.1f%% or more", abilities, 100*high, 100*low)
		}
	}
}
