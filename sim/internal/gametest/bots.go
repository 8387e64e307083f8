package gametest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim"
)

// A chronicle keeps the outcomes that it is told of.
type chronicle struct{ outcomes []sim.Outcome }

func (*chronicle) Reset()                       {}
func (c *chronicle) Finish(outcome sim.Outcome) { c.outcomes = append(c.outcomes, outcome) }

// TestFinish checks that a shared [sim.Finisher] is told once how each game ended, whether it is played, surveyed or
// narrated. The bot must call share as each of its players is built.
func TestFinish(t *testing.T, game *sim.Game, bot func(share func(*sim.Commons)) sim.Bot) {
	var told *chronicle
	catalog := Catalog(game, bot(func(c *sim.Commons) { told = sim.Shared(c, func() *chronicle { return new(chronicle) }) }))
	ForAll(t, catalog, SmallTable, func(t *rapid.T, c Case) {
		engine := c.Engine().(sim.Surveyor)
		want := []sim.Outcome{
			engine.Play(c.ID),
			engine.Survey(sim.GameID{Seed: c.ID.Seed + 1}, new(sim.Census)),
			narrate(engine, sim.GameID{Seed: c.ID.Seed + 2}, sim.NoSeat).Outcome,
		}
		if !slices.Equal(told.outcomes, want) {
			t.Fatalf("told of %+v, want %+v", told.outcomes, want)
		}
	})
}

// An Explainer is a seat's view in any game.
type Explainer interface {
	Seat() sim.Seat
	Team() sim.Seats
	Explain(func() sim.Text)
}

// TestExplain checks that a reason is asked for only in a replay, and is shown only to the host and the player's team.
// The bot must call probe before its choices, and the changes must deal a team of several.
func TestExplain(t *testing.T, catalog func(probe func(Explainer)) sim.Catalog, changes string) {
	type reason struct {
		team sim.Seats
		text sim.Text
	}
	var given []reason
	setup := Setup(t, catalog(func(v Explainer) {
		v.Explain(func() sim.Text {
			given = append(given, reason{v.Team(), sim.T("reason %d.", "理由%d。").With(len(given))})
			return given[len(given)-1].text
		})
	}), changes)
	engine, id := setup.Game().NewEngine(setup).(sim.Surveyor), sim.GameID{Seed: 1}
	engine.Play(id)
	if engine.Survey(id, new(sim.Census)); len(given) > 0 {
		t.Fatalf("%d reasons were asked for outside a replay", len(given))
	}
	for _, viewer := range append(slices.Collect(sim.FirstSeats(setup.Players()).All()), sim.NoSeat) {
		given = nil
		story := narrate(engine, id, viewer)
		if !slices.ContainsFunc(given, func(r reason) bool { return r.team.Several() }) {
			t.Fatal("no member of a team gave a reason")
		}
		for _, r := range given {
			shown := slices.ContainsFunc(story.Lines, func(l sim.Line) bool { return l.Style == sim.Secret && quotes(l, r.text) })
			if want := viewer == sim.NoSeat || r.team.Has(viewer); shown != want {
				t.Fatalf("viewer %d is shown a reason of the team %b: %v, want %v", viewer, r.team, shown, want)
			}
		}
	}
}

func quotes(line sim.Line, words sim.Text) bool {
	return strings.Contains(line.Text.In(sim.English), words.In(sim.English)) &&
		strings.Contains(line.Text.In(sim.Chinese), words.In(sim.Chinese))
}

// TestWrap checks that a wrapper has its own name and help, and its bot's factions and a copy of its dials.
func TestWrap(t *testing.T, bot, wrapped sim.Bot, name string, help sim.Text) {
	t.Helper()
	want, got := bot.Profile(), wrapped.Profile()
	want.Name, want.Help = name, help
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("the wrapper's profile is %+v, want %+v", got, want)
	}
	if got.Dials[0].Default++; got.Dials[0] == bot.Profile().Dials[0] {
		t.Error("changing the wrapper's dial changed the bot's")
	}
}
