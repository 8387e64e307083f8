package scenarios_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

const hostsFile = `# 第12期：不要改狙击手
name: 我的局
game: mafia
roles: {杀手: 2, 狙击手: 1, 警察: 1, 平民: 6}   # 报名 10 人
define:
  狙击手: {仿照: 义警, 技能: {射击: {次数: 1}}}  # 新加的身份
  备用身份:
    阵营: 平民方 # 下一期再用
    票数: 2
bots: casual
bands: {town: 40%..60%}
`

// updated returns the file with the changes made, which must read as they do.
func updated(t *testing.T, data []byte, sets string) []byte {
	t.Helper()
	var changes []sim.Change
	for set := range strings.FieldsSeq(sets) {
		path, value, _ := strings.Cut(set, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	want, err := scenarios.Parse(strategies.Catalog(), "x.yaml", data, changes...)
	if err != nil {
		t.Fatal(err)
	}
	out := scenarios.Update(strategies.Catalog(), "x.yaml", data, want, sim.English)
	if got, err := scenarios.Parse(strategies.Catalog(), "x.yaml", out); err != nil || !bytes.Equal(scenarios.YAML(got, sim.English), scenarios.YAML(want, sim.English)) {
		t.Fatalf("%s: the file reads as another setup (%v):\n%s", sets, err, out)
	}
	return out
}

func TestUpdateChangesOnlyTheValues(t *testing.T) {
	for _, c := range []struct{ sets, old, new string }{
		{"", "", ""},
		{"roles.townie=7", "平民: 6", "平民: 7"},
		{"roles.witch=1", "平民: 6}", "平民: 6, witch: 1}"},
		{"roles.cop=null", "警察: 1, ", ""},
		{"name=a#b", "我的局", `"a#b"`},
		{"define.狙击手.abilities.shoot.uses=2", "次数: 1", "次数: 2"},
		{"define.备用身份.vests=1", "票数: 2\n", "票数: 2\n    vests: 1\n"},
		{"define.备用身份=null", "  备用身份:\n    阵营: 平民方 # 下一期再用\n    票数: 2\n", "  # 下一期再用\n"},
		{"rules.first_phase=night", "60%}\n", "60%}\nrules:\n  first_phase: night\n"},
		{"bands.town=1%..2%", "40%..60%", "1%..2%"},
	} {
		want := strings.Replace(hostsFile, c.old, c.new, 1)
		if got := string(updated(t, []byte(hostsFile), c.sets)); got != want {
			t.Errorf("%s gives\n%s\nwant\n%s", c.sets, got, want)
		}
	}
}

func TestUpdateKeepsCommentsWhateverChanges(t *testing.T) {
	for _, sets := range []string{
		"bots.town=expert bots.mafia.dials.error_rate=0.3", "crowd=veterans", "define.cop.abilities.investigate.uses=2", "define.狙击手.abilities.shoot=null",
		"roles.witch=1 define.witch.abilities.poison=null define.witch.abilities.x.do=block", "define.狙击手=null",
		"factions.mafia.wins.2.left=plain factions.mafia.wins.2.at_most=0 factions.mafia.name=狼", "table.reads=60% rules.without=investigate",
	} {
		out := string(updated(t, []byte(hostsFile), sets))
		for _, kept := range []string{"# 第12期：不要改狙击手\nname: 我的局", "# 报名 10 人", "# 新加的身份", "平民方 # 下一期再用", "{town: 40%..60%}"} {
			if !strings.Contains(out, kept) {
				t.Errorf("%s loses %q:\n%s", sets, kept, out)
			}
		}
	}
}

func TestUpdateKeepsHowTheFileWasSaved(t *testing.T) {
	saved := func(text string) []byte {
		data, _ := simplifiedchinese.GBK.NewEncoder().Bytes([]byte(strings.ReplaceAll(strings.ReplaceAll(text, ": ", "："), "\n", "\r\n")))
		return data
	}
	if got := updated(t, saved(hostsFile), "roles.goon=3"); !bytes.Equal(got, saved(strings.Replace(hostsFile, "杀手: 2", "杀手: 3", 1))) {
		t.Errorf("got %q", got)
	}
	if got := updated(t, []byte(`{"game": "star", "roles": {"killer": 2, "townie": 8}}`), "roles.killer=3 roles.cop=1 rules.reveal=role"); !json.Valid(got) {
		t.Errorf("JSON became %s", got)
	}
}

func TestUpdateDropsItsOwnCommentsOnceTheyAreUntrue(t *testing.T) {
	setup, _ := scenarios.Load(strategies.Catalog(), "werewolf")
	shown := append([]byte("# mine\n"), scenarios.YAML(setup, sim.English)...)
	old := setup.Game().Roles[1].Help.In(sim.English)
	if out := string(updated(t, shown, "define.seer.vests=1")); !strings.Contains(string(shown), old+"\n") || strings.Contains(out, old+"\n") || !strings.HasPrefix(out, "# mine\n") {
		t.Errorf("%q should go, and the host's comment stay:\n%s", old, out)
	}
}

func TestPendingChangesAreMadeAndThenFoldedIn(t *testing.T) {
	const file = "game: star # mine\nroles: {killer: 2, townie: 8}\n"
	out := updated(t, []byte(file+"set:\n  - \"roles.killer=3\"\n  - players=12\n"), "")
	if want := strings.Replace(file, "2, townie: 8", "3, townie: 9", 1); string(out) != want {
		t.Errorf("got\n%s", out)
	}
}

func TestUpdateLeavesEachCommentWithItsLine(t *testing.T) {
	const file = "game: mafia\nroles:\n  goon: 2 # bad\n  hunter: 1 # Bob\n  townie: 5\nrules:\n  without: [revenge] # club\none_of:\n  - {cop: 1} # A\n  - {doctor: 1} # B\n"
	for sets, want := range map[string]*strings.Replacer{
		"roles.hunter=null":                  strings.NewReplacer("hunter: 1 # Bob", "# Bob", "[revenge]", "[]"),
		"one_of.2.doctor=0 one_of.2.guard=1": strings.NewReplacer("{doctor: 1}", "{doctor: 0, guard: 1}"),
		"one_of.1=null":                      strings.NewReplacer("one_of:\n  - {cop: 1} # A\n  - {doctor: 1} # B", "one_of: [{doctor: 1}] # B\n  # A"),
	} {
		if got := string(updated(t, []byte(file), sets)); got != want.Replace(file) {
			t.Errorf("%s gives\n%s", sets, got)
		}
	}
}
