package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// ongoing returns the position of a game that is not over, with any draws made that are not the host's.
func (r Record) ongoing() (*Position, error) {
	p, err := r.position(r.newEngine(), !r.ByHand)
	if err == nil && p.Over {
		err = sim.T("the game is over; undo to change how it ended", "本局已经结束；要改结局，请先撤销")
	}
	return p, err
}

// Enter adds the lines, as people send them, to the phase that the game is in. It takes all of them or none: its error is
// [Mistakes], by the lines of the text. It refuses whatever would change something that was announced.
func (r Record) Enter(text string) (*Game, error) {
	p, err := r.ongoing()
	if err != nil {
		return nil, err
	}
	entries, mistakes := r.NewReader().Read(p.Phase(), text, 1)
	for i := range entries {
		e := &entries[i]
		e.Joined, e.live = i > 0, true
		if err := p.settle(e); err != nil {
			mistakes = append(mistakes, Mistake{e.Line, sim.Explain(err)})
		}
	}
	if slices.SortStableFunc(mistakes, func(a, b Mistake) int { return a.Line - b.Line }); mistakes != nil {
		return nil, mistakes.orNil()
	} else if entries == nil {
		return nil, sim.T("nothing was entered", "没有录入任何内容")
	}
	return p.add(entries)
}

// settle takes an entry's word in the sense that is open to its player now, or else to anybody, and checks what no engine will.
func (p *Position) settle(e *Entry) error {
	meant := e.among(p.openTo(e.Seat.Set()))
	switch {
	case len(meant) > 1 && (meant[0] != e.Verb || !e.exact):
		return sim.T("which is meant for %s? It could be: %s", "%s是指哪一项？可能是：%s").With(e.Seat, verbList(meant)).Naming(p.Names())
	case len(meant) == 0 && !slices.ContainsFunc(p.Asks, func(a Ask) bool { return a.Seat == e.Seat && a.Held }):
		meant = e.among(p.openTo(sim.FirstSeats(len(p.Players))))
	}
	if len(meant) > 0 {
		e.Verb, e.readings = meant[0], meant[:1]
	}
	e.Late = e.Late || e.Verb == sim.Remove && p.isMidway()
	if cause := p.whyNotNow(e); cause != (sim.Text{}) {
		return cause.Naming(p.Names())
	}
	return nil
}

// among returns those of the verbs that the entry's word may mean.
func (e *Entry) among(verbs []*sim.Verb) []*sim.Verb {
	return slices.DeleteFunc(slices.Clone(e.readings), func(verb *sim.Verb) bool {
		return !slices.ContainsFunc(verbs, func(other *sim.Verb) bool { return other.Key == verb.Key })
	})
}

// isMidway reports whether the players have been through a step of this phase.
func (p *Position) isMidway() bool {
	steps := p.referee.steps
	return slices.ContainsFunc(steps[:len(steps)-1], func(s step) bool { return s.phase == p.Phase() && !s.asks[0].IsDraw() })
}

// add referees the game with the entries. A removal that would change what its phase has announced waits for the phase to end.
func (p *Position) add(entries []Entry) (*Game, error) {
	before := p.Record
	before.Entries = slices.Clone(before.Entries)
	for i := range before.Entries {
		before.Entries[i].Line = 0 // the lines that matter now are those of the new text
	}
	g, err := before.with(entries...).Referee()
	if err != nil {
		return nil, err
	} else if g.Changes == nil {
		g.Dropped = p.droppedIn(g.Position)
		return g, nil
	}
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Verb == sim.Remove && !e.Late }); i >= 0 {
		entries[i].Late = true
		return p.add(entries)
	}
	return nil, sim.T("it is too late for that, which would change what was announced; undo first, if it must be so",
		"已经来不及了，这会改变公布过的结果；确实要改，请先撤销")
}

// droppedIn returns the answers of the open step that count no longer at a later position.
func (p *Position) droppedIn(later *Position) (dropped []Entry) {
	for _, ask := range p.Asks {
		for _, deed := range ask.Answer {
			stands := func(i int) bool {
				e := &later.referee.entries[i]
				return later.referee.used[i] && e.Seat == deed.Seat && e.meaningIn(&ask.Question) != nil
			}
			if !deed.Verb.Passes && later.Listed.Has(deed.Seat) && later.Phase() == p.Phase() && !slices.ContainsFunc(later.referee.places[p.Phase()], stands) {
				dropped = append(dropped, Entry{Phase: p.Phase(), Deed: deed})
			}
		}
	}
	return dropped
}

// Undoable returns the entries that were made last, together, with the draws that they led to. A deal that the program drew
// cannot be undone.
func (r Record) Undoable() []Entry {
	for i, e := range slices.Backward(r.Entries) {
		if !e.Joined {
			return r.Entries[i:]
		}
	}
	return nil
}

// Undo takes off what is [Record.Undoable]. The game's changes are the announcements that no longer hold.
func (r Record) Undo() (*Game, error) {
	undone := r.Undoable()
	if undone == nil {
		return nil, sim.T("there is nothing to undo", "没有可以撤销的内容")
	}
	r.Entries = r.Entries[:len(r.Entries)-len(undone)]
	return r.Referee()
}

// LastLines spells what is [Record.Undoable], but for the program's draws.
func (r Record) LastLines(lang sim.Lang) (lines []string) {
	undone := r.Undoable()
	r.Entries = r.Entries[:len(r.Entries)-len(undone)]
	reader := r.NewReader()
	for _, e := range undone {
		if r.ByHand || !e.IsDrawn() {
			lines = append(lines, reader.Spell(&e, lang))
		}
	}
	return lines
}
