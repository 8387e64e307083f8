package rulings

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

func typed(t tweaks.Tweak) string { return t.Setting.Key + "=" + t.Change().Value }

func sensitivityOf(t *testing.T, setup sim.Setup, games sim.Span) Sensitivity {
	t.Helper()
	s, err := Run(t.Context(), sim.Runner{}, setup, games)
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
		{studytest.RandomSetup(t, "nobles"),
			"guardian=4 red_card=forfeits renegade_goal=half hold_every=1 hold_every=3 without=ntr absence=10%",
			"renegade=4 red_card=ejects renegade_goal=one misconduct=10%"},
		{studytest.RandomSetup(t, "nobles", "rules.renegade_goal=half", "rules.hold_every=1", "rules.without=ntr", "table.absence=10%"),
			"renegade_goal=all renegade_goal=one hold_every=2 without=none without=ntr+hold absence=0%",
			"hold_every=0 without=ntr absence=10%"},
		{studytest.RandomSetup(t, "star", "rules.reveal=role"), "townie=8 reveal=none reveal=faction stars=0", "reveal=role"},
	} {
		var got []string
		for _, tweak := range tweaks.AllOf(c.setup) {
			got = append(got, typed(tweak))
		}
		for tweak := range strings.FieldsSeq(c.want + " " + c.omit) {
			if slices.Contains(got, tweak) != slices.Contains(strings.Fields(c.want), tweak) {
				t.Errorf("%s is wrongly in or out of %q", tweak, got)
			}
		}
	}
}

func TestRulingsRanksAndGroups(t *testing.T) {
	s := sensitivityOf(t, studytest.RandomSetup(t, "classic"), sim.Span{Seed: 1, To: 4000})
	findings := map[string]stats.Finding{}
	for i, e := range s.Effects {
		findings[typed(e.Tweak)] = e.Finding
		if before := s.Effects[max(0, i-1)]; before.Finding > e.Finding || before.Finding == e.Finding && size(before.Comparison) < size(e.Comparison) {
			t.Errorf("%s comes before %s", typed(before.Tweak), typed(e.Tweak))
		}
	}
	// Parity decides Classic Mafia, and random bots never read what is announced.
	for tweak, want := range map[string]stats.Finding{"townie=8": stats.Detected, "first_phase=night": stats.Detected, "reveal=none": stats.Identical} {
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
	s := sensitivityOf(t, studytest.RandomSetup(t, "classic", "roles.townie=3"), sim.Span{To: 10})
	if len(s.Skipped) != 1 || typed(s.Skipped[0].Tweak) != "townie=2" || !strings.Contains(s.Skipped[0].Reason.Error(), "win at once") {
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
	s, err := Run(ctx, runner, studytest.RandomSetup(t, "nobles"), sim.Span{To: games})
	if !errors.Is(err, context.Canceled) || s.Base.Tally.Games != games {
		t.Fatalf("%d games of the setup, and error %v", s.Base.Tally.Games, err)
	}
	if first, last := s.Effects[0], s.Effects[len(s.Effects)-1]; first.Finding == stats.Unplayed || last.Finding != stats.Unplayed {
		t.Errorf("the findings run from %d to %d", first.Finding, last.Finding)
	}
}

// truthOf returns each tweak's effect in one large study.
func truthOf(t *testing.T, setup sim.Setup, games int64) map[string]stats.Comparison {
	t.Helper()
	truth := map[string]stats.Comparison{}
	for _, e := range sensitivityOf(t, setup, sim.Span{To: games}).Effects {
		truth[typed(e.Tweak)] = e.Comparison
	}
	return truth
}

// TestRulingsIntervalsHoldTogether plays real games, shared deals and all, and holds many small studies against
// one large one.
func TestRulingsIntervalsHoldTogether(t *testing.T) {
	names, studies, games := []string{"nobles"}, 40, int64(100)
	if *studytest.Thorough {
		names, studies, games = []string{"nobles", "star"}, 400, 500
	}
	for _, name := range names {
		setup := studytest.RandomSetup(t, name)
		truth := truthOf(t, setup, games*int64(studies))
		held := 0
		for seed := range studies {
			s := sensitivityOf(t, setup, sim.Span{Seed: uint64(1 + seed), To: games})
			if !slices.ContainsFunc(s.Effects, func(e Effect) bool { return misses(e.Comparison, truth[typed(e.Tweak)]) }) {
				held++
			}
		}
		t.Logf("%s: every interval held in %d of %d studies", name, held, studies)
		if held < studies*9/10 {
			t.Fail()
		}
	}
}

func screened(t *testing.T, setup sim.Setup, seed uint64, worth int64) (_ Sensitivity, played int64) {
	t.Helper()
	var l ledger.Ledger
	base, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{Seed: seed, To: worth * 5 / 2}, Record: true})
	if err != nil {
		t.Fatal(err)
	}
	s, err := Screen(t.Context(), sim.Runner{}, &l, base[0], worth)
	if err != nil {
		t.Fatal(err)
	}
	return s, l.Played
}

// The studies are of real games, paired and stopped early, and are held against a large one.
func TestScreeningHoldsTheTruthAndFindsTheEffectsInFewerGames(t *testing.T) {
	const worth = 8000
	names, studies, games := []string{"nobles"}, 2, int64(20_000)
	if *studytest.Thorough {
		names, studies, games = []string{"nobles", "star"}, 40, 100_000
	}
	for _, name := range names {
		setup := studytest.RandomSetup(t, name)
		truth := truthOf(t, setup, games)
		held := 0
		for seed := range studies {
			s, played := screened(t, setup, uint64(1+seed), worth)
			if played > worth*int64(len(s.Effects))/2 {
				t.Errorf("%s: %d games for %d changes", name, played, len(s.Effects))
			}
			for _, e := range s.Effects {
				if large := size(truth[typed(e.Tweak)]); large > 0.05 && e.Finding != stats.Detected {
					t.Errorf("%s: %s moves a rate by %.3f, and was not found", name, typed(e.Tweak), large)
				}
			}
			if !slices.ContainsFunc(s.Effects, func(e Effect) bool { return misses(e.Comparison, truth[typed(e.Tweak)]) }) {
				held++
			}
		}
		t.Logf("%s: every interval held in %d of %d studies", name, held, studies)
		if held < studies*9/10 {
			t.Fail()
		}
	}
}

func misses(c, truth stats.Comparison) bool {
	outside := func(d, truth stats.Difference) bool { return truth.Value < d.Low || truth.Value > d.High }
	return outside(c.MeanDays, truth.MeanDays) || !slices.EqualFunc(c.Wins, truth.Wins, func(d, truth stats.Difference) bool { return !outside(d, truth) })
}
