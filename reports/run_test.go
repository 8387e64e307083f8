package reports

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/plain"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// resultOf makes up a result, with so many wins for each faction and then for nobody.
func resultOf(t *testing.T, scenario, name string, wins ...int64) sim.Result {
	t.Helper()
	setup, err := scenarios.Load(strategies.Catalog(), scenario, sim.Change{Path: "bots", Value: "random"})
	if err == nil {
		setup, err = setup.With(sim.Change{Path: "name", Value: name})
	}
	if err != nil {
		t.Fatal(err)
	}
	r := sim.Result{Setup: setup}
	for faction, n := range wins {
		if faction == len(setup.Game().Factions) {
			faction = int(sim.NoWinner)
		}
		r.Tally.Days[faction][3] = n
		r.Tally.Games += n
	}
	r.Played = []sim.Span{{Seed: 1, To: r.Tally.Games}}
	return r
}

func render(t *testing.T, format Format, results ...sim.Result) []byte {
	t.Helper()
	out, err := Run(results, false).Render(format, sim.English)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestVerdict(t *testing.T) {
	for _, c := range []struct {
		scenario string
		wins     []int64
		want     string
	}{
		{"star", []int64{3000, 7000}, "This setup strongly favours the killers, who win 70.0% of games, 20.0 points above an equal share (50.0%)."},
		{"star", []int64{30, 70}, "This setup favours the killers"},
		{"star", []int64{5200, 4800}, "slightly favours the town"},
		{"star", []int64{52, 48}, "Too close to call: the town won 52.0% of games and the killers 48.0%, and over 100 games"},
		{"star", []int64{1, 0}, "Too close to call"},
		{"star", []int64{4500, 3000, 2500}, "45.0% of games, 5.0 points below an equal share (50.0%). Nobody wins 25.0% of games."},
		{"star", []int64{0, 0, 10}, "No faction won"},
		{"star", nil, "No game was finished"},
		{"nobles", []int64{0, 501, 499}, "This setup is hardest for the renegades, who win 0.0% of games, 33.3 points below an equal share (33.3%). " +
			"The lead is too close to call: the guardians won 50.1% and the nobles 49.9%."},
		{"nobles", []int64{2100, 5806, 2094}, "58.1% of games, 24.8 points above"},
	} {
		r := resultOf(t, c.scenario, "", c.wins...)
		if got := verdict(&r).In(sim.English); !strings.Contains(got, c.want) {
			t.Errorf("%v: got %q, want %q in it", c.wins, got, c.want)
		}
	}
}

func TestDigitsFollowThePrecision(t *testing.T) {
	for share, want := range map[sim.Share]string{
		{Count: 35_210, Of: 100_000}:         "35.2% (34.9–35.5%)",
		{Count: 352_100, Of: 1_000_000}:      "35.21% (35.12–35.30%)",
		{Count: 35_210_000, Of: 100_000_000}: "35.210% (35.201–35.219%)",
		{Count: 0, Of: 100_000}:              "0.0% (0.0–0.1%)",
		{Count: 1, Of: 100_000}:              "<0.1% (0.0–0.1%)",
		{Count: 99_999, Of: 100_000}:         ">99.9% (99.9–100.0%)",
		{}:                                   "- (0.0–100.0%)",
	} {
		if got := decimalsFor(share.Of).estimate(share).In(sim.English); got != want {
			t.Errorf("%v: got %q, want %q", share, got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	const name = "=1+1 [url=x]y[/url] a|b <script> \x1b[2J\u009b\u202e\n# %s"
	results := []sim.Result{resultOf(t, "star", name, 4, 6), resultOf(t, "star", "other", 0, 10)}
	for format, want := range map[Format]string{
		Text:     "=1+1 [url=x]y[/url] a|b <script>  [2J   # %s",
		Markdown: `| =1+1 \[url=x\]y\[/url\] a\|b &lt;script&gt;  \[2J   \# %s |`,
		BBCode:   "[b]=1+1 ［url=x］y［/url］ a|b ＜script＞  ［2J   # %s[/b]",
		CSV:      ",'=1+1 [url",
		JSON:     `\u003cscript\u003e \u001b[2J\u009b\u202e\n`,
		SVG:      "a|b &lt;script&gt;",
	} {
		out := string(render(t, format, results...))
		if !strings.Contains(out, want) {
			t.Errorf("%s lacks %q:\n%s", format, want, out)
		}
		if strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && r != '\t' && plain.Acts(r) }) {
			t.Errorf("%s has a control character: %q", format, out)
		}
	}

	var stored struct {
		Setups []struct{ Scenario struct{ Name string } }
	}
	if err := json.Unmarshal(render(t, JSON, results...), &stored); err != nil || stored.Setups[0].Scenario.Name != name {
		t.Errorf("JSON reads back as %q, %v", stored, err)
	}
	if _, err := csv.NewReader(bytes.NewReader(render(t, CSV, results...))).ReadAll(); err != nil {
		t.Error(err)
	}
	for svg := xml.NewDecoder(bytes.NewReader(render(t, SVG, results...))); ; {
		if _, err := svg.Token(); err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func TestPlotKeepsClearOfItsEdges(t *testing.T) {
	long := resultOf(t, "nobles", strings.Repeat("很长的名字", 30), 0, 1e12, 0)
	wantClearEdges(t, render(t, PNG, long, resultOf(t, "star", "")))
}

func wantClearEdges(t *testing.T, image []byte) {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(image))
	if err != nil {
		t.Fatal(err)
	}
	inked, inside := 0, picture.Bounds().Inset(10)
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if red, _, _, _ := picture.At(x, y).RGBA(); red == 0xffff {
				continue
			}
			if inked++; x < inside.Min.X || x >= inside.Max.X || y < inside.Min.Y || y >= inside.Max.Y {
				t.Fatalf("ink at %d, %d", x, y)
			}
		}
	}
	if inked == 0 {
		t.Error("the picture is blank")
	}
}
