//go:build browser

package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/bansha/bansha/strategies"
)

// These tests are of what a host must not lose, or change by accident.

func TestTheWorkOutlivesTheTabAndTheProgram(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	first := start(t, "star --folder "+folder+few)
	p := open(t, first.address)
	p.click("#language")
	p.reads("#players", "报名人数")
	p.click(more("roles.killer"))
	p.holds("roles.townie", "8")
	if !eventually(func() bool {
		kept, _ := filepath.Glob(filepath.Join(folder, "work-*.json"))
		return len(kept) == 1 && strings.Contains(read(t, kept[0]), "killer: 3")
	}) {
		t.Fatal("the work is not kept")
	}
	p.do(chromedp.Navigate("about:blank"))
	first.quit()

	os.WriteFile(filepath.Join(folder, "work-damaged.json"), []byte("{"), 0o666)
	p = open(t, launchWith(t, strategies.Catalog(), "--folder "+folder+few).address)
	p.reads("#recents", "13 人")
	p.click("[data-resume]")
	p.holds("roles.killer", "3")
	p.click("#undo")
	p.holds("roles.killer", "2")
}

func TestASearchIsKeptWhenItsBoxCloses(t *testing.T) {
	t.Parallel()
	catalog, games := counting()
	p := open(t, startWith(t, catalog, "classic --players 6 --bots random --games 200").address)
	p.settled()
	p.click("[data-task=tune]")
	found, played := p.text(".suggestion"), games.Load()
	p.click("#task .bar [data-close]")
	p.click("[data-task=tune]")
	if again := p.text(".suggestion"); again != found || games.Load() != played {
		t.Errorf("%d more games gave\n%s\nafter\n%s", games.Load()-played, again, found)
	}
}

func TestTryingAnOptionLosesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "werewolf --set roles.guard=1 --set roles.vigilante=1 --set define.vigilante.abilities.shoot.backfires_on=town --games 10").address)
	original := read(t, p.download("#save", "werewolf.yaml"))
	for _, role := range []string{"guard", "witch", "vigilante"} {
		p.click("[data-role=" + role + "]")
		p.until("$('#worth')?.dataset.for === %q", role)
		for _, path := range eval[[]string](p, "$$('[value=block][name$=do]').map(e => e.name)") {
			p.choose(path, "block")
			p.choose(path, "block")
		}
		if after := read(t, p.download("#save", "werewolf.yaml")); after != original {
			t.Fatalf("the %s has changed:\n%s", role, after)
		}
	}
}

func TestEachRoleShowsItsOwnAbilityNames(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "werewolf --set define.king.like=hunter --set define.king.faction=mafia --set roles.king=1 --set define.king.abilities.revenge.name=Claw --games 10").address)
	for role, name := range map[string]string{"hunter": "Revenge", "king": "Claw"} {
		p.click("[data-role=" + role + "]")
		p.holds("define."+role+".abilities.revenge.name", name)
		p.until("$('#worth')?.textContent.includes('points')") // whose lines move the roles below
	}
}

func TestNoControlMovesUnderThePointer(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, few).address)
	p.sees("#choose")
	at := p.centre("[data-builtin=star]")
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	p.sees("#deal")
	// A second click, wherever it now lands, is put on a stepper.
	eval[bool](p, `for (const type of ["mousedown", "click"]) $(%q).dispatchEvent(new MouseEvent(type, {bubbles: true, cancelable: true, detail: 2, clientX: %v, clientY: %v})); true`,
		more("roles.doctor"), at[0], at[1])
	p.settled()
	p.holds("roles.doctor", "1")

	places := func() string {
		return fmt.Sprint(eval[[]float64](p, "$$('#deal .stepper').map(e => e.getBoundingClientRect().top + scrollY)"))
	}
	before := places()
	for path, value := range map[string]string{"roles.killer": "7", "players": "3"} {
		p.enter(named(path), value)
		if p.sees(mistakeAt(path) + " p"); places() != before {
			t.Errorf("a mistake in %s moves the steppers from %s to %s", path, before, places())
		}
		p.click("#undo")
		p.settled()
	}
}

func TestAWarningIsInSightWithTheVerdict(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "werewolf --set factions.mafia.wins.2.left=seer+witch+hunter"+few).address)
	p.do(chromedp.EmulateViewport(390, 800))
	p.reads(".headline .warning", "and not the idiot")
	p.until("$('.warning').getBoundingClientRect().bottom <= innerHeight")
	p.choose("factions.mafia.wins.2.left", "powers")
	p.until("$('#verdict[data-phase=shown]') && !$('.warning')")
}

func TestRemovingARoleLeavesNoDeadEnd(t *testing.T) {
	t.Parallel()
	p := open(t, start(t, "--games 10").address)
	p.sees("#choose")
	roles, define := "", ""
	for i := range 13 {
		roles, define = roles+fmt.Sprintf("r%d: 1, ", i), define+fmt.Sprintf("r%d: {faction: town}, ", i)
	}
	p.upload("full.yaml", fmt.Appendf(nil, "game: mafia\nroles: {%sgoon: 2, cop: 1, townie: 4}\ndefine: {%sgoon: {appears_as: r0}}\nfactions: {mafia: {wins: [parity, {left: [r0, r1], at_most: 0}]}}", roles, define))
	p.click("#library summary")
	p.click("#library [value=doctor]")
	p.reads("#first-mistake", "16")
	p.click("[data-role=r0]")
	p.click("#remove-role")
	p.settled()
	p.holds("roles.doctor", "1")
}
