package host

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// Post returns the public part of some bulletins, as one post. Its document is empty if they have none.
func Post(bulletins ...record.Bulletin) reports.Report {
	return reports.Report{Document: post(bulletins), ToCopy: true}
}

func post(bulletins []record.Bulletin) (d doc.Document) {
	lines := publicLines(bulletins)
	for i := 0; i < len(lines); {
		if lines[i].Style == sim.Heading {
			d.Add(doc.Subheading(lines[i].Text))
			i++
			continue
		}
		var items doc.List
		for ; i < len(lines) && lines[i].Style != sim.Heading; i++ {
			items = append(items, lines[i].Text)
		}
		d.Add(items)
	}
	return d
}

// publicLines opens with the name of the phase, and follows the name of a new one with who is still in.
func publicLines(bulletins []record.Bulletin) (lines []sim.Line) {
	for _, b := range bulletins {
		if lines == nil && b.Public != nil && b.Public[0].Style != sim.Heading {
			lines = append(lines, sim.Line{Style: sim.Heading, Text: sim.Verbatim("%s").With(b.Phase).Capitalized()})
		}
		lines = append(lines, b.Public...)
	}
	if len(lines) > 0 && lines[len(lines)-1].Style == sim.Heading {
		last := bulletins[len(bulletins)-1]
		lines = append(lines, sim.Line{Style: sim.Announcement, Text: sim.T("Still in (%d): %s.", "存活（%d 人）：%s。").With(last.Listed.Len(), names(last.Names, last.Listed))})
	}
	return lines
}

func names(all []string, seats sim.Seats) sim.Text {
	var some []sim.Text
	for seat := range seats.All() {
		some = append(some, sim.Verbatim(all[seat]))
	}
	return sim.List(some...)
}

// Letters returns one message for each player who has any news, or who has come in as a replacement.
func Letters(g *record.Game) []record.Message {
	lines := make([][]sim.Text, len(g.Players))
	for _, b := range g.News() {
		for _, m := range b.Messages {
			lines[m.To] = append(lines[m.To], m.Lines...)
		}
	}
	for _, m := range g.Briefings() {
		lines[m.To] = slices.Insert(m.Lines, 0, sim.T("You take over this seat. Here is all that it knows in private.", "你接手了这个座位，以下是它私下知道的全部情况。"))
	}
	return messages(lines)
}

// Questions returns one message for each player who is awaited, and cannot know it.
func Questions(g *record.Game) []record.Message {
	lines := make([][]sim.Text, len(g.Players))
	for _, ask := range g.Awaited() {
		if note := ask.Note.Naming(g.Names()); note != (sim.Text{}) {
			if !slices.Contains(lines[ask.Seat], note) {
				lines[ask.Seat] = append(lines[ask.Seat], note)
			}
			lines[ask.Seat] = append(lines[ask.Seat], sim.T("Please choose: %s.", "请选择：%s。").With(choices(g.Position, &ask)))
		}
	}
	return messages(lines)
}

func messages(lines [][]sim.Text) (letters []record.Message) {
	for seat := range lines {
		if lines[seat] != nil {
			letters = append(letters, record.Message{To: sim.Seat(seat), Lines: lines[seat]})
		}
	}
	return letters
}

// Letter returns a message as it is sent.
func Letter(p *record.Position, m record.Message) reports.Report {
	out := messageData(p, m)
	rows := [][]string{{"en", "zh"}}
	for _, line := range out.Lines {
		rows = append(rows, []string{line.English, line.Chinese})
	}
	return reports.Report{Document: letter(m), Records: doc.Records(slices.Values(rows)), JSON: out, ToCopy: true}
}

func letter(m record.Message) doc.Document {
	if len(m.Lines) == 1 {
		return doc.Document{doc.Paragraph(m.Lines[0])}
	}
	return doc.Document{doc.List(m.Lines)}
}
