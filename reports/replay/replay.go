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
	d := doc.Document{
		doc.Title(sim.T("%s: game %d of seed %d", "%[1]s：种子 %[3]d 的第 %[2]d 局").With(words.Name(setup), id.Number, id.Seed)),
		doc.Paragraph(words.Sentences(words.Setup(setup), toldBy(viewer), AboutSecrets)),
	}
	d.Add(words.Warnings(setup)...)
	d.Add(Story(story)...)
	out := replayJSON{storyData(setup, viewer, story, partial), id.Seed, id.Number}
	return reports.Report{Document: d, Records: out.records(), JSON: out}
}

func toldBy(viewer sim.Seat) sim.Text {
	if viewer == sim.NoSeat {
		return sim.T("Told as the host knew it.", "以下为导演视角。")
	}
	return sim.T("Told as %s knew it.", "以下为 %s的视角。").With(viewer)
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
	storyJSON
	Seed uint64 `json:"seed,string"`
	Game int64  `json:"game"`
}

type storyJSON struct {
	schema.Stamp
	Partial  bool            `json:"partial"`
	Scenario json.RawMessage `json:"scenario"`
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

func storyData(setup sim.Setup, viewer sim.Seat, story sim.Story, partial bool) storyJSON {
	out := storyJSON{Stamp: schema.Today, Partial: partial, Scenario: scenarios.JSON(setup), Lines: []lineJSON{}}
	if viewer != sim.NoSeat {
		out.As = int(viewer) + 1
	}
	if !partial {
		out.Winner, out.Ending = schema.Outcome(setup.Game(), story.Outcome)
		out.Days = &story.Outcome.Days
	}
	for _, line := range story.Lines {
		out.Lines = append(out.Lines, lineJSON{lineStyles[line.Style], line.Text.In(sim.English), line.Text.In(sim.Chinese)})
	}
	return out
}

func (s storyJSON) records() doc.Records {
	records := [][]string{{"style", "en", "zh"}}
	for _, l := range s.Lines {
		records = append(records, []string{l.Style, l.English, l.Chinese})
	}
	return doc.Records(slices.Values(records))
}
