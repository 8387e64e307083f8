//go:build browser

package web_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// These tests do a host's jobs, and hold what the page shows against what the commands print for the saved file.

// rates returns the percentages in the bars under an element, but for those of other crowds.
func (p tab) rates(selector string) []string {
	p.Helper()
	p.sees(selector + " .shares")
	return eval[[]string](p, "$$(%q).map(b => b.textContent)", selector+" .level:not(.other) .shares b")
}

// printedRates returns the percentages that `run` prints.
func printedRates(t *testing.T, file string, factions ...string) (rates []string) {
	t.Helper()
	table := bansha(t, "run "+file+few+" --lang en --format markdown")
	for _, faction := range factions {
		rates = append(rates, regexp.MustCompile(`(?m)^\| ` + faction + ` \| (\S+)`).FindStringSubmatch(table)[1])
	}
	return rates
}

func TestTheVerdictIsForWhoeverIsPlaying(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "matrix6"+few).address)
	p.reads("#crowd label", "Who is playing?")
	p.pick("crowd", "veterans")
	file := p.download("#save", "matrix6.yaml")
	wantIn(t, read(t, file), "crowd: veterans")
	p.settled()
	if shown, printed := p.rates("#verdict"), printedRates(t, file, "town", "mafia"); !slices.Equal(shown, printed) {
		t.Errorf("the page shows %q, and run prints %q", shown, printed)
	}
	wantIn(t, eval[string](p, "$$('.other .caption').map(c => c.textContent).join()"), "newcomers", "regulars")
}

func TestAHostSetsUpAGameAndSavesIt(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, few).address)
	p.click("[data-builtin=star]")
	p.enter(named("players"), "１１") // as a Chinese keyboard types it
	p.holds("roles.townie", "7")
	p.click(more("roles.killer"))
	p.holds("roles.townie", "6")
	p.choose("rules.reveal", "role")
	p.reads("#fold-rules .rule[open] summary", "The role of the dead is announced.")
	p.choose("rules.without", "poison")
	p.choose("rules.without", "seal")
	p.unfold(named("table.absence"))
	p.enter(named("table.absence"), "1")
	p.unfold(named("name"))
	p.enter(named("name"), "暑期 大场")

	file := p.download("#save", "暑期-大场.yaml")
	wantIn(t, read(t, file), "name: 暑期 大场", "killer: 3", "townie: 6", "reveal: role", "without: [poison, seal]", "absence: 1%")
	if band := regexp.MustCompile(`(?m)^  town: \d.*`).FindString(read(t, file)); band != "" {
		t.Errorf("the built-in scenario's band is kept: %s", band)
	}
	p.settled()
	if shown, printed := p.rates("#verdict"), printedRates(t, file, "town", "killers"); !slices.Equal(shown, printed) {
		t.Errorf("the page shows %q, and run prints %q", shown, printed)
	}
	wantIn(t, bansha(t, "report "+file+few+" --lang en --format markdown"), p.text(".answer"), p.text(".why p"))
}

func TestMakeItFairAndUndo(t *testing.T) {
	t.Parallel()
	const flags = " --games 300 --workers 1"
	p := open(t, start(t, "classic-cop --set roles.killer=1"+flags).address)
	p.settled()
	before, file := p.rates("#verdict"), p.download("#save", "classic-cop.yaml")
	best := file + ".best.yaml"
	printed := unwrapped(bansha(t, "tune "+file+flags+" --lang en --save "+best))

	p.settled()
	p.click("[data-task=tune]")
	p.sees(".suggestion")
	wantIn(t, printed, eval[string](p, "$('.suggestion h3').textContent"), p.text(".suggestion .note"))
	p.click("[data-apply]")
	applied := read(t, p.download("#save", "classic-cop.yaml"))
	if _, want, _ := strings.Cut(read(t, best), "\n"); !strings.HasSuffix(applied, want) { // but for the name
		t.Errorf("the page applied\n%s\nand tune saves\n%s", applied, want)
	}
	if p.settled(); slices.Equal(p.rates("#verdict"), before) {
		t.Errorf("the rates are still %q", before)
	}

	p.click("#undo")
	if p.settled(); !slices.Equal(p.rates("#verdict"), before) {
		t.Errorf("after Undo the rates are %q, want %q", p.rates("#verdict"), before)
	}
}

func TestThePostIsCopiedWithoutThePrivateMessages(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "classic --lang zh"+few).address)
	p.do(send(browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted}))
	wantCopied := func(flags string) {
		t.Helper()
		post, private, _ := strings.Cut(bansha(t, "post classic --lang zh "+flags), "-------- ✂ --------")
		p.until("$('#posts pre')?.textContent.trim() === %q", strings.TrimSpace(post))
		p.click("#posts [data-copy]")
		p.reads("#posts [data-copy]", "已复制")
		if copied := eval[string](p, "navigator.clipboard.readText()"); strings.TrimSpace(copied) != strings.TrimSpace(post) {
			t.Errorf("%s: copied\n%s\nwant\n%s", flags, copied, post)
		}
		messages := eval[[]string](p, "$$('#messages [data-copy] + pre').map(e => e.textContent.trim())")
		if wantIn(t, private, messages...); len(messages) != 2 {
			t.Errorf("two roles have the messages %q", messages)
		}
	}
	p.settled()
	p.click("[data-task=post]")
	wantCopied("--format bbcode")
	p.click(named("hide-counts"))
	p.click(named("plain"))
	wantCopied("--format text --hide-counts")
	p.click("#task .bar [data-close]")
	p.do(chromedp.Reload())
	p.settled()
	p.click("[data-task=post]")
	wantCopied("--format text --hide-counts")
}

func TestAGameIsReadAsTheHostAndAsASeat(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "nobles"+few).address)
	wantStory := func(flags string) {
		t.Helper()
		var told struct{ Lines []struct{ En string } }
		if err := json.Unmarshal([]byte(bansha(t, "replay nobles --seed 7 --format json "+flags)), &told); err != nil || len(told.Lines) == 0 {
			t.Fatalf("no story: %v", err)
		}
		var lines []string
		for _, line := range told.Lines {
			lines = append(lines, line.En)
		}
		p.until(`$$('#story > *').map(e => e.lastChild.data.trim()).join("\n") === %q`, strings.Join(lines, "\n"))
	}
	p.settled()
	p.click("[data-task=replay]")
	wantStory("")
	p.click(more("game"))
	wantStory("--game 1")
	p.pick("as", "3")
	wantStory("--game 1 --as 3")
	p.enter(named("game"), "x")
	p.reads("#which-game .mistakes", "not a whole number")
}

func TestTheReportIsTheCommands(t *testing.T) {
	t.Parallel()
	const flags = " --games 50 --seed 3"
	p := open(t, start(t, "classic --players 6 --set name=mine"+flags).address)
	file := p.download("#save", "mine.yaml")
	p.settled()
	p.click("[data-task=report]")
	saved := read(t, p.download("#task [download]", "mine.html"))
	figures := regexp.MustCompile(`(?s)<svg.*?</svg>|\d+\.\d+%`)
	if printed := bansha(t, "report "+file+" --lang en --format html"+flags); !slices.Equal(figures.FindAllString(saved, -1), figures.FindAllString(printed, -1)) {
		t.Error("the page's report has other rates or plots than the command's")
	}
	if directions := regexp.MustCompile(`--set|bansha (post|tune|report|replay|rulings)`).FindString(saved); directions != "" {
		t.Errorf("the page's report says %q", directions)
	}
	p.do(chromedp.Navigate(eval[string](p, "$('#task [target]').href")))
	p.reads("h1", "mine")
	p.until("getComputedStyle(document.body).maxWidth !== 'none'") // so its policy lets it have its style
}

func TestAFileIsOpenedAndKeptOverAReload(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, few).address)
	inGBK, _ := simplifiedchinese.GBK.NewEncoder().String("name: 旧文件 # 备注\ngame: star\nroles: {杀手: 2, 平民: 8}\nbots: casual\nbands: {town: 10%..90%}\n")
	p.sees("#choose")
	p.upload("old.yaml", []byte(inGBK))
	p.holds("players", "10")
	p.click(more("roles.cop"))
	p.holds("roles.townie", "7")
	if p.settled(); len(p.rates("#verdict")) != 2 {
		t.Errorf("the file names its bots, but the page shows %q", p.rates("#verdict"))
	}

	p.do(chromedp.Reload())
	p.holds("roles.cop", "1")
	p.click("#language")
	p.reads("#players", "报名人数")
	wantIn(t, read(t, p.download("#save", "旧文件.yaml")), "# 备注", "{杀手: 2, 平民: 7, cop: 1}", "bots: casual", "town: 10%..90%")
	p.click("#undo")
	p.holds("roles.cop", "0")
}

func TestARoleIsInventedAndValued(t *testing.T) {
	t.Parallel()
	const role, ability = "define.New role.", "define.New role.abilities.New ability."
	p := open(t, start(t, "werewolf"+few).address)
	p.click("#library summary")
	p.click("#invent")
	p.until("document.activeElement.name === %q", role+"name")
	p.enter(named(role+"name"), "Dr. Sniper")
	p.reads("#worth .content", "no ability yet")
	p.click("#add-ability")
	p.until("document.activeElement.name === %q", ability+"name")
	p.pick(ability+"uses", "2")
	p.unfold(named(ability + "only"))
	p.pick(ability+"only", "even")
	p.choose(ability+"unstoppable", "true")
	p.reads("#sentence", "Nothing stops")

	// With no effect it is a mistake. With another, the key that only a kill can have goes, and those of an inspection come.
	p.choose(ability+"do", "kill")
	p.reads(".ability fieldset .mistakes", "does nothing")
	p.choose(ability+"do", "inspect")
	p.until("!$(%q)", named(ability+"unstoppable"))
	p.pick(ability+"learns", "role")
	p.unfold(named(role + "votes"))
	p.click(more(role + "votes"))

	file := p.download("#save", "werewolf.yaml")
	wantIn(t, read(t, file), "Dr. Sniper", "uses: 2", "only: even", "learns: role", "votes: 2")
	p.sees("#worth[data-phase=shown] p:not(.rough) b")
	points, _, _ := strings.Cut(p.text("#worth b"), " ")
	village := func(file string) float64 {
		rate, _ := strconv.ParseFloat(strings.TrimSuffix(printedRates(t, file, "village")[0], "%"), 64)
		return rate
	}
	bare := filepath.Join(t.TempDir(), "bare.yaml")
	os.WriteFile(bare, []byte(read(t, file)+"set: [define.New role.abilities=null, define.New role.votes=null]\n"), 0o666)
	if shown, _ := strconv.ParseFloat(strings.Replace(points, "−", "-", 1), 64); math.Abs(shown-(village(file)-village(bare))) > 1 {
		t.Errorf("the abilities add %s points, and run has %v with them and %v without", points, village(file), village(bare))
	}
	wantIn(t, unwrapped(bansha(t, "post "+file+" --lang en")), p.text("#sentence"))
}

func TestALibraryRoleIsAddedChangedAndRemoved(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "serial-killer"+few).address)
	original := read(t, p.download("#save", "serial-killer.yaml"))
	p.click("#library summary")
	p.click("#library [value=witch]")
	p.holds("roles.witch", "1")
	p.holds("roles.townie", "6")
	p.click("[data-role=witch]")
	p.reads("#sentence", "Poison")
	p.click(".ability:has([value=Poison]) .link")
	p.until("!$('#sentence').innerText.includes('Poison')")
	p.settled()
	file := p.download("#save", "serial-killer.yaml")
	if shown, printed := p.rates("#verdict"), printedRates(t, file, "town", "mafia", "third party"); !slices.Equal(shown, printed) {
		t.Errorf("the page shows %q, and run prints %q", shown, printed)
	}

	p.click("#remove-role")
	p.holds("roles.townie", "7")
	if after := read(t, p.download("#save", "serial-killer.yaml")); after != original {
		t.Errorf("the role left something behind:\n%s", after)
	}
}

func TestTheKeyboardIsEnough(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, few).address)
	tabTo := func(selector string) {
		t.Helper()
		p.sees(selector)
		for presses := 0; !eval[bool](p, "document.activeElement.matches(%q)", selector); presses++ {
			if p.press(kb.Tab); presses > 50 {
				t.Fatalf("Tab never reaches %s", selector)
			}
		}
	}
	tabTo("[data-builtin=nobles]")
	p.press(kb.Enter)
	tabTo(named("players"))
	p.press(kb.ArrowUp + kb.ArrowUp)
	p.holds("roles.guardian", "7")
	p.until("document.activeElement.name === 'players'")
	tabTo("#fold-rules > summary")
	p.press(kb.Enter + kb.Tab + kb.Enter + kb.Tab + kb.ArrowDown)
	p.reads("#fold-rules > summary", "1 changed")
	p.until("document.activeElement.type === 'radio' && document.activeElement.checked")
	p.press(kb.Tab)
	tabTo("[data-task=replay]")
	p.press(kb.Enter)
	p.sees("#story")
	p.press(kb.Escape)
	p.until("!$('#task').open && document.activeElement.dataset.task === 'replay'")
}

func TestEveryFormIsLabelledFitsAPhoneAndSpeaksChinese(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "--lang zh --games 10").address)
	p.do(chromedp.EmulateViewport(390, 800))
	inspect := func(screen string) {
		t.Helper()
		eval[int](p, "$$('details').map(d => d.open = true).length")
		if bare := eval[[]string](p, "$$('input:not([hidden]), select, button').filter(e => !e.labels?.length && !e.ariaLabel && !e.textContent.trim()).map(e => e.outerHTML)"); len(bare) > 0 {
			t.Errorf("%s: no label on %q", screen, bare)
		}
		if over := eval[int](p, "Math.max(...$$('html, dialog').map(e => e.scrollWidth - e.clientWidth))"); over > 0 {
			t.Errorf("%s is %d px too wide", screen, over)
		}
		english := regexp.MustCompile(`[A-Za-z][A-Za-z_]{2,}`).FindAllString(p.text("body"), -1)
		if english = slices.DeleteFunc(english, func(w string) bool { return slices.Contains([]string{"bansha", "English", "NTR", "Matrix"}, w) }); len(english) > 0 {
			t.Errorf("%s says %q", screen, english)
		}
	}
	p.sees("#choose")
	inspect("the choice of games")
	for _, name := range eval[[]string](p, "$$('[data-builtin]').map(b => b.dataset.builtin)") {
		p.unfold(fmt.Sprintf("[data-builtin=%q]", name))
		p.click(fmt.Sprintf("[data-builtin=%q]", name))
		p.settled()
		if eval[bool](p, "Boolean($('[data-role=witch]'))") {
			p.click("[data-role=witch]")
			p.sees("#worth b")
		}
		inspect(name)
		p.click("#change-game")
	}
}

func TestADayAbilityAndAConditionAreMadeInTheEditor(t *testing.T) {
	t.Parallel()
	const duel = "define.knight.abilities.duel."
	p := open(t, start(t, "joat10 --games 10").address)
	p.click("#library summary")
	p.click("#library [value=knight]")
	p.click("[data-role=knight]")
	p.unfold(named(duel + "chance"))
	p.enter(named(duel+"chance"), "50")
	p.choose(duel+"while.left", "mafia")
	p.click(more(duel + "while.at_least"))
	p.choose("rules.sheriff", "elected")
	wantIn(t, read(t, p.download("#save", "joat10.yaml")), "chance: 50%", "while: {left: mafia, at_least: 2}", "sheriff: elected", "works_on: [mafia, rival]")
	p.choose(duel+"while.left", "mafia")
	p.pick(duel+"when", "night")
	p.until("!$(%q) && !$(%q)", named(duel+"ends_day"), named(duel+"while.at_least"))
	p.pick(duel+"when", "day")
	p.reads("#sentence", "no vote that day")
}
