package host

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// Mail is what a host has to post and to send.
type Mail struct {
	Public    []sim.Line
	Letters   []record.Message // one for each player who has news
	Questions []record.Message // one for each who is awaited, cannot know it, and is not asked in a letter
	Repeated  bool             // the post and the letters were given before
}

// Latest returns the mail that is new, or else the last.
func Latest(g *record.Game) Mail {
	news, fresh := g.News()
	m := MailOf(g.Position, news...)
	m.Repeated = !fresh
	justBegun := !slices.ContainsFunc(g.Asks, func(a record.Ask) bool { return a.Answer != nil })
	for _, question := range questions(g.Position) {
		if i := slices.IndexFunc(m.Letters, func(l record.Message) bool { return l.To == question.To }); i >= 0 && (fresh || justBegun) {
			m.Letters[i].Lines = append(m.Letters[i].Lines, question.Lines...)
		} else {
			m.Questions = append(m.Questions, question)
		}
	}
	return m
}

// MailOf returns that of some bulletins, as one post and one letter to each player.
func MailOf(p *record.Position, bulletins ...record.Bulletin) Mail {
	lines := make([][]sim.Text, len(p.Players))
	for _, b := range bulletins {
		for _, m := range b.Messages {
			lines[m.To] = append(lines[m.To], m.Lines...)
		}
	}
	return Mail{Public: publicLines(bulletins), Letters: messages(lines)}
}

// publicLines opens with the name of the phase, and closes with who is still in, unless the result says so.
func publicLines(bulletins []record.Bulletin) (lines []sim.Line) {
	for _, b := range bulletins {
		for _, line := range b.Public {
			if lines == nil && line.Style != sim.Heading {
				lines = append(lines, sim.Line{Style: sim.Heading, Text: sim.Verbatim("%s").With(b.Phase).Capitalized()})
			} else if lines != nil && line.Style == sim.Heading && lines[len(lines)-1].Style == sim.Heading {
				lines = lines[:len(lines)-1]
			}
			lines = append(lines, line)
		}
	}
	if last := len(bulletins) - 1; lines != nil && !bulletins[last].Final {
		b := bulletins[last]
		lines = append(lines, sim.Line{Style: sim.Announcement, Text: sim.T("Still in (%d): %s.", "存活（%d 人）：%s。").With(b.Listed.Len(), names(b.Names, b.Listed))})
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

func questions(p *record.Position) []record.Message {
	lines := make([][]sim.Text, len(p.Players))
	for _, ask := range p.Awaited() {
		if note := ask.Note.Naming(p.Names()); note != (sim.Text{}) {
			if !slices.Contains(lines[ask.Seat], note) {
				lines[ask.Seat] = append(lines[ask.Seat], note)
			}
			lines[ask.Seat] = append(lines[ask.Seat], sim.T("Please choose: %s.", "请选择：%s。").With(choices(p, &ask)))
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

// Post returns the public part alone. Its document is empty if there is none.
func (m Mail) Post() reports.Report {
	d := doc.Document{}
	for _, line := range m.Public {
		if line.Style == sim.Heading {
			d.Add(doc.Subheading(line.Text), doc.List{})
		} else {
			d[len(d)-1] = append(d[len(d)-1].(doc.List), line.Text)
		}
	}
	return reports.Report{Document: d, ToCopy: true}
}

// To returns all that is for one player.
func (m Mail) To(seat sim.Seat) record.Message {
	all := record.Message{To: seat}
	for _, message := range slices.Concat(m.Letters, m.Questions) {
		if message.To == seat {
			all.Lines = append(all.Lines, message.Lines...)
		}
	}
	return all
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
