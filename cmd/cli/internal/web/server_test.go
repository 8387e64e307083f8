package web_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// These tests need no browser.

// A counter is the number of games that a program has played.
type counter struct{ atomic.Int64 }

type countingEngine struct {
	sim.Engine
	games *counter
}

func (e countingEngine) Play(id sim.GameID) sim.Outcome {
	e.games.Add(1)
	return e.Engine.Play(id)
}

// counting returns a catalog of Star Mafia alone, whose games are counted.
func counting() (sim.Catalog, *counter) {
	catalog, game, games := strategies.Catalog(), *star.Game(), new(counter)
	game.NewEngine = func(s sim.Setup) sim.Engine { return countingEngine{star.Game().NewEngine(s), games} }
	catalog.Games = []*sim.Game{&game}
	return catalog, games
}

func (c *counter) waitForRest(t *testing.T) {
	t.Helper()
	rests := eventually(func() bool {
		before := c.Load()
		time.Sleep(300 * time.Millisecond)
		return before > 0 && c.Load() == before
	})
	if !rests {
		t.Error("games are still being played")
	}
}

func request(ctx context.Context, t *testing.T, method, address, body string, header ...string) *http.Response {
	t.Helper()
	r, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if header != nil {
		r.Header.Set(header[0], header[1])
		r.Host = r.Header.Get("Host")
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { response.Body.Close() })
	return response
}

func post(t *testing.T, address, body string) string {
	t.Helper()
	answer, err := io.ReadAll(request(t.Context(), t, "POST", address, body).Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(answer)
}

func stateOf(scenario string, edits ...sim.Change) string {
	data, _ := json.Marshal(map[string]any{"scenario": scenario, "file": "mine.yaml", "edits": edits})
	return string(data)
}

const small = "game: star\nroles: {killer: 2, townie: 7}\n"

func TestOnlyThePageItselfIsAnswered(t *testing.T) {
	p := start(t, few)
	for _, c := range []struct {
		header, value string
		want          int
	}{
		{"Sec-Fetch-Site", "none", http.StatusOK},
		{"Sec-Fetch-Site", "same-origin", http.StatusOK},
		{"Host", "localhost:" + p.port(), http.StatusOK},
		{"Host", "rebound.example:" + p.port(), http.StatusForbidden},
		{"Host", "127.0.0.1.example", http.StatusForbidden},
		{"Origin", "http://other.example", http.StatusForbidden},
		{"Origin", "null", http.StatusForbidden},
		{"Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		{"Sec-Fetch-Site", "same-site", http.StatusForbidden}, // another port of this computer
	} {
		for method, path := range map[string]string{"GET": "", "POST": "edit"} {
			response := request(t.Context(), t, method, p.address+path, "{}", c.header, c.value)
			if response.StatusCode != c.want {
				t.Errorf("%s with %s: %s gets %d, want %d", method, c.header, c.value, response.StatusCode, c.want)
			}
			if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
				t.Errorf("the policy is %q", policy)
			}
		}
	}
}

func TestNoRequestReadsAFile(t *testing.T) {
	p, path := start(t, few), filepath.Join(t.TempDir(), "private.yaml")
	if err := os.WriteFile(path, []byte(small), 0o666); err != nil {
		t.Fatal(err)
	}
	for route, want := range map[string]string{"builtin": "no such built-in", "open": "could not be opened"} {
		wantIn(t, post(t, p.address+route+"?name="+url.QueryEscape(path), ""), want)
	}
}

func TestBadRequestsAreToldWhy(t *testing.T) {
	p := start(t, few)
	for _, c := range []struct{ route, body, want string }{
		{"verdict", "not JSON", `"failure"`},
		{"verdict", stateOf("game: star\nroles: {killer: 2, townie: 63}"), "over the limit of 64"},
		{"verdict", stateOf(strings.Repeat("#", 1<<20+1)), "limit of 1 MiB"},
		{"edit", stateOf(small, sim.Change{Path: "players", Value: "65"}), "from 1 to 64"},
		{"edit", stateOf(small, make([]sim.Change, 1001)...), "too many changes"},
		{"edit", stateOf("game: chess"), "Which game will you host?"},
		{"worth?role=nobody", stateOf(small), "Deal one"},
	} {
		wantIn(t, post(t, p.address+c.route, c.body), c.want, `"done":true`)
	}
	if response := request(t.Context(), t, "GET", p.address+"report/0", ""); response.StatusCode != http.StatusNotFound {
		t.Errorf("a report that was never made gets %d", response.StatusCode)
	}
}

func TestMistakesAreWordedForAForm(t *testing.T) {
	p := start(t, few)
	answer := post(t, p.address+"edit?lang=zh", stateOf("game: mafia\nroles: {goon: 1, doctor: 1, townie: 5}",
		sim.Change{Path: "define.doctor.abilities.heal.when", Value: "out"}))
	if wantIn(t, answer, "“杀死”", "“查验”"); strings.Contains(answer, "`") {
		t.Errorf("keys are quoted in:\n%s", answer)
	}
}

func TestNewWorkEndsTheOldest(t *testing.T) {
	const room, tabs = 4, 7
	catalog, games := counting()
	p := startWith(t, catalog, endless)
	ctx, closeTabs := context.WithCancel(t.Context())
	defer closeTabs()
	var answers []*bufio.Reader
	for range tabs {
		answers = append(answers, bufio.NewReader(request(ctx, t, "POST", p.address+"verdict", stateOf(small+"bots: random")).Body))
	}
	for _, answer := range answers[:tabs-room] {
		all, _ := io.ReadAll(answer)
		wantIn(t, string(all), "stopped to make room")
	}
	for _, answer := range answers[tabs-room:] {
		for range 2 {
			line, _ := answer.ReadString('\n')
			wantIn(t, line, "Sharpening")
		}
	}
	closeTabs()
	games.waitForRest(t)
}
