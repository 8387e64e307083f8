package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Bulletin is what the host has to say after entering something.
type Bulletin struct {
	Phase    sim.Phase  // in which it begins
	Public   []sim.Line // headings and announcements
	Messages []Message  // by seat
	Listed   sim.Seats  // as living, by its end
	Names    []string   // by seat, likewise
	Fresh    bool       // it is not yet kept as announced
	Final    bool       // it has the result

	aside bool // it tells only of a replacement
}

// A Message is what one player is sent in private.
type Message struct {
	To    sim.Seat
	Lines []sim.Text
}

// gather sorts the lines into bulletins: one for each lot of entries that ended a wait, and one for each replacement. What is
// new in one comes apart from what is kept, so that the host need not post that again.
func (g *Game) gather() {
	causes, names, cards := g.causes(), g.namesByPhase(), g.Setup.Game().Rulebook(g.Setup).Cards
	lines := slices.DeleteFunc(slices.Clone(g.told), func(t told) bool { return t.question })
	for len(lines) > 0 {
		n := 1
		for n < len(lines) && lines[0].newcomer == nil && lines[n].newcomer == nil && causes[lines[n].step] == causes[lines[0].step] {
			n++
		}
		kept, fresh := setApart(lines[:n])
		g.publish(kept, false, names, cards)
		g.publish(fresh, true, names, cards)
		lines = lines[n:]
	}
}

// causes returns, by a mark's step, the place of the first of the entries that were made together and led to its lines.
func (p *Position) causes() []int {
	causes := []int{-1}
	for _, step := range p.referee.steps {
		cause := step.lastAnswer
		for cause >= 0 && p.referee.entries[cause].Joined {
			cause--
		}
		causes = append(causes, max(cause, causes[len(causes)-1]))
	}
	return causes
}

// setApart parts the lines that are kept from the rest. No heading is kept, so if any line is, each goes with the line above it.
func setApart(lines []told) (kept, fresh []told) {
	aboveIsKept := slices.ContainsFunc(lines, func(t told) bool { return t.kept != "" })
	for _, line := range lines {
		isKept := line.kept != "" || line.Style == sim.Heading && aboveIsKept
		if line.to == sim.NoSeat {
			aboveIsKept = isKept
		}
		if isKept {
			kept = append(kept, line)
		} else {
			fresh = append(fresh, line)
		}
	}
	return kept, fresh
}

// publish adds a bulletin of the lines, unless they are only for players who were out already.
func (g *Game) publish(lines []told, fresh bool, names map[sim.Phase][]string, cards map[string][]sim.Text) {
	if lines == nil {
		return
	}
	first, last := lines[0], lines[len(lines)-1]
	b := Bulletin{Phase: first.phase, Listed: g.listedAfter(last.step), Fresh: fresh, Final: g.Over && last.step == g.Steps(), aside: first.newcomer != nil}
	letters, latest := make([][]told, len(g.Players)), first.phase
	for _, line := range lines {
		if line.to == sim.NoSeat {
			line.Text = line.Text.Naming(names[line.phase])
			b.Public = append(b.Public, line.Line)
		} else if g.listedAfter(line.step - 1).Has(line.to) {
			letters[line.to] = append(letters[line.to], line)
		}
		latest = g.Phases[max(g.rank(latest), g.rank(line.phase))]
	}
	if b.Names = names[latest]; b.aside {
		letters[first.newcomer.Seat] = g.briefing(first.newcomer.Seat, first.step)
	}
	for seat, letter := range letters {
		if letter != nil {
			b.Messages = append(b.Messages, Message{sim.Seat(seat), worded(letter, b.Names, cards)})
		}
	}
	if b.Public != nil || b.Messages != nil {
		g.Bulletins = append(g.Bulletins, b)
	}
}

// worded returns a letter's lines, and after them the cards that go with them.
func worded(letter []told, names []string, cards map[string][]sim.Text) (lines []sim.Text) {
	var enclosed []sim.Text
	for _, line := range letter {
		lines, enclosed = append(lines, line.Text.Naming(names)), append(enclosed, cards[line.Card]...)
	}
	return append(lines, enclosed...)
}

// listedAfter returns who was listed as living once so many steps were over.
func (p *Position) listedAfter(steps int) sim.Seats {
	switch {
	case steps < 0:
		return sim.FirstSeats(len(p.Players))
	case steps < len(p.referee.steps):
		return p.referee.steps[steps].standing.Listed
	}
	return p.Listed
}

// briefing returns all that a seat knew in private once so many steps were over, for one who takes it over.
func (p *Position) briefing(seat sim.Seat, steps int) []told {
	letter := []told{{Line: sim.Line{Text: sim.T("You take over this seat. Here is all that it has been told and done in private.", "你接手了这个座位，以下是此前的全部私信和行动。")}}}
	for _, line := range p.linesFor(seat, false) {
		if line.Style == sim.Secret && line.step <= steps {
			line.Text = sim.T("%s: %s", "%s：%s").With(line.phase, line.Text).Capitalized()
			letter = append(letter, line)
		}
	}
	return letter
}

// News returns the bulletins that are fresh. If none is, it returns the last, and any replacements since.
func (g *Game) News() (_ []Bulletin, fresh bool) {
	if news := slices.DeleteFunc(slices.Clone(g.Bulletins), func(b Bulletin) bool { return !b.Fresh }); len(news) > 0 {
		return news, true
	}
	last := len(g.Bulletins) - 1
	for last > 0 && g.Bulletins[last].aside {
		last--
	}
	return g.Bulletins[max(last, 0):], false
}
