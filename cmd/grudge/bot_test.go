package main

import (
	"os"
	"strings"
	"testing"

	"github.com/bansha/bansha/cmd/cli"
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
		var out, errs strings.Builder
		args := append(strings.Fields(command), "--lang", "en")
		status := cli.Run(t.Context(), strategies.Catalog().With(grudgeBot), &out, &errs, args)
		if status != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("%s: status %d, and no %q in:\n%s%s", command, status, want, &out, &errs)
		}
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
	code, blocks := read("main.go")+read("bot.go"), strings.Split(read("../../docs/writing-a-bot.md"), "```go\n")[1:]
	if len(blocks) == 0 {
		t.Error("the page quotes no code")
	}
	for _, block := range blocks {
		if quoted, _, _ := strings.Cut(block, "```"); !strings.Contains(code, quoted) {
			t.Errorf("the page quotes code that is not here:\n%s", quoted)
		}
	}
}
