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
	viewer, as := sim.NoSeat, cmp.Or(r.query.Get("as"), "host")
	viewers := []sim.Term{sim.NewTerm("host", "the host", "导演")}
	for seat := range sim.FirstSeats(setup.Players()).All() {
		key := strconv.Itoa(int(seat) + 1)
		if viewers = append(viewers, sim.Term{Key: key, Name: sim.Verbatim("%s").With(seat)}); key == as {
			viewer = seat
		}
	}
	if viewer == sim.NoSeat { // the table may have shrunk since the seat was chosen
		as = viewers[0].Key
	}
	shown.Viewer = field{Path: "as", Label: sim.T("As seen by", "视角"), Control: menu, Options: optionsOf(viewers, as)}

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
