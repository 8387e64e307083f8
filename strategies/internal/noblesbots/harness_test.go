package noblesbots

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A failer is a test or a property test.
type failer interface {
	Helper()
	Fatal(...any)
}

// newSetup makes the changes, each as PATH=VALUE, to the posted game with experts in every seat.
func newSetup(t failer, changes string, bots ...sim.Bot) sim.Setup {
	t.Helper()
	catalog := sim.Catalog{Games: []*sim.Game{nobles.Game()}, Bots: append(All(), bots...), DefaultBot: "expert"}
	setup, err := catalog.NewSetup("nobles")
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq("roles.renegade=5 roles.guardian=5 roles.noble=1 " + changes) {
		path, value, _ := strings.Cut(word, "=")
		if setup, err = setup.With(sim.Change{Path: path, Value: value}); err != nil {
			t.Fatal(err)
		}
	}
	return setup
}

func play(t failer, setup sim.Setup, games sim.Span) *sim.Tally {
	t.Helper()
	results, err := sim.Runner{Workers: 1}.Run(context.Background(), sim.Job{Setup: setup, Games: games})
	if err != nil {
		t.Fatal(err)
	}
	return &results[0].Tally
}

// experts is the shipped weights and none at all. What is not learned must hold for both, and the prior makes sure that
// each case comes up, however the weights are trained.
var (
	untrained = Expert("untrained", Model.Untrained().Brain())
	experts   = []nobles.Bot{expertBot, untrained}
)

// A rule counts the cases that it was put to, so that it cannot pass by never coming up.
type rule struct{ cases, broken int }

func (r *rule) check(applies, holds bool) {
	if applies {
		r.cases++
		if !holds {
			r.broken++
		}
	}
}

func (r *rule) want(t *testing.T, what string) {
	t.Helper()
	if r.cases == 0 || r.broken > 0 {
		t.Errorf("%s: broken in %d of %d cases", what, r.broken, r.cases)
	}
}

// A spy is shown each choice of the players whom it watches.
type spy struct {
	guests []sim.Bot // whom the changes may seat too
	dealt  [sim.MaxPlayers]nobles.Role

	onLove     func(nobles.View, sim.Seat)
	onTalk     func(nobles.View, nobles.Floor, []nobles.Statement)
	onVote     func(nobles.View, sim.Seat)
	onOrders   func(nobles.View, nobles.Orders)
	onBarbecue func(nobles.View, sim.Seat)
	onAccept   func(nobles.View, sim.Seat)
}

// watch plays some games with each bot in turn in every seat, under the name "watched".
func (s *spy) watch(t failer, changes string, bots ...nobles.Bot) {
	t.Helper()
	for _, bot := range bots {
		bot = bot.Wrap("watched", bot.Help, func(inner nobles.Talker, _ nobles.Seating) nobles.Player { return &watched{inner, s} })
		play(t, newSetup(t, "bots=watched "+changes, append([]sim.Bot{bot}, s.guests...)...), sim.Span{Seed: 1, To: 400})
	}
}

type watched struct {
	inner nobles.Talker
	*spy
}

func (w *watched) Sit(v nobles.View) {
	if v.Phase().Number == 0 {
		w.dealt[v.Seat()] = v.Role()
	}
	w.inner.Sit(v)
}

func (w *watched) Talk(v nobles.View, floor nobles.Floor) {
	if w.onTalk == nil {
		w.inner.Talk(v, floor)
		return
	}
	var board, chat nobles.Cursor
	unread := func() (said []nobles.Statement) {
		for _, post := range slices.AppendSeq(slices.Collect(v.Board(&board)), v.Chat(&chat)) {
			said = append(said, post.Statement)
		}
		return said
	}
	unread()
	w.inner.Talk(v, floor)
	w.onTalk(v, floor, unread())
}

func report[Choice any](v nobles.View, to func(nobles.View, Choice), choice Choice) Choice {
	if to != nil {
		to(v, choice)
	}
	return choice
}

func (w *watched) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	return report(v, w.onLove, w.inner.TrueLove(v, others))
}

func (w *watched) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return report(v, w.onVote, w.inner.Vote(v, candidates))
}

func (w *watched) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	return report(v, w.onOrders, w.inner.Orders(v, open))
}

func (w *watched) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	return report(v, w.onBarbecue, w.inner.Barbecue(v, targets))
}

func (w *watched) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	return report(v, w.onAccept, w.inner.Accept(v, suitors))
}

// scripted returns a bot that plays at random, and talks as it is told to.
func scripted(name string, talk func(nobles.View, nobles.Floor)) nobles.Bot {
	return nobles.Bot{Name: name, New: func(nobles.Seating) nobles.Player { return &puppet{talk: talk} }}
}

type puppet struct {
	nobles.Random
	talk func(nobles.View, nobles.Floor)
}

func (p *puppet) Talk(v nobles.View, floor nobles.Floor) { p.talk(v, floor) }

func elope(with sim.Seat) nobles.Statement {
	return nobles.Statement{Topic: nobles.WillUse, Ability: nobles.Elope, Target: with}
}

// posted is the rules of newSetup, as far as a thread reads them.
var posted = nobles.Rules{Dealt: [...]int{nobles.Renegade: 5, nobles.Guardian: 5, nobles.Noble: 1}, GuardiansWinFrom: 2}

// ledgerOf reads the whole thread afresh, as an expert does if wary and otherwise as a casual player does.
func ledgerOf(v nobles.View, wary bool) *thread {
	l := &thread{rules: posted, wary: wary}
	l.Reset()
	l.catchUp(v.Public)
	return l
}

// postsOn returns the posts of one day.
func postsOn(v nobles.View, day uint8) []nobles.Post {
	return slices.DeleteFunc(slices.Collect(v.Board(new(nobles.Cursor))), func(p nobles.Post) bool { return p.Day != day })
}

// engagedOn returns those who proposed to each other that day, at a table of experts.
func engagedOn(v nobles.View, day uint8) sim.Seats {
	var p promises
	for _, post := range postsOn(v, day) {
		p.hear(post.Speaker, &post.Statement)
	}
	return p.engaged
}

// explains reports whether the host's replay of any of a few games has the phrase.
func explains(t failer, setup sim.Setup, phrase string) bool {
	t.Helper()
	for n := range int64(20) {
		story, err := sim.Replay(setup, sim.GameID{Seed: 1, Number: n}, sim.NoSeat)
		if err != nil {
			t.Fatal(err)
		}
		if slices.ContainsFunc(story.Lines, func(l sim.Line) bool { return strings.Contains(l.Text.In(sim.English), phrase) }) {
			return true
		}
	}
	return false
}
