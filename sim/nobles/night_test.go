package nobles

import (
	"testing"
)

func TestN6SinglesAreMarkedAtNightfall(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.skipTo("")
	s.Want("told r0", "r0 marked")
	s.Want("marks r1,g1,n", "0")
}

func TestN6ConversionAtNightfallComesBeforeOrders(t *testing.T) {
	s := deal(t, everyKind, "", "rules.marks_to_convert=1")
	s.skipTo("n absent; r0 barbecue r2")
	s.Offered("r0", "orders", "")
	s.Want("out", "r2")
}

func TestN6NightfallCanEndTheGame(t *testing.T) {
	s := deal(t, "r0 r1+g1 n", "r1 love g1", "rules.marks_to_convert=1")
	s.skipTo("")
	s.Want("result", "renegades true_love 1")
	s.Offered("n", "barbecue", "")
}

func TestN6LostLove(t *testing.T) {
	const loves = "r1 love r0; r2 love n; r3 love g2"
	s := deal(t, everyKind, loves, "rules.lost_love=stuck")
	s.day("all vote r0")
	s.night("")
	s.Offered("r1,r2", "love", "")

	s = deal(t, everyKind, loves, "rules.lost_love=repick")
	s.day("all vote r0")
	s.night("r1 absent; r1 love g3; r2 love r0")
	s.Offered("r1", "love", "r0 g1 r2 r3 g2 g3 n")
	s.Offered("r0,r3", "love", "")
	s.Want("love r1", "g3")
	s.skipTo("r2 love g1")
	s.Offered("r2", "love", "r1 g1 r3 g2 g3 n")
}

func TestN6RepickComesAfterTheMarksAndBeforeTheCheck(t *testing.T) {
	s := deal(t, "g0 r1+g1 n", "r1 love g0", "rules.lost_love=repick rules.marks_to_convert=1")
	s.skipTo("r1 love g1")
	s.Want("result", "renegades true_love 1")
	s.Offered("r1", "orders", "")
}

func TestN7N8WhatEachPlayerMayOrder(t *testing.T) {
	s := deal(t, "g0 "+everyKind, "", "")
	s.skipTo("")
	s.Offered("r0", "orders", "elope ntr")
	s.Offered("r1,r2", "orders", "breakup elope")
	s.Offered("g0", "orders", "hold")
	s.Offered("g1,g2", "orders", "hold defend")
	s.Offered("n", "orders", "")
}

func TestN7N8WithoutTakesAnOrderAway(t *testing.T) {
	for _, test := range []struct{ without, who, left string }{
		{"breakup", "r1", "elope"}, {"elope", "r1", "breakup"}, {"ntr", "r0", "elope"},
		{"hold", "g1", "defend"}, {"defend", "g1", "hold"}, {"hold,defend", "g1", ""},
	} {
		s := deal(t, everyKind, "", "rules.without="+test.without)
		s.skipTo("")
		s.Offered(test.who, "orders", test.left)
	}
}

func TestN8HoldEvery(t *testing.T) {
	for setting, wait := range map[string]int{"1": 0, "2": 1, "5": 4} {
		s := deal(t, "g0 "+everyKind, "", long+"rules.hold_every="+setting)
		s.skipTo("g0,g1 hold")
		for range wait {
			s.skipTo("")
			s.Offered("g0", "orders", "")
			s.Offered("g1", "orders", "defend")
		}
		s.skipTo("g0,g1 hold")
	}
}

func TestN8ASingleGuardiansHoldBlocksNothing(t *testing.T) {
	s := deal(t, "g0 "+everyKind, "", long)
	s.skipTo("g0 hold; r0 ntr g0; g0 accept r0")
	s.Want("partners g0", "r0")
	s.skipTo("")
	s.Offered("g0", "orders", "defend") // new partners do not end the wait
}

func TestN8DefendLastsUntilTheNextNightfall(t *testing.T) {
	s := deal(t, everyKind, "", long)
	s.skipTo("g1 defend; n barbecue r1")
	s.day("all vote g1")
	s.Want("out", "")
	s.night("n barbecue r1")
	s.Want("out", "r1 g1")
}

func TestN8DefendCoversTheOldPartnerAndNotTheNew(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.skipTo("g1 defend; r0 ntr g1; g1 accept r0; n barbecue r1")
	s.Want("out", "")
	s.day("all vote r0")
	s.Want("out", "r0") // and g1, under Defend, is no martyr
	s.Want("told g1", "g1 with -; g1 marked")
}

func TestN9FailedSkill(t *testing.T) {
	for setting, want := range map[string][2]string{"spent": {}, "refunded": {"elope ntr", "breakup elope"}} {
		s := deal(t, everyKind, "", "rules.failed_skill="+setting)
		s.skipTo("r0 ntr g2; r0,r1 elope g3; r1 breakup; g1 hold; g1 defend")
		s.skipTo("")
		s.Offered("r0", "orders", want[0])
		s.Offered("r1", "orders", want[1])
		s.Offered("g1", "orders", "")
	}
}

func TestN9AnyChangeOfPartnersGivesEverythingBack(t *testing.T) {
	s := deal(t, everyKind, "", long)
	s.skipTo("r0,r1,r2 elope n; r0 ntr g2; g2 accept r0; g2,g1 defend; r1 breakup; n barbecue r3")
	s.skipTo("")
	s.Offered("r0", "orders", "breakup elope")
	s.Offered("g2", "orders", "hold defend")
	s.Offered("r1,r2", "orders", "elope ntr")
}

func TestN10BarbecueMayNameAnyoneListed(t *testing.T) {
	s := deal(t, everyKind+" n2", "", "")
	s.skipTo("n barbecue n2")
	s.Offered("n", "barbecue", "r0 r1 g1 r2 r3 g2 g3 n n2")
	s.Offered("n2", "barbecue", "")
	s.Want("told n2", "n barbecue n2")
	s.Want("out", "n2")
}

func TestN10TheLongestStandingNoblePresentSpeaks(t *testing.T) {
	// g0 and r0 join at nightfall, and r2, who sits lower, after the barbecue.
	for absent, speaker := range map[string]string{"r1": "n1", "n1": "n2", "n1,n2": "g0", "n1,n2,g0": "r0", "n1,n2,g0,r0": "r2"} {
		s := deal(t, "r2+r3 g0 r0 r1+g1 g2+g3 n1 n2", "", "rules.marks_to_convert=1")
		s.skipTo("n1 barbecue r3")
		s.skipTo(absent + " absent; " + speaker + " barbecue g2")
		s.Want("out", "r3 g2 g3")
	}
}

func TestN10ADeadNobleDoesNotSpeakAndWithNoneThereIsNoBarbecue(t *testing.T) {
	s := deal(t, everyKind+" n2", "", "rules.without=dignity")
	s.day("all vote n")
	s.night("n2 barbecue n2")
	s.skipTo("")
	s.Want("out", "n n2")
	s.Want("result", "guardians quiet_night 2")
}

func TestN11TargetLearnsWhoAskedAndAcceptsAtMostOne(t *testing.T) {
	s := deal(t, "r9 "+everyKind, "", "")
	s.skipTo("r0,r9 ntr g2; g2 accept r0")
	s.Offered("g2", "accept", "r9 r0")
	s.Want("told g2", "g2 asked by r9 r0; g2 accepts r0; g2 with r0")
	s.Want("told r9", "r9 marked; r9 ntr g2")
}

func TestN11NoblesAndTheDeadAreNotAsked(t *testing.T) {
	s := deal(t, "r9 "+everyKind, "", "")
	s.day("all vote r2")
	s.night("r0 ntr n; r9 ntr r2")
	s.Offered("n,r2", "accept", "")
	s.Want("told n", "n barbecue n")
	s.Want("told r2", "")
}

func TestN13BarbecueComesAfterTheCouples(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.skipTo("r0 ntr g1; g1 accept r0; n barbecue r0")
	s.Want("out", "r0 g1")
}

func TestN14VoteResultAtDawn(t *testing.T) {
	s := deal(t, everyKind, "", "rules.vote_result=dawn")
	s.day("all vote r2")
	s.Want("announced", "")
	s.Want("unlisted", "")
	s.Want("told r3", "r3 with -; r3 marked")
	s.night("r3 elope r2; r0 ntr r2; n barbecue g2; r2 say noble")
	s.Offered("r2", "orders", "")
	s.Want("announced", "by day r2; by night g2 g3")
	s.Want("unlisted", "r2 g2 g3")
	s.Offered("r2,g2,g3", "talk", "last words")
	s.Offered("r3", "talk", "")
	s.Want("board", "r2")
	s.day("")
	s.Offered("r2", "talk", "")
}

func TestN14BarbecueOnTheUnannouncedDeadDoesNothing(t *testing.T) {
	s := deal(t, everyKind, "", "")
	s.day("all vote r2")
	s.night("n barbecue r2")
	s.Want("announced", "by day r2; by night -")
}

func TestN14VoteResultAtDusk(t *testing.T) {
	s := deal(t, everyKind, "", "rules.vote_result=dusk")
	s.day("all vote r2")
	s.Want("announced", "by day r2")
	s.Offered("r2", "talk", "0 | last words")
	s.night("n barbecue r0")
	s.Offered("n", "barbecue", "r0 r1 g1 r3 g2 g3 n")
	s.Want("announced", "by night r0")
	s.Offered("r2", "talk", "")
}
