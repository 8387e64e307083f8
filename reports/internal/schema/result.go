package schema

import (
	"encoding/json"

	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// Stamp opens every JSON output.
type Stamp struct {
	Format  int     `json:"format"`
	Version string  `json:"version"`
	Splits  []Split `json:"splits,omitempty"`
}

// Today names format 1, which users store: keys may be added to it, but none removed or changed.
var Today = Stamp{Format: 1, Version: sim.Version}

// Result is what every command that plays games prints. A command adds keys by embedding it in a struct of
// its own, and keys for each setup by an S that embeds [Setup].
type Result[S any] struct {
	Stamp
	Partial bool `json:"partial"`
	Setups  []S  `json:"setups"`
}

// A Setup is one setup and its tally.
type Setup struct {
	Scenario json.RawMessage `json:"scenario"`
	Played   []Span          `json:"played"`
	Games    int64           `json:"games"`
	Factions Object[Wins]    `json:"factions"`
	NoWinner int64           `json:"no_winner"`
	Endings  Object[int64]   `json:"endings"`
	Days     Object[[]int64] `json:"days"`
	MeanDays float64         `json:"mean_days"`
}

// A Span is games that were played.
type Span struct {
	Seed uint64 `json:"seed,string"` // as a number, JavaScript would round it
	From int64  `json:"from"`
	To   int64  `json:"to"`
}

// Wins is a faction's count, and the rate and interval that follow from it.
type Wins struct {
	Wins int64   `json:"wins"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// NewSetup returns a result as it is stored.
func NewSetup(r *sim.Result) Setup {
	game, tally := r.Setup.Game(), &r.Tally
	out := Setup{
		Scenario: scenarios.JSON(r.Setup),
		Played:   []Span{},
		Games:    tally.Games,
		NoWinner: tally.Wins(sim.NoWinner).Count,
		MeanDays: tally.MeanDays(),
	}
	for _, span := range r.Played {
		out.Played = append(out.Played, Span(span))
	}
	for faction, term := range words.Winners(game) {
		if wins := tally.Wins(faction); faction != sim.NoWinner {
			low, high := wins.Interval()
			out.Factions.Add(term.Key, Wins{wins.Count, wins.Rate(), low, high})
		}
		out.Days.Add(term.Key, withoutTrailingZeros(tally.Days[faction][:]))
	}
	for ending, term := range game.Endings {
		out.Endings.Add(term.Key, tally.Endings[ending])
	}
	return out
}

func withoutTrailingZeros(counts []int64) []int64 {
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

// Outcome returns the keys of a game's winner and ending.
func Outcome(game *sim.Game, outcome sim.Outcome) (winner, ending string) {
	if winner = sim.NoWinnerTerm.Key; outcome.Winner != sim.NoWinner {
		winner = game.Factions[outcome.Winner].Key
	}
	return winner, game.Endings[outcome.Ending].Key
}
