package noblesbots

import (
	"context"
	"strings"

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

// A spy sees the choices of a whole table.
type spy struct {
	dealt [sim.MaxPlayers]nobles.Role

	onOrders   func(nobles.View, *player, nobles.Orders)
	onVote     func(nobles.View, *player, sim.Seat)
	onBarbecue func(nobles.View, *player, sim.Seat)
	onAccept   func(nobles.View, sim.Seat)
}

// watch plays some games with the bot in every seat, under the name "watched".
func (s *spy) watch(t failer, bot nobles.Bot, changes string) {
	t.Helper()
	build := bot.New
	bot.Name = "watched"
	bot.New = func(seating nobles.Seating) nobles.Player {
		return &watched{Talker: build(seating).(nobles.Talker), spy: s, notes: newPlayer(seating)}
	}
	play(t, newSetup(t, "bots=watched "+changes, bot), sim.Span{Seed: 1, To: 1000})
}

type watched struct {
	nobles.Talker
	spy   *spy
	notes player // kept as the watched player keeps its own
}

func (w *watched) Sit(v nobles.View) {
	if v.Phase().Number == 0 {
		w.spy.dealt[v.Seat()] = v.Role()
	}
	w.notes.Sit(v)
	w.Talker.Sit(v)
}

func report[Choice any](w *watched, v nobles.View, to func(nobles.View, *player, Choice), choice Choice) Choice {
	if to != nil {
		w.notes.catchUp(v)
		to(v, &w.notes, choice)
	}
	return choice
}

func (w *watched) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	return report(w, v, w.spy.onOrders, w.Talker.Orders(v, open))
}

func (w *watched) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return report(w, v, w.spy.onVote, w.Talker.Vote(v, candidates))
}

func (w *watched) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	return report(w, v, w.spy.onBarbecue, w.Talker.Barbecue(v, targets))
}

func (w *watched) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	suitor := w.Talker.Accept(v, suitors)
	if w.spy.onAccept != nil {
		w.spy.onAccept(v, suitor)
	}
	return suitor
}
