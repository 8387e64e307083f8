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

	told []told
}

// A Bulletin is what the host has to say between one wait and the next.
type Bulletin struct {
	Phase    sim.Phase  // in which it begins
	Public   []sim.Line // headings and announcements
	Messages []Message  // by seat
	Listed   sim.Seats  // as living, by its end
	Names    []string   // by seat, likewise
	Fresh    bool       // some of it is not yet kept as announced
}

// A Message is what one player is sent in private.
type Message struct {
	To    sim.Seat
	Lines []sim.Text
}

// A told is one line of a bulletin, with the players still unnamed.
type told struct {
	mark
	to sim.Seat // NoSeat for everyone
	sim.Line
	kept  string // the words in which it was announced, if it was
	fresh bool   // it is not kept, and is no heading of what is
}

// Referee plays the record, and makes any draws that are due, unless they are the host's to make. Its error is [Mistakes].
func (r Record) Referee() (*Game, error) {
	if r.ByHand {
		return r.referee(nil)
	}
	return r.referee(secretDice())
}

func (r Record) referee(dice *sim.Rand) (*Game, error) {
	p, err := r.position(r.newEngine(), dice)
	if err != nil {
		return nil, err
	}
	g := &Game{Position: p}
	for seat := range sim.Seat(len(r.Players)) {
		for _, line := range p.linesFor(seat) {
			if line.Sent {
				g.told = append(g.told, line)
			} else if line.to = sim.NoSeat; seat == 0 && line.Style <= sim.Announcement { // all read the same board
				g.told = append(g.told, line)
			}
		}
	}
	g.told = append(g.told, p.replacements()...)
	slices.SortStableFunc(g.told, func(a, b told) int { return a.bulletin - b.bulletin })
	g.compare()
	g.setFreshApart()
	g.gather()
	return g, nil
}

// linesFor returns the game so far as the viewer knows it.
func (p *Position) linesFor(viewer sim.Seat) (lines []told) {
	engine := p.referee.engine
	again := p.newReferee(engine, nil)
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

// Story returns the game so far as the viewer knows it, by the players' names. For NoSeat it tells everything.
func (p *Position) Story(viewer sim.Seat) sim.Story {
	story, names := sim.Story{Outcome: p.Outcome}, p.namesByPhase()
	lines := slices.Concat(p.linesFor(viewer), p.replacements())
	slices.SortStableFunc(lines, func(a, b told) int { return p.rank(a.phase) - p.rank(b.phase) })
	for _, line := range lines {
		line.Text = line.Text.Naming(names[line.phase])
		story.Lines = append(story.Lines, line.Line)
	}
	return story
}

// NamesIn returns the players' names by seat at the end of a phase that has begun.
func (p *Position) NamesIn(phase sim.Phase) []string { return p.namesByPhase()[phase] }

// namesByPhase returns the players' names at the end of each phase that has begun.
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

// replacements returns a public line for each, in the last bulletin that its phase has had.
func (p *Position) replacements() (lines []told) {
	table, marks := p.Players, p.referee.marks
	for _, e := range p.Entries {
		if e.Verb == Replace && slices.Contains(p.Phases, e.Phase) {
			line := told{to: sim.NoSeat, mark: mark{phase: e.Phase}}
			for _, m := range marks {
				if m.phase == e.Phase && (p.Over || m.bulletin < p.referee.step().from.bulletin) {
					line.bulletin = m.bulletin
				}
			}
			line.Line = sim.Line{Style: sim.Announcement, Text: sim.T("%s takes the place of %s.", "%s接替%s。").With(e.Newcomer.Name, table[e.Seat].Name)}
			lines = append(lines, line)
		}
		table = renamed(table, &e)
	}
	return lines
}

// setFreshApart puts what is new in a bulletin after what is kept of it, so that the host need not post that again.
func (g *Game) setFreshApart() {
	begun := map[int]bool{}
	for _, line := range g.told {
		begun[line.bulletin] = begun[line.bulletin] || line.kept != ""
	}
	var above told // the last public line
	for i := range g.told {
		line := &g.told[i]
		if line.fresh = line.kept == ""; line.Style == sim.Heading && begun[line.bulletin] {
			line.fresh = above.fresh && above.bulletin == line.bulletin
		}
		if line.to == sim.NoSeat {
			above = *line
		}
	}
	slices.SortStableFunc(g.told, func(a, b told) int { return a.turn() - b.turn() })
}

func (t *told) turn() int {
	if t.fresh {
		return 2*t.bulletin + 1
	}
	return 2 * t.bulletin
}

// gather sorts the lines into bulletins. A player whose role is new gets its card too.
func (g *Game) gather() {
	names, cards := g.namesByPhase(), g.Setup.Game().Rulebook(g.Setup).Cards
	carded := slices.Repeat([]int{-1}, len(g.Players))
	for rest := g.told; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].turn() == rest[0].turn() {
			n++
		}
		before, after := g.standingsAround(rest[0].bulletin)
		b := Bulletin{Phase: rest[0].phase, Listed: after.Listed, Fresh: rest[0].fresh}
		letters, last := make([][]sim.Text, len(g.Players)), rest[0].phase
		for _, line := range rest[:n] {
			if line.Text = line.Text.Naming(names[line.phase]); line.to == sim.NoSeat {
				b.Public = append(b.Public, line.Line)
			} else if before.Listed.Has(line.to) {
				letters[line.to] = append(letters[line.to], line.Text)
			}
			if g.rank(line.phase) > g.rank(last) {
				last = line.phase
			}
		}
		for seat, lines := range letters {
			if role := after.RoleAt(sim.Seat(seat)); lines != nil && role != carded[seat] {
				lines, carded[seat] = append(lines, cards[g.Setup.Game().Roles[role].Key]...), role
			}
			if lines != nil {
				b.Messages = append(b.Messages, Message{sim.Seat(seat), lines})
			}
		}
		if b.Names, rest = names[last], rest[n:]; b.Public != nil || b.Messages != nil {
			g.Bulletins = append(g.Bulletins, b)
		}
	}
}

func (p *Position) standingsAround(bulletin int) (before, after sim.Standing) {
	before = sim.Standing{Listed: sim.FirstSeats(len(p.Players))}
	for _, step := range p.referee.steps {
		if step.from.bulletin > bulletin {
			return before, step.standing
		} else if step.from.bulletin == bulletin && len(step.asks) > 0 && !step.asks[0].IsDraw() {
			before = step.standing
		}
	}
	return before, p.Standing
}

// HasNews reports whether the game has told anything that is not yet kept as announced.
func (g *Game) HasNews() bool {
	return slices.ContainsFunc(g.told, func(t told) bool { return t.kept == "" && t.Style != sim.Heading })
}

// News returns the bulletins that are fresh, or else the last.
func (g *Game) News() []Bulletin {
	if first := slices.IndexFunc(g.Bulletins, func(b Bulletin) bool { return b.Fresh }); first >= 0 && g.HasNews() {
		return slices.DeleteFunc(slices.Clone(g.Bulletins[first:]), func(b Bulletin) bool { return !b.Fresh && g.Changes == nil })
	}
	return g.Bulletins[max(len(g.Bulletins)-1, 0):]
}

// Briefings returns, for each player who has come in as a replacement in this phase, all that their seat knows in private.
func (g *Game) Briefings() (messages []Message) {
	for seat := range sim.Seat(len(g.Players)) {
		if g.Dealt() && g.has(g.Phase(), seat, func(v *sim.Verb) bool { return v == Replace }) {
			messages = append(messages, g.briefing(seat))
		}
	}
	return messages
}

func (g *Game) briefing(seat sim.Seat) Message {
	game, m := g.Setup.Game(), Message{To: seat}
	for _, line := range g.linesFor(seat) {
		if line.Style == sim.Secret {
			m.Lines = append(m.Lines, sim.T("%s: %s", "%s：%s").With(line.phase, line.Text).Capitalized().Naming(g.Names()))
		}
	}
	m.Lines = append(m.Lines, game.Rulebook(g.Setup).Cards[game.Roles[g.RoleAt(seat)].Key]...)
	return m
}
