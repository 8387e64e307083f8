package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A rule counts the cases that it was put to, so that it cannot pass by never coming up.
type rule struct{ cases, broken int }

func (r *rule) check(applies, holds bool) {
	if applies {
		r.cases++
		if !holds {
			r.broken++
		}
	}
}

func (r *rule) want(t *testing.T, what string) {
	t.Helper()
	if r.cases == 0 || r.broken > 0 {
		t.Errorf("%s: broken in %d of %d cases", what, r.broken, r.cases)
	}
}

func TestDeductionsAreTrue(t *testing.T) {
	var s spy
	var dignified, held, suitors, widowed rule
	are := func(r *rule, deduced sim.Seats, role nobles.Role) {
		for seat := range deduced.All() {
			r.check(true, s.dealt[seat] == role)
		}
	}
	s.onVote = func(_ nobles.View, p *player, _ sim.Seat) {
		are(&dignified, p.table.dignified, nobles.Noble)
		are(&held, p.diary.guardians, nobles.Guardian)
		are(&suitors, p.diary.suitors, nobles.Renegade)
	}
	s.watch(t, expertBot, "")
	dignified.want(t, "whoever survives the first vote is a noble")
	held.want(t, "a partner who outlasts a Breakup is a guardian")
	suitors.want(t, "a suitor is a renegade")

	s.onVote = func(v nobles.View, p *player, _ sim.Seat) {
		if v.Phase().Number == 2 { // on day 1, every claim of a partner is true
			are(&widowed, p.table.widowed, nobles.Renegade)
		}
	}
	s.watch(t, expertBot, "bots.guardians=casual") // an all-expert table never votes for a couple on day 1
	widowed.want(t, "whoever outlives a partner's vote is a renegade")
}

func TestExpertsUseEveryAbilityAndTopic(t *testing.T) {
	var used nobles.Abilities
	var said sim.Set[nobles.Topic]
	s := spy{onOrders: func(v nobles.View, _ *player, orders nobles.Orders) {
		used |= orders.Use
		for post := range v.Board(new(nobles.Cursor)) {
			said = said.With(post.Statement.Topic)
		}
	}}
	s.watch(t, expertBot, "")
	if want := sim.SetOf(nobles.Breakup, nobles.Elope, nobles.NTR, nobles.Hold, nobles.Defend); used != want {
		t.Errorf("used the abilities %b, want %b", used, want)
	}
	for topic := nobles.IAm; topic <= nobles.VoteMeOut; topic++ {
		if !said.Has(topic) {
			t.Errorf("never posted on topic %d", topic)
		}
	}
}

func TestTheDialSetsTheNightOfHold(t *testing.T) {
	for changes, want := range map[string]sim.Set[uint8]{
		"bots.guardians.dials.hold_night=1":                            sim.SetOf[uint8](1),
		"bots.guardians.dials.hold_night=2":                            sim.SetOf[uint8](2),
		"bots.guardians.dials.hold_night=1.5":                          sim.SetOf[uint8](1, 2),
		"bots.guardians.dials.hold_night=2 rules.hold_every=1":         sim.SetOf[uint8](1, 2),
		"bots.guardians.dials.hold_night=2 rules.guardians_win_from=3": sim.SetOf[uint8](1),
	} {
		var nights sim.Set[uint8]
		s := spy{onOrders: func(v nobles.View, _ *player, orders nobles.Orders) {
			// A guardian who is single on night 1 holds when next in a couple, whatever the dial says.
			if night := v.Phase().Number; night <= 2 && v.Marks() == 0 && orders.Use.Has(nobles.Hold) {
				nights = nights.With(night)
			}
		}}
		s.watch(t, expertBot, changes)
		if nights != want {
			t.Errorf("%s: held on the nights %b, want %b", changes, nights, want)
		}
	}
}

func TestExpertGuardians(t *testing.T) {
	var sparesOwn, savesDefend, takesTurns, refuses rule
	var s spy
	s.onVote = func(v nobles.View, _ *player, vote sim.Seat) {
		sparesOwn.check(v.Role() == nobles.Guardian && v.Listed() != household(v), !household(v).Has(vote))
	}
	s.onOrders = func(v nobles.View, p *player, orders nobles.Orders) {
		if v.Open().Has(nobles.Defend) {
			savesDefend.check(!p.table.tested(), !orders.Use.Has(nobles.Defend))
			partner := v.Partners().First()
			takesTurns.check(p.table.firstTest() && s.dealt[partner] == nobles.Guardian,
				orders.Use.Has(nobles.Defend) == (v.Seat() < partner))
		}
	}
	s.watch(t, expertBot, "rules.partners_know=role rules.without=elope")
	sparesOwn.want(t, "never votes for its own couple")
	savesDefend.want(t, "keeps Defend for a night that counts")
	takesTurns.want(t, "takes turns at Defend with another guardian")

	s = spy{onAccept: func(v nobles.View, suitor sim.Seat) {
		refuses.check(v.Role() == nobles.Guardian, suitor == sim.NoSeat)
	}}
	s.watch(t, expertBot, "rules.renegade_goal=one bots.guardians.dials.consent=1")
	refuses.want(t, "refuses an NTR that would win for the renegades")
}

func TestRenegadesStayWithTheirTrueLoves(t *testing.T) {
	for _, bot := range []nobles.Bot{casualBot, expertBot} {
		var stays rule
		s := spy{
			onOrders: func(v nobles.View, _ *player, orders nobles.Orders) { stays.check(inLove(v), orders.Use == 0) },
			onAccept: func(v nobles.View, suitor sim.Seat) { stays.check(inLove(v), suitor == sim.NoSeat) },
		}
		s.watch(t, bot, "")
		stays.want(t, bot.Name)
	}
}

func TestExpertRenegadesKeepTheirAppointments(t *testing.T) {
	var keeps rule
	s := spy{onOrders: func(v nobles.View, p *player, orders nobles.Orders) {
		fiance := p.table.today.proposals.of(v.Seat())
		keeps.check(v.Open().Has(nobles.Elope) && p.table.today.engaged.Has(v.Seat()) && fiance != p.table.hit,
			orders.Use.Has(nobles.Elope) && orders.ElopeWith == fiance)
	}}
	s.watch(t, expertBot, "bots.renegades.dials.candour=0 rules.vote_result=dawn rules.marks_to_convert=9 roles.guardian=1")
	keeps.want(t, "elopes as promised")
}

func TestExpertNobles(t *testing.T) {
	var together, aims rule
	s := spy{
		onVote: func(v nobles.View, _ *player, vote sim.Seat) {
			for post := range v.Chat(new(nobles.Cursor)) {
				together.check(post.Day == v.Phase().Number, vote == post.Statement.Target)
			}
		},
		onBarbecue: func(v nobles.View, p *player, target sim.Seat) {
			worthHitting := v.Listed() &^ v.Team() &^ p.table.doomed()
			aims.check(worthHitting != 0, worthHitting.Has(target))
		},
	}
	s.watch(t, expertBot, "")
	together.want(t, "converts vote as the chat agreed")
	aims.want(t, "the barbecue is not wasted on a noble or on the day's dead")
}

func TestEachFactionNeedsItsMainAbilities(t *testing.T) {
	games := sim.Span{Seed: 1, To: 30_000}
	with := play(t, newSetup(t, ""), games)
	for ability, owners := range map[string]sim.Faction{
		"hold": nobles.Guardians, "defend": nobles.Guardians, "breakup": nobles.Renegades, "ntr": nobles.Renegades,
	} {
		low, _ := with.Wins(owners).Interval()
		if _, high := play(t, newSetup(t, "rules.without="+ability), games).Wins(owners).Interval(); high >= low {
			t.Errorf("without %s its owners win up to %.1f%%, and with it %.1f%% or more", ability, 100*high, 100*low)
		}
	}
}
