package post

import (
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// postOf returns the public part of the post.
func postOf(t *testing.T, setup sim.Setup, hideCounts bool, lang sim.Lang) string {
	t.Helper()
	report, err := Report(setup, hideCounts)
	if err != nil {
		t.Fatal(err)
	}
	public, _, ok := strings.Cut(reporttest.Written(t, report, reports.Markdown, lang), sim.T("For the host", "导演用").In(lang))
	if !ok {
		t.Fatal("the post has no private messages")
	}
	return public
}

// someValues returns every value of a small domain, and the lowest few of a large one.
func someValues(setting sim.Setting) (values []sim.Value) {
	switch domain := setting.Domain.(type) {
	case sim.Choice:
		for i := range domain {
			values = append(values, sim.Value(i))
		}
	case sim.Subset:
		for i := range domain {
			values = append(values, sim.Value(sim.Set[uint8](0).With(uint8(i))))
		}
	case sim.Count:
		for n := domain.Min; n <= min(domain.Max, domain.Min+3); n++ {
			values = append(values, sim.Value(n))
		}
	}
	return values
}

func TestEveryRuleChangesThePost(t *testing.T) {
	for _, scenario := range []string{"nobles", "star"} {
		start := reporttest.ResultOf(t, scenario, "x").Setup
		for _, setting := range start.Game().Settings {
			if !slices.Contains([]sim.SettingKind{sim.RoleCount, sim.Ruling, sim.HouseRule}, setting.Kind) {
				continue
			}
			for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
				posts := map[string]sim.Value{postOf(t, start, false, lang): start.Value(setting)}
				for _, value := range someValues(setting) {
					setup := reporttest.With(t, start, setting.Path(), setting.Domain.Format(value))
					if setup.Validate() != nil || value == start.Value(setting) {
						continue
					}
					post := postOf(t, setup, false, lang)
					if other, seen := posts[post]; seen {
						t.Errorf("%s: %s reads the same at %v and %v", scenario, setting.Path(), other, value)
					}
					posts[post] = value
				}
				if len(posts) < 2 {
					t.Errorf("%s: no other value of %s was tried", scenario, setting.Path())
				}
			}
		}
	}
}

func TestThePostHasOnlyWhatIsInTheGame(t *testing.T) {
	star := reporttest.ResultOf(t, "star", "x").Setup
	reporttest.WantPhrases(t, "star", strings.ToLower(postOf(t, star, false, sim.English)), "poison", "doctor", "★", "killer ×")
	reporttest.WantPhrases(t, "no poison", strings.ToLower(postOf(t, reporttest.With(t, star, "rules.without", "poison"), false, sim.English)), "!poison")
	reporttest.WantPhrases(t, "no doctor", strings.ToLower(postOf(t, reporttest.With(t, star, "roles.doctor", "0"), false, sim.English)), "!doctor")
	reporttest.WantPhrases(t, "hidden", postOf(t, star, true, sim.English), "!×", "secret")
	classic := reporttest.ResultOf(t, "classic", "x").Setup
	reporttest.WantPhrases(t, "classic", strings.ToLower(postOf(t, classic, false, sim.English)), "!★", "!cop", "!doctor", "!poison", "!seal", "!pray")
}

func TestThePostLeavesOutWhatCannotHappen(t *testing.T) {
	star := reporttest.ResultOf(t, "star", "x").Setup
	reporttest.WantPhrases(t, "never", strings.ToLower(postOf(t, reporttest.With(t, star, "rules.story_rescue", "never"), false, sim.English)), "!story miracle")
	reporttest.WantPhrases(t, "no bind", postOf(t, reporttest.With(t, star, "rules.without", "bind"), false, sim.English), "!killers' critical point")
	for _, scenario := range []string{"nobles", "star"} {
		start := reporttest.ResultOf(t, scenario, "x").Setup
		for _, setting := range start.Game().Settings {
			abilities, _ := setting.Domain.(sim.Subset)
			for _, ability := range abilities {
				if ability.Key == "miracle" { // the Story Miracle shares its name
					continue
				}
				for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
					post := postOf(t, reporttest.With(t, start, setting.Path(), ability.Key), false, lang)
					reporttest.WantPhrases(t, ability.Key, post, "!"+ability.In(lang))
				}
			}
		}
	}
}

func TestThePostIsHeadedForPlayers(t *testing.T) {
	setup, err := scenarios.Load(strategies.Catalog(), "classic-cop")
	if err != nil {
		t.Fatal(err)
	}
	report, err := Report(setup, true)
	if err != nil {
		t.Fatal(err)
	}
	reporttest.WantPhrases(t, "classic-cop", reporttest.Written(t, report, reports.Markdown, sim.English), "# Classic Mafia: the rules", "!with a cop", "!classic-cop", "!# killer", "!×")
}

func TestThePostBansTheForbiddenPlans(t *testing.T) {
	nobles := reporttest.ResultOf(t, "nobles", "x").Setup
	pact := nobles.Game().Plans[0]
	reporttest.WantPhrases(t, "off", postOf(t, nobles, false, sim.Chinese), pact.Ban.In(sim.Chinese))
	reporttest.WantPhrases(t, "on", postOf(t, reporttest.With(t, nobles, "plans."+pact.Key, "on"), false, sim.Chinese), "!"+pact.Ban.In(sim.Chinese))
}

func TestPostsFitTheForum(t *testing.T) {
	for _, builtin := range scenarios.Builtins() {
		setup, err := scenarios.Load(strategies.Catalog(), builtin.Name)
		if err != nil {
			t.Fatal(err)
		}
		report, err := Report(setup, false)
		if err != nil {
			t.Fatal(err)
		}
		if size := len(reporttest.Written(t, report, reports.BBCode, sim.Chinese)); size >= 10_000 {
			t.Errorf("%s takes %d bytes", builtin.Name, size)
		}
	}
}
