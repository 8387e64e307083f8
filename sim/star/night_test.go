package star

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
)

const threeKillers = "k1 k2 k3 cop d1 d2 s t1 t2 t3 t4 t5 t6"

func TestS7PrayerWorksWithOneChanceInOnePlusTheStars(t *testing.T) {
	for names, want := range map[string]map[string]float64{
		"k doc t1 t2 t3 t4":       {"t1 gets a ★": 1},
		"k doc t1 t2 t3 t4 s":     {"t1 gets a ★": 1. / 2, "": 1. / 2},
		"k doc t1 t2 t3 t4 s1 s2": {"t1 gets a ★": 1. / 3, "": 2. / 3},
	} {
		s := deal(t, names+" u1 u2", nightFirst)
		gametest.WantChances(t, want, func() string {
			s.again().night("doc pray t1")
			s.day("all vote doc" + map[bool]string{true: "; all heir u1"}[len(want) > 1])
			s.night("")
			s.Offered("t1", "heir", "")
			return s.Fact("told t1")
		})
	}
}

func TestS7PrayersResolveInSeatOrder(t *testing.T) {
	s := deal(t, "k d1 d2 t1 t2 t3 t4", nightFirst)
	gametest.WantChances(t, map[string]float64{"t2": 0.5, "t1 t2": 0.5}, func() string {
		s.again().night("d1 pray t2; d2 pray t1")
		s.day("all vote t4")
		s.night("")
		return s.Fact("stars")
	})
}

func TestS7PrayerFailsForTheDeadAndForFormerHolders(t *testing.T) {
	s := deal(t, "k doc t1 t2 t3 t4", nightFirst)
	s.night("doc pray t1")
	s.day("all vote t1")
	s.night("")
	s.Want("stars", "")

	s = deal(t, "k doc s t1 t2 t3 t4", nightFirst)
	gametest.WantChances(t, map[string]float64{"t1": 1}, func() string {
		s.again().night("doc pray s")
		s.day("s heir t1; all vote t2")
		s.night("")
		return s.Fact("stars")
	})
}

func TestS8EachRoleIsOfferedItsOwnActions(t *testing.T) {
	s := deal(t, large, "")
	s.day("all vote k2")
	s.night("doc heal doc")
	s.Offered("k1", "order", "knife poison seal")
	s.Offered("cop", "order", "investigate track")
	s.Offered("doc", "order", "heal pray")
	s.Offered("k2,s,t1", "order", "")
}

func TestS8KillersSeeEachOthersOrdersAndMayKnifeEachOther(t *testing.T) {
	s := deal(t, threeKillers, nightFirst)
	s.night("k1 knife k2; k2 seal cop")
	s.Offered("k2", "named", "k2")
	s.Offered("k3", "named", "k2 cop")
	s.Offered("k1,cop", "named", "")
	s.Want("told k1,k2,k3", "k1 knife k2; k2 seal cop")
	s.Want("out", "k2")
}

func TestS8KillerActions(t *testing.T) {
	for _, test := range []struct{ setting, moves, second, third string }{
		{"each", "k1 knife t1; k2 poison t2", "knife poison seal", "knife poison seal"},
		{"one_kill", "k1 knife t1", "seal", "seal"},
		{"one_kill", "k1 seal t1; k2 poison t2", "knife poison seal", "seal"},
		{"one_kill rules.without=seal", "k1 knife t1", "", ""},
		{"team", "k1 seal t1", "", ""},
		{"team", "k2 knife t1", "knife poison seal", ""},
	} {
		s := deal(t, threeKillers, nightFirst+"rules.killer_actions="+test.setting)
		s.night(test.moves)
		s.Offered("k2", "order", test.second)
		s.Offered("k3", "order", test.third)
		s.Offered("d2", "order", "heal pray")
	}
}

func TestS8SelfHeal(t *testing.T) {
	s := deal(t, large, nightFirst+"rules.self_heal=allowed")
	s.night("k1 knife doc; doc heal doc")
	s.Want("out", "")
	s = deal(t, large, nightFirst+"rules.self_heal=barred")
	s.night("doc pray doc")
	gametest.WantFoul(t, "for Heal", func() { s.again().night("doc heal doc") })
}

func TestS8WithoutTakesAnActionAway(t *testing.T) {
	for _, test := range []struct{ without, who, left string }{
		{"knife", "k1", "poison seal"}, {"poison", "k1", "knife seal"}, {"seal", "k1", "knife poison"},
		{"investigate", "cop", "track"}, {"track", "cop", "investigate"},
		{"heal", "doc", "pray"}, {"pray", "doc", "heal"}, {"heal,pray", "doc", ""},
	} {
		s := deal(t, large, nightFirst+"rules.without="+test.without)
		s.night("")
		s.Offered(test.who, "order", test.left)
	}
}

func TestS9SealedOrderDoesNothing(t *testing.T) {
	s := deal(t, threeKillers, nightFirst)
	s.night("k1 seal d1; k2 knife t1; d1 heal t1; k3 seal cop; cop investigate k1")
	s.Want("out", "t1")
	s.Want("told cop", "cop investigate k1")
	s.Want("told d1", "d1 heal t1")

	s.again().night("k1 poison t1; k2 seal k1; k3 seal cop; cop track k1")
	s.Want("triggered", "")
	s.Want("told cop", "cop track k1")
	s.day("all vote t2")
	s.Want("out", "t2")
}

func TestS9SealsTakeEffectAllAtOnce(t *testing.T) {
	s := deal(t, threeKillers, nightFirst)
	s.night("k1 seal k2; k2 seal k3; k3 knife t1")
	s.Want("out", "")

	s.again().night("k1 seal k2; k2 seal k1")
	s.day("all vote t1")
	s.night("k1 seal k2; k2 seal k1")
	s.Want("told s", "triggered by k1 k2")
}

func TestS9SealedPrayNeitherFlipsNorResolves(t *testing.T) {
	s := deal(t, "k doc t1 t2 t3 t4", nightFirst)
	s.night("k seal doc; doc pray t1")
	s.Want("flipped", "")
	s.day("all vote t2")
	s.night("doc heal t1")
	s.Want("stars", "")
}

func TestS9SealedHealIsNotAUse(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("k1 seal doc; doc heal t1")
	s.day("all vote t2")
	s.night("doc heal t1")
	s.Want("triggered", "")
}

func TestS9APlayerWhoDiesTonightStillActs(t *testing.T) {
	s := deal(t, threeKillers, nightFirst)
	s.night("k1 knife d1; k2 knife t1; d1 heal t1; k3 knife cop; cop investigate k1")
	s.Want("out", "cop d1")
	s.Want("told cop", "cop investigate k1; k1 is a killer")
}

func TestS10AShieldStopsOneKnife(t *testing.T) {
	for moves, out := range map[string]string{
		"k1 knife t1; d1 heal t1":       "",
		"k1 knife t1; d1 heal t2":       "t1",
		"k1,k2 knife t1; d1 heal t1":    "t1",
		"k1,k2 knife t1; d1,d2 heal t1": "t1",
	} {
		s := deal(t, threeKillers, nightFirst)
		s.night(moves)
		s.Want("out", out)
		s.Want("told t1,t2", "")
	}
}

func TestS10HealLasts(t *testing.T) {
	for setting, out := range map[string]string{"night": "t1 t2", "until_used": "t2"} {
		s := deal(t, large, nightFirst+"rules.heal_lasts="+setting)
		s.night("doc heal t1")
		s.day("all vote t2")
		s.night("k1 knife t1")
		s.Want("out", out)
	}
}

func TestS10LastingShieldsAreUsedUpAndDoNotStack(t *testing.T) {
	s := deal(t, threeKillers, nightFirst+"rules.heal_lasts=until_used")
	s.night("d1 heal t1")
	s.day("all vote t2")
	s.night("d2 heal t1; k1 knife t1")
	s.day("all vote t3")
	s.night("k1 knife t1")
	s.Want("announced", "out t1")
}

func TestS11PoisonIsSecretAndOutlivesThePoisoner(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("k1 poison t1; k2 knife k1")
	s.Want("out", "k1")
	s.Want("told t1", "")
	s.day("t1 vote k2; all vote t2")
	s.Want("out", "k1 t1 t2")
}

func TestS11PoisonAndShields(t *testing.T) {
	for _, test := range []struct{ setting, moves, out string }{
		{"incurable", "k1 poison t1", "t1 t2"},
		{"curable", "k1 poison t1", "t2"},
		{"curable", "k1,k2 poison t1", "t1 t2"},
		{"curable", "k1 poison t1; k2 knife t1", "t1 t2"},
	} {
		s := deal(t, large, nightFirst+"rules.poison="+test.setting)
		s.night(test.moves + "; doc heal t1")
		s.Want("out", "")
		s.day("all vote t2")
		s.Want("out", test.out)
	}
}

func TestS11CuringUsesUpALastingShield(t *testing.T) {
	s := deal(t, large, nightFirst+"rules.poison=curable rules.heal_lasts=until_used")
	s.night("k1 poison t1; doc heal t1")
	s.day("all vote t2")
	s.night("k1 knife t1")
	s.Want("announced", "out t1")
}

func TestS12InvestigateFindsFactionAndStar(t *testing.T) {
	for target, found := range map[string]string{"k1": "k1 is a killer", "doc": "doc is town", "s": "s is town; s has a ★"} {
		s := deal(t, large, nightFirst)
		s.night("cop investigate " + target)
		s.Want("told cop", "cop investigate "+target+"; "+found)
		s.Want("told k1,doc", "")
	}
}

func TestS12TrackSeesOrdersEvenSealedOnes(t *testing.T) {
	for moves, found := range map[string]string{"": "-", "doc heal t1": "t1", "doc heal t1; k1 seal doc": "t1"} {
		s := deal(t, large, nightFirst)
		s.night("cop track doc;" + moves)
		s.Want("told cop", "cop track doc; doc named "+found)
	}
}

func TestS12TrackSeesPossessAndBindButNotTheHeir(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("cop track t1")
	s.day("s possess t1; s heir k1; all vote t7")
	s.night("k1 knife t6")
	s.day("all vote t5; k1 story_miracle")
	s.night("k1 possess t2; k1 bind t1; k1 heir t4; k1 seal t3; cop track k1")
	s.Want("told cop", "cop track k1; k1 named t1 t2 t3")
}

func TestS13PrayFlipsTheDoctorsCard(t *testing.T) {
	s := deal(t, large, nightFirst)
	s.night("doc pray t1")
	s.Want("told doc", "doc pray t1; doc is flipped")
	s.Want("stars", "s")
	s.day("all vote t1")
	s.night("")
	s.Offered("doc", "order", "")
}

func TestS14WhatTriggers(t *testing.T) {
	for _, test := range []struct{ first, second, told string }{
		{"", "k1 poison t1; cop track t1; d1 pray t1", "triggered by k1 cop d1"},
		{"k1 knife t2; cop investigate t1", "k1 knife t1; cop investigate t1", ""},
		{"k1 seal t1; d1 heal t1", "k1 seal t1; d1 heal t1", "triggered by k1 d1"},
		{"k1 seal t1; d1 heal t1", "k1 seal t2; d1 heal t2", ""},
		{"k1 seal t1; d1 heal t1", "k2 seal t1; d2 heal t1", ""},
	} {
		s := deal(t, threeKillers, nightFirst)
		s.night(test.first)
		s.Want("triggered", "")
		s.day("all vote t6")
		s.night(test.second)
		s.Want("told s", test.told)
	}
}

func TestS14TappedOrdersAreReportedToEveryStarUnlessSealed(t *testing.T) {
	s := deal(t, "k1 k2 cop s1 s2 t1 t2 t3 t4", "")
	s.day("all vote t4; s1 story_miracle")
	s.night("s1 possess cop; s2 possess k1; s1 heir t1; s2 heir t2; cop investigate t3")
	s.Want("told s1", "s1 possess cop; s1 heir t1; k1 is tapped; report: cop investigate t3")
	s.Want("told cop", "cop investigate t3; t3 is town")
	s.day("all vote s1")
	s.night("k1 seal cop; cop investigate t3")
	s.Want("told t1,t2", "report: k1 seal cop")
	s.Want("told s2", "")
	s.day("all vote s2")
	s.night("k1 seal t3; k2 seal k1")
	s.Want("told t1,t2", "")
}

func TestS8TheHostKnifesForIdleKillers(t *testing.T) {
	const hostKills = nightFirst + "rules.idle_killers=host_kills "
	s := deal(t, "k1 k2 s t1 t2 t3", hostKills)
	for _, idle := range []string{"", "k1,k2 absent"} {
		gametest.WantChances(t, map[string]float64{"s": 0.25, "t1": 0.25, "t2": 0.25, "t3": 0.25}, func() string {
			s.again().night(idle)
			return s.Fact("out")
		})
	}
	s.Want("told k2", "k1 knife "+s.Fact("out"))

	s.again().night("k2 seal t1")
	s.Want("out", "")
	for _, settings := range []string{nightFirst, hostKills + "rules.without=knife"} {
		s = deal(t, small, settings)
		s.night("")
		s.Want("out", "")
	}
	s = pinned(t, "rules.idle_killers=host_kills")
	s.night("")
	s.Want("result", "town killer_critical 1")
}
