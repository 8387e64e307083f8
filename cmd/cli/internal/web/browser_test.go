//go:build browser

package web_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/strategies"
)

// A tab is the page in a real browser, used by mouse and keyboard.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
}

// open starts chromium, or the browser that CHROMIUM names. The test fails on any exception, or breach of the page's policy.
func open(t *testing.T, address string) tab {
	t.Helper()
	path, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		t.Fatal(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	p := tab{T: t, downloads: t.TempDir()}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	p.ctx, _ = chromedp.NewContext(allocator)
	console := chromedp.Console(p.ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range console {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				t.Errorf("in the console: %s", message)
			}
		}
	})
	t.Cleanup(func() { release(); listening.Wait() })
	p.do(send(browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: p.downloads}),
		chromedp.EmulateViewport(1280, 800), chromedp.Navigate(address))
	return p
}

func send[P, R any](command cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, command, params)
		return err
	})
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// eval returns the value of an expression, in which $ and $$ find one element and all.
func eval[V any](p tab, format string, args ...any) V {
	p.Helper()
	const finders = "{const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)]; %s}"
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[V](fmt.Sprintf(finders, fmt.Sprintf(format, args...)), chromedp.EvalAwaitPromise))
	if err != nil && strings.Contains(err.Error(), "navigated") { // a link was being followed, so ask the new page
		return eval[V](p, format, args...)
	}
	if err != nil {
		p.Fatalf("%s: %v", fmt.Sprintf(format, args...), err)
	}
	return value
}

// until waits for an expression to be true.
func (p tab) until(format string, args ...any) {
	p.Helper()
	condition := fmt.Sprintf(format, args...)
	if !eventually(func() bool { return eval[bool](p, "Boolean(%s)", condition) }) {
		p.Fatalf("waited in vain for %s, on this page:\n%s", condition, eval[string](p, "document.body.innerText"))
	}
}

// sees waits for an element to be in sight.
func (p tab) sees(selector string) {
	p.Helper()
	p.until("$(%q)?.checkVisibility({visibilityProperty: true})", selector)
}

// reads waits for an element to show some words.
func (p tab) reads(selector, words string) {
	p.Helper()
	p.sees(selector)
	p.until("$(%q)?.innerText.includes(%q)", selector, words)
}

func (p tab) text(selector string) string {
	p.Helper()
	p.sees(selector)
	return eval[string](p, "$(%q).innerText", selector)
}

func (p tab) click(selector string) {
	p.Helper()
	at := p.centre(selector)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

// centre scrolls to an element, and returns where it is.
func (p tab) centre(selector string) [2]float64 {
	p.Helper()
	p.sees(selector)
	p.until("!$('#setup')?.ariaBusy") // or the form could change
	return eval[[2]float64](p, `const e = $(%q); e.scrollIntoView({block: "center"}); const r = e.getBoundingClientRect(); [r.x + r.width/2, r.y + r.height/2]`, selector)
}

// named selects the control of a path.
func named(path string) string { return fmt.Sprintf("[name=%q]", path) }

// more selects the + of a path's stepper.
func more(path string) string { return named(path) + " ~ [data-step='1']" }

// enter types over what is in a field.
func (p tab) enter(selector, text string) {
	p.Helper()
	p.sees(selector)
	eval[bool](p, "$(%[1]q).focus(); $(%[1]q).select(); true", selector)
	p.do(send(input.InsertText, input.InsertTextParams{Text: text}))
}

func (p tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// holds waits for the control of a path to have a value.
func (p tab) holds(path, value string) {
	p.Helper()
	p.until("$(%q)?.value === %q", named(path), value)
}

// unfold opens every fold that hides an element.
func (p tab) unfold(selector string) {
	p.Helper()
	p.until("$(%q)", selector)
	const hiding = "$$('details:not([open])').find(d => d.contains($(%q)))?.id ?? ''"
	for id := eval[string](p, hiding, selector); id != ""; id = eval[string](p, hiding, selector) {
		p.click("#" + id + " > summary")
	}
}

// choose clicks a radio button or a checkbox, wherever it is folded away.
func (p tab) choose(path, value string) {
	p.Helper()
	selector := fmt.Sprintf("%s[value=%q]", named(path), value)
	p.unfold(selector)
	p.click(selector)
}

// pick chooses from a menu, whose list a headless browser does not draw.
func (p tab) pick(path, value string) {
	p.Helper()
	p.sees(named(path))
	eval[bool](p, "$(%[1]q).value = %[2]q; $(%[1]q).dispatchEvent(new Event('input', {bubbles: true}))", named(path), value)
}

// settled waits for the final figures, and returns the verdict's text. Until then the buttons below it may move.
func (p tab) settled() string {
	p.Helper()
	p.sees("#verdict[data-phase=shown] .played:not(.rough)")
	return p.text(".headline") + p.text(".why")
}

// download clicks, and returns the path of the file that comes of it.
func (p tab) download(selector, name string) string {
	p.Helper()
	path := filepath.Join(p.downloads, name)
	os.Remove(path) // or the browser would choose another name
	p.click(selector)
	if !eventually(func() bool { info, err := os.Stat(path); return err == nil && info.Size() > 0 }) {
		p.Fatalf("%s was not saved", name)
	}
	return path
}

func (p tab) upload(name string, data []byte) {
	p.Helper()
	path := filepath.Join(p.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		p.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

// bansha returns the output of a command line that must succeed.
func bansha(t *testing.T, line string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(t.Context(), strategies.Catalog(), &stdout, &stderr, strings.Fields(line)); status != 0 {
		t.Fatalf("bansha %s: exit status %d: %s", line, status, &stderr)
	}
	return stdout.String()
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// unwrapped runs together text that a terminal or a browser has laid out.
func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }
