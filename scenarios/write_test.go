package scenarios_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// The package's property tests try the same cases in each run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestJSONIsFullyResolved(t *testing.T) {
	got := asJSON(mustParse(t, small+"bands: {town: 0..1}", "name=<甲>", "table.absence=5%", "rules.without=seal", "bots.killers.mix=sly:25%+plain"))
	for _, want := range []string{
		`{"name":"<甲>","game":"star","roles":{"killer":1,"cop":0,"doctor":0,"townie":4},"rules":{"killer_actions":"each",`,
		`"stars":1,"idle_killers":"rest","without":["seal"]},"table":{"reads":0.5,"absence":0.05,`,
		`"bots":{"town":{"bot":"plain","dials":{}},"killers":{"draw":"player","mix":[` +
			`{"bot":"sly","share":0.25,"dials":{"nerve":0.25,"bluff":0}},{"bot":"plain","share":0.75,"dials":{}}]}}}`,
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "bands") {
			t.Errorf("%s\nlacks %s, or has bands", got, want)
		}
	}
}

func TestYAMLExplainsEverySetting(t *testing.T) {
	setup := mustParse(t, small, "bots=sly", "table.reads=60%")
	for lang, phrases := range map[sim.Lang][]string{
		sim.English: {"# Ruling.", "# House rule.", "none (default): ", "a number from -1 to 1; 0.25 by default"},
		sim.Chinese: {"# 【裁定】", "# 【房规】", "# 胆量"},
	} {
		for _, setting := range setup.Game().Settings {
			phrases = append(phrases, "\n  "+setting.Key+": ", setting.Help.In(lang))
		}
		for _, phrase := range phrases {
			if text := string(scenarios.YAML(setup, lang)); !strings.Contains(text, phrase) {
				t.Errorf("no %q in:\n%s", phrase, text)
			}
		}
	}
}

// checkReadsBack reports how the setup differs from what its YAML and JSON read back as.
func checkReadsBack(setup sim.Setup) error {
	if !json.Valid(scenarios.JSON(setup)) {
		return fmt.Errorf("not JSON: %s", asJSON(setup))
	}
	for i, text := range [][]byte{scenarios.JSON(setup), scenarios.YAML(setup, sim.English), scenarios.YAML(setup, sim.Chinese)} {
		back, err := parse(string(text))
		if err != nil {
			return fmt.Errorf("%w in:\n%s", err, text)
		}
		if asJSON(back) != asJSON(setup) || i > 0 && !slices.Equal(back.Bands(), setup.Bands()) {
			return fmt.Errorf("%s\nreads back as %s with bands %v", text, asJSON(back), back.Bands())
		}
	}
	return nil
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	chance := rapid.Float64Range(0, 1)
	rapid.Check(t, func(rt *rapid.T) {
		sets := []string{
			"name=" + rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"null", "~", "a: b", "a #b", "- a", "１，", "*a"})).Draw(rt, "name"),
			fmt.Sprint("table.absence=", chance.Draw(rt, "absence")),
			fmt.Sprintf("bands.town=%v..1", chance.Draw(rt, "band")),
			fmt.Sprintf("bots.town.mix=sly:%v+plain+sly", chance.Draw(rt, "share")),
			fmt.Sprint("bots.town.mix.3.dials.nerve=", -chance.Draw(rt, "nerve")),
			"bots.killers.draw=" + rapid.SampledFrom([]string{"player", "game"}).Draw(rt, "draw"),
		}
		for _, setting := range mustParse(t, small).Game().Settings {
			switch domain := setting.Domain.(type) {
			case sim.Choice:
				sets = append(sets, setting.Path()+"="+rapid.SampledFrom(domain).Draw(rt, setting.Key).Key)
			case sim.Subset:
				sets = append(sets, setting.Path()+"="+domain.Format(sim.Value(rapid.IntRange(0, 1<<len(domain)-1).Draw(rt, setting.Key))))
			}
		}
		if err := checkReadsBack(mustParse(t, small, sets...)); err != nil {
			rt.Fatal(err)
		}
	})
}

// FuzzParse wants any file and change either refused with a line for each mistake, or read as a setup that reads back.
func FuzzParse(f *testing.F) {
	f.Add(clean, "roles.doctor=1")
	f.Add(cops+"define:\n  x: {like: witch, name: {zh: 甲}, abilities: {poison: null, y: {do: [kill, block], only: 2.., backfires_on: x}}}\n"+
		"one_of: [{x: 1}, {hunter: 1}]\nfactions: {mafia: {kill: {uses: 2}, wins: [parity, {left: cop, at_most: 0}]}}", "define.cop.vests=all")
	f.Add("\uFEFFgame：nobles\r\nroles：｛变节者：２，guardian：3，noble：1｝\r\nbands：\r\n\tmean_days：2..4", "name=")
	f.Add(`{"name":"\ud83c\udf1f","game":"star","roles":{"killer":1,"townie":4}}`, "bots.town.mix=sly:5%+plain")
	f.Add(small+"name: >\n  a\nbots: {town: &t {bot: sly}, killers: *t}", "bots.town.dials.nerve=1e-9")
	f.Add("\xff\xfeg\x00:\x00 \x00[\x00", "rules.without=seal")
	f.Fuzz(func(t *testing.T, text, set string) {
		setup, err := parse(text, strings.ToValidUTF8(set, "?"))
		if err == nil {
			if err := checkReadsBack(setup); err != nil {
				t.Fatal(err)
			}
			return
		}
		for line := range strings.Lines(err.Error()) {
			if !strings.HasPrefix(line, "my.yaml") && !strings.HasPrefix(line, "stopped after") {
				t.Fatalf("a line of the message does not say where:\n%v", err)
			}
		}
	})
}
