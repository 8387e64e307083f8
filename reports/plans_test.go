package reports

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
	"github.com/bansha/bansha/strategies"
)

// trialOf makes up a trial in which the plan's faction wins so many of 10,000 games, with a margin of 1.5 points.
func trialOf(t *testing.T, scenario string, place int, off, on int64) study.PlanTrial {
	t.Helper()
	plan := resultOf(t, scenario, "").Setup.Game().Plans[place]
	winning := func(n int64) sim.Result {
		wins := []int64{10_000 - n, 10_000 - n}
		wins[plan.Faction] = n
		return resultOf(t, scenario, "", wins...)
	}
	gain := float64(on-off) / 10_000
	return study.PlanTrial{Plan: plan, Off: winning(off), On: winning(on), Gain: study.Difference{Value: gain, Low: gain - 0.015, High: gain + 0.015}}
}

func with(t *testing.T, setup sim.Setup, path, value string) sim.Setup {
	t.Helper()
	setup, err := setup.With(sim.Change{Path: path, Value: value})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// unwrapped returns a report as one line of English.
func unwrapped(t *testing.T, r Report, format Format) string {
	t.Helper()
	written(t, r, format, sim.Chinese)
	return strings.Join(strings.Fields(written(t, r, format, sim.English)), " ")
}

// wantPhrases checks that out has each phrase, but none of those that start with "!".
func wantPhrases(t *testing.T, name, out string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if text, unwanted := strings.CutPrefix(phrase, "!"); strings.Contains(out, text) == unwanted {
			t.Errorf("%s: want %q in %.1500s", name, phrase, out)
		}
	}
}

func TestEachTrialGetsItsFindingAndAdvice(t *testing.T) {
	pact, holdFire, rollCall := trialOf(t, "nobles", 0, 3000, 4500), trialOf(t, "star", 2, 6500, 7300), trialOf(t, "star", 0, 5000, 7000)
	ruled, stopped, unstopped := holdFire, trialOf(t, "star", 2, 6500, 6500), holdFire
	ruled.Ruled, stopped.Overruled, unstopped.Overruled = &holdFire.Off, true, true
	for name, c := range map[string]struct {
		trial study.PlanTrial
		use   string
		want  []string
	}{
		"forbidden":     {pact, "off", []string{"30.0% 45.0% +15.0 ±1.", "breaks the setup", "post: “Nobody may agree", "assume that nobody uses it", "To keep it so", "!No plan was seen"}},
		"switched on":   {pact, "on", []string{"breaks the setup", "include it; `--set plans.pact=off`", "!assume that nobody"}},
		"honest":        {rollCall, "auto", []string{"post: “The ★ may not", "let the bots use it; `--set plans.roll_call=off`", "!To keep it so"}},
		"banned":        {rollCall, "off", []string{"To keep it so, post: The ★ may not", "!let the bots"}},
		"has a ruling":  {ruled, "auto", []string{"(`--set rules.idle_killers=host_kills`), the killers win 65.0%"}},
		"ruled out":     {stopped, "auto", []string{"stopped by a rule", "has the rule against it", "No plan was seen", "!post:"}},
		"ruled, vainly": {unstopped, "auto", []string{"is not enough", "!post:"}},
		"fair":          {trialOf(t, "star", 0, 3000, 4500), "auto", []string{"pays; fair play", "needs no ban", "No plan was seen", "!post:"}},
		"cannot apply":  {trialOf(t, "star", 0, 7000, 7000), "auto", []string{"70.0% 70.0% - changes nothing", "!post:"}},
		"small":         {trialOf(t, "star", 0, 7000, 7180), "off", []string{"gains little", "!post:"}},
		"harmful":       {trialOf(t, "star", 0, 7000, 6000), "on", []string{"backfires", "switches it on"}},
		"luck":          {trialOf(t, "star", 0, 7000, 7100), "auto", []string{"no clear effect"}},
	} {
		all := newPlans(with(t, c.trial.On.Setup, c.trial.Setting().Path(), c.use), []study.PlanTrial{c.trial})
		wantPhrases(t, name, unwrapped(t, Report{document: append(all.blocks(), all.bans(nil)...)}, Text), c.want...)
	}
}

func TestABanNeverContradictsAStatedRuling(t *testing.T) {
	walkout := trialOf(t, "nobles", 1, 600, 1200)
	all := newPlans(walkout.On.Setup, []study.PlanTrial{walkout})
	for _, setting := range walkout.On.Setup.Game().Settings {
		if posted := all.bans([]sim.Setting{setting}) != nil; posted == (setting.Key == "red_card") {
			t.Errorf("with %s stated, the ban is posted: %t", setting.Key, posted)
		}
	}
}

func TestOnlyTheHostLearnsWhatAPlanIsWorth(t *testing.T) {
	reviewed := reviewOf(t.Context(), t, "nobles", "x", 20)
	reviewed.Plans = []study.PlanTrial{trialOf(t, "nobles", 1, 3130, 3770), trialOf(t, "nobles", 0, 3130, 7690)}
	ban := reviewed.Plans[1].Ban.In(sim.English)
	for _, format := range []Format{Markdown, BBCode} {
		report := Review(reviewed, "", false)
		wantPhrases(t, string(format), unwrapped(t, report, format), ban, "!31.3%", "!76.9%", "!45.6", "!The pact", "!walkout", "!breaks")
		wantPhrases(t, string(format), written(t, report, format, sim.Chinese), reviewed.Plans[1].Ban.In(sim.Chinese), "!76.9%", "!赛前配对", "!破坏平衡")
	}
	reviewed.Tuning, reviewed.Matchups = nil, nil // as after Ctrl-C
	for _, format := range []Format{Text, HTML} {
		top, rest, _ := strings.Cut(unwrapped(t, Review(reviewed, "", true), format), "Bots are not people")
		wantPhrases(t, string(format), top, "For the host only. The plan “The pact” breaks", "from 31.3% of games to 76.9%. To stop it, post: “"+ban, "to 37.7%")
		wantPhrases(t, string(format), rest, "Plans that could break the game", "+45.6")
	}
}

func TestPlansAsData(t *testing.T) {
	trial := trialOf(t, "nobles", 1, 2500, 5000)
	trial.Ruled = new(resultOf(t, "nobles", "", 2400, 7600))
	reviewed := &study.Reviewed{Headline: trial.Off, Plans: []study.PlanTrial{trial}}
	reviewed.Headline.Census = new(sim.Census)
	solution := solutionOf(t, "nobles")
	solution.Plans = reviewed.Plans
	want := map[string]map[string]any{"walkout": {
		"faction": "renegades", "forbidden": true, "games": 10_000.0, "wins_off": 2500.0, "wins_on": 5000.0, "wins_ruled": 2400.0,
		"gain": 0.25, "low": 0.235, "high": 0.265, "pays": true, "breaks": true,
	}}
	for name, report := range map[string]Report{"report": Review(reviewed, "", true), "solve": Solve(solution, false)} {
		var got struct{ Plans map[string]map[string]any }
		if err := json.Unmarshal([]byte(written(t, report, JSON, sim.Chinese)), &got); err != nil || !reflect.DeepEqual(got.Plans, want) {
			t.Errorf("%s: %v, %v", name, got.Plans, err)
		}
		wantPhrases(t, name, written(t, report, CSV, sim.Chinese), ",plan_gain,walkout,,0.25,0.235,0.265")
	}
}

func solutionOf(t *testing.T, scenario string) *study.Solution {
	t.Helper()
	solution, err := study.Solve(t.Context(), sim.Runner{}, strategies.Catalog(), resultOf(t, scenario, "x").Setup, study.SolveOptions{Games: sim.Span{To: 10}, Budget: 2000})
	if err != nil {
		t.Fatal(err)
	}
	return &solution
}

func TestSolveTellsOfPlansAndOfItsOwnLimits(t *testing.T) {
	s := solutionOf(t, "classic")
	s.Plans = []study.PlanTrial{trialOf(t, "classic", 0, 5000, 4000), trialOf(t, "classic", 2, 6500, 7300)}
	s.Adopted = []sim.Change{{Path: "plans.hold_fire", Value: "on"}, {Path: "plans.roll_call", Value: "off"}}
	s.Answer.Setup = with(t, s.Answer.Setup, "plans.hold_fire", "on")
	top, rest, _ := strings.Cut(unwrapped(t, Solve(s, false), Text), "Bots are not people")
	wantPhrases(t, "solve", top, "The killers do better always to use the plan “Holding fire”", "The town do better never to use the plan “Roll call”",
		"`--set plans.hold_fire=on`", "“Holding fire” breaks this setup", "not the most that anyone could gain", "docs/sparring.md")
	wantPhrases(t, "solve", rest, "Roll call town 50.0% 40.0%")
}
