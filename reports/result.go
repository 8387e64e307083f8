package reports

import (
	"encoding/json"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// stampJSON opens every JSON output.
type stampJSON struct {
	Format  int         `json:"format"`
	Version string      `json:"version"`
	Splits  []splitJSON `json:"splits,omitempty"`
}

// stamp names format 1, which users store: keys may be added to it, but none removed or changed.
var stamp = stampJSON{Format: 1, Version: Version}

// resultJSON is what every command that plays games prints. A command adds keys by embedding it in a struct of
// its own, and keys for each setup by an S that embeds [setupJSON].
type resultJSON[S any] struct {
	stampJSON
	Partial bool `json:"partial"`
	Setups  []S  `json:"setups"`
}

type setupJSON struct {
	Scenario json.RawMessage  `json:"scenario"`
	Played   []spanJSON       `json:"played"`
	Games    int64            `json:"games"`
	Factions object[winsJSON] `json:"factions"`
	NoWinner int64            `json:"no_winner"`
	Endings  object[int64]    `json:"endings"`
	Days     object[[]int64]  `json:"days"`
	MeanDays float64          `json:"mean_days"`
}

type spanJSON struct {
	Seed uint64 `json:"seed,string"` // as a number, JavaScript would round it
	From int64  `json:"from"`
	To   int64  `json:"to"`
}

type winsJSON struct {
	Wins int64   `json:"wins"`
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func newSetupJSON(r *sim.Result) setupJSON {
	game, tally := r.Setup.Game(), &r.Tally
	out := setupJSON{
		Scenario: scenarios.JSON(r.Setup),
		Played:   []spanJSON{},
		Games:    tally.Games,
		NoWinner: tally.Wins(sim.NoWinner).Count,
		MeanDays: tally.MeanDays(),
	}
	for _, span := range r.Played {
		out.Played = append(out.Played, spanJSON(span))
	}
	for faction, term := range winners(game) {
		if wins := tally.Wins(faction); faction != sim.NoWinner {
			low, high := wins.Interval()
			out.Factions.add(term.Key, winsJSON{wins.Count, wins.Rate(), low, high})
		}
		out.Days.add(term.Key, withoutTrailingZeros(tally.Days[faction][:]))
	}
	for ending, term := range game.Endings {
		out.Endings.add(term.Key, tally.Endings[ending])
	}
	return out
}

func withoutTrailingZeros(counts []int64) []int64 {
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}
