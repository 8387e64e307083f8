package replay

import (
	"encoding/json"
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// Report reports the story of one game as the viewer knew it, or as the host did for [sim.NoSeat]. Partial says
// that the story broke off before the game ended.
func Report(setup sim.Setup, id sim.GameID, viewer sim.Seat, story sim.Story, partial bool) reports.Report {
	view := sim.T("Told as the host knew it.", "以下为导演视角。")
	if viewer != sim.NoSeat {
		view = sim.T("Told as %s knew it.", "以下为 %s的视角。").With(viewer)
	}
	d := doc.Document{
		doc.Title(sim.T("%s: game %d of seed %d", "%[1]s：种子 %[3]d 的第 %[2]d 局").With(words.Name(setup), id.Number, id.Seed)),
		doc.Paragraph(words.Sentences(words.Setup(setup), view, AboutSecrets)),
	}
	d.Add(words.Warnings(setup)...)
	d.Add(Story(story)...)

	out := replayJSON{Stamp: schema.Today, Partial: partial, Scenario: scenarios.JSON(setup), Seed: id.Seed, Game: id.Number}
	if viewer != sim.NoSeat {
		out.As = int(viewer) + 1
	}
	if !partial {
		out.tellOutcome(setup.Game(), story.Outcome)
	}
	records := [][]string{{"style", "en", "zh"}}
	for _, line := range story.Lines {
		l := lineJSON{lineStyles[line.Style], line.Text.In(sim.English), line.Text.In(sim.Chinese)}
		out.Lines, records = append(out.Lines, l), append(records, []string{l.Style, l.English, l.Chinese})
	}
	return reports.Report{Document: d, Records: doc.Records(slices.Values(records)), JSON: out}
}

// AboutSecrets explains the mark on a story's secret lines.
var AboutSecrets = sim.T("Lines marked (secret) were not made public.", "标有（暗）的内容不公开。")

// Story returns a game's lines, under a heading for each phase.
func Story(story sim.Story) (blocks []doc.Block) {
	var lines doc.List
	for _, line := range story.Lines {
		switch line.Style {
		case sim.Heading:
			blocks, lines = append(blocks, lines, doc.Heading(line.Text)), nil
		case sim.Secret:
			lines = append(lines, sim.T("(secret) %s", "（暗）%s").With(line.Text))
		default:
			lines = append(lines, line.Text)
		}
	}
	return append(blocks, lines)
}

var lineStyles = [...]string{sim.Heading: "heading", sim.Announcement: "announcement", sim.Speech: "speech", sim.Secret: "secret"}

type replayJSON struct {
	schema.Stamp
	Partial  bool            `json:"partial"`
	Scenario json.RawMessage `json:"scenario"`
	Seed     uint64          `json:"seed,string"`
	Game     int64           `json:"game"`
	As       int             `json:"as,omitempty"`
	Winner   string          `json:"winner,omitempty"`
	Ending   string          `json:"ending,omitempty"`
	Days     *uint8          `json:"days,omitempty"`
	Lines    []lineJSON      `json:"lines"`
}

type lineJSON struct {
	Style   string `json:"style"`
	English string `json:"en"`
	Chinese string `json:"zh"`
}

func (r *replayJSON) tellOutcome(game *sim.Game, outcome sim.Outcome) {
	r.Winner, r.Ending, r.Days = sim.NoWinnerTerm.Key, game.Endings[outcome.Ending].Key, &outcome.Days
	if outcome.Winner != sim.NoWinner {
		r.Winner = game.Factions[outcome.Winner].Key
	}
}
