package plans

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/plans"
)

func TestEachTrialGetsItsFindingAndAdvice(t *testing.T) {
	pact, holdFire, rollCall := reporttest.TrialOf(t, "nobles", 0, 3000, 4500), reporttest.TrialOf(t, "star", 2, 6500, 7300), reporttest.TrialOf(t, "star", 0, 5000, 7000)
	ruled, stopped, unstopped := holdFire, reporttest.TrialOf(t, "star", 2, 6500, 6500), holdFire
	ruled.Ruled, stopped.Overruled, unstopped.Overruled = &holdFire.Off, true, true
	for name, c := range map[string]struct {
		trial plans.Trial
		use   string
		want  []string
	}{
		"forbidden":     {pact, "off", []string{"30.0% 45.0% +15.0 ±1.", "breaks the setup", "opening post bans it: “Nobody may agree", "assume that nobody uses it", "!No plan was seen"}},
		"switched on":   {pact, "on", []string{"breaks the setup", "include it. Switch it off", "!assume that nobody"}},
		"honest":        {rollCall, "auto", []string{"switch the plan off, which puts this in the opening post: “The ★ may not", "let the bots use it."}},
		"banned":        {rollCall, "off", []string{"post bans it: “The ★ may not", "!let the bots"}},
		"has a ruling":  {ruled, "auto", []string{"change the setup's rule to this one", "!post:", "Under that rule, the killers win 65.0%"}},
		"ruled out":     {stopped, "auto", []string{"stopped by a rule", "has the rule against it", "No plan was seen", "!post:"}},
		"ruled, vainly": {unstopped, "auto", []string{"is not enough", "!post:"}},
		"fair":          {reporttest.TrialOf(t, "star", 0, 3000, 4500), "auto", []string{"pays; fair play", "needs no ban", "No plan was seen", "!post:"}},
		"cannot apply":  {reporttest.TrialOf(t, "star", 0, 7000, 7000), "auto", []string{"70.0% 70.0% - changes nothing", "!post:"}},
		"small":         {reporttest.TrialOf(t, "star", 0, 7000, 7180), "off", []string{"gains little", "!post:"}},
		"harmful":       {reporttest.TrialOf(t, "star", 0, 7000, 6000), "on", []string{"backfires", "switches it on"}},
		"luck":          {reporttest.TrialOf(t, "star", 0, 7000, 7100), "auto", []string{"no clear effect"}},
	} {
		all := New(reporttest.With(t, c.trial.On.Setup, c.trial.Setting().Path(), c.use), []plans.Trial{c.trial})
		told := all.Blocks()
		reporttest.WantPhrases(t, name, strings.Join(strings.Fields(string(told.Text(sim.English))), " "), c.want...)
		reporttest.WantPhrases(t, name, string(told.Text(sim.Chinese)), "!%!")
	}
}
