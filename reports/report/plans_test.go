package report

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	solvereport "github.com/bansha/bansha/reports/solve"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
	"github.com/bansha/bansha/sim/study/report"
	"github.com/bansha/bansha/sim/study/solve"
	"github.com/bansha/bansha/strategies"
)

func TestOnlyTheHostLearnsWhatAPlanIsWorth(t *testing.T) {
	found := findingsOf(t.Context(), t, "nobles", "x", 20)
	found.Plans = []plans.Trial{reporttest.TrialOf(t, "nobles", 1, 3130, 3770), reporttest.TrialOf(t, "nobles", 0, 3130, 7690)}
	ban := found.Plans[1].Ban.In(sim.English)
	for _, format := range []reports.Format{reports.Markdown, reports.BBCode} {
		report := Report(found, "", false)
		reporttest.WantPhrases(t, string(format), reporttest.Unwrapped(t, report, format), "!"+ban, "!31.3%", "!76.9%", "!45.6", "!The pact", "!walkout", "!breaks")
		reporttest.WantPhrases(t, string(format), reporttest.Written(t, report, format, sim.Chinese), "!76.9%", "!赛前配对", "!破坏平衡")
	}
	found.Tuning, found.Matchups = nil, nil // as after Ctrl-C
	for _, format := range []reports.Format{reports.Text, reports.HTML} {
		top, rest, _ := strings.Cut(reporttest.Unwrapped(t, Report(found, "", true), format), "Single Nobles for")
		reporttest.WantPhrases(t, string(format), top, "For the host only. The plan “The pact” breaks", "from 31.3% of games to 76.9%. The opening post bans it: “"+ban, "to 37.7%")
		reporttest.WantPhrases(t, string(format), rest, "Plans that could break the game", "+45.6")
	}
}

func TestPlansAsData(t *testing.T) {
	trial := reporttest.TrialOf(t, "nobles", 1, 2500, 5000)
	trial.Ruled = new(reporttest.ResultOf(t, "nobles", "", 2400, 7600))
	found := &report.Findings{Headline: withCensus(trial.Off), Plans: []plans.Trial{trial}}
	solution := solutionOf(t, "nobles")
	solution.Plans = found.Plans
	want := map[string]map[string]any{"walkout": {
		"faction": "renegades", "forbidden": true, "games": 10_000.0, "wins_off": 2500.0, "wins_on": 5000.0, "wins_ruled": 2400.0,
		"gain": 0.25, "low": 0.235, "high": 0.265, "pays": true, "breaks": true,
	}}
	for name, report := range map[string]reports.Report{"report": Report(found, "", true), "solve": solvereport.Report(solution, false)} {
		var got struct{ Plans map[string]map[string]any }
		if err := json.Unmarshal([]byte(reporttest.Written(t, report, reports.JSON, sim.Chinese)), &got); err != nil || !reflect.DeepEqual(got.Plans, want) {
			t.Errorf("%s: %v, %v", name, got.Plans, err)
		}
		reporttest.WantPhrases(t, name, reporttest.Written(t, report, reports.CSV, sim.Chinese), ",plan_gain,walkout,,0.25,0.235,0.265")
	}
}

func solutionOf(t *testing.T, scenario string) *solve.Solution {
	t.Helper()
	solution, err := solve.Run(t.Context(), sim.Runner{}, strategies.Catalog(), reporttest.ResultOf(t, scenario, "x").Setup, solve.Options{Games: sim.Span{To: 10}, Budget: 2000})
	if err != nil {
		t.Fatal(err)
	}
	return &solution
}

func TestSolveTellsOfPlansAndOfItsOwnLimits(t *testing.T) {
	s := solutionOf(t, "classic")
	s.Plans = []plans.Trial{reporttest.TrialOf(t, "classic", 0, 5000, 4000), reporttest.TrialOf(t, "classic", 2, 6500, 7300)}
	s.Adopted = []sim.Change{{Path: "plans.hold_fire", Value: "on"}, {Path: "plans.roll_call", Value: "off"}}
	s.Answer.Setup = reporttest.With(t, s.Answer.Setup, "plans.hold_fire", "on")
	top, rest, _ := strings.Cut(reporttest.Unwrapped(t, solvereport.Report(s, false), reports.Text), "stand for no real crowd")
	reporttest.WantPhrases(t, "solve", top, "The killers do better always to use the plan “Holding fire”", "The town do better never to use the plan “Roll call”",
		"`--set plans.hold_fire=on`", "“Holding fire” breaks this setup", "people can find more", "challengers were tried too")
	reporttest.WantPhrases(t, "solve", rest, "Roll call town 50.0% 40.0%")
}
