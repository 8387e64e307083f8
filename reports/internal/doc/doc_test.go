package doc

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestTextAlignsWideCharacters(t *testing.T) {
	table := Table{Columns: []Column{Words(sim.Verbatim("阵营")), Numbers(sim.Verbatim("胜率"))}}
	table.Add(sim.Verbatim("平民方"), sim.Verbatim("5%"))
	table.Add(sim.Verbatim("★"), sim.Verbatim("95.0%"))
	want := "" +
		"  阵营     胜率\n" +
		"  平民方     5%\n" +
		"  ★       95.0%\n"
	if got := string(Document{table}.Text(sim.Chinese)); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestMarkdownEscapesWhatWouldBeMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"- item":       `\- item`,
		"    1. item":  `1\. item`,
		"---":          `\---`,
		"_a_ *b* `c`":  "\\_a\\_ \\*b\\* \\`c\\`",
		`![x](y) \`:    `!\[x\](y) \\`,
		"> &amp;":      "&gt; &amp;amp;",
		"true_love":    "true_love",
		"1.5% or -2.0": "1.5% or -2.0",
	} {
		if got := (markdown{}).escape(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCSVDefusesFormulasButNotNumbers(t *testing.T) {
	got, err := Records(slices.Values([][]string{{"=1", "+1", "-a", "@a", "\t=1", "＝1", "-0.25", "a=1"}})).CSV()
	if want := "'=1,'+1,'-a,'@a,' =1,'＝1,-0.25,a=1\n"; string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
