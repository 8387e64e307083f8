package web

import (
	"strings"

	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// signUp shows the list of players as it is read, and whether it can be dealt to.
func (a *app) signUp(r *request, setup sim.Setup) error {
	shown := struct {
		Names    string
		ByHand   bool
		Seats    int
		Players  []record.Player
		Mistakes []string
	}{Names: r.query.Get("names"), ByHand: r.query.Has("by-hand"), Seats: setup.Players()}
	if strings.TrimSpace(shown.Names) != "" {
		var err error
		if shown.Players, err = record.ParsePlayers(shown.Names); err == nil {
			_, err = record.New(setup, shown.Players, shown.ByHand)
		}
		shown.Mistakes = linesOf(err, r.lang)
	}
	return r.show("sign-up", shown)
}

func linesOf(err error, lang sim.Lang) []string {
	if err == nil {
		return nil
	}
	return strings.Split(sim.Explain(err).In(lang), "\n")
}

// deal starts a real game, and sends the browser to it.
func (a *app) deal(r *request, setup sim.Setup) error {
	players, err := record.ParsePlayers(r.query.Get("names"))
	if err != nil {
		return err
	}
	fresh, err := record.New(setup, players, r.query.Has("by-hand"))
	if err != nil {
		return err
	}
	g, err := fresh.Referee()
	if err != nil {
		return err
	}
	data, err := records.New("", fresh).YAML(a.Catalog, g, r.lang)
	if err != nil {
		return err
	}
	return a.goToGame(r, data)
}

func (a *app) goToGame(r *request, data []byte) error {
	id, err := a.games.add(data)
	if err == nil {
		r.send(event{Go: "/game/" + id})
	}
	return err
}
