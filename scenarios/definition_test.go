package scenarios_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// cops is a playable scenario of two lines, in the game whose roles are defined.
const cops = "game: mafia\nroles: {goon: 1, cop: 1, townie: 4}\n"

func TestMistakesInDefinitions(t *testing.T) {
	const ability = cops + "define:\n  cop:\n    abilities:\n      x:\n        do: " // on line 7
	const next, at = "\n        ", "define.cop.abilities.x."
	for text, want := range map[string][]string{
		ability + "kill" + next + "learns: role":                                                 {"8: " + at + "learns…`inspect`; remove it"},
		ability + "kill" + next + "public: true":                                                 {"8: " + at + "public…`inspect`"},
		ability + "block" + next + "unstoppable: true":                                           {"8: " + at + "unstoppable…`kill`"},
		ability + "[protect, block]" + next + "self: true":                                       {"8: " + at + "self…`protect` alone"},
		ability + "protect" + next + "when: out":                                                 {"7: " + at + "do…change `do`"},
		ability + "kill" + next + "only: 3..1":                                                   {"8: " + at + "only…`1..3`"},
		ability + "kill" + next + "backfires_on: [mafia, kop]":                                   {"8: " + at + "backfires_on.2…did you mean `cop`"},
		ability + "kill" + next + "when: out" + next + "repeat: false" + next + "target: victim": {"9: " + at + "repeat…at night", "10: " + at + "target…at night"},

		cops + "define:\n  cop: {abilities: {investigat: {uses: 1}}}": {"4: …did you mean `investigate`"},
		cops + "define:\n  cop: {abilities: {investigat: null}}":      {"4: …to delete…did you mean `investigate`"},
		cops + "define:\n  x: {faction: town, abilities: {y: {}}}":    {"4: …add `do`"},
		cops + "define:\n  x: {votes: 2}":                             {"4: define.x…add `faction"},
		cops + "define:\n  x: {like: y}\n  y: {like: cop}":            {"4: define.x.like…no library role"},
		cops + "define:\n  第三方: {faction: town}":                      {"4: …another name"},
		cops + "define:\n  cop: {votes: 2}\n  警察: {votes: 3}":         {"5: …already set on line 4"},

		cops + "factions:\n  town:\n    kill: none\n    wins:\n    - parity":         {"5: factions.town.kill…remove it", "7: …`left`"},
		cops + "factions:\n  mafia: {kill: all}":                                     {"4: …`none`, or keys such as `uses`"},
		cops + "factions:\n  mafia:\n    wins:\n    - parity\n    - {left: cop}":     {"7: …at_most"},
		cops + "factions:\n  mafia:\n    wins:\n    - {left: doctor, at_most: 0}":    {"6: …Deal one"},
		cops + "factions:\n  mafia:\n    wins:\n    - {left: cop, at_most: 1}":       {"2: roles…mafia would win at once"},
		"game: mafia\nroles: {goon: 3}":                                              {"2: roles…add `townie"},
		"game: mafia\nroles: {townie: 4}\none_of:\n- {goon: 1}\n- {cop: 1}":          {"5: one_of.2…add `goon"},
		"game: mafia\nroles: {townie: 4}\none_of:\n- {goon: 1}\n- {goon: 1, cop: 1}": {"5: one_of.2…one size"},
	} {
		t.Run("", func(t *testing.T) {
			_, err := parse(text)
			for i := range want {
				want[i] = "my.yaml:" + want[i]
			}
			wantMistakes(t, err, want...)
		})
	}
}

func TestTheOrderOfSectionsAndFlagsChangesNothing(t *testing.T) {
	lines := []string{"game: mafia", "rules: {without: [y]}", "roles: {X: 1, goon: 1, 平民: 4}", "one_of: [{w: 1}, {猎人: 1}]",
		"factions: {mafia: {wins: [{left: x, at_most: 0}]}}", "define: {X: {like: cop, appears_as: w}, w: {faction: town, abilities: {y: {do: kill}}}}"}
	sets := []string{"rules.without=z", "roles.v=1", "身份.女巫=1", "define.v.like=witch", "自定义.v.技能.z.效果=[block, 保护]", "define.v.abilities.poison=null",
		"factions.mafia.kill.only=2..", "define.v.abilities.z.backfires_on=x+rival"}
	want := asJSON(mustParse(t, strings.Join(lines, "\n"), sets...))
	const v = `"v":{"like":"witch","faction":"town","abilities":{"antidote":{"do":["protect"],"uses":1,"target":"victim"},"poison":null,` +
		`"z":{"do":["block","protect"],"backfires_on":["X","rival"]}}}`
	if !strings.Contains(want, v) {
		t.Errorf("%s\nlacks %s", want, v)
	}
	for range len(sets) {
		lines, sets = append(lines[1:], lines[0]), append(sets[1:], sets[0])
		for range 2 {
			slices.Reverse(lines)
			slices.Reverse(sets)
			if got := asJSON(mustParse(t, strings.Join(lines, "\n"), sets...)); got != want {
				t.Fatalf("%q with %q gives\n%s, want\n%s", lines, sets, got, want)
			}
		}
	}
}

func TestNullDeletesAnAbilityOfTheScenariosOwn(t *testing.T) {
	got := mustParse(t, cops+"define: {cop: {abilities: {x: {do: kill}}}}", "define.cop.abilities.x=null")
	if want := mustParse(t, cops); asJSON(got) != asJSON(want) {
		t.Errorf("got %s, want %s", asJSON(got), asJSON(want))
	}
}

func repeated(n int, format string) (text string) {
	for i := range n {
		text += fmt.Sprintf(format, i)
	}
	return text
}

func TestLimitsOfDefinitions(t *testing.T) {
	full := "game: mafia\nroles: {goon: 1" + repeated(15, ", r%d: 1") + "}\ndefine:\n" + repeated(15, "  r%[1]d: {faction: town, abilities: {a%[1]d: {do: kill}}}\n")
	mustParse(t, full, "roles.cop=1", "roles.r1=0", "define.r2.abilities.b.do=kill")
	_, err := parse(full, "roles.cop=1")
	wantMistakes(t, err, "my.yaml: --set roles.cop…at most 16 different roles")
	_, err = parse(full, "define.r2.abilities.b.do=kill", "define.r2.abilities.c.do=kill")
	wantMistakes(t, err, "my.yaml: …more than 16 ability names")

	_, err = parse(cops + "define:\n  townie: &r\n    abilities:\n      a: &a {do: kill, backfires_on: [" + strings.Repeat("cop,", 64) + "]}\n" +
		repeated(15, "      a%d: *a\n") + repeated(63, "  r%d: *r\n"))
	wantMistakes(t, err, "my.yaml:6: …limit of 4000")
}

func TestHostsNamesReadBack(t *testing.T) {
	for _, name := range []string{"=1+1", "[b]x[/b]", "%s%d", "true", "007", "🐺 Wolf", `a"b'c: #d`, "*m*_|`", "-", "~", "a,b"} {
		setup := mustParse(t, fmt.Sprintf("game: mafia\nroles: {goon: 1, %[1]q: 1, townie: 3}\nfactions: {mafia: {name: %[1]q, wins: [{left: %[1]q, at_most: 0}]}}\n"+
			"define: {%[1]q: {like: cop, vests: 1, abilities: {investigate: {name: \"No. 1\", backfires_on: [%[1]q, mafia]}}}, goon: {name: 平民, appears_as: %[1]q}}", name))
		if role := setup.Game().Roles[1]; role.Key != name || role.Name != sim.Verbatim(name) {
			t.Errorf("%q became %+v", name, role.Term)
		}
		for _, written := range [][]byte{scenarios.YAML(setup, sim.Chinese), scenarios.JSON(setup)} {
			if back := mustParse(t, string(written)); asJSON(back) != asJSON(setup) {
				t.Errorf("%s reads back as %s", asJSON(setup), asJSON(back))
			}
		}
		// A report spells a change by these names, and it must be one that --set takes.
		for _, setting := range setup.Game().Settings {
			typed := setting.Typed(setting.Default).In(sim.Chinese)
			if got := setup.Canonical(typed[:strings.LastIndex(typed, "=")]); got != setting.Path() {
				t.Errorf("%s sets %s, want %s", typed, got, setting.Path())
			}
		}
	}
}

func TestFullWidthTypingAroundNames(t *testing.T) {
	want := asJSON(mustParse(t, cops+"factions: {mafia: {name: 狼（甲），乙, kill: none}}\ndefine: {cop: {name: {en: eye, zh: 眼}, votes: 2}}"))
	for _, typed := range []string{
		"阵营：｛杀手方：｛名称：狼（甲），乙，刀人：无｝｝\n自定义：｛警察：｛名称：｛en：eye，zh：眼｝，票数：２｝｝",
		"factions: {mafia: {name: 狼（甲），乙，kill：none}}\ndefine:\n  cop:\n    name：\n      en：eye\n      zh：眼\n    votes：2",
		"factions：｛mafia：｛kill：none，name：狼（甲），乙｝｝\ndefine:\n  cop:\n    name：｛en：eye，zh：眼｝\n    votes：2",
	} {
		if got := asJSON(mustParse(t, cops+typed)); got != want || !strings.Contains(got, "狼（甲），乙") {
			t.Errorf("%s\nreads as %s, want %s", typed, got, want)
		}
	}
}
