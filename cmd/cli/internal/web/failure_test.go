//go:build browser

package web_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These tests are of the page when something is wrong, or slow.

// mistakeAt selects the mistakes that describe a path's control.
func mistakeAt(path string) string { return fmt.Sprintf("#f%x-mistakes", path) }

func (p tab) wantNoFigures() {
	p.Helper()
	if shown := eval[string](p, "$('#outcome').innerText"); strings.Contains(shown, "%") {
		p.Errorf("figures are shown:\n%s", shown)
	}
}

func TestAMistakeIsTiedToItsFieldAndLosesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "star"+few).address)
	p.settled()
	p.enter(named("roles.cop"), "two")
	p.reads(mistakeAt("roles.cop"), `"two" is not a whole number`)
	p.enter(named("roles.killer"), "7")
	p.reads(mistakeAt("roles.killer"), "would win at once")
	p.choose("rules.first_phase", "night")
	p.reads("#fold-rules > summary", "1 changed")
	p.wantNoFigures()
	p.click("[data-task=tune]")
	p.until("document.activeElement.ariaInvalid && !$('#task').open")

	p.do(chromedp.Reload())
	p.holds("roles.cop", "two")
	p.holds("roles.killer", "7")
	p.enter(named("players"), "5")
	p.reads(mistakeAt("players"), "take 9 players already")
	p.reads("#first-mistake", "take 9 players already")
	p.holds("roles.townie", "–")
	p.enter(named("players"), "20")
	p.enter(named("roles.cop"), "2")
	p.settled()
	wantIn(t, read(t, p.download("#save", "star.yaml")), "killer: 7", "cop: 2", "townie: 10", "first_phase: night")
}

func TestPinyinIsLeftAloneUntilItIsAWord(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "classic"+few).address)
	p.unfold(named("name"))
	p.click(named("name"))
	p.do(send(input.ImeSetComposition, input.ImeSetCompositionParams{Text: "shuqi", SelectionStart: 5, SelectionEnd: 5}))
	p.holds("name", "shuqi")
	p.do(send(input.InsertText, input.InsertTextParams{Text: "暑期"}))
	p.reads("#fold-name .tag", "暑期")
	p.click("#undo")
	p.holds("name", "")
}

func TestABadFileLeavesTheSetupAlone(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "nobles"+few).address)
	before := p.settled()
	p.upload("typo.yaml", []byte("game: star\nroles:\n  kiler: 2\n"))
	p.reads("#notice", "typo.yaml:3")
	p.upload("huge.yaml", bytes.Repeat([]byte("# padding\n"), 500_000))
	p.reads("#notice", "limit of 1 MiB")
	if after := p.settled(); after != before {
		t.Errorf("the verdict was\n%s\nand is\n%s", before, after)
	}
}

func TestAHostsWordsStayText(t *testing.T) {
	t.Parallel()
	const markup = `"><img src=x onerror=alert(1)>`
	p := open(t, start(t, few).address)
	p.sees("#choose")
	p.upload("mine.yaml", []byte(strings.ReplaceAll(`
name: 'MARKUP'
game: mafia
roles: {goon: 2, 'MARKUP': 1, townie: 6}
define:
  'MARKUP': {faction: town, abilities: {'MARKUP': {do: kill}}}
factions: {town: {name: 'MARKUP'}}`, "MARKUP", markup)))
	p.reads("#verdict .shares", markup)
	p.click("[data-role*=img]")
	p.reads("#sentence", markup)
	p.reads("#worth .content", markup)
	p.click("[data-task=replay]")
	p.reads("#story", markup)
	if n := eval[int](p, "$$('img').length"); n != 1 {
		t.Errorf("the page has %d pictures, want its logo alone", n)
	}
}

func TestAFigureNeverOutlivesItsSetup(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "classic"+few).address)
	p.settled()
	// In one turn of the page's script, so that no answer can come between.
	shown := eval[string](p, "for (let i = 0; i < 9; i++) $(%q).click(); $('#outcome').innerText", more("players"))
	if strings.Contains(shown, "%") {
		t.Errorf("after a change the page still shows:\n%s", shown)
	}
	p.holds("roles.townie", "18")
	p.settled()
	wantIn(t, strings.Join(printedRates(t, "classic --players 20", "town", "killers"), " "), strings.Join(p.rates("#verdict"), " "))
}

func TestLongWorkShowsProgressAndStops(t *testing.T) {
	t.Parallel()
	catalog, games := counting()
	p := open(t, startWith(t, catalog, "classic --bots random"+endless).address)
	p.reads(".played.rough", "Sharpening") // a first figure, long before the last
	for _, task := range []string{"tune", "report"} {
		p.click("[data-task=" + task + "]")
		p.sees("#task progress")
		p.until("$('#task progress').value > 0")
		p.click("#task .waiting [data-close]")
		p.until("!$('#task').open")
	}
	p.click("#change-game") // which ends the verdict too
	games.waitForRest(t)
}

func TestThePageSaysThatTheProgramHasQuit(t *testing.T) {
	t.Parallel()
	first := start(t, "classic"+endless)
	p := open(t, first.address)
	p.click(more("players"))
	p.holds("roles.townie", "10")
	p.sees(".played.rough")
	first.quit() // in the middle of its work
	p.reads("#gone", "bansha has quit")
	wantIn(t, read(t, p.download("#rescue", "classic.yaml")), "townie: 10")
	p.until("!$$('.waiting, .rough').some(e => e.checkVisibility({visibilityProperty: true}))")

	second := start(t, "--port "+first.port()+few)
	p.click("#reconnect")
	p.settled()
	p.until("!$('#gone').open")
	p.holds("roles.townie", "10")

	second.quit() // while idle
	p.click(more("players"))
	p.sees("#gone")
	p.wantNoFigures()
	wantIn(t, bansha(t, "show "+p.download("#rescue", "classic.yaml")), "townie: 11")
}

func TestAFaultOfTheScriptIsNotCalledQuitting(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "classic"+few).address)
	p.settled()
	eval[bool](p, "addEventListener('unhandledrejection', e => e.preventDefault()); window.TextDecoder = undefined; true")
	p.click(more("players"))
	p.reads("#notice", "Something went wrong")
	p.until("!$('#gone').open")
}
