package strategies_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/sim/study/stats"
)

func TestExpertsReachTheBestPlayValues(t *testing.T) {
	for spec, percent := range map[string]float64{
		"roles.goon=2 roles.townie=10":                                                       35.21,
		"roles.goon=3 roles.townie=10 factions.town.wins.1.at_most=1":                        47.82,
		"roles.goon=2 roles.townie=4 define.goon.die_together=true factions.mafia.kill=none": 60,
		"roles.goon=3 roles.innocent_child=5 roles.townie=5":                                 35.71,
		"roles.goon=4 roles.townie=8 factions.mafia.kill=none rules.reveal=none":             33.33,
		"roles.goon=2 roles.townie=7 define.townie.abilities.a.do=inspect define.townie.abilities.a.when=voted_out define.townie.abilities.a.public=true": 45.87,
		"define.boss.like=goon roles.boss=1 roles.goon=1 roles.townie=3 factions.town.wins.2.voted_out=boss factions.town.wins.2.at_least=1 factions.mafia.kill=none " +
			"define.townie.abilities.a.do=kill define.townie.abilities.a.when=voted_out define.townie.abilities.a.only=1 rules.skip=barred": 40,
	} {
		spec = "mafia table.reads=none " + spec
		wantRate(t, spec, winsOf(t, mafia.Town, spec), percent, 0)
		for _, other := range []string{"random", "casual"} {
			_, most := play(t, newSetup(t, spec+" bots.mafia="+other), 1000).Wins(mafia.Town).Interval()
			least, _ := play(t, newSetup(t, spec+" bots.town="+other), 1000).Wins(mafia.Town).Interval()
			if 100*most < percent || 100*least > percent {
				t.Errorf("%s: against %s, an expert town wins at most %.3f, and an expert team concedes at least %.3f", spec, other, most, least)
			}
		}
	}
}

func TestClassicCopIsOneGameInBothEngines(t *testing.T) {
	const games = 400_000
	here := play(t, newSetup(t, "mafia roles.goon=2 roles.cop=1 roles.townie=6 rules.skip=barred bots=random"), games)
	there := play(t, newSetup(t, classicCopSetup+" bots=random"), games)
	for _, faction := range []sim.Faction{mafia.Town, mafia.Mafia} {
		for days := range 6 {
			a, b := sim.Share{Count: here.Days[faction][days], Of: games}, sim.Share{Count: there.Days[faction][days], Of: games}
			if stats.ShareDifference(a, b, 1e-4).Detected() {
				t.Errorf("faction %d wins %.4f of games in %d days here, and %.4f in star", faction, a.Rate(), days, b.Rate())
			}
		}
	}
}

func TestSkillPaysInMatrix6(t *testing.T) {
	for faction, key := range []string{"town", "mafia"} {
		wins := func(bot, opponents string) sim.Share {
			return play(t, newSetup(t, fmt.Sprintf("%s bots=%s bots.%s=%s", matrix6Setup, opponents, key, bot)), 3*ladderGames).Wins(sim.Faction(faction))
		}
		casual := wins("casual", "casual")
		wantAhead(t, key+": casual over random", casual, wins("random", "casual"))
		wantAhead(t, key+": expert over casual", wins("expert", "casual"), casual)
		wantAhead(t, key+": expert over casual, against experts", wins("expert", "expert"), wins("casual", "expert"))
	}
}

var thorough = flag.Bool("thorough", false, "run the long tests too")

func TestNoLibraryRoleHurtsItsSide(t *testing.T) {
	if !*thorough {
		t.Skip("it takes -thorough to see a point")
	}
	const spec, games = "mafia roles.goon=2 roles.cop=1 roles.townie=6", 40_000
	start := sim.Runner{}.WarmUp(t.Context(), newSetup(t, spec)) // whose habits all keep, as in `rulings`
	base := play(t, start, games)
	for _, role := range mafia.Game().Definition.Library() {
		swap := map[sim.Faction]string{mafia.Town: " roles.townie=5", mafia.Mafia: " roles.goon=1"}[role.Faction]
		if swap == "" || strings.Contains(spec, "."+role.Key+"=") || role.Key == "miller" {
			continue
		}
		with, without := play(t, newSetup(t, spec+swap+" roles."+role.Key+"=1").WithHabits(start.Habits()), games).Wins(role.Faction), base.Wins(role.Faction)
		if stats.ShareDifference(without, with, 0.025).Low < -0.01 {
			t.Errorf("with a %s its side wins %.3f, and without %.3f", role.Key, with.Rate(), without.Rate())
		}
		if strings.Contains("seer doctor witch jailkeeper tracker godfather wolf_king", role.Key) {
			wantAhead(t, role.Key, with, without)
		}
	}
}

// inventedSetup draws a table with a few roles made of any keys. It may not be playable.
func inventedSetup(r *sim.Rand) string {
	oneOf := func(values ...string) string { return values[r.IntN(len(values))] }
	spec := fmt.Sprintf("mafia roles.goon=%d roles.townie=%s", r.IntN(3), oneOf("0", "3", "6", "9", "40"))
	for _, role := range []string{"a", "b", "c", "d"} {
		path := " define." + role + "."
		spec += path + "faction=" + oneOf("town", "town", "town", "mafia", "rival") + " roles." + role + "=" + oneOf("1", "1", "2", "5")
		spec += path + oneOf("vests=1", "vests=all", "votes=0", "votes=3", "pardon=true", "revealed=true", "know_each_other=true", "die_together=true",
			"appears_as=werewolf", "appears_as=townie", "votes=1", "votes=1", "votes=1")
		for _, ability := range []string{"x", "y"}[:r.IntN(3)] {
			keys := oneOf("do=kill", "do=protect self=true", "do=protect target=victim", "do=intercept", "do=block+protect repeat=false", "do=inspect",
				"do=inspect learns=role", "do=inspect public=true", "do=track+watch", "do=kill unstoppable=true", "do=kill when=out",
				"do=kill+inspect when=voted_out public=true", "do=inspect+block backfires_on=mafia") + oneOf("", "", " uses=1", " only=even", " only=2..3")
			for key := range strings.FieldsSeq(keys) {
				spec += path + "abilities." + ability + "." + key
			}
		}
	}
	return spec + oneOf("", "", " one_of.1.cop=1 one_of.2.serial_killer=1", " factions.mafia.kill=none", " factions.mafia.kill.uses=1",
		" factions.mafia.wins.1.left=town factions.mafia.wins.1.at_most=0", " factions.mafia.wins.1.left=a factions.mafia.wins.1.at_most=0") +
		" rules.reveal=" + oneOf("role", "faction", "none") + " rules.first_phase=" + oneOf("day", "night") + " rules.skip=" + oneOf("allowed", "barred") +
		" rules.tie=" + oneOf("draw", "nobody") + " table.absence=" + oneOf("0", "0", "0.3") +
		" bots.town.mix=" + oneOf("expert", "casual", "expert+casual+random") + " bots.mafia.mix=" + oneOf("expert", "casual", "expert+casual+random")
}

// An illegal choice stops a run, and anything carried from game to game makes a used engine differ from a new one.
func TestTheBotsPlayAnyRoles(t *testing.T) {
	r := sim.NewRand(1)
	for played := 0; played < inventedSetups; {
		spec := inventedSetup(&r)
		setup := newSetup(t, spec).WithHabits(sim.NoHabits)
		if setup.Validate() != nil {
			continue
		}
		if played++; *thorough && played%4 == 0 {
			setup = sim.Runner{}.WarmUp(t.Context(), setup.WithHabits(nil))
		}
		play(t, setup, 20)
		used, id := setup.Game().NewEngine(setup), sim.GameID{Seed: 2}
		if allocations := testing.AllocsPerRun(10, func() { id.Number++; used.Play(id) }); allocations > 0 {
			t.Fatalf("%s: %g allocations a game", spec, allocations)
		}
		if story, err := sim.Replay(setup, id, sim.NoSeat); err != nil || story.Outcome != used.Play(id) {
			t.Errorf("%s: %v; a new engine replays %+v, and a used one plays %+v", spec, err, story.Outcome, used.Play(id))
		}
	}
}

const inventedSetups = 60

// A member who claimed to be a mason would have to name the rest of the team as fellows.
func TestAnExpertTeamDoesNoWorseThanOneThatNeverLies(t *testing.T) {
	const masons = "mafia table.reads=none roles.goon=3 roles.mason=3 roles.townie=7 bots=expert"
	honest := masons + " bots.mafia.dials.fake_claim=0 bots.mafia.dials.counterclaim=0 bots.mafia.dials.bold_claim=0"
	if lying, silent := winsOf(t, mafia.Mafia, masons).Rate(), winsOf(t, mafia.Mafia, honest).Rate(); lying < silent-0.03 {
		t.Errorf("the team wins %.3f with its lies, and %.3f without", lying, silent)
	}
}

// Under these rules a chain of shots can leave nobody alive while there are still last words to say.
func TestBotsPlayTheLeaguesRulesToAnyEnd(t *testing.T) {
	const table = "mafia roles.wolf_king=2 roles.wolf_beauty=1 roles.hunter=2 roles.knight=1 roles.seer=1 roles.townie=1 " +
		"rules.reveal=none rules.tie=runoff rules.last_words=all rules.sheriff=elected rules.self_destruct=allowed"
	for _, bots := range []string{"expert", "casual"} {
		if tally := play(t, newSetup(t, table+" bots="+bots), 3000); tally.Wins(sim.NoWinner).Count == 0 {
			t.Errorf("%s: no game put everybody out", bots)
		}
	}
}
