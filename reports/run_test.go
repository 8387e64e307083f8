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
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/sim"
)

func render(t *testing.T, format Format, results ...sim.Result) []byte {
	t.Helper()
	out, err := Run(results, false).Render(format, sim.English)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestNamesStayText(t *testing.T) {
	const name = "=1+1 [url=x]y[/url] a|b <script> \x1b[2J\u009b\u202e\n# %s"
	results := []sim.Result{reporttest.ResultOf(t, "star", name, 4, 6), reporttest.ResultOf(t, "star", "other", 0, 10)}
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
	long := reporttest.ResultOf(t, "nobles", strings.Repeat("很长的名字", 30), 0, 1e12, 0)
	wantClearEdges(t, render(t, PNG, long, reporttest.ResultOf(t, "star", "")))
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
