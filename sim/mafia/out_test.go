package mafia

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestM13AllGoAtOnceWithThoseWhoDieWithThem(t *testing.T) {
	s := deal(t, "goon mason1 vigilante mason2"+townies, "define: {mason: {die_together: true, vests: 1}}")
	s.day("t1 vote mason2")
	s.Want("announced", "chosen mason2; out mason1 mason2")
	s.Want("voted", "mason2")
	s.night("goon kill t2; vigilante shoot t1").Want("announced", "out t1 t2")
}

func TestM13WhatIsRevealedIsTheTruth(t *testing.T) {
	for reveal, want := range map[string][2]string{"role": {"miller", "miller"}, "faction": {"", "miller"}, "none": {"", ""}} {
		s := deal(t, "goon miller t1 t2", "rules: {reveal: "+reveal+"}").day("t1 vote miller")
		s.Want("roles", want[0])
		s.Want("factions", want[1])
		if v := s.g.view(2); v.KnownIn(Mafia)|v.Known(Role(s.g.names.find("goon"))) != 0 {
			t.Errorf("with reveal: %s, the miller is announced as they appear", reveal)
		}
	}
}

func TestM14WhichTriggersAreOpen(t *testing.T) {
	const both = "define: {x: {faction: town, die_together: true, abilities: {any: {do: kill, when: out}, lynch: {do: kill, when: voted_out}}}}"
	s := deal(t, "mafia_roleblocker witch x1 x2"+townies, both).day("t1 vote x2")
	s.Offered("x1", "trigger", "any")
	s.Offered("x2", "trigger", "any lynch")
	s.again().day("").night("mafia_roleblocker kill x1; mafia_roleblocker seal x1")
	s.Offered("x1,x2", "trigger", "any")
	s.again().day("").night("mafia_roleblocker kill x1; witch poison x1")
	s.Offered("x1", "trigger", "")
	s.Offered("x2", "trigger", "any")
}

func TestM14OnlyGoesByTheNumberOfThePhase(t *testing.T) {
	s := deal(t, "goon hunter"+townies, "define: {hunter: {abilities: {revenge: {only: 2}}}}")
	s.day("").night("goon kill hunter").Offered("hunter", "trigger", "")
	s.again().day("").night("").day("t1 vote hunter").Offered("hunter", "trigger", "revenge")
	s.again().day("").night("").day("").night("goon kill hunter").Offered("hunter", "trigger", "revenge")
}

func TestM14TriggersChainThroughAQueue(t *testing.T) {
	s := deal(t, "hunter1 wolf_king1 wolf_king2 hunter2 hunter3 goon vigilante doctor bulletproof"+townies, nightFirst+"define: {wolf_king: {die_together: true}}")
	s.night("goon kill hunter3; vigilante shoot hunter2; doctor heal t1; hunter2 revenge wolf_king2; hunter3 revenge hunter1; " +
		"wolf_king1 revenge t1; wolf_king2 revenge bulletproof; hunter1 revenge t2")
	s.Want("announced", "out hunter2 hunter3; hunter2 names wolf_king2; out wolf_king1 wolf_king2; hunter3 names hunter1; out hunter1; "+
		"wolf_king1 names t1; out t1; wolf_king2 names bulletproof; out bulletproof; hunter1 names t2; out t2")
	s.Offered("hunter1", "revenge", "goon vigilante doctor t2 t3 t4 t5 t6 t7 t8 t9")
	gametest.WantFoul(t, "Revenge", func() { s.again().night("goon kill hunter3; vigilante shoot hunter2; hunter2 revenge hunter3") })
}

func TestM14AChainCanTakeTheLargestTable(t *testing.T) {
	setup := parse(t, randomBot, "roles: {wolf_king: 2, hunter: 62}")
	if outcome := setup.Game().NewEngine(setup).Play(sim.GameID{}); gametest.Result(setup.Game(), outcome) != "- all_out 1" {
		t.Errorf("the game ended in %+v", outcome)
	}
}

func TestM14AnUnstoppableTriggerEndsTheChain(t *testing.T) {
	s := deal(t, "wolf_king goon hunter"+townies, "define: {wolf_king: {abilities: {revenge: {unstoppable: true}}}}")
	s.day("t1 vote wolf_king; wolf_king revenge hunter")
	s.Want("out", "wolf_king hunter")
	s.Offered("hunter", "trigger", "")
}

func TestM14ATriggerCanInspect(t *testing.T) {
	s := deal(t, "goon1 goon2 t1 t2 t3 t4 t5", "define: | "+
		"  townie: {abilities: {look: {do: inspect, when: voted_out, public: true}}} |   goon: {abilities: {peek: {do: [inspect, kill], when: out, learns: role}}}")
	s.day("t2 vote t1; t1 look goon1").Want("announced", "chosen t1; out t1; t1 names goon1; t1 finds goon1 mafia")
	s.again().day("t2 vote goon1; goon1 peek t1").Want("announced", "chosen goon1; out goon1; goon1 names t1; out t1")
	s.Want("told goon2", "goon1 peek t1; goon1 finds t1 townie town")
}

func TestM15WhoWinsAfterAVote(t *testing.T) {
	wins := func(faction, conditions string) string {
		return "factions: {" + faction + ": {wins: [" + conditions + "]}}"
	}
	for _, test := range []struct{ table, scenario, moves, want string }{
		{"goon t1 t2", "", "t1 vote goon", "town town_wins 1"},
		{"goon t1 t2", "", "t1 vote t2", "mafia mafia_wins 1"},
		{"goon t1 t2 t3", "", "t1 vote t2", ""},
		{"goon serial_killer t1 t2", "", "t1 vote goon", ""},
		{"goon serial_killer t1", "", "t1 vote goon", "rival rival_wins 1"},
		{"goon1 goon2 serial_killer t1", "", "goon1 vote t1", ""},
		{"goon hunter t1", "", "t1 vote hunter; hunter revenge goon", "town town_wins 1"},
		{"wolf_king hunter t1", "", "t1 vote hunter; hunter revenge wolf_king; wolf_king revenge t1", "- all_out 1"},
		{"goon1 goon2 t1 t2 t3", wins("town", "{left: mafia, at_most: 1}"), "t1 vote goon1", "town town_wins 1"},
		{"goon cop t1 t2", wins("mafia", "parity, {left: cop, at_most: 0}"), "t1 vote cop", "mafia mafia_wins 1"},
		{"goon cop t1", wins("mafia", "{left: cop, at_most: 0}"), "cop vote t1", ""},
		{"goon miller t1 t2", wins("town", "{voted_out: goon, at_least: 1}"), "t1 vote miller", ""},
		{"goon cop t1 t2", wins("mafia", "{voted_out: [cop, townie], at_least: 1}"), "t1 vote t2", "mafia mafia_wins 1"},
		{"goon hunter t1 t2 t3", wins("mafia", "{voted_out: town, at_least: 2}"), "t1 vote hunter; hunter revenge t1", ""},
		// Town comes before mafia, and mafia before rival; but not without a living member.
		{"goon t1 t2", wins("town", "{left: townie, at_most: 1}"), "t1 vote t2", "town town_wins 1"},
		{"goon serial_killer t1", "factions: {mafia: &w {wins: [{left: town, at_most: 0}]}, rival: *w}", "goon vote t1", "mafia mafia_wins 1"},
		{"goon serial_killer t1 t2", wins("rival", "parity, {voted_out: rival, at_least: 1}"), "t1 vote serial_killer", ""},
		// The last faction standing wins, whatever its goals.
		{"goon cop t1", wins("town", "{voted_out: cop, at_least: 1}"), "t1 vote goon", "town town_wins 1"},
	} {
		if got := deal(t, test.table, test.scenario).day(test.moves).result; got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestM15AGameEndsWithItsLastDay(t *testing.T) {
	for _, scenario := range []string{noKill, noKill + nightFirst} {
		s := deal(t, "goon t1 t2", scenario)
		for s.result == "" {
			s.play(s.g.phase.Night, "")
		}
		if s.Want("result", "- unfinished 64"); s.last != (sim.Phase{Number: 64}) {
			t.Errorf("the last phase was %+v", s.last)
		}
	}
}
