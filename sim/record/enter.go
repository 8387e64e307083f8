package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

var errOver = sim.T("the game is over; undo to change how it ended", "本局已经结束；要改结局，请先撤销")

// Enter adds the lines, as people send them, to the phase that the game is in. It takes all of them or none: its error is
// [Mistakes], by the lines of the text. It refuses whatever would change something that was announced.
func (r Record) Enter(text string) (*Game, error) {
	p, err := r.Position()
	if err != nil {
		return nil, err
	} else if p.Over {
		return nil, errOver
	}
	entries, mistakes := r.NewReader().Read(p.Phase(), text, 1)
	for i := range entries {
		e := &entries[i]
		e.Joined, e.fresh = i > 0, true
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

// settle takes an entry's word in the sense that is open to its player now, and checks what no engine will.
func (p *Position) settle(e *Entry) error {
	open := p.openTo(e.Seat)
	meant := slices.DeleteFunc(slices.Clone(e.readings), func(verb *sim.Verb) bool {
		return !slices.ContainsFunc(open, func(other *sim.Verb) bool { return other.Key == verb.Key })
	})
	switch {
	case len(meant) > 1 && (meant[0] != e.Verb || !e.exact):
		return sim.T("which is meant for %s? It could be: %s", "%s是指哪一项？可能是：%s").With(e.Seat, verbList(meant)).Naming(p.Names())
	case len(meant) > 0:
		e.Verb, e.readings = meant[0], meant[:1]
	case (e.Verb == sim.Remove || e.Verb == sim.Absent) && !p.Listed.Has(e.Seat):
		return sim.T("%s is out", "%s已经出局").With(e.Seat).Naming(p.Names())
	case e.Verb == sim.Absent && p.Phase() == sim.TheDeal:
		return sim.T("nobody can be absent from the deal; end the wait, and the host draws for them", "发牌阶段不能记缺席；请直接截止，由导演代抽")
	}
	e.Late = e.Late || e.Verb == sim.Remove && p.isMidway()
	return nil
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
	if err != nil || g.Changes == nil {
		return g, err
	}
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Verb == sim.Remove && !e.Late }); i >= 0 {
		entries[i].Late = true
		return p.add(entries)
	}
	return nil, sim.T("it is too late for that, which would change what was announced; undo first, if it must be so",
		"已经来不及了，这会改变公布过的结果；确实要改，请先撤销")
}

// Deadline ends the wait. Whoever still owes the day's vote, or an order that cannot be declined, is absent from the phase, unless
// they have answered something in it. Any other question is passed, or drawn if it cannot be. So one who merely has no use for an
// ability is still asked whatever comes later that night.
func (r Record) Deadline() (*Game, error) {
	p, err := r.Position()
	if err != nil {
		return nil, err
	} else if p.Over {
		return nil, errOver
	}
	first, dice, entered := p.Awaited(), secretDice(), len(p.Entries)
	if first[0].IsDraw() {
		g, err := r.referee(dice)
		if err == nil && r.ByHand {
			g.Entries[min(entered, len(g.Entries)-1)].Joined = false
		}
		return g, err
	}
	// A team's order passes to its next member as each is found absent, and so may come up again.
	isDue := func(a Ask) bool {
		return a.Step != "" && slices.ContainsFunc(first, func(f Ask) bool { return f.Options[0].Verb.Key == a.Options[0].Verb.Key })
	}
	var entries []Entry
	for due, now := first, p; len(due) > 0; {
		for _, ask := range due {
			if deed, some := p.with(entries...).atDeadline(p.Phase(), &ask, dice); some {
				entries = append(entries, Entry{Phase: p.Phase(), Deed: deed, Joined: entries != nil})
			}
		}
		if now, err = p.with(entries...).position(p.referee.engine, nil); err != nil || now.Over || now.Phase() != p.Phase() {
			break
		}
		due = slices.DeleteFunc(now.Awaited(), func(a Ask) bool { return !isDue(a) || p.holds(a.Seat) })
	}
	return p.add(entries)
}

// holds reports whether the seat has a question that could not be put yet, and none that could.
func (p *Position) holds(seat sim.Seat) bool {
	return slices.ContainsFunc(p.Asks, func(a Ask) bool { return a.Seat == seat && a.Held }) &&
		!slices.ContainsFunc(p.Asks, func(a Ask) bool { return a.Seat == seat && a.Awaited() })
}

// atDeadline returns what comes of a question that is still open, unless its player has just been found absent.
func (r Record) atDeadline(phase sim.Phase, ask *Ask, dice *sim.Rand) (_ sim.Deed, some bool) {
	if ask.Silence != sim.Misses || r.has(phase, ask.Seat, func(v *sim.Verb) bool { return v.Kind == sim.Act }) {
		return standIn(&ask.Question, dice), true
	}
	return sim.Deed{Seat: ask.Seat, Verb: sim.Absent, Target: sim.NoSeat}, !r.has(phase, ask.Seat, func(v *sim.Verb) bool { return v == sim.Absent })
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
