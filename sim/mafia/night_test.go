package mafia

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
)

// townies fill a table, so that a night's deaths do not end the game. A team that has no move kills t9.
const townies = " t1 t2 t3 t4 t5 t6 t7 t8 t9"

func TestM6ATeamNamesAKillerAndAVictim(t *testing.T) {
	s := deal(t, "goon1 goon2 rolecop serial_killer"+townies, nightFirst)
	s.night("goon1 absent; rolecop kill goon2; rolecop probe t1; serial_killer kill t2")
	s.Offered("goon1,rolecop", "kill", "")
	s.Offered("goon2", "kill", "goon2 rolecop")
	s.Want("out", "goon2 t2")
	s.Want("told goon1,goon2,rolecop", "rolecop kill goon2; rolecop probe t1; rolecop finds t1 townie town")
	s.Want("told serial_killer", "serial_killer kill t2")
	for moves, foul := range map[string]string{
		"goon1 kill -": "the team's kill", "goon1 kill goon1": "the team's kill", "goon2 absent; goon2 kill t1": "makes the kill",
	} {
		gametest.WantFoul(t, foul, func() { s.again().night(moves) })
	}
}

// nightsAsked returns the first six nights on which the player was asked the question, given the same moves each night.
func nightsAsked(s *scene, who, question string, moves func(night int) string) (nights string) {
	for night := 1; night <= 6; night++ {
		if !s.night(moves(night)).Unasked(question).Has(s.Seat(who)) {
			nights += fmt.Sprint(night)
		}
		s.day("")
	}
	return nights
}

func TestM6ATeamKillsOnItsNightsUntilItsUsesAreSpent(t *testing.T) {
	for kill, want := range map[string]string{
		"{}": "123456", "none": "", "{uses: 0}": "", "{uses: 2}": "12", "{only: even}": "246", "{only: 3.., uses: 3}": "345",
	} {
		// The last seat survives every kill, and those still count.
		s := deal(t, "goon1 goon2 t1 t2 bulletproof", nightFirst+"define: {bulletproof: {vests: all}} | factions: {mafia: {kill: "+kill+"}}")
		if got := nightsAsked(s, "goon1", "kill", func(int) string { return "" }); got != want {
			t.Errorf("kill: %s is open on nights %q, want %q", kill, got, want)
		}
	}
}

func TestM7AnAbilityIsOpenOnItsNights(t *testing.T) {
	for only, want := range map[string]string{"odd": "135", "even": "246", "2": "2", "1..3": "123", "3..": "3456"} {
		s := deal(t, "goon cop t", nightFirst+noKill+"define: {cop: {abilities: {investigate: {only: "+only+"}}}}")
		if got := nightsAsked(s, "cop", "order", func(int) string { return "" }); got != want {
			t.Errorf("only: %s is open on nights %q, want %q", only, got, want)
		}
	}
}

func TestM7AnOrderSpendsItsHoldersUseEvenIfBlocked(t *testing.T) {
	s := deal(t, "mafia_roleblocker cop1 cop2 t", nightFirst+noKill+"define: {cop: {abilities: {investigate: {uses: 2}}}}")
	s.night("cop1 investigate t; mafia_roleblocker seal cop1").day("").night("").day("").night("cop1 investigate t").day("").night("")
	s.Offered("cop1", "order", "")
	s.Offered("cop2", "order", "investigate")
	if a, b := s.g.view(1).UsesLeft(2), s.g.view(2).UsesLeft(2); a != 0 || b != 2 {
		t.Errorf("%d and %d uses left, want 0 and 2", a, b)
	}
}

func TestM7WhomAnAbilityMayName(t *testing.T) {
	s := deal(t, "mafia_roleblocker doctor guard hunter t", noKill).day("doctor vote t")
	s.night("guard ward doctor; mafia_roleblocker seal guard")
	s.Offered("doctor", "heal", "mafia_roleblocker guard hunter")
	s.Offered("guard", "ward", "mafia_roleblocker doctor guard hunter")
	s.Offered("hunter", "order", "")
	s.day("").night("doctor heal guard")
	s.Offered("guard", "ward", "mafia_roleblocker guard hunter")
	s.day("").night("")
	s.Offered("guard", "ward", "mafia_roleblocker doctor guard hunter")
	s.Offered("doctor", "heal", "mafia_roleblocker guard hunter")
	for moves, foul := range map[string]string{"doctor heal doctor": "Heal", "doctor heal t": "Heal", "doctor ward guard": "used Ward"} {
		gametest.WantFoul(t, foul, func() { s.again().day("doctor vote t").night(moves) })
	}
}

func TestM7RepeatGoesByTheAbility(t *testing.T) {
	s := deal(t, "goon guard t", nightFirst+noKill+"define: {guard: {abilities: {follow: {do: track}}}}")
	s.night("guard follow t").day("").night("")
	s.Offered("guard", "ward", "goon guard t")
}

func TestM7TheVictimsAreToldWhileTheAbilityCanBeUsed(t *testing.T) {
	s := deal(t, "goon serial_killer witch vigilante roleblocker"+townies, nightFirst)
	s.night("goon kill t1; serial_killer kill t2; vigilante shoot t3; roleblocker seal goon; witch antidote t2")
	s.Offered("witch", "antidote", "t1 t2")
	s.Want("told witch", "victims t1 t2; witch antidote t2")
	s.Want("out", "t3")
	s.day("").night("")
	s.Offered("witch", "order", "poison")
	s.Want("told witch", "")

	s.again().night("goon,serial_killer kill witch")
	s.Offered("witch", "order", "poison")
	s.Want("told witch", "victims witch")

	s = deal(t, "goon witch"+townies, nightFirst+"define: {witch: {abilities: {antidote: {self: true}}}}")
	s.night("goon kill witch; witch antidote witch").Want("out", "")
}

func TestWithoutTakesAnAbilityFromEveryRole(t *testing.T) {
	s := deal(t, "mafia_roleblocker roleblocker witch"+townies, "rules: {first_phase: night, without: [seal, antidote]}").night("")
	s.Offered("mafia_roleblocker,roleblocker", "order", "")
	s.Offered("witch", "order", "poison")
	s.Want("told witch", "")
}

func TestM8BlocksResolveInOrder(t *testing.T) {
	// Each block comes with a watch, so a blocked player is one who gets no result.
	const blockers = nightFirst + "factions: {mafia: {kill: none}, rival: {kill: none}} | define: | " +
		"  a: {faction: town, abilities: &seal {seal: {do: [block, watch]}}} |   m: {faction: mafia, abilities: *seal} |   r: {faction: rival, abilities: *seal}"
	s := deal(t, "a1 a2 a3 r m t", blockers)
	for moves, want := range map[string]string{
		"a1 seal a2; a2 seal a3; a3 seal t":                       "a2",
		"a3 seal a2; a2 seal a1; a1 seal m; m seal t":             "a2 m",
		"a1 seal a3; a2 seal a3; a3 seal m; m seal t":             "a3",
		"a1 seal a2; a2 seal a1":                                  "a2",
		"a1 seal m; m seal a1":                                    "a1",
		"m seal r; r seal m":                                      "m",
		"a1 seal a2; a2 seal a3; a3 seal a1":                      "a1 a2",
		"a1 seal a2; a2 seal m; m seal a1":                        "a1 m",
		"a1 seal m; m seal a1; a2 seal m":                         "m",
		"a1 seal a2; a2 seal a3; a3 seal m; m seal a1":            "a1 a3",
		"a1 seal a2; a2 seal a1; a3 seal m; m seal a3":            "a2 a3",
		"a1 seal a2; a2 seal a3; a3 seal r; r seal m; m seal a1":  "a2 r m",
		"a3 seal a2; a2 seal a3; a1 seal r; r seal m; m seal a2":  "a2 r",
		"a1 seal t; a2 seal a1; a3 seal a2; r seal a3; m seal r":  "a2 r",
		"a1 seal a3; a3 seal a1; a2 seal r; r seal a2; m seal t":  "a2 a3",
		"a1 seal r; r seal a2; a2 seal a1; a3 seal a2; m seal a3": "a2 a3 r",
		"a1 seal a2; a2 seal a1; a3 seal a1; r seal a3; m seal r": "a1 r",
		"a1 seal a2; a2 seal a1; a3 seal a1; r seal a3; m seal t": "a2 a3",
		"a1 seal m; a2 seal m; a3 seal m; r seal m; m seal r":     "m",
		"a1 seal r; a2 seal m; r seal a2; m seal a1; a3 seal t":   "a1 a2",
		"a2 seal a1; a1 seal a3; a3 seal a2; r seal t; m seal t":  "a1 a3",
		"a1 seal t; a2 seal t; a3 seal t; r seal t; m seal t":     "",
	} {
		s.again().night(moves)
		got := s.g.Seats
		for seat := range s.g.Seats.All() {
			if !strings.HasSuffix(s.Fact("told "+s.Name(seat)), "no result") {
				got = got.Without(seat)
			}
		}
		if s.List(got) != want {
			t.Errorf("%s: blocked %q, want %q", moves, s.List(got), want)
		}
	}
}

func TestM9ToM11WhoGoesOut(t *testing.T) {
	const table = "goon mafia_roleblocker serial_killer vigilante witch doctor1 doctor2 jailkeeper roleblocker bodyguard1 bodyguard2 bulletproof" + townies
	const twoKills = "goon,serial_killer kill t1; "
	s := deal(t, table, nightFirst)
	for moves, want := range map[string]string{
		"roleblocker seal goon; goon kill t1":                                                                                       "t9",
		"roleblocker seal mafia_roleblocker; goon kill t1":                                                                          "t1 t9",
		"roleblocker seal witch; witch poison t1":                                                                                   "t9",
		"vigilante shoot goon; goon kill vigilante":                                                                                 "goon vigilante t9",
		"goon kill doctor1; doctor1 heal t9":                                                                                        "doctor1",
		"goon kill doctor1; jailkeeper jail doctor1; doctor1 heal t9":                                                               "t9",
		"goon kill t1; jailkeeper jail t1; mafia_roleblocker seal jailkeeper":                                                       "t1 t9",
		"witch poison t1; doctor1 heal t1; bodyguard1 shield t1":                                                                    "t1 t9",
		twoKills + "witch poison t1; bodyguard1 shield t1":                                                                          "t1",
		twoKills + "doctor1 heal t1":                                                                                                "t1",
		twoKills + "doctor1,doctor2 heal t1; bodyguard1 shield t1":                                                                  "",
		twoKills + "doctor1 heal t1; bodyguard1,bodyguard2 shield t1":                                                               "bodyguard1",
		twoKills + "bodyguard1,bodyguard2 shield t1; doctor1 heal bodyguard1":                                                       "bodyguard1 bodyguard2",
		twoKills + "bodyguard2 shield t1; bodyguard1 shield bodyguard2":                                                             "bodyguard2 t1",
		twoKills + "doctor1 heal t1; bodyguard1,bodyguard2 shield t1; roleblocker seal bodyguard1":                                  "bodyguard2",
		twoKills + "vigilante shoot t1; doctor1,doctor2 heal t1":                                                                    "t1",
		"goon kill bulletproof":                                                                                                     "t9",
		"goon kill bulletproof; bodyguard1 shield bulletproof":                                                                      "bodyguard1 t9",
		"goon,serial_killer kill bulletproof":                                                                                       "bulletproof",
		"goon,serial_killer kill bulletproof; doctor1 heal bulletproof":                                                             "",
		"witch poison bulletproof":                                                                                                  "bulletproof t9",
		"goon kill t1; jailkeeper jail roleblocker; roleblocker seal goon; serial_killer kill goon":                                 "goon t1",
		"goon kill roleblocker; jailkeeper jail roleblocker; roleblocker seal mafia_roleblocker; mafia_roleblocker seal jailkeeper": "roleblocker t9",
	} {
		if got := s.again().night(moves).Fact("out"); got != want {
			t.Errorf("%s: %q went out, want %q", moves, got, want)
		}
	}
}

func TestM11VestsAreUsedUpOnlyAsNeededAndInSecret(t *testing.T) {
	s := deal(t, "goon doctor t1 t2 bulletproof", nightFirst+"define: {bulletproof: {vests: 2}}")
	s.night("doctor heal bulletproof").Want("told doctor", "doctor heal bulletproof")
	s.day("").night("").day("").night("")
	s.Want("announced", "out -")
	s.Want("told bulletproof", "")
	s.day("").night("").Want("out", "bulletproof")
}

func TestM12AnInspectionSeesAppearances(t *testing.T) {
	for target, want := range map[string][2]string{
		"goon": {"mafia", "goon mafia"}, "godfather": {"town", "townie town"}, "miller": {"mafia", "goon mafia"},
		"serial_killer": {"rival", "serial_killer rival"}, "t1": {"town", "townie town"},
		"fool": {"mafia", "wolf_king mafia"}, "mimic": {"town", "miller town"},
	} {
		s := deal(t, "goon godfather serial_killer cop seer miller fool mimic"+townies, nightFirst+
			"define: {seer: {abilities: {investigate: {learns: role}}}, fool: {faction: town, appears_as: wolf_king}, mimic: {faction: town, appears_as: miller}}")
		s.night("goon kill cop; cop,seer investigate " + target)
		s.Want("told cop", fmt.Sprintf("cop investigate %[1]s; cop finds %[1]s %s", target, want[0]))
		s.Want("told seer", fmt.Sprintf("seer investigate %[1]s; seer finds %[1]s %s", target, want[1]))
	}
}

func TestM12APublicResultIsAnnouncedIfThereIsOne(t *testing.T) {
	s := deal(t, "mafia_roleblocker cop"+townies, nightFirst+"define: {cop: {abilities: {investigate: {public: true}}}}")
	s.night("cop investigate t1").Want("announced", "cop finds t1 town; out t9")
	s.again().night("cop investigate t1; mafia_roleblocker seal cop").Want("announced", "out t9")
	s.Want("told cop", "cop investigate t1; no result")
}

func TestM12TrackAndWatchSeeVisits(t *testing.T) {
	s := deal(t, "rolecop goon tracker watcher doctor roleblocker"+townies, nightFirst)
	const both = "tracker follow rolecop; watcher observe t1; "
	for moves, want := range map[string][2]string{
		"goon kill t2": {"rolecop visited -", "- visited t1"},
		"rolecop kill t1; rolecop probe t2; doctor heal t1":           {"rolecop visited t1 t2", "rolecop doctor visited t1"},
		"rolecop kill t1; rolecop probe t1; roleblocker seal rolecop": {"rolecop visited -", "- visited t1"},
		"goon kill t1; roleblocker seal t1":                           {"rolecop visited -", "goon roleblocker visited t1"},
		"rolecop kill tracker; roleblocker seal watcher":              {"rolecop visited tracker", "no result"},
		"goon kill t2; roleblocker seal tracker":                      {"no result", "- visited t1"},
	} {
		s.again().night(both + moves)
		s.Want("told tracker", "tracker follow rolecop; "+want[0])
		s.Want("told watcher", "watcher observe t1; "+want[1])
		s.Want("told t1", "")
	}
}

func TestM12AVisitBackfiresOnTheTrueRole(t *testing.T) {
	s := deal(t, "godfather cop miller bulletproof doctor roleblocker"+townies,
		nightFirst+"define: {cop: {vests: all, abilities: {investigate: {backfires_on: [mafia, bulletproof]}}}}")
	for moves, want := range map[string]string{
		"cop investigate godfather; doctor heal cop":      "cop t9",
		"cop investigate bulletproof":                     "cop t9",
		"cop investigate miller":                          "t9",
		"cop investigate godfather; roleblocker seal cop": "t9",
	} {
		s.again().night(moves).Want("out", want)
	}
}
