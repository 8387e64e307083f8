package web

import (
	"cmp"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// A botGame is one game, and the controls that choose it.
type botGame struct {
	Game, Viewer field
	Lines        []line
}

type line struct {
	Text                    sim.Text
	Heading, Speech, Secret bool
}

// replay tells a game as `bansha replay` does.
func (a *app) replay(r *request, setup sim.Setup) error {
	numbers := sim.Count{Max: 999_999_999}
	shown := botGame{Game: fieldOf("game", sim.T("Game number", "第几局"), numbers, 0)}
	if r.query.Has("game") {
		shown.Game.Value = r.query.Get("game")
	}
	var viewer sim.Seat
	shown.Viewer, viewer = viewerMenu(r, setup, nil)

	number, err := numbers.Parse(shown.Game.Value)
	if err != nil {
		shown.Game.Mistakes = []sim.Text{sim.Explain(err)}
		return r.show("replay", shown)
	}
	story, err := sim.Replay(setup, sim.GameID{Seed: a.Games.Seed, Number: int64(number)}, viewer)
	shown.Lines = storyLines(story)
	return cmp.Or(r.show("replay", shown), err)
}

func storyLines(story sim.Story) (lines []line) {
	for _, l := range story.Lines {
		lines = append(lines, line{l.Text, l.Style == sim.Heading, l.Style == sim.Speech, l.Style == sim.Secret})
	}
	return lines
}

func viewerMenu(r *request, setup sim.Setup, names []string) (field, sim.Seat) {
	return seatMenu(r, "as", sim.T("As seen by", "视角"), sim.T("the host", "导演"), sim.FirstSeats(setup.Players()), names)
}

// seatMenu offers the seats, by any names, after a first line that stands for none. It returns the one that the request has
// chosen, if that is still on offer.
func seatMenu(r *request, path string, label, none sim.Text, seats sim.Seats, names []string) (_ field, chosen sim.Seat) {
	terms, chosen, chosenKey := []sim.Term{{Key: "none", Name: none}}, sim.NoSeat, "none"
	for seat := range seats.All() {
		term := sim.Term{Key: strconv.Itoa(int(seat) + 1), Name: sim.Verbatim("%s").With(seat)}
		if names != nil {
			term.Name = sim.Verbatim(names[seat])
		}
		if term.Key == r.query.Get(path) {
			chosen, chosenKey = seat, term.Key
		}
		terms = append(terms, term)
	}
	return field{Path: path, Label: label, Control: menu, Options: optionsOf(terms, chosenKey)}, chosen
}
