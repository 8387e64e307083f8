package scenarios_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

const clean = `name: 周末场：第２期（★，试玩）
game: star
roles:
  killer: 3
  cop: 1
  townie: 10
rules:
  first_phase: night
  without: [track, pray]
table:
  absence: 7%
bots:
  town:
    mix:
      - {bot: plain, share: 40%}
      - bot: sly
        dials: {nerve: -0.5}
`

func saved(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestHoweverItIsSavedOrTyped(t *testing.T) {
	retyped := func(oldNew ...string) string {
		name, rest, _ := strings.Cut(clean, "\n")
		return name + "\n" + strings.NewReplacer(oldNew...).Replace(rest)
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	want := asJSON(mustParse(t, clean))
	for name, text := range map[string]string{
		"BOM and CRLF":       "\uFEFF" + crlf,
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":           saved(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":           saved(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), crlf),
		"UTF-16LE, no BOM":   saved(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE, no BOM":   saved(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"GBK":                saved(t, simplifiedchinese.GBK, crlf),
		"full width":         retyped(": ", "：", ":", "：", ", ", "，", "%", "％", "1", "１", "-", "－", "{", "｛", "}", "｝", "k", "ｋ"),
		"full-width indent":  retyped("  ", "\u3000"),
		"input method":       retyped("[", "【", "]", "】", "night", "“night”", "0.5", "0。5", "track, ", "track、"),
		"tabs":               retyped("  ", "\t", ": ", ":\t"),
		"pasted from a page": retyped(" ", "\u00A0", "cop", "\u200Bcop"),
		"no spaces":          retyped(": ", ":", ", ", ","),
		"case and hyphens":   retyped("first_phase", "First-Phase", "night", "NIGHT", "game", "Game", "sly", "Sly", "bot", "BOT"),
		"Chinese names":      retyped("killer", "杀手", "cop", "警察", "town:", "平民方:", "track", "追踪", "star", "★版杀"),
		"fractions":          retyped("7%", "0.07", "40%", ".4", "10", "010", "3", `"3"`),
		"comments":           "# it's “大场”： [\n" + strings.ReplaceAll(retyped("cop: 1", "cop: 1＃警察"), "\n", "\u3000# don't {\n\t# more\n"),
		"block list":         retyped(" [track, pray]", "\n  - track\n  - pray"),
		"list as one value":  retyped("[track, pray]", "track，pray"),
		"document marks":     "---\n" + clean + "---\n",
		"anchors":            retyped("bots:", "bands: {}\nbots:", "cop: 1", "cop: &n 1", "absence: 7%", "absence: 7%\n  story_defeat: &z 0\n  story_evasion: *z"),
		"JSON":               want,
		"indented JSON":      strings.NewReplacer(",", ",\r\n\t", "{", "{\r\n\t").Replace(want),
	} {
		t.Run(name, func(t *testing.T) {
			if got := asJSON(mustParse(t, text)); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestNamesStayAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"": "my",
		"name：【版杀】Ａ组，１２人\u3000\n":         "【版杀】Ａ组，１２人",
		"Name: 大场\u3000＃3 # 第三期\n":        "大场\u3000＃3",
		"name: “大场” it's on\n":            "“大场” it's on",
		"name: 010\n":                     "010",
		"name: C#\n":                      "C#",
		"name: 'it''s： #1'\n":             "it's： #1",
		"name: 上，\n  下，\n  ＃ 注\n":         "上， 下，",
		"name: |-\n  上：\n\n  # 下\n":       "上：\n\n# 下",
		`name: "\ud83c\udf1f\/\""` + "\n": `🌟/"`,
		"name: \"\u0085\u007f\"\n":        "\u0085\u007f",
		"name: a\uFFFD\n":                 "a\uFFFD",
	} {
		if got := mustParse(t, typed+small).Name(); got != want {
			t.Errorf("%q gives the name %q, want %q", typed, got, want)
		}
	}
	for _, name := range []string{"name：甲，乙 ,", "“name”：“甲，乙”，"} {
		if got := mustParse(t, "{"+name+"game：star，roles：{killer：1，townie：4}}").Name(); got != "甲，乙" {
			t.Errorf("in braces, %q gives the name %q", name, got)
		}
	}
}

func TestAnUnknownKeyInAnotherEncodingPointsToUTF8(t *testing.T) {
	_, err := parse(saved(t, traditionalchinese.Big5, "game: star\nroles:\n  殺手: 1\n  townie: 4\n"))
	wantMistakes(t, err, "my.yaml: …save it as UTF-8", "my.yaml:3:…no role")
}
