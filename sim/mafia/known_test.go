package mafia

import (
	"math"
	"testing"

	"github.com/bansha/bansha/sim"
)

// The rates with two decimals come from a recurrence. The others are those on which two separate programs agree.
func TestRandomPlayGivesTheKnownRates(t *testing.T) {
	const games, slack = 40_000, 0.002
	const (
		eitherKind = " | factions: {mafia: {wins: [{left: plain, at_most: 0}, {left: powers, at_most: 0}]}} | rules: {first_phase: night, reveal: none, tie: runoff, last_words: usual"
		wolves     = eitherKind + ", self_destruct: allowed, team_kill: optional, win_check: at_once"
		league     = wolves + ", sheriff: elected, double_save: dies}"
	)
	for scenario, want := range map[string]struct{ town, rival, allOut, days float64 }{
		"roles: {goon: 2, townie: 9}":                                                          {town: 35.21},
		"roles: {goon: 1, townie: 6} | " + nightFirst:                                          {town: 37.50},
		"roles: {goon: 4, townie: 8} | " + noKill:                                              {town: 33.33},
		"roles: {goon: 2, townie: 10}":                                                         {town: 26.4},
		"roles: {goon: 3, innocent_child: 5, townie: 5}":                                       {town: 20.8},
		"roles: {goon: 2, townie: 4} | define: {goon: {die_together: true}} | " + noKill:       {town: 60},
		"roles: {goon: 3, townie: 10} | factions: {town: {wins: [{left: mafia, at_most: 1}]}}": {town: 47.8},

		"roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, townie: 4}" + league:                                                   {town: 34.5, days: 3.84},
		"roles: {werewolf: 3, white_wolf_king: 1, seer: 1, witch: 1, guard: 1, knight: 1, townie: 4}" + league:                               {town: 35.5, days: 3.85},
		"roles: {werewolf: 3, wolf_beauty: 1, seer: 1, witch: 1, guard: 1, knight: 1, townie: 4}" + league:                                   {town: 36.3, days: 3.99},
		"roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, townie: 3} | define: {witch: {abilities: {antidote: {self: 1}}}}" + wolves + "}": {town: 30.9, days: 2.51},
		"roles: {goon: 3, cop: 3, townie: 6} | define: {cop: {abilities: {investigate: {shared: true}}}}" + eitherKind + ", skip: barred}":   {town: 7.7, days: 3.89},
		"roles: {goon: 2, rolecop: 1, cop: 1, townie: 6} | rules: {reveal: none, tie: runoff, last_words: all}":                              {town: 7.4, days: 3.16},
		"roles: {goon: 2, jack: 1, townie: 7}": {town: 32.0, days: 3.50},

		"roles: {boss: 1, goon: 1, townie: 3} | rules: {skip: barred} | " +
			"define: {boss: {like: goon}, townie: {abilities: {vengeance: {do: kill, when: voted_out, only: 1}}}} | " +
			"factions: {mafia: {kill: none}, town: {wins: [{left: mafia, at_most: 0}, {voted_out: boss, at_least: 1}]}}": {town: 40},

		"roles: {goon: 1, townie: 5} | one_of: [{jailkeeper: 1, townie: 1, goon: 1}, {mafia_roleblocker: 1, cop: 1, doctor: 1}, " +
			"{bulletproof: 1, goon: 1, tracker: 1}, {jailkeeper: 1, mafia_roleblocker: 1, bulletproof: 1}, " +
			"{townie: 1, cop: 1, goon: 1}, {goon: 1, doctor: 1, tracker: 1}]": {town: 29.3, days: 3.61},

		"roles: {狼人: 4, 预言家: 1, 女巫: 1, 猎人: 1, 白痴: 1, 平民: 4} | rules: {first_phase: night, reveal: none, tie: nobody} | " +
			"factions: {mafia: {wins: [{left: 平民, at_most: 0}, {left: [预言家, 女巫, 猎人, 白痴], at_most: 0}]}}": {town: 3.9, days: 4.22},

		"roles: {godfather: 1, mafia_roleblocker: 1, goon: 1, serial_killer: 1, cop: 1, doctor: 1, vigilante: 1, jailkeeper: 1, bodyguard: 1, townie: 7} | " +
			"define: {serial_killer: {vests: 1}, vigilante: {abilities: {shoot: {uses: 2, backfires_on: town}}}}": {19.0, 27.2, 1.6, 5.70},
	} {
		setup := parse(t, randomBot, scenario)
		engine, days := setup.Game().NewEngine(setup), 0.0
		var endings [unfinished + 1]float64
		for number := range int64(games) {
			outcome := engine.Play(sim.GameID{Seed: 1, Number: number})
			endings[outcome.Ending]++
			days += float64(outcome.Days)
		}
		for ending, percent := range [...]float64{want.town, 100 - want.town - want.rival - want.allOut, want.rival, want.allOut, 0} {
			if p, got := percent/100, endings[ending]/games; math.Abs(got-p) > 3*math.Sqrt(p*(1-p)/games)+slack {
				t.Errorf("%s: %s in %.2f%%, want %.2f%%", scenario, setup.Game().Endings[ending].Key, 100*got, percent)
			}
		}
		if want.days != 0 && math.Abs(days/games-want.days) > 0.025 {
			t.Errorf("%s: %.3f days, want %.2f", scenario, days/games, want.days)
		}
	}
}
