package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

func TestTheBotGetsEveryCommand(t *testing.T) {
	for command, want := range map[string]string{
		"list":                                  "spite",
		"show classic --bots grudge":            "spite: 0.9",
		"replay classic --game 0 --bots grudge": "I will vote for",
		"run classic --games 500 --bots random --set bots.town.mix=grudge+casual":                "grudge",
		"sweep classic --games 500 --bots grudge --vary bots.town.dials.spite=0,1 --format json": `"spite": 1`,
	} {
		wantOutput(t, command, want)
	}
}

func run(t *testing.T, command string) (output string, status int) {
	var out strings.Builder
	args := append(strings.Fields(command), "--lang", "en")
	status = cli.Run(t.Context(), strategies.Catalog().With(grudgeBot, heraldBot()), &out, &out, args)
	return out.String(), status
}

func wantOutput(t *testing.T, command, want string) {
	t.Helper()
	if out, status := run(t, command); status != 0 || !strings.Contains(out, want) {
		t.Errorf("%s: status %d, and no %q in:\n%s", command, status, want, out)
	}
}

func TestTheHeraldPlaysOnlyTheTownWithCasualsDials(t *testing.T) {
	dial := strategies.Star("casual").Profile().DialsFor(star.Town)[0]
	wantOutput(t, fmt.Sprintf("show star --bots herald --set bots.town.dials.%s=%v", dial.Key, dial.Range.Max),
		fmt.Sprintf("%s: %v", dial.Key, dial.Range.Max))
	wantOutput(t, "list", "It plays only the town.")
	if out, status := run(t, "show star --set bots.killers=herald"); status == 0 || !strings.Contains(out, "does not play the killers") {
		t.Errorf("as killers: status %d, and:\n%s", status, out)
	}
}

func TestTheHeraldNamesItsTrueHeirAndSaysWhy(t *testing.T) {
	post := regexp.MustCompile(`(#\d+ \(\w+\)): “On \w+ \d+ I held the ★\. My heir is (#\d+)\.”`)
	posts := 0
	for game := range 10 {
		story, _ := run(t, fmt.Sprint("replay star --bots random --set bots.town=herald --game ", game))
		for _, said := range post.FindAllStringSubmatch(story, -1) {
			posts++
			holder, heir := said[1], said[2]
			if !strings.Contains(story, holder+" names "+heir+" (") || !strings.Contains(story, holder+" thinks: “If I vouch for "+heir+",") {
				t.Errorf("game %d has no such heir, or no reason: %s", game, said[0])
			}
		}
	}
	if posts == 0 {
		t.Error("no heir was announced")
	}
}

func TestThePageQuotesThisCode(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	code, blocks := read("main.go")+read("bot.go")+read("herald.go"), strings.Split(read("../../docs/writing-a-bot.md"), "```go\n")[1:]
	if len(blocks) == 0 {
		t.Error("the page quotes no code")
	}
	for _, block := range blocks {
		if quoted, _, _ := strings.Cut(block, "```"); !strings.Contains(code, quoted) {
			t.Errorf("the page quotes code that is not here:\n%s", quoted)
		}
	}
}
