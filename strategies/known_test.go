package strategies_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// The built-in scenarios, spelt out so that these tests stand on the engine alone.
const (
	noblesSetup  = "nobles roles.renegade=5 roles.guardian=5 roles.noble=1"
	starSetup    = "star roles.killer=2 roles.cop=1 roles.doctor=1 roles.townie=9"
	classicSetup = "star roles.killer=2 roles.townie=9 rules.stars=0 rules.without=poison,seal,track,pray " +
		"rules.killer_actions=team rules.reveal=role rules.town_critical=off rules.killer_critical=off rules.idle_killers=host_kills table.reads=none"
	classicCopSetup = classicSetup + " roles.cop=1 roles.townie=6"

	matrix6Setup = "mafia roles.goon=1 roles.townie=5 one_of.1.jailkeeper=1 one_of.1.townie=1 one_of.1.goon=1 " +
		"one_of.2.mafia_roleblocker=1 one_of.2.cop=1 one_of.2.doctor=1 one_of.3.bulletproof=1 one_of.3.goon=1 one_of.3.tracker=1 " +
		"one_of.4.jailkeeper=1 one_of.4.mafia_roleblocker=1 one_of.4.bulletproof=1 one_of.5.townie=1 one_of.5.cop=1 one_of.5.goon=1 " +
		"one_of.6.goon=1 one_of.6.doctor=1 one_of.6.tracker=1"
)

var usualSetups = map[string]string{"nobles": noblesSetup, "star": starSetup, "mafia": matrix6Setup}

// newSetup reads "GAME PATH=VALUE…".
func newSetup(t testing.TB, spec string, extra ...sim.Bot) sim.Setup {
	t.Helper()
	words := strings.Fields(spec)
	setup, err := strategies.Catalog().With(extra...).NewSetup(words[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range words[1:] {
		path, value, _ := strings.Cut(word, "=")
		if setup, err = setup.With(sim.Change{Path: path, Value: value}); err != nil {
			t.Fatal(err)
		}
	}
	return setup
}

func play(t testing.TB, setup sim.Setup, games int64) *sim.Tally {
	t.Helper()
	results, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{Seed: 1, To: games}})
	if err != nil {
		t.Fatal(err)
	}
	return &results[0].Tally
}

// knownGames puts a standard error near 0.08 points on each rate.
const knownGames = 400_000

// wantRate fails if got is further from the known percentage than four standard errors, and the slack of the
// known value itself.
func wantRate(t *testing.T, what string, got sim.Share, percent, slack float64) {
	t.Helper()
	p := percent / 100
	if limit := 4*math.Sqrt(p*(1-p)/float64(got.Of)) + slack/100; math.Abs(got.Rate()-p) > limit {
		t.Errorf("%s: %.3f%%, want %.2f%% ± %.2f", what, 100*got.Rate(), percent, 100*limit)
	}
}

func wantMeanDays(t *testing.T, tally *sim.Tally, want float64) {
	t.Helper()
	mean, variance := tally.MeanDays(), 0.0
	for days := range sim.MaxDays + 1 {
		variance += tally.Lasted(days).Rate() * math.Pow(float64(days)-mean, 2)
	}
	if limit := 4*math.Sqrt(variance/float64(tally.Games)) + 0.001; math.Abs(mean-want) > limit {
		t.Errorf("mean days: %.4f, want %.3f ± %.3f", mean, want, limit)
	}
}

// Random votes are a uniformly random elimination, so a recurrence gives these exactly. The night starts and the
// nightless game are also in the MafiaScum wiki ("Numbers, Part 1" and "Nightless Vanilla").
func TestClassicMafiaHasItsExactValues(t *testing.T) {
	for changes, town := range map[string]float64{
		"":               35.21,
		"roles.townie=7": 29.84,
		"roles.townie=7 rules.town_critical=strict":                           22.43,
		"roles.townie=7 rules.town_critical=strict rules.killer_actions=each": 18.54,
		"roles.townie=6 roles.killer=1 rules.first_phase=night":               37.50,
		"roles.townie=14 rules.first_phase=night":                             43.01,
		"roles.townie=17 rules.first_phase=night":                             36.92,
		"roles.townie=19 rules.first_phase=night":                             39.52,
		"roles.townie=21 roles.killer=3 rules.first_phase=night":              35.49,
		"roles.townie=8 roles.killer=4 rules.without=knife,poison,seal":       33.33,
	} {
		t.Run(changes, func(t *testing.T) {
			tally := play(t, newSetup(t, classicSetup+" bots=random "+changes), knownGames)
			wantRate(t, "town", tally.Wins(0), town, 0.005)
		})
	}
}

// simulatedSlack is the margin of the values below, which two independent implementations of the rules agree on
// at 10 million games each.
const simulatedSlack = 0.03

func TestNoblesAgreesWithIndependentImplementations(t *testing.T) {
	for changes, want := range map[string]struct {
		wins [3]float64 // renegades, guardians, nobles
		days float64
	}{
		"":                            {[3]float64{1.27, 58.13, 40.60}, 3.107},
		"rules.failed_skill=refunded": {[3]float64{0.98, 51.52, 47.50}, 3.136},
		"rules.lost_love=repick rules.vote_result=dusk": {[3]float64{5.01, 52.31, 42.67}, 3.114},
		"table.absence=25%":                             {[3]float64{1.04, 59.52, 39.44}, 2.979},
	} {
		t.Run(changes, func(t *testing.T) {
			setup := newSetup(t, noblesSetup+" bots=random "+changes)
			tally := play(t, setup, knownGames)
			for faction, percent := range want.wins {
				wantRate(t, setup.Game().Factions[faction].Key, tally.Wins(sim.Faction(faction)), percent, simulatedSlack)
			}
			wantMeanDays(t, tally, want.days)
		})
	}
}

func TestStarAgreesWithIndependentImplementations(t *testing.T) {
	endings := []string{"killers_out", "killer_critical", "parity", "town_critical", "both_critical"}
	for changes, want := range map[string]struct {
		endings [5]float64
		days    float64
	}{
		"": {[5]float64{25.54, 8.38, 37.86, 27.30, 0.92}, 5.355},
		"rules.killer_actions=team rules.town_critical=off": {[5]float64{36.78, 13.29, 49.93, 0, 0}, 6.663},
		"rules.bind=later rules.star_death=passed":          {[5]float64{25.53, 6.41, 38.56, 28.53, 0.97}, 5.411},
		"table.absence=25%":                                 {[5]float64{30.80, 5.75, 31.44, 31.52, 0.49}, 5.948},
	} {
		t.Run(changes, func(t *testing.T) {
			setup := newSetup(t, starSetup+" bots=random "+changes)
			tally := play(t, setup, knownGames)
			for i, key := range endings {
				ending := slices.IndexFunc(setup.Game().Endings, func(e sim.Term) bool { return e.Key == key })
				wantRate(t, key, tally.Ended(sim.Ending(ending)), want.endings[i], simulatedSlack)
			}
			wantMeanDays(t, tally, want.days)
		})
	}
}
