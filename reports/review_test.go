package reports

import (
	"context"
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/plain"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
	"github.com/bansha/bansha/strategies"
)

// reviewOf reviews a scenario under that name, with random bots alone.
func reviewOf(ctx context.Context, t *testing.T, scenario, name string, games int64) *study.Reviewed {
	t.Helper()
	catalog := strategies.Catalog()
	catalog.Levels = nil
	reviewed, err := study.Review(ctx, sim.Runner{}, catalog, reporttest.ResultOf(t, scenario, name).Setup, study.ReviewOptions{Games: sim.Span{Seed: 1, To: games}})
	if err != ctx.Err() {
		t.Fatal(err)
	}
	return &reviewed
}

var garbled = regexp.MustCompile(`(%!|NaN).*`)

func written(t *testing.T, r Report, format Format, lang sim.Lang) string {
	t.Helper()
	out, err := r.Render(format, lang)
	if err != nil {
		t.Fatal(err)
	}
	if slip := garbled.Find(out); slip != nil && format != PNG {
		t.Errorf("%s has %q", format, slip)
	}
	return string(out)
}

func TestReviewKeepsANameAsText(t *testing.T) {
	for name, want := range map[string]map[Format]string{
		"</title><script>alert(1)</script>": {
			HTML: "<title>Balance of &lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;</title>", SVG: "&lt;script&gt;",
			Markdown: "&lt;script&gt;", BBCode: "＜script＞",
		},
		"=1+1":               {CSV: ",'=1+1,"},
		"[url=x]y[/url] a|b": {Markdown: `\[url=x\]y\[/url\] a\|b`, BBCode: "［url=x］y［/url］ a|b", HTML: "<h1>Balance of [url=x]y[/url] a|b</h1>"},
		"a\x1b[2J\u202e\x00": {Text: "a [2J", HTML: "a [2J"},
	} {
		report, pictures := Review(reviewOf(t.Context(), t, "classic", name, 50), "bansha report "+name, false).Illustrated(name)
		for _, format := range []Format{HTML, SVG, Text, Markdown, BBCode, CSV} {
			out := written(t, report, format, sim.English)
			if format == SVG {
				out = written(t, pictures[name+"-lengths.png"], SVG, sim.English)
			}
			out = regexp.MustCompile("\\[code\\].*\\[/code\\]|```sh\n.*\n```").ReplaceAllString(out, "") // where markup is not read
			live := strings.Contains(out, "<script") && format != Text && format != CSV ||
				strings.Contains(out, "[url") && (format == BBCode || format == Markdown) && !strings.Contains(out, `\[url`)
			control := strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && r != '\t' && plain.Acts(r) })
			if live || control || !strings.Contains(out, want[format]) {
				t.Errorf("%q in %s: live markup %t, a control character %t; want %q", name, format, live, control, want[format])
			}
		}
	}
}

func TestThePageIsWellFormedAndStandsAlone(t *testing.T) {
	page := written(t, Review(reviewOf(t.Context(), t, "classic", "classic", 2000), "", false), HTML, sim.Chinese)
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
	if seen["h2"] != 8 || seen["figure"] != 7 || seen["aside"] != 1 || seen["script"] != 0 || len(page) > 1<<19 {
		t.Errorf("%d bytes, of %v", len(page), seen)
	}
}

func TestReviewOfOneGameOrNone(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, scenario := range []string{"nobles", "classic"} {
		none, one := Review(reviewOf(stopped, t, scenario, "", 100), "", true), Review(reviewOf(t.Context(), t, scenario, "", 1), "", false)
		for _, format := range []Format{HTML, JSON, CSV} {
			written(t, none, format, sim.Chinese)
			written(t, one, format, sim.Chinese)
		}
		if out := written(t, none, Text, sim.English); !strings.Contains(out, "no verdict") || strings.Contains(out, "helps most") {
			t.Errorf("no games gave:\n%s", out)
		}
		_, pictures := one.Illustrated("")
		for _, name := range []string{"-lengths.png", "-rates.png"} {
			wantClearEdges(t, []byte(written(t, pictures[name], PNG, sim.Chinese)))
		}
	}
}

func TestTheAdviceClaimsNoMoreThanItFound(t *testing.T) {
	judged := func(townWins int64, killers string) *study.Candidate {
		r := reviewable(reporttest.ResultOf(t, "classic", "", townWins, 10_000-townWins))
		r.Setup = reporttest.With(t, r.Setup, "roles.killer", killers)
		return &study.Candidate{Result: r, Miss: study.Target{0.5, 0.5}.Miss(&r.Tally)}
	}
	spoilt := judged(4800, "2")
	spoilt.Defects = []study.Defect{{Term: sim.NewTerm("unfinished", "11% of its games never end", "")}}
	for name, c := range map[string]struct {
		judged, advice *study.Candidate
		want           []string
	}{
		"fair":     {judged(4800, "2"), nil, []string{"Balanced: you can open", "about 2.0 points", "!--set", "!No change", "!too near"}},
		"just":     {judged(4330, "2"), nil, []string{"Balanced: you can open", "too near the limit"}},
		"spoilt":   {spoilt, nil, []string{"11% of its games never end", "!you can open"}},
		"mended":   {judged(3000, "2"), judged(4900, "1"), []string{"Not balanced", "This makes it fair: deal killer ×1", "--set roles.killer=1"}},
		"bettered": {judged(2000, "2"), judged(4000, "1"), []string{"No game that is fair and fit to open was found", "!makes it fair"}},
		"hopeless": {judged(2000, "2"), nil, []string{"Not balanced", "No change to the roles", "!--set"}},
	} {
		reviewed := &study.Reviewed{Headline: c.judged.Result, Judged: c.judged, Advice: c.advice}
		if !c.judged.Good() {
			reviewed.Tuning = new(study.Tuning)
		}
		top, _, _ := strings.Cut(unwrapped(t, Review(reviewed, "", true), Text), "Star Mafia for")
		reporttest.WantPhrases(t, name, top, c.want...)
	}
}

func TestThePlayersVersionFitsOnePostAndGivesNothingAway(t *testing.T) {
	for _, builtin := range scenarios.Builtins() {
		setup, err := scenarios.Load(strategies.Catalog(), builtin.Name)
		if err != nil {
			t.Fatal(err)
		}
		options := study.ReviewOptions{Games: sim.Span{To: 100}, VerdictOnly: true}
		reviewed, err := study.Review(t.Context(), sim.Runner{}, strategies.Catalog(), setup, options)
		if err != nil {
			t.Fatal(err)
		}
		out := written(t, Review(&reviewed, "", false), BBCode, sim.Chinese)
		if reporttest.WantPhrases(t, builtin.Name, out, "平衡", "!典型对局", "!套路", "!✂"); len(out) >= 10_000 {
			t.Errorf("%s takes %d bytes", builtin.Name, len(out))
		}
	}
}

// reviewable gives a made-up result the census that a review reads.
func reviewable(r sim.Result) sim.Result {
	r.Census = new(sim.Census)
	return r
}
