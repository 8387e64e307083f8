package report

import (
	"context"
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/strategies"
)

// findingsOf reports on a scenario under that name, with random bots alone.
func findingsOf(ctx context.Context, t *testing.T, scenario, name string, games int64) *report.Findings {
	t.Helper()
	catalog := strategies.Catalog()
	catalog.Levels = nil
	found, err := report.Run(ctx, sim.Runner{}, catalog, reporttest.ResultOf(t, scenario, name).Setup, report.Options{Games: sim.Span{Seed: 1, To: games}})
	if err != ctx.Err() {
		t.Fatal(err)
	}
	return &found
}

func TestReportKeepsANameAsText(t *testing.T) {
	for name, want := range map[string]map[reports.Format]string{
		"</title><script>alert(1)</script>": {
			reports.HTML: "<title>Balance of &lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;</title>", reports.SVG: "&lt;script&gt;",
			reports.Markdown: "&lt;script&gt;", reports.BBCode: "＜script＞",
		},
		"=1+1":               {reports.CSV: ",'=1+1,"},
		"[url=x]y[/url] a|b": {reports.Markdown: `\[url=x\]y\[/url\] a\|b`, reports.BBCode: "［url=x］y［/url］ a|b", reports.HTML: "<h1>Balance of [url=x]y[/url] a|b</h1>"},
		"a\x1b[2J\u202e\x00": {reports.Text: "a [2J", reports.HTML: "a [2J"},
	} {
		report, pictures := Report(findingsOf(t.Context(), t, "classic", name, 50), "bansha report "+name, false).Illustrated(name)
		for _, format := range []reports.Format{reports.HTML, reports.SVG, reports.Text, reports.Markdown, reports.BBCode, reports.CSV} {
			out := reporttest.Written(t, report, format, sim.English)
			if format == reports.SVG {
				out = reporttest.Written(t, pictures[name+"-lengths.png"], reports.SVG, sim.English)
			}
			out = regexp.MustCompile("\\[code\\].*\\[/code\\]|```sh\n.*\n```").ReplaceAllString(out, "") // where markup is not read
			live := strings.Contains(out, "<script") && format != reports.Text && format != reports.CSV ||
				strings.Contains(out, "[url") && (format == reports.BBCode || format == reports.Markdown) && !strings.Contains(out, `\[url`)
			control := strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && r != '\t' && safetext.Acts(r) })
			if live || control || !strings.Contains(out, want[format]) {
				t.Errorf("%q in %s: live markup %t, a control character %t; want %q", name, format, live, control, want[format])
			}
		}
	}
}

func TestThePageIsWellFormedAndStandsAlone(t *testing.T) {
	page := reporttest.Written(t, Report(findingsOf(t.Context(), t, "classic", "classic", 2000), "", false), reports.HTML, sim.Chinese)
	seen := map[string]int{}
	for body := xml.NewDecoder(strings.NewReader(page[strings.Index(page, "<body>"):strings.Index(page, "</html>")])); ; {
		token, err := body.Token()
		if err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if element, ok := token.(xml.StartElement); ok {
			seen[element.Name.Local]++
			for _, a := range element.Attr {
				if a.Name.Local == "src" || a.Name.Local == "href" && !strings.Contains(page, `id="`+a.Value[1:]+`"`) {
					t.Errorf("%s leads out of the page", a.Value)
				}
			}
		}
	}
	if seen["h2"] != 8 || seen["figure"] != 7 || seen["aside"] != 2 || seen["script"] != 0 || len(page) > 1<<19 {
		t.Errorf("%d bytes, of %v", len(page), seen)
	}
}

func TestReportOfOneGameOrNone(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, scenario := range []string{"nobles", "classic"} {
		none, one := Report(findingsOf(stopped, t, scenario, "", 100), "", true), Report(findingsOf(t.Context(), t, scenario, "", 1), "", false)
		for _, format := range []reports.Format{reports.HTML, reports.JSON, reports.CSV} {
			reporttest.Written(t, none, format, sim.Chinese)
			reporttest.Written(t, one, format, sim.Chinese)
		}
		if out := reporttest.Written(t, none, reports.Text, sim.English); !strings.Contains(out, "no verdict") || strings.Contains(out, "helps most") {
			t.Errorf("no games gave:\n%s", out)
		}
		_, pictures := one.Illustrated("")
		for _, name := range []string{"-lengths.png", "-rates.png"} {
			reporttest.WantClearEdges(t, []byte(reporttest.Written(t, pictures[name], reports.PNG, sim.Chinese)))
		}
	}
}

func TestTheAdviceClaimsNoMoreThanItFound(t *testing.T) {
	judged := func(townWins int64, killers string) *tune.Candidate {
		r := withCensus(reporttest.ResultOf(t, "classic", "", townWins, 10_000-townWins))
		r.Setup = reporttest.With(t, r.Setup, "roles.killer", killers)
		return &tune.Candidate{Result: r, Imbalance: stats.Target{0.5, 0.5}.Imbalance(&r.Tally)}
	}
	spoilt := judged(4800, "2")
	spoilt.Defects = []tune.Defect{{Term: sim.NewTerm("unfinished", "11% of its games never end", "")}}
	for name, c := range map[string]struct {
		judged, advice *tune.Candidate
		want           []string
	}{
		"fair":     {judged(4800, "2"), nil, []string{"Balanced: you can open", "about 2.0 points", "!--set", "!No change", "!too near"}},
		"just":     {judged(4330, "2"), nil, []string{"Balanced: you can open", "too near the limit"}},
		"spoilt":   {spoilt, nil, []string{"11% of its games never end", "!you can open"}},
		"mended":   {judged(3000, "2"), judged(4900, "1"), []string{"Not balanced", "This makes it fair: deal killer ×1", "--set roles.killer=1"}},
		"bettered": {judged(2000, "2"), judged(4000, "1"), []string{"No game that is fair and fit to open was found", "!makes it fair"}},
		"hopeless": {judged(2000, "2"), nil, []string{"Not balanced", "No change to the roles", "!--set"}},
	} {
		found := &report.Findings{Headline: c.judged.Result, Judged: c.judged, Advice: c.advice}
		if !c.judged.Good() {
			found.Tuning = new(tune.Tuning)
		}
		top, _, _ := strings.Cut(reporttest.Unwrapped(t, Report(found, "", true), reports.Text), "Star Mafia for")
		reporttest.WantPhrases(t, name, top, c.want...)
	}
}

func TestThePlayersVersionFitsOnePostAndGivesNothingAway(t *testing.T) {
	for _, builtin := range scenarios.Builtins() {
		setup, err := scenarios.Load(strategies.Catalog(), builtin.Name)
		if err != nil {
			t.Fatal(err)
		}
		options := report.Options{Games: sim.Span{To: 100}, VerdictOnly: true}
		found, err := report.Run(t.Context(), sim.Runner{}, strategies.Catalog(), setup, options)
		if err != nil {
			t.Fatal(err)
		}
		out := reporttest.Written(t, Report(&found, "", false), reports.BBCode, sim.Chinese)
		if reporttest.WantPhrases(t, builtin.Name, out, "平衡", "!典型对局", "!套路", "!✂"); len(out) >= 10_000 {
			t.Errorf("%s takes %d bytes", builtin.Name, len(out))
		}
	}
}

// withCensus gives a made-up result the census that a report reads.
func withCensus(r sim.Result) sim.Result {
	r.Census = new(sim.Census)
	return r
}

// The bots here are random, and a town that asks for pledges finds their killers at once.
func TestAVerdictThatATrickOverturnsIsMarked(t *testing.T) {
	report := Report(findingsOf(t.Context(), t, "classic", "classic", 2000), "", false)
	const warning, trick = "Do not rely on this verdict", "A challenger took over the town"
	reporttest.WantPhrases(t, "the host's version", reporttest.Unwrapped(t, report, reports.Text), warning, trick)
	if players := reporttest.Unwrapped(t, report, reports.Markdown); !strings.Contains(players, warning) || strings.Contains(players, trick) {
		t.Errorf("the players should get the warning, and not the trick:\n%s", players)
	}
}
