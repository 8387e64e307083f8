package run

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/reports/internal/safetext"
	"github.com/bansha/bansha/sim"
)

func render(t *testing.T, format reports.Format, results ...sim.Result) []byte {
	t.Helper()
	out, err := Report(results, false).Render(format, sim.English)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestNamesStayText(t *testing.T) {
	const name = "=1+1 [url=x]y[/url] a|b <script> \x1b[2J\u009b\u202e\n# %s"
	results := []sim.Result{reporttest.ResultOf(t, "star", name, 4, 6), reporttest.ResultOf(t, "star", "other", 0, 10)}
	for format, want := range map[reports.Format]string{
		reports.Text:     "=1+1 [url=x]y[/url] a|b <script>  [2J   # %s",
		reports.Markdown: `| =1+1 \[url=x\]y\[/url\] a\|b &lt;script&gt;  \[2J   \# %s |`,
		reports.BBCode:   "[b]=1+1 ［url=x］y［/url］ a|b ＜script＞  ［2J   # %s[/b]",
		reports.CSV:      ",'=1+1 [url",
		reports.JSON:     `\u003cscript\u003e \u001b[2J\u009b\u202e\n`,
		reports.SVG:      "a|b &lt;script&gt;",
	} {
		out := string(render(t, format, results...))
		if !strings.Contains(out, want) {
			t.Errorf("%s lacks %q:\n%s", format, want, out)
		}
		if strings.ContainsFunc(out, func(r rune) bool { return r != '\n' && r != '\t' && safetext.Acts(r) }) {
			t.Errorf("%s has a control character: %q", format, out)
		}
	}

	var stored struct {
		Setups []struct{ Scenario struct{ Name string } }
	}
	if err := json.Unmarshal(render(t, reports.JSON, results...), &stored); err != nil || stored.Setups[0].Scenario.Name != name {
		t.Errorf("JSON reads back as %q, %v", stored, err)
	}
	if _, err := csv.NewReader(bytes.NewReader(render(t, reports.CSV, results...))).ReadAll(); err != nil {
		t.Error(err)
	}
	for svg := xml.NewDecoder(bytes.NewReader(render(t, reports.SVG, results...))); ; {
		if _, err := svg.Token(); err == io.EOF {
			break
		} else if err != nil {
			t.Fatal(err)
		}
	}
}

func TestPlotKeepsClearOfItsEdges(t *testing.T) {
	long := reporttest.ResultOf(t, "nobles", strings.Repeat("很长的名字", 30), 0, 1e12, 0)
	reporttest.WantClearEdges(t, render(t, reports.PNG, long, reporttest.ResultOf(t, "star", "")))
}

func TestRunComparesEachSetupWithTheFirstOfItsGame(t *testing.T) {
	results := []sim.Result{
		reporttest.ResultOf(t, "nobles", "N", 1, 1, 1), reporttest.ResultOf(t, "star", "A", 5000, 5000),
		reporttest.ResultOf(t, "star", "B", 4000, 6000), reporttest.ResultOf(t, "star", "C", 5050, 4950), reporttest.ResultOf(t, "star", "D"),
	}
	for format, wants := range map[reports.Format][]string{
		reports.Markdown: {
			"In B, against A, the town win less often, 40.0% of games instead of 50.0%.",
			"C and A cannot be told apart: very likely, none differs by more than 2.5 points.",
			"D and A cannot be compared",
			"-10.0 ±2.0 | +0.5 ±2.0 | - |", // nine intervals make z 2.77, and the standard error is 0.7 points
		},
		reports.JSON: {`"with": 1,`},
		reports.CSV:  {"3,B,star,10000,false,difference,killers,,0.09999"},
	} {
		out := strings.ReplaceAll(string(render(t, format, results...)), `\`, "")
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q:\n%s", format, want, out)
			}
		}
	}
}
