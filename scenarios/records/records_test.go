package records_test

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
	"github.com/bansha/bansha/strategies"
)

var catalog = strategies.Catalog()

const typed = `# our third game
record: 1
scenario: |
  game: star  # the small one
  roles: {killer: 1, cop: 1, townie: 3}
players: |
  [路人]甲 = 路人
  007
  #1 fan
  灵梦
  - x: y
deal: |
  路人 killer
  007 cop
  #1 fan townie
  灵梦 townie
  - x: y townie
  star 灵梦
第0日: |
  # copied from page 2
  路人 投 灵梦
  007 → 灵梦
dice: abc
`

// rewritten returns the file as the program would write it back, or its mistakes.
func rewritten(data string) string {
	file, err := records.Parse(catalog, "g.yaml", []byte(data))
	if err != nil {
		return err.Error()
	}
	g, err := file.Referee()
	if err != nil {
		return err.Error()
	}
	out, err := file.YAML(catalog, g, sim.English)
	if err != nil {
		return "unwritable: " + err.Error()
	}
	return string(out)
}

func TestATypedRecordKeepsItsComments(t *testing.T) {
	got := rewritten(typed)
	for _, want := range []string{"# our third game", "# the small one", "# copied from page 2", "day 0: |\n  [路人]甲 vote 灵梦\n  007 vote 灵梦\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	if again := rewritten(got); again != got {
		t.Errorf("written again, it is:\n%s", again)
	}
}

func TestARecordAsPeopleSaveItIsTheSame(t *testing.T) {
	gbk, _ := simplifiedchinese.GBK.NewEncoder().String(typed)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	for name, data := range map[string]string{
		"Notepad": "\uFEFF" + strings.ReplaceAll(typed, "\n", "\r\n"), "GBK": gbk, "old Mac": strings.ReplaceAll(typed, "\n", "\r"), "UTF-16": utf16,
		"no last line end": strings.TrimSpace(typed), "trailing blanks": strings.ReplaceAll(typed, "灵梦\n", "灵梦 \u3000\n"),
		"Chinese keyboard": strings.NewReplacer("record: 1", "Record：１", "players: |", "玩家：｜", "第0日: |", "Day 0：|").Replace(typed),
		"no bars":          strings.ReplaceAll(typed, ": |", ":"),
		"tabs":             strings.ReplaceAll(typed, "\n  ", "\n\t"),
		"wide indents":     strings.NewReplacer("\n  007", "\n\u3000007", "\n  路人", "\n    路人", "\n  star", "\nstar").Replace(typed),
	} {
		if got := rewritten(data); got != rewritten(typed) {
			t.Errorf("%s gives:\n%s", name, got)
		}
	}
}

func TestMistakesAreToldByLine(t *testing.T) {
	for _, c := range [][3]string{
		{"record: 1", "record: 2\nnovelty: []", "g.yaml:2: the record is in format 2"},
		{"record: 1", "", "g.yaml is not the record of a game"},
		{"cop: 1", "cap: 1", "g.yaml:5: roles.cap: there is no role"},
		{"  007\n", "", "g.yaml:6: the scenario has 5 seats, and the list has 4"},
		{"  007\n", "  路人\n", `g.yaml:8: "路人" is the name of another player`},
		{"007 cop", "007 killer", "g.yaml:14: 007 cannot be dealt the role of killer"},
		{"star 灵梦", "star 007", "g.yaml:18: “the first ★” cannot name 007"},
		{"第0日", "第0曰", `g.yaml:19: there is no key "第0曰"`},
		{"第0日", "deal", "g.yaml:19: `deal` is there twice"},
		{"第0日: |", "第0日: [a]\nday 1: |", "g.yaml:19: write `第0日: |`"},
		{"007 → 灵梦", "007 → 灵\n  008 vote 007", "g.yaml:22: who is \"灵\"? No player has that name; is it 灵梦?\ng.yaml:23: who is \"008\"?"},
		{"\n  007 → 灵梦", "\n007: 灵梦", `g.yaml:22: there is no key "007"`},
		{"007 → 灵梦", "\nannounced: |\n  007 vote 灵梦", "g.yaml:24: each line under `announced`"},
	} {
		if got := rewritten(strings.Replace(typed, c[0], c[1], 1)); !strings.Contains(got, c[2]) {
			t.Errorf("with %q for %q: %s", c[1], c[0], got)
		}
	}
}

func TestTheLongestGameFitsTheLimits(t *testing.T) {
	setup, err := scenarios.Load(catalog, "classic", sim.Change{Path: "bots", Value: "random"}, sim.Change{Path: "roles.killer", Value: "6"},
		sim.Change{Path: "rules.without", Value: "knife,poison"}, sim.Change{Path: scenarios.PlayersFlag, Value: "64"})
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.OfBots(context.Background(), setup, sim.GameID{Seed: 1}, sim.English)
	if err != nil || len(r.Entries) < 2000 {
		t.Fatalf("%d entries: %v", len(r.Entries), err)
	}
	g, err := r.Referee()
	if err == nil {
		_, err = records.New("g.yaml", r).YAML(catalog, g, sim.English)
	}
	if err != nil {
		t.Error(err)
	}
}

// The stored records are as a release wrote them, and are never written afresh. Each name ends with the game's winner.
func TestStoredRecordsOpenUnchanged(t *testing.T) {
	paths, _ := filepath.Glob("testdata/v*/*.yaml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		file, err := records.Parse(catalog, path, data)
		if err != nil {
			t.Fatal(err)
		}
		g, err := file.Referee()
		if err != nil {
			t.Fatal(err)
		}
		end := "unfinished"
		if g.Over {
			end = g.Setup.Game().Factions[g.Outcome.Winner].Key
		}
		if !strings.HasSuffix(path, "-"+end+".yaml") || file.Lacks(g) {
			t.Errorf("%s ends as %s, with the changes %v", path, end, g.Changes)
		}
	}
	if len(paths) == 0 {
		t.Error("no records")
	}
}

var located = regexp.MustCompile(`^g\.yaml[: ]`)

// wantSound wants a message that names the file, or else a record that can be written back and then stays as it is.
func wantSound(t *testing.T, data string) {
	switch got := rewritten(data); {
	case strings.Contains(got, "%!") && !strings.Contains(data, "%"):
		t.Errorf("garbled: %s", got)
	case located.MatchString(got), strings.Contains(got, "name would be misread"):
	case rewritten(got) != got:
		t.Errorf("%s\nis written as\n%s\nand then as\n%s", data, got, rewritten(got))
	}
}

func samples() []string {
	all := []string{typed}
	paths, _ := filepath.Glob("testdata/v*/*.yaml")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		all = append(all, string(data))
	}
	return all
}

func FuzzParse(f *testing.F) {
	for _, sample := range samples() {
		f.Add(sample)
	}
	f.Fuzz(wantSound)
}

// FuzzLines moves whole lines and words about, as a host might. Unlike changed bytes, most of those get as far as the referee.
func FuzzLines(f *testing.F) {
	for seed := range uint64(40) {
		f.Add(seed)
	}
	all := samples()
	f.Fuzz(func(t *testing.T, seed uint64) {
		dice := sim.NewRand(seed)
		lines := strings.Split(all[dice.IntN(len(all))], "\n")
		first := slices.IndexFunc(lines, func(l string) bool { return l == "deal: |" || l == "发牌: |" })
		for range 1 + dice.IntN(3) {
			i, j := first+dice.IntN(len(lines)-first), first+dice.IntN(len(lines)-first)
			switch a, b := strings.Fields(lines[i]), strings.Fields(lines[j]); dice.IntN(4) {
			case 0:
				lines[i] = ""
			case 1:
				lines = slices.Insert(lines, i, lines[j])
			case 2:
				lines = lines[:i+1]
			case 3:
				if n := dice.IntN(3); n < min(len(a), len(b)) {
					lines[i] = strings.Replace(lines[i], a[n], b[n], 1)
				}
			}
		}
		wantSound(t, strings.Join(lines, "\n"))
	})
}
