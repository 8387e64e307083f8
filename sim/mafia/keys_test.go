package mafia

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestM6ATeamMayHoldFire(t *testing.T) {
	s := deal(t, "goon t1 t2 t3", "factions: {mafia: {kill: {uses: 1}}} | rules: {first_phase: night, team_kill: optional}")
	s.night("goon kill -").day("").night("goon kill t1").Want("out", "t1")
}

func TestM11ADoubleSave(t *testing.T) {
	const saves = "goon kill t1; guard ward t1; witch antidote t1"
	s := deal(t, "goon guard witch roleblocker vigilante t1", "rules: {first_phase: night, double_save: dies}")
	s.night(saves).Want("out", "t1")
	s.again().night(saves+"; roleblocker seal guard").Want("out", "")
	s.again().night(saves+"; roleblocker seal goon; vigilante shoot t1").Want("out", "")
	deal(t, "goon guard witch t1", nightFirst).night(saves).Want("out", "")
}

func TestWhileIsCountedWhenATriggerWouldBeUsed(t *testing.T) {
	s := deal(t, "goon1 goon2 hunter1 hunter2 t1 t2 t3", "define: {hunter: {abilities: {revenge: {while: {left: powers, at_least: 1}}}}}")
	s.day("t1 vote hunter1; hunter1 revenge hunter2").Offered("hunter2", "trigger", "")
	s = deal(t, "goon1 goon2 cop t1 t2 t3 t4", "define: {cop: {abilities: {investigate: {while: {left: mafia, at_most: 1}}}}} | "+nightFirst)
	s.night("").Offered("cop", "order", "")
	s.day("t1 vote goon2").night("").Offered("cop", "order", "investigate")
}

func TestASharedAbilityIsOneBetweenItsHolders(t *testing.T) {
	s := deal(t, "goon cop1 cop2 t1 t2", "define: {cop: {abilities: {investigate: {shared: true, uses: 2, repeat: false, learns: same}}}} | "+noKill+nightFirst)
	s.Want("knows cop1", "cop1 cop2")
	s.night("cop1 investigate goon").Offered("cop2", "order", "")
	s.day("").night("cop1 absent; cop2 investigate t1").Want("told cop1,cop2", "cop2 investigate t1; t1 unlike goon")
	s.Offered("cop2", "investigate", "cop1 t1 t2")
	s.day("").night("").Offered("cop1,cop2", "order", "")
}

func TestSameComparesWithTheLastInspectionThatWorked(t *testing.T) {
	s := deal(t, "godfather goon parity_cop roleblocker t1", noKill+nightFirst)
	s.night("parity_cop compare t1").day("").night("parity_cop compare goon; roleblocker seal parity_cop").day("")
	s.night("parity_cop compare godfather").Want("told parity_cop", "parity_cop compare godfather; godfather like t1")
}

func TestAGravediggerInspectsOnlyTheOneJustVotedOut(t *testing.T) {
	s := deal(t, "goon1 goon2 gravedigger t1 t2 t3", noKill)
	s.day("t1 vote goon1").night("gravedigger exhume goon1").Want("told gravedigger", "gravedigger exhume goon1; gravedigger finds goon1 mafia")
	s.day("").night("").Offered("gravedigger", "order", "")
}

func TestSelfOnSomeNights(t *testing.T) {
	s := deal(t, "goon doctor t1", "define: {doctor: {abilities: {heal: {self: 1}}}} | "+noKill+nightFirst)
	s.night("").Offered("doctor", "heal", "goon doctor t1")
	s.day("").night("").Offered("doctor", "heal", "goon t1")
}

func TestAMissVisitsAndSpendsNoProtection(t *testing.T) {
	s := deal(t, "goon vigilante tracker bulletproof t1", "define: {vigilante: {abilities: {shoot: {works_on: mafia}}}} | "+nightFirst)
	s.night("goon kill bulletproof; vigilante shoot bulletproof; tracker follow vigilante").Want("out", "")
	s.Want("told tracker", "tracker follow vigilante; vigilante visited bulletproof")
}

func TestChance(t *testing.T) {
	s, hits := deal(t, "goon vigilante t1 t2", "define: {vigilante: {abilities: {shoot: {chance: 25%}}}} | "+noKill+nightFirst), 0
	for range 1000 {
		hits += len(strings.Fields(s.again().night("vigilante shoot t1").Fact("out")))
	}
	if hits < 200 || hits > 300 {
		t.Errorf("%d of 1,000 shots hit", hits)
	}
}

func TestAPeekIsOfAnotherWhoAppearsAsTown(t *testing.T) {
	s, seen := deal(t, "godfather goon miller cop t1", "define: {cop: {peek: true}}"), map[string]bool{}
	for range 50 {
		seen[s.again().Fact("told cop")] = true
	}
	if len(seen) != 2 || !seen["godfather is town"] || !seen["t1 is town"] {
		t.Errorf("the cop is told %v", seen)
	}
}

func TestAStoredRoleGainsNothingFromALateLibraryRoleOfItsName(t *testing.T) {
	for _, key := range []string{"knight", "骑士", "Jack", "村民", "wolf_beauty"} {
		for _, definition := range []string{"{faction: town, abilities: {决斗: {do: block}}}", "{仿照: doctor}"} {
			setup := parse(t, randomBot, "roles: {goon: 1, "+key+": 1, townie: 3} | define: {"+key+": "+definition+"}")
			role := setup.Game().Roles[1]
			if role.Key != key || role.In(sim.Chinese) != key || len(role.Abilities) != 1 || role.Abilities[0].Key == "duel" {
				t.Errorf("%s: %s is %+v", key, definition, role)
			}
		}
	}
	named := parse(t, randomBot, "roles: {goon: 1, 骑士: 1, townie: 3} | define: {x: {faction: town, name: 骑士}}")
	changed := parse(t, randomBot, "roles: {goon: 1, knight: 1, townie: 3} | define: {骑士: {技能: {决斗: {次数: 2}}}}")
	if own, library := named.Game().Roles[1], changed.Game().Roles[1]; own.Key != "x" || !strings.Contains(library.Help.In(sim.English), "Duel") {
		t.Errorf("a role of that name is %+v, and a changed knight %+v", own, library)
	}
}
