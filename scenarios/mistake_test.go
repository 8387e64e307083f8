package scenarios_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func TestMistakes(t *testing.T) {
	const team = small + "bots:\n  town:\n" // its keys start on line 5
	for _, c := range []struct {
		name, text string
		want       []string
	}{
		{"all at once, in line order", "table: {absence: 5}\ngame: star\nroles:\n  townie: 4\nrules:\n  reveel: role\n", []string{
			"my.yaml:1: table.absence…did you mean `5%`", "my.yaml:3: roles.killer…needs a killer", "my.yaml:6:…did you mean `reveal`"}},
		{"a bad count is not also a missing killer", "game: star\nroles: {killer: 1.5, townie: 4}", []string{"my.yaml:2: roles.killer…whole number"}},
		{"a misspelt section is one mistake", "game: star\nrole:\n  killer: 1\n  townie: 4", []string{"my.yaml:2:…did you mean `roles`"}},
		{"an unknown game hides nothing", "game: starr\nroles: {killer: x}", []string{"my.yaml:1:…did you mean `star`", "my.yaml:2: roles.killer"}},
		{"no game", "roles: {killer: 1, townie: 4}", []string{"my.yaml: …`game: star`"}},
		{"no roles", "game: nobles", []string{"my.yaml: roles:…renegade, guardian, noble"}},
		{"too many players", "game: star\nroles: {killer: 9, townie: 56}", []string{"my.yaml:2: roles:…limit of 64"}},
		{"one role under two names", "game: star\nroles:\n  cop: 1\n  警察: 1", []string{"my.yaml:4: roles.cop…line 3"}},
		{"a section twice", small + "table: {}\nTable: {absence: x}", []string{"my.yaml:4: table:…line 3", "my.yaml:4: table.absence"}},
		{"wrong section", small + "rules: {absence: 1%}", []string{"my.yaml:3:…belongs under `table`"}},
		{"empty values", small + "name:\nbots:\nrules:\n  without: ''\n  stars: ~", []string{
			"my.yaml:3:…missing", "my.yaml:6:…missing", "my.yaml:7:…missing"}},
		{"a list for a value", small + "rules: {reveal: [role]}", []string{"my.yaml:3: rules.reveal…not a list"}},
		{"keys for a value", small + "rules: {reveal: {}}", []string{"my.yaml:3: rules.reveal…one value"}},
		{"a list for keys", small + "rules:\n- reveal: role", []string{"my.yaml:3: rules:…takes keys"}},
		{"a misspelt key with a list", small + "rules: {withot: [seal]}", []string{"my.yaml:3:…did you mean `without`"}},
		{"list items by line", small + "rules:\n  without:\n  - seel\n  - pray\n  - [heal]", []string{"my.yaml:5:…`seal`", "my.yaml:7:…not a list"}},
		{"merge key", small + "rules:\n  <<: {stars: 0}", []string{"my.yaml:4:…`<<`"}},
		{"tags", small + "name: !big game\nrules: !!map {}", []string{"my.yaml:3:…tag", "my.yaml:4:…tag"}},
		{"dotted key", small + "rules.stars: 0", []string{"my.yaml:3:…has a dot"}},
		{"a list as a key", small + "[a]: 0", []string{"my.yaml:3:…one short word"}},
		{"a key with a line break", small + `"a\nb": 0`, []string{`my.yaml:3: "a\nb":`}},
		{"bands", small + "bands:\n  town: 60%..40%\n  twon: 0..1", []string{"my.yaml:4:…backwards", "my.yaml:5:…`town`"}},

		{"a bad bot's dials are passed over", team + "    dials: {nerve: 1}\n    bot: slyy", []string{"my.yaml:6:…`sly`"}},
		{"another faction's dial", team + "    bot: sly\n    dials: {bluff: 1}", []string{"my.yaml:6:…choose from nerve"}},
		{"bot and mix", team + "    bot: sly\n    mix: [plain]", []string{"my.yaml:6:…either"}},
		{"empty mix", team + "    mix: []", []string{"my.yaml:5:…list of bots"}},
		{"shares", team + "    mix:\n    - {bot: sly, share: 60%}\n    - {bot: plain, share: 60%}", []string{"my.yaml:5:…120%"}},
		{"bad entries renumber nothing", team + "    mix:\n    - {share: 9%}\n    - {bot: x, share: 9%}\n    - {bot: sly, share: 9}", []string{
			"my.yaml:6:…names no bot", "my.yaml:7: bots.town.mix.2.bot", "my.yaml:8: bots.town.mix.3.share"}},

		{"empty file", "# nothing\n", []string{"my.yaml: the file is empty"}},
		{"prose", "\nhello", []string{"my.yaml:2:…`key: value`"}},
		{"second document", small + "---\n" + small, []string{"my.yaml:3:…second"}},
		{"indented too far", "game: star\nroles:\n  cop: 1\n   killer: 1\n  townie: 4", []string{"my.yaml:4:…line the key up"}},
		{"indented too little", "game: star\nroles:\n  cop: 1\n  killer: 1\n townie: 4\n\nbots: sly", []string{"my.yaml:5:…indent"}},
		{"no colon", "game: star\nroles:\n  cop: 1\n  killer 1\n  townie: 4", []string{"my.yaml:4:…`:` is missing"}},
		{"open bracket", small + "rules:\n  without: [seal\ntable:\n  absence: 0", []string{"my.yaml:4:…`[` is not closed"}},
		{"open quote", "name: \"big\n" + small, []string{"my.yaml:1:…quote"}},
		{"colon in a name", "name: part: two\n" + small, []string{"my.yaml:1:…in quotes"}},
		{"unknown alias", small + "name: *big\nbots: sly", []string{"my.yaml:3:…in quotes"}},
		{"JSON without a comma", "{\n\"name\": \"a\",\n\"game\": \"star\"\n\"roles\": {}\n}", []string{"my.yaml:4:…comma"}},
		{"Markdown fence", "```yaml\n" + small + "```", []string{"my.yaml:1:…Markdown"}},
		{"control character", small + "name: a\x1b\nbots: sly", []string{"my.yaml:3:…control character"}},
		{"Latin-1", small + "name: caf\xe9\n", []string{"my.yaml:3:…UTF-8"}},
		{"a zero byte", small + "\x00", []string{"my.yaml:3:…UTF-8"}},
		{"UTF-16 cut short", "\xff\xfea\x00\n\x00b", []string{"my.yaml:2:…UTF-8"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := parse(c.text)
			wantMistakes(t, err, c.want...)
		})
	}
}

func TestMistakesOfChanges(t *testing.T) {
	_, err := parse(small+"table: {absence: 2}", "Roles.Kiler=2", "table.absence=1%")
	wantMistakes(t, err, "my.yaml:3: table.absence", "my.yaml: --set roles.kiler:…`killer`")

	_, err = parse(small, "roles.townie=1", "table.absence=1%")
	wantMistakes(t, err, "my.yaml: --set roles.townie:…win at once")

	_, err = parse("game: star\nroles: {townie: 4}", "roles.cop=1")
	wantMistakes(t, err, "my.yaml:2: roles.killer")

	_, err = parse(small, "bots=slyy", "bots.town.dials.nerve=1")
	wantMistakes(t, err, "my.yaml: --set bots:…`sly`")

	_, err = parse(small, "--bots=slyy", "bots.town.dials.nerve=1")
	wantMistakes(t, err, "my.yaml: --bots:…`sly`")
}

func TestLimits(t *testing.T) {
	const mebibyte = 1 << 20
	padded := small + "#" + strings.Repeat("-", mebibyte-len(small)-1)
	mustParse(t, padded)

	laughs := "a0: &a0 [x]\n"
	for i := range 30 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for name, c := range map[string]struct{ text, want string }{
		"a byte too many": {padded + "-", "1 MiB"},
		"long and broken": {small + strings.Repeat("\n", 200_000) + "a: b: c", "my.yaml:200003:"},
		"deep brackets":   {small + "rules: " + strings.Repeat("[", 500_000), "limit of 10000"},
		"deep lists":      {small + "rules:\n" + strings.Repeat("- ", 500_000), "limit of 10000"},
		"nested in limit": {small + "rules: " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000), "takes keys"},
		"many items":      {small + "rules: {" + strings.Repeat("a,", 500_000) + "}", "limit of 10000"},
		"alias bomb":      {small + laughs + "rules: {without: *a30}", "not a list"},
		"alias of itself": {small + "bots: &b {town: {mix: [*b]}}", `no key "town"`},
		"long mix":        {small + "bots: {town: {mix: [" + strings.Repeat("sly,", 9000) + "]}}", "limited to 64"},
		"wide aliases": {small + "bots: {town: {mix: [&m {bot: sly, dials: {" + strings.Repeat("nerve: 1,", 4000) + "}}" +
			strings.Repeat(",*m", 63) + "]}}", "stopped after 100"},
		"long aliases": {small + "rules: {without: [&w " + strings.Repeat("seal+", 200_000) + strings.Repeat(",*w", 9000) + "]}", "1000 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := parse(c.text)
			runtime.ReadMemStats(&after)
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %.300v, want %q", err, c.want)
			}
			if used := (after.TotalAlloc - before.TotalAlloc) / mebibyte; used > 50 {
				t.Errorf("allocated %d MiB", used)
			}
		})
	}
}
