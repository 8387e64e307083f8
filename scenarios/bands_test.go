package scenarios_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// withBands sets `town: 1%..2%` and `mean_days: 3..4` in a file that holds the data.
func withBands(t *testing.T, data []byte) ([]byte, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my.yaml")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return scenarios.WithBands(catalog, path, mustParse(t, small, "bands.town=1%..2%", "bands.mean_days=3..4").Bands())
}

// In each of these, ⟨old|new⟩ marks what is to change.
var splices = map[string]string{
	"block":       small + "bands:   # why\n  town:   ⟨45%..55%|1%..2%⟩  # 平民\n\n  # more\n  killers: 0..1\n  mean_days: ⟨1 .. 9|3..4⟩\nname: x\n",
	"quoted":      small + "bands:\n  'town': \"⟨45%..55%|1%..2%⟩\"\n  mean_days: '⟨1..9|3..4⟩'",
	"flow":        small + "bands: { mean_days: ⟨1..9|3..4⟩ ,town: ⟨0..1|1%..2%⟩} # }\n",
	"full width":  "name: 周末：＃1\n" + small + "ｂａｎｄｓ：\n　平民方：⟨４５％。。５５％|1%..2%⟩＃注\n　平均天数：　“⟨1..9|3..4⟩”\n",
	"anchors":     small + "bands:\n  town: &all ⟨0..1|1%..2%⟩\n  mean_days: ⟨*all|3..4⟩\n",
	"next line":   small + "bands:\n  town:\n    ⟨0%\n    ..9%|1%..2%⟩\n  mean_days: >-\n    ⟨1..9|3..4⟩\n",
	"JSON":        `{"name":"\ud83d\ude00 \/","game":"star","roles":{"killer":1,"townie":4},"bands":{"town":"⟨0..1|1%..2%⟩","mean_days":"⟨1..9|3..4⟩"}}`,
	"odd breaks":  "name: 'a\u2028 b'\n" + small + "bands: {town: ⟨0..1|1%..2%⟩, mean_days: ⟨1..9|3..4⟩}\n",
	"one more":    small + "bands:\n\ttown: ⟨0..1|1%..2%⟩ # kept⟨|\n\tmean_days: 3..4⟩\nname: x\n",
	"more inline": small + "bands: {town: ⟨0..1|1%..2%, mean_days: 3..4⟩ }\n",

	"none":             small + "# the end\n⟨|bands:\n  town: 1%..2%\n  mean_days: 3..4\n⟩",
	"none, no newline": "game: star\nroles:\n    killer: 1\n    townie: 4 # 人⟨|\nbands:\n    town: 1%..2%\n    mean_days: 3..4⟩",
	"none, indented":   " game: star\n roles: {killer: 1}\n⟨| bands:\n   town: 1%..2%\n   mean_days: 3..4\n⟩",
	"none, in markers": "---\n" + small + "name: x # y\n⟨|bands:\n  town: 1%..2%\n  mean_days: 3..4\n⟩...\n",
	"none, in braces":  "{game: star, roles: {killer: 1}, ⟨|bands: {town: 1%..2%, mean_days: 3..4} ⟩}\n",
	"none, commented":  "{\n  game: star⟨|,⟩ # why\n⟨|  bands: {town: 1%..2%, mean_days: 3..4}\n⟩}\n",
	"none, in JSON": "{\n\t\"game\": \"star\",\n\t\"roles\": {\n\t\t\"killer\": 1\n\t}⟨|,\n\t" +
		`"bands": {"town": "1%..2%", "mean_days": "3..4"}⟩` + "\n}\n",

	"empty":          "bands: # later\n⟨|  town: 1%..2%\n  mean_days: 3..4\n⟩  # town: 45%..55%\n" + small,
	"empty, last":    small + "bands:⟨|\n  town: 1%..2%\n  mean_days: 3..4⟩",
	"null":           small + "bands:⟨ ~|⟩ # later\n⟨|  town: 1%..2%\n  mean_days: 3..4\n⟩",
	"empty braces":   small + "bands: {⟨|town: 1%..2%, mean_days: 3..4⟩}\n",
	"null, in JSON":  `{"bands": ⟨null|{"town": "1%..2%", "mean_days": "3..4"}⟩, "game": "star"}`,
	"empty, in flow": "{bands: ⟨|{town: 1%..2%, mean_days: 3..4}⟩, game: star}",
}

// sides returns a splice's text before and after.
func sides(splice string) (before, after string) {
	for part := range strings.SplitSeq(splice, "⟩") {
		same, change, _ := strings.Cut(part, "⟨")
		was, is, _ := strings.Cut(change, "|")
		before, after = before+same+was, after+same+is
	}
	return before, after
}

func TestWithBandsChangesNothingElse(t *testing.T) {
	for _, editor := range []struct {
		saves   encoding.Encoding
		newline string
	}{
		{unicode.UTF8, "\n"},
		{unicode.UTF8BOM, "\r\n"},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\r\n"},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "\r"},
		{simplifiedchinese.GB18030, "\r\n"},
	} {
		save := func(text string) []byte {
			data, err := editor.saves.NewEncoder().String(strings.ReplaceAll(text, "\n", editor.newline))
			if err != nil {
				t.Fatal(err)
			}
			return []byte(data)
		}
		for name, splice := range splices {
			before, after := sides("# 版杀\n" + splice)
			if got, err := withBands(t, save(before)); err != nil || !bytes.Equal(got, save(after)) {
				t.Errorf("%s, %q: %v\n%s\nwant\n%s", name, editor, err, got, after)
			}
		}
	}
}

// GBK's one-byte euro sign would come back from an encoder as two.
func TestWithBandsKeepsBytesThatDoNotSurviveDecoding(t *testing.T) {
	before, after := sides("# \x80\r\n" + small + "bands: {town: ⟨0..1|1%..2%⟩,\r mean_days: ⟨1..9|3..4⟩} # \x80\n")
	if got, err := withBands(t, []byte(before)); err != nil || string(got) != after {
		t.Errorf("%q, %v", got, err)
	}
}

func TestWithBandsRefuses(t *testing.T) {
	_, err := withBands(t, []byte(small+"bands: {town: 2}\n"))
	if err == nil || !strings.Contains(err.Error(), "not a range") {
		t.Errorf("a bad band gives %v", err)
	}
	_, err = scenarios.WithBands(catalog, "star", nil)
	wantMistakes(t, err, "`star` is built in…bansha show star -o star.yaml")
}

func FuzzWithBands(f *testing.F) {
	for _, splice := range splices {
		before, _ := sides(splice)
		f.Add([]byte(before))
	}
	f.Add(scenarios.YAML(mustParse(f, small), sim.Chinese))
	f.Fuzz(func(t *testing.T, data []byte) {
		once, err := withBands(t, data)
		if err != nil {
			return
		}
		if twice, err := withBands(t, once); err != nil || !slices.Equal(once, twice) {
			t.Errorf("%q became %q, and then %q: %v", data, once, twice, err)
		}
	})
}

func TestWithBandsLeavesAnAliasItsValue(t *testing.T) {
	got, err := withBands(t, []byte(small+"bands: {town: &x 0..1}\nname: *x\n"))
	if err != nil || mustParse(t, string(got)).Name() != "0..1" {
		t.Errorf("%v:\n%s", err, got)
	}
}
