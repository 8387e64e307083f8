package mafia

import (
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

func written(sections []sim.Section, lang sim.Lang) (text string) {
	for _, section := range sections {
		text += "# " + section.Title.In(lang) + "\n" + sim.Verbatim("\n").Join(section.Lines...).In(lang) + "\n"
	}
	return text
}

func post(setup sim.Setup, lang sim.Lang) string {
	return written(setup.Game().Rulebook(setup).Sections, lang)
}

// fixedKeys returns the paths of the language's keys, with x for a role, y for an ability and the mafia for a faction.
func fixedKeys() (paths []string) {
	for _, under := range []string{"define.x", "define.x.abilities.y", "factions.mafia", "factions.mafia.kill", "factions.mafia.wins.2"} {
		for _, key := range Game().Definition.Keys(strings.Split(under, ".")) {
			paths = append(paths, under+"."+key.Key)
		}
	}
	return paths
}

func TestEveryKeyAndRuleChangesThePost(t *testing.T) {
	const x, y, mafia = "define.x.", "define.x.abilities.y.", "factions.mafia."
	start := parse(t, randomBot, "roles: {goon: 1, x: 1, cop: 1, townie: 4} | define: {x: {faction: town, abilities: {y: {do: [kill, inspect]}}}}")
	changes := []string{"", "rules.first_phase=night", "rules.reveal=faction", "rules.reveal=none", "rules.skip=barred", "rules.tie=nobody", "rules.without=investigate", x + "abilities=null",
		"rules.tie=runoff", "rules.last_words=usual", "rules.last_words=all", "rules.sheriff=elected", "rules.self_destruct=allowed",
		"rules.team_kill=optional", "rules.win_check=at_once", "roles.doctor=2", "roles.doctor=2 rules.double_save=dies",
		y + "while.left=mafia " + y + "while.at_least=1", y + "while.left=mafia " + y + "while.at_most=1", y + "while.left=town " + y + "while.at_most=1",
		y + "do=kill " + y + "works_on=mafia", y + "do=kill " + y + "chance=50%", y + "do=kill " + y + "when=day",
		y + "do=kill " + y + "when=day " + y + "ends_day=true", y + "do=inspect " + y + "target=voted_out", y + "do=protect " + y + "self=1",
		y + "do=protect " + y + "self=true", y + "when=out " + y + "only=2", y + "when=voted_out " + y + "only=2", y + "when=out " + y + "only=odd",
		mafia + "wins.2.left=cop " + mafia + "wins.2.at_most=0", mafia + "wins.2.left=townie " + mafia + "wins.2.at_most=0",
		mafia + "wins.2.left=townie " + mafia + "wins.2.at_most=1", mafia + "wins.2.voted_out=townie " + mafia + "wins.2.at_least=1",
		mafia + "wins.2.voted_out=townie " + mafia + "wins.2.at_least=2",
	}
	for path, values := range map[string]string{
		x + "like": "doctor", x + "name": "z", x + "faction": "mafia rival", x + "vests": "1 2 all", x + "votes": "0 2 3",
		x + "pardon": "true", x + "appears_as": "goon cop", x + "revealed": "true", x + "know_each_other": "true", x + "die_together": "true",
		x + "peek": "true", y + "shared": "true",
		y + "name": "z", y + "do": "kill protect intercept block inspect track watch link", y + "when": "out voted_out self_destruct", y + "uses": "1 2 3",
		y + "only": "odd even 2 3 1..3 2..3 3..", y + "repeat": "false", y + "target": "victim", y + "learns": "role same", y + "public": "true",
		y + "unstoppable": "true", y + "backfires_on": "town mafia cop cop+townie",
		mafia + "name": "z", mafia + "kill": "none", mafia + "kill.uses": "1 2", mafia + "kill.only": "odd 2..", mafia + "wins": "[]",
	} {
		for value := range strings.FieldsSeq(values) {
			changes = append(changes, path+"="+value)
		}
	}
	for _, path := range fixedKeys() {
		if !slices.ContainsFunc(changes, func(c string) bool { return strings.Contains(c, path+"=") || strings.Contains(c, path+".left=") }) {
			t.Errorf("%s is not tried", path)
		}
	}
	posts := map[string]string{}
	for _, change := range changes {
		setup := gametest.Changed(t, start, change)
		if err := setup.Validate(); err != nil {
			t.Fatal(err)
		}
		for _, lang := range []sim.Lang{sim.English, sim.Chinese} {
			text := post(setup, lang)
			if other, seen := posts[text]; seen {
				t.Errorf("%q and %q read the same", change, other)
			}
			posts[text] = change
		}
	}
}

func TestThePostHasOnlyWhatCanHappen(t *testing.T) {
	for scenario, phrases := range map[string][]string{
		"roles: {goon: 2, townie: 5}":                                                     {"# Goon", "A kill puts", "!ability too", "!third party", "!lock", "!Results", "!visit", "!stop", "!counted as"},
		"roles: {goon: 1, doctor: 1, townie: 5}":                                          {"each protection", "!nothing stops", "!in their place", "!Results"},
		"roles: {goon: 1, witch: 1, townie: 5}":                                           {"nothing stops", "!on going out"},
		"roles: {goon: 1, witch: 1, hunter: 1, townie: 5}":                                {"no ability on going out", "!blocked"},
		"roles: {goon: 1, cop: 1, townie: 5} | " + noKill:                                 {"Results", "!must kill", "!kill failed"},
		"roles: {goon: 1, serial_killer: 1, townie: 5}":                                   {"all of the mafia and the third party are out"},
		"roles: {goon: 1, roleblocker: 2, townie: 5} | factions: {mafia: {name: wolves}}": {"by seat among the wolves", "!mafia"},
	} {
		text := post(parse(t, randomBot, scenario), sim.English)
		for _, phrase := range phrases {
			if phrase, banned := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == banned {
				t.Errorf("%s: has %q: %v, in\n%s", scenario, phrase, banned, text)
			}
		}
	}
}

func TestThePostKeepsTheCountsSecretAndALonerHasNoChat(t *testing.T) {
	few := parse(t, randomBot, "roles: {serial_killer: 1, mason: 1, roleblocker: 1, townie: 5}")
	many := gametest.Changed(t, few, "roles.serial_killer=2 roles.mason=2 roles.roleblocker=2")
	if post(few, sim.English) != post(many, sim.English) {
		t.Error("the rules tell how many have a role")
	}
	for want, setup := range map[int]sim.Setup{0: few, 3: many} {
		if messages := written(setup.Game().Rulebook(setup).Messages, sim.English); strings.Count(messages, "____") != want {
			t.Errorf("want %d blanks in\n%s", want, messages)
		}
	}
}

func TestAnAbilityKeepsTheNameThatItsHostGave(t *testing.T) {
	setup := parse(t, randomBot, "roles: {goon: 1, 甲: 1, 乙: 1, townie: 3} | define: | "+
		"  甲: {faction: town, abilities: {射击: {do: kill}}} |   乙: {like: vigilante, abilities: {shoot: {name: 放箭}}}")
	if text := post(setup, sim.Chinese); !strings.Contains(text, "\n射击：") || !strings.Contains(text, "\n放箭：") {
		t.Errorf("a name is lost in\n%s", text)
	}
}

func TestNoPostIsGarbled(t *testing.T) {
	gametest.ForAll(t, testBots(nil), gametest.SmallTable, func(t *rapid.T, c gametest.Case) {
		book := c.Setup.Game().Rulebook(c.Setup)
		all := slices.Concat(book.Sections, book.Messages, []sim.Section{{Lines: c.Setup.Game().Notes(c.Setup)}})
		text := written(all, sim.English) + written(all, sim.Chinese)
		for _, slip := range []string{"%!", "  ", " .", " ,", "of are", "：。", "，。"} {
			if strings.Contains(text, slip) {
				t.Fatalf("%q in\n%s", slip, text)
			}
		}
	})
}

func TestPage(t *testing.T) {
	gametest.TestPage(t, Game())
	page, err := os.ReadFile("../../docs/mafia.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, role := range Game().Definition.Library() {
		if row := "| `" + role.Key + "` " + role.In(sim.Chinese) + " | " + Game().Factions[role.Faction].Key + " |"; !strings.Contains(string(page), row) {
			t.Errorf("the page lacks %s", row)
		}
	}
	for _, under := range []string{"define.x", "define.x.abilities.y", "factions.mafia"} {
		for _, key := range Game().Definition.Keys(strings.Split(under, ".")) {
			if row := "| `" + key.Key + "` | " + key.Wording.Chinese + " |"; !strings.Contains(string(page), row) {
				t.Errorf("the page lacks %s", row)
			}
		}
	}
}
