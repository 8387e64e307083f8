package merge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/reports/run"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// stored returns a result that release v0.1.0 wrote.
func stored(t testing.TB, name string) string { return storedIn(t, "format1", name) }

// storedIn returns a result that some release wrote. Users keep such files, so these are never written afresh.
func storedIn(t testing.TB, folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// merged adds up files that are called a, b and so on.
func merged(t *testing.T, files ...string) (reports.Report, error) {
	var m Sum
	for i, file := range files {
		if err := m.Add(t.Context(), strategies.Catalog(), string(rune('a'+i)), []byte(file)); err != nil {
			return reports.Report{}, err
		}
	}
	return m.Report(), nil
}

func mergedAs(t *testing.T, format reports.Format, files ...string) string {
	t.Helper()
	report, err := merged(t, files...)
	if err != nil {
		t.Fatal(err)
	}
	out, err := report.Render(format, sim.Chinese)
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// keeps reports whether now has all that old has, and perhaps more keys.
func keeps(now, old any) bool {
	switch old := old.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key := range old {
			if !keeps(now[key], old[key]) {
				return false
			}
		}
		return now != nil
	case []any:
		now, ok := now.([]any)
		return ok && slices.EqualFunc(now, old, keeps)
	case float64:
		now, ok := now.(float64)
		return ok && math.Abs(now-old) < 1e-12 // processors round differently
	}
	return now == old
}

func TestFormat1StaysReadable(t *testing.T) {
	run, sweep := strings.Replace(stored(t, "run.json"), `"partial": false`, `"partial": true`, 1), stored(t, "sweep.json")
	for name, file := range map[string]string{
		"a shard":                       run,
		"a sweep":                       sweep,
		"a shard of a host's own roles": strings.Replace(storedIn(t, "v0.2.0", "run.json"), `"partial": false`, `"partial": true`, 1),
		"a sweep of a definition":       storedIn(t, "v0.2.0", "sweep.json"),
		"a run by a crowd":              storedIn(t, "v0.3.0", "run.json"),
		"a sweep of the reads":          storedIn(t, "v0.3.0", "sweep.json"),
		"another release":               strings.Replace(sweep, "v0.1.0", "v0.0.7", 1),
		"another program's bot":         strings.ReplaceAll(sweep, `"casual"`, `"homemade"`),
		"a dial that is no more":        strings.ReplaceAll(sweep, "error_rate", "temper"),
	} {
		var old, now any
		if err := cmp.Or(json.Unmarshal([]byte(file), &old), json.Unmarshal([]byte(mergedAs(t, reports.JSON, file)), &now)); err != nil || !keeps(now, old) {
			t.Errorf("%s does not come back as it was (%v):\n%v", name, err, now)
		}
	}
	if text := mergedAs(t, reports.Text, strings.Replace(sweep, `"partial"`, `"a_later_key": [{}], "partial"`, 1)); !strings.Contains(text, "开局即获胜") {
		t.Errorf("the skipped cell's reason is not in Chinese:\n%s", text)
	}
}

func TestASumOfOldResultsTakesMoreOfThemAndNoNewOnes(t *testing.T) {
	for name, seed := range map[string]string{"run.json": `"seed": "18446744073709551615"`, "sweep.json": `"seed": "1"`} {
		a := stored(t, name)
		b, c := strings.ReplaceAll(a, seed, `"seed": "2"`), strings.ReplaceAll(a, seed, `"seed": "3"`)
		if mergedAs(t, reports.JSON, mergedAs(t, reports.JSON, a, b), c) != mergedAs(t, reports.JSON, a, b, c) {
			t.Errorf("%s: adding in two steps differs from adding in one", name)
		}
		today := reporttest.Written(t, run.Report([]sim.Result{reporttest.ResultOf(t, "classic", "", 1, 1)}, false), reports.JSON, sim.English)
		if _, err := merged(t, mergedAs(t, reports.JSON, a, b), today); err == nil || !strings.Contains(err.Error(), "the version is "+sim.Version) {
			t.Errorf("%s and a result of today: %v", name, err)
		}
	}
}

func TestResultsAsShellsSaveThem(t *testing.T) {
	run := stored(t, "run.json")
	windows := strings.ReplaceAll(run, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(windows)
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(run)); err != nil {
		t.Fatal(err)
	}
	want := mergedAs(t, reports.JSON, run)
	for name, file := range map[string]string{"UTF-16": utf16, "GBK": gbk, "a BOM": "\uFEFF" + windows, "one line": compact.String()} {
		if got := mergedAs(t, reports.JSON, file); got != want || !strings.Contains(got, "夏季场") {
			t.Errorf("%s reads as:\n%s", name, got)
		}
	}
	other := strings.ReplaceAll(run, "18446744073709551615", "2")
	if mergedAs(t, reports.JSON, run+other) != mergedAs(t, reports.JSON, other, compact.String()) {
		t.Error("two results in one file differ from the same in two")
	}
}

func TestMergeRefuses(t *testing.T) {
	run, sweep := stored(t, "run.json"), stored(t, "sweep.json")
	edit := func(file, old, now string) string { return strings.Replace(file, old, now, 1) }
	for want, files := range map[string][]string{
		"a: the file is empty":                               {" "},
		"a: the file is empty or cut short":                  {run[:len(run)/2]},
		"a: this is not a result":                            {"game: star"},
		"a: this is not a result of":                         {`{"format": 1, "version": "v0.1.0", "lines": []}`},
		"a: this is not a result of `run`":                   {strings.Repeat("[", 1e5)},
		"in format 2, and bansha":                            {`{"format": 2, "setups": "anything"}`},
		"damaged at `days`":                                  {edit(sweep, "8, 18", "8, 19")},
		"is damaged at `days`":                               {edit(sweep, "8, 18", "-1, 27")},
		"damaged at `endings`":                               {edit(sweep, `"parity"`, `"party"`)},
		"result is damaged at `days`":                        {edit(sweep, `"no_winner": []`, `"no_winner": [`+strings.Repeat("0,", 70)+`5]`)},
		"is damaged at `endings`":                            {edit(sweep, `"parity"`, `"party": 3, "parity"`)},
		"damaged at `wins`":                                  {edit(sweep, `"wins": 96`, `"wins": 97`)},
		"damaged at `games`":                                 {edit(sweep, `"to": 200`, `"to": 201`)},
		"is damaged at `games`":                              {edit(sweep, `"games": 200`, `"games": 200.5`)},
		"damaged at `played`":                                {edit(sweep, `"from": 0`, `"from": -1`)},
		"damaged at `seed`":                                  {edit(sweep, `"seed": "1"`, `"seed": 1`)},
		"damaged at `splits`":                                {edit(run, `"shards": 3`, `"shards": 0`)},
		"damaged at `axes`":                                  {edit(sweep, `"2",`, `"2", "3",`)},
		"damaged at `cell`":                                  {edit(sweep, `"2",`, `"3",`)},
		"did you mean `star`":                                {edit(sweep, `"star"`, `"stir"`)},
		"b: games 0 to 199 of seed 1 would be":               {sweep, sweep},
		"b: the version is v0.2.0 here":                      {sweep, edit(sweep, "v0.1.0", "v0.2.0")},
		"b: the number of setups is 1 here, but 2":           {run, sweep},
		`b: what is varied is roles.killer=["2","10"]`:       {sweep, edit(sweep, `"9"`, `"10"`)},
		"b: `roles.townie` of setup 1 is 8 here, but 9 in a": {sweep, edit(sweep, `"townie": 9`, `"townie": 8`)},
		"b: `bots.killers.bot` of setup 1":                   {run, edit(run, `"killers": {`+"\n"+`            "bot": "casual"`, `"killers": {"bot": "expert"`)},
	} {
		_, err := merged(t, files...)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(sim.Explain(err).In(sim.Chinese), "%!") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzMerge sees that any file is either refused or can be written in every format, and then reads back the same.
func FuzzMerge(f *testing.F) {
	for _, name := range []string{"run.json", "sweep.json"} {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(stored(f, name))); err != nil {
			f.Fatal(err)
		}
		f.Add(compact.String())
	}
	const least = `{"format":1,"version":"v","setups":[{"scenario":{"game":"star","roles":{"killer":1,"townie":2}},` +
		`"played":[{"seed":"0"}],"cell":{"players":"3"}}],"axes":[{"path":"players","values":["3"]}]}`
	for _, seed := range []string{least, least + least, "\xff\xfe{\x00}\x00", `{"format":1,"version":"v","setups":[null]}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := merged(t, file); err != nil {
			return
		}
		for _, format := range []reports.Format{reports.Text, reports.CSV, reports.SVG} {
			mergedAs(t, format, file)
		}
		if once := mergedAs(t, reports.JSON, file); mergedAs(t, reports.JSON, once) != once {
			t.Errorf("this does not read back the same:\n%s", once)
		}
	})
}
