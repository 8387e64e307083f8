package pastgames

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
)

// counted spells what a file adds up to, or its mistakes.
func counted(file string) string {
	table, err := Read("r.csv", []byte(file))
	if err != nil {
		return err.Error()
	}
	var count Count
	err = count.AddTable("r.csv", table, func(name string) (sim.Setup, error) { return scenarios.Load(strategies.Catalog(), name) })
	if err = cmp.Or(err, count.Finish("r.csv")); err != nil {
		return err.Error()
	}
	var out string
	for _, sample := range count.Samples {
		out += fmt.Sprintln(sample.Setup.Name(), sample.Wins[:2])
	}
	return out + fmt.Sprint(count.Undecided, " undecided")
}

func TestAFileAsPeopleSaveItGivesTheCleanResult(t *testing.T) {
	const want = "matrix6 [1200 3]\nwerewolf [0 1]\n2 undecided"
	const chinese = "方案,胜方,局数\r\n六选一,平民方,1200\r\n六选一,杀手,3\r\n预女猎白,狼人,\r\n预女猎白,平局,2\r\n"
	saved := func(as encoding.Encoding, text string) string {
		file, _ := as.NewEncoder().String(text)
		return file
	}
	for name, file := range map[string]string{
		"clean":        "scenario,winner,games\nmatrix6,town,1200\nmatrix6,mafia,3\nwerewolf,mafia,1\nwerewolf,draw,2\n",
		"WPS":          saved(simplifiedchinese.GBK, chinese),
		"CSV UTF-8":    "\uFEFF" + chinese,
		"Unicode text": saved(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(chinese, ",", "\t")),
		"old Mac":      strings.ReplaceAll(chinese, "\n", ""),
		"semicolons":   "sep=;\n" + strings.ReplaceAll(chinese, ",", ";"),
		"typed":        "方案，胜方，局数\nMatrix6， Town ，１２００\n\nmatrix6，MAFIA，3\nwerewolf，wolves\nwerewolf，none，2",
		"a whole sheet": "Our games,,,,\n,,,,\nGames,Note,Winner,Scenario,\n\"1,199\",\"a, \"\"b\"\"\nc\",town,matrix6,\n3.0,,mafia,matrix6,\n0,,town,star,\n" +
			"scenario,winner,games\nmatrix6,town,1\nwerewolf,mafia\nwerewolf,no_winner,2\n合计,,1206\n",
	} {
		if got := counted(file); got != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const head = "scenario,winner,games\n"
	for file, want := range map[string]string{
		"":                                       "no line has the titles",
		"matrix6,town,1\n":                       "no line has the titles",
		"PK\x03\x04\x00\xff":                     "not text",
		head:                                     "no game with a winner",
		head + "matrix6,draw,4\n":                "no game with a winner",
		head + "matrix6,town\n\nmatrix6,twon\n":  "r.csv:4: there is no faction \"twon\"; did you mean `town`?",
		head + "matrix6,rival\n":                 "r.csv:2: there is no faction",
		head + "matrix7,town\nmatrix7,mafia\n":   "r.csv:2: there is no file or built-in scenario",
		head + "matrix6,town,1.5\n":              "r.csv:2: \"1.5\" is not a whole number",
		head + "matrix6,town,1,200\n":            "r.csv:2: there are more cells than titles",
		head + "matrix6,town\n,mafia\n":          "r.csv:3: the scenario is missing",
		head + "matrix6,,3\n":                    "r.csv:2: the winner is missing",
		head + "matrix6,\"town,1\nstar,town,1\n": "r.csv:2: a quotation mark",
		head + strings.Repeat("star,x\n", 13):    "and 3 more",
	} {
		if got := counted(file); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func TestAColumnThatMayHoldTheCountsIsNamed(t *testing.T) {
	table, err := Read("", []byte("scenario,winner,times\nstar,town,4\n"))
	if err != nil || fmt.Sprint(table.Unread) != "[times]" {
		t.Errorf("%v: %v", err, table.Unread)
	}
}
