package study

import (
	"context"
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// randomSetup returns a built-in scenario for random bots, with changes written as PATH=VALUE.
func randomSetup(t *testing.T, scenario string, sets ...string) sim.Setup {
	t.Helper()
	changes := []sim.Change{{Path: "bots", Value: "random"}}
	for _, set := range sets {
		path, value, _ := strings.Cut(set, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	setup, err := scenarios.Load(strategies.Catalog(), scenario, changes...)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func (t Tweak) typed() string { return t.Setting.Key + "=" + t.Change().Value }

func sensitivityOf(t *testing.T, setup sim.Setup, games sim.Span) Sensitivity {
	t.Helper()
	s, err := Rulings(t.Context(), sim.Runner{}, setup, games)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTweaks(t *testing.T) {
	for _, c := range []struct {
		setup      sim.Setup
		want, omit string
	}{
		{randomSetup(t, "nobles"),
			"guardian=4 red_card=forfeits renegade_goal=half hold_every=1 hold_every=3 without=ntr absence=10%",
			"renegade=4 red_card=ejects renegade_goal=one misconduct=10%"},
		{randomSetup(t, "nobles", "rules.renegade_goal=half", "rules.hold_every=1", "rules.without=ntr", "table.absence=10%"),
			"renegade_goal=all renegade_goal=one hold_every=2 without=none without=ntr+hold absence=0%",
			"hold_every=0 without=ntr absence=10%"},
		{randomSetup(t, "star", "rules.reveal=role"), "townie=8 reveal=none reveal=faction stars=0", "reveal=role"},
	} {
		var got []string
		for _, tweak := range Tweaks(c.setup) {
			got = append(got, tweak.typed())
		}
		for tweak := range strings.FieldsSeq(c.want + " " + c.omit) {
			if slices.Contains(got, tweak) != slices.Contains(strings.Fields(c.want), tweak) {
				t.Errorf("%s is wrongly in or out of %q", tweak, got)
			}
		}
	}
}

func TestRulingsRanksAndGroups(t *testing.T) {
	s := sensitivityOf(t, randomSetup(t, "classic"), sim.Span{Seed: 1, To: 4000})
	findings := map[string]Finding{}
	for i, e := range s.Effects {
		findings[e.typed()] = e.Finding
		if before := s.Effects[max(0, i-1)]; before.Finding > e.Finding || before.Finding == e.Finding && before.size() < e.size() {
			t.Errorf("%s comes before %s", before.typed(), e.typed())
		}
	}
	// Parity decides Classic Mafia, and random bots never read what is announced.
	for tweak, want := range map[string]Finding{"townie=8": Detected, "first_phase=night": Detected, "reveal=none": Identical} {
		if got, ok := findings[tweak]; !ok || got != want {
			t.Errorf("%s: finding %d, want %d", tweak, got, want)
		}
	}
	var stated []string
	for _, setting := range s.ToState() {
		stated = append(stated, setting.Path())
	}
	if !slices.Contains(stated, "rules.first_phase") || slices.Contains(stated, "rules.reveal") || slices.Contains(stated, "roles.townie") ||
		len(slices.Compact(slices.Sorted(slices.Values(stated)))) != len(stated) {
		t.Errorf("the rulings to state are %q", stated)
	}
}

func TestRulingsSkipsWhatCannotBePlayed(t *testing.T) {
	s := sensitivityOf(t, randomSetup(t, "classic", "roles.townie=3"), sim.Span{To: 10})
	if len(s.Skipped) != 1 || s.Skipped[0].typed() != "townie=2" || !strings.Contains(s.Skipped[0].Reason.Error(), "win at once") {
		t.Errorf("skipped %+v", s.Skipped)
	}
}

func TestRulingsKeepsWhatFinished(t *testing.T) {
	const games = 20_000
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	runner := sim.Runner{Workers: 1, Progress: func(played, _ int64) {
		if played >= 2*games {
			stop()
		}
	}}
	s, err := Rulings(ctx, runner, randomSetup(t, "nobles"), sim.Span{To: games})
	if !errors.Is(err, context.Canceled) || s.Base.Tally.Games != games {
		t.Fatalf("%d games of the setup, and error %v", s.Base.Tally.Games, err)
	}
	if first, last := s.Effects[0], s.Effects[len(s.Effects)-1]; first.Finding == Unplayed || last.Finding != Unplayed {
		t.Errorf("the findings run from %d to %d", first.Finding, last.Finding)
	}
}

var thorough = flag.Bool("thorough", false, "measure at length what the tests check in brief")

// TestRulingsIntervalsHoldTogether plays real games, shared deals and all, and holds many small studies against
// one large one.
func TestRulingsIntervalsHoldTogether(t *testing.T) {
	names, studies, games := []string{"nobles"}, 40, int64(100)
	if *thorough {
		names, studies, games = []string{"nobles", "star"}, 400, 500
	}
	for _, name := range names {
		setup := randomSetup(t, name)
		truth := map[string]Comparison{}
		for _, e := range sensitivityOf(t, setup, sim.Span{To: games * int64(studies)}).Effects {
			truth[e.typed()] = e.Comparison
		}
		held := 0
		for seed := range studies {
			s := sensitivityOf(t, setup, sim.Span{Seed: uint64(1 + seed), To: games})
			if !slices.ContainsFunc(s.Effects, func(e Effect) bool { return misses(e.Comparison, truth[e.typed()]) }) {
				held++
			}
		}
		t.Logf("%s: every interval held in %d of %d studies", name, held, studies)
		if held < studies*9/10 {
			t.Fail()
		}
	}
}

func misses(c, truth Comparison) bool {
	outside := func(d, truth Difference) bool { return truth.Value < d.Low || truth.Value > d.High }
	return outside(c.MeanDays, truth.MeanDays) || !slices.EqualFunc(c.Wins, truth.Wins, func(d, truth Difference) bool { return !outside(d, truth) })
}
