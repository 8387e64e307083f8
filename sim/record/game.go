package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Game is a position, with all that the host has had to say on the way.
type Game struct {
	*Position
	Bulletins []Bulletin // none is empty
	Changes   []Change   // where that is not what was announced
	Dropped   []Entry    // answers that counted until the entries just made

	told []told
}

// A told is one line that the host posts or sends, with the players still unnamed.
type told struct {
	mark
	sim.Line
	to       sim.Seat // NoSeat for everyone
	question bool     // it is in no bulletin, since it is shown for as long as it is open
	newcomer *Entry   // the replacement that it announces, if any
	kept     string   // the words in which it was announced, if it was
}

// Referee plays the record, and makes any draws that are due, unless they are the host's to make. Its error is [Mistakes].
func (r Record) Referee() (*Game, error) { return r.referee(!r.ByHand) }

func (r Record) referee(draws bool) (*Game, error) {
	p, err := r.position(r.newEngine(), draws)
	if err != nil {
		return nil, err
	}
	g := &Game{Position: p}
	for seat := range sim.Seat(len(r.Players)) {
		for _, line := range p.linesFor(seat, seat > 0) {
			if line.Sent {
				g.told = append(g.told, line)
			} else if line.to = sim.NoSeat; seat == 0 && line.Style <= sim.Announcement { // all read the same board
				g.told = append(g.told, line)
			}
		}
	}
	g.told = slices.Concat(g.told, p.replacements(), p.questions())
	slices.SortStableFunc(g.told, func(a, b told) int { return a.step - b.step })
	g.compare()
	g.gather()
	return g, nil
}

// linesFor returns the game so far as the viewer knows it.
func (p *Position) linesFor(viewer sim.Seat, sentOnly bool) (lines []told) {
	engine := p.referee.engine
	again := p.newReferee(engine, false)
	again.story.SentOnly = sentOnly
	again.play(func(id sim.GameID) sim.Outcome { return engine.Narrate(id, viewer, again.story) })
	marks := again.marks
	for i, line := range again.story.Lines {
		for len(marks) > 1 && marks[1].line <= i {
			marks = marks[1:]
		}
		lines = append(lines, told{mark: marks[0], to: viewer, Line: line})
	}
	return lines
}

// replacements returns a public line for each, after all that was told before the step in which it was entered.
func (p *Position) replacements() (lines []told) {
	table, steps := p.Players, p.referee.steps
	for place, e := range p.referee.entries {
		if e.Verb == sim.Replace && slices.Contains(p.Phases, e.Phase) {
			before := slices.IndexFunc(steps, func(s step) bool {
				return s.missing || p.rank(s.phase) > p.rank(e.Phase) || s.phase == e.Phase && s.lastAnswer > place
			})
			if before < 0 {
				before = len(steps)
			}
			text := sim.T("%s takes the place of %s.", "%s接替%s。").With(e.Newcomer.Name, table[e.Seat].Name)
			lines = append(lines, told{mark: mark{phase: e.Phase, step: before}, Line: sim.Line{Style: sim.Announcement, Text: text}, to: sim.NoSeat, newcomer: &e})
		}
		table = renamed(table, &e)
	}
	return lines
}

// questions returns the message of each that was put. They are kept like any other, so that no entry changes one unseen.
func (p *Position) questions() (lines []told) {
	for _, step := range p.referee.steps {
		var asked sim.Seats
		for _, ask := range step.asks {
			if ask.Note != (sim.Text{}) && !ask.Held && !asked.Has(ask.Seat) {
				lines = append(lines, told{mark: step.from, Line: sim.Line{Style: sim.Secret, Text: ask.Note}, to: ask.Seat, question: true})
				asked = asked.With(ask.Seat)
			}
		}
	}
	return lines
}

// Story returns the game so far as the viewer knows it, by the players' names. For NoSeat it tells everything.
func (p *Position) Story(viewer sim.Seat) sim.Story {
	story, names := sim.Story{Outcome: p.Outcome}, p.namesByPhase()
	lines := slices.Concat(p.linesFor(viewer, false), p.replacements())
	slices.SortStableFunc(lines, func(a, b told) int { return a.step - b.step })
	for _, line := range lines {
		line.Text = line.Text.Naming(names[line.phase])
		story.Lines = append(story.Lines, line.Line)
	}
	return story
}

// NamesIn returns the players' names by seat at the end of a phase that has begun.
func (p *Position) NamesIn(phase sim.Phase) []string { return p.namesByPhase()[phase] }

func (p *Position) namesByPhase() map[sim.Phase][]string {
	names, table := map[sim.Phase][]string{}, p.Players
	for _, phase := range p.Phases {
		for _, i := range p.referee.places[phase] {
			table = renamed(table, &p.referee.entries[i])
		}
		names[phase] = namesOf(table)
	}
	return names
}
