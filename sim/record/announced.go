package record

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A Change is how a phase, as it is refereed now, differs from what was announced of it.
type Change struct {
	Phase sim.Phase
	Was   []string   // announced, and no longer so
	Now   []sim.Text // so, and not announced
}

// words returns a line as it is kept: a private one with its recipient.
func (t *told) words() sim.Text {
	if t.to == sim.NoSeat {
		return t.Text
	} else if t.question {
		return sim.T("%s%s) %s", "%s%s）%s").With(asking, t.to, t.Text)
	}
	return sim.T("(to %s) %s", "（私信%s）%s").With(t.to, t.Text)
}

var asking = sim.T("(asking ", "（问")

// isLapsedQuestion reports whether an announcement is a question that has given way to no other, as when its player is removed.
func (g *Game) isLapsedQuestion(a Announcement) bool {
	return (strings.HasPrefix(a.Words, asking.In(sim.English)) || strings.HasPrefix(a.Words, asking.In(sim.Chinese))) &&
		!slices.ContainsFunc(g.told, func(t told) bool { return t.question && t.kept == "" && t.phase == a.Phase })
}

// compare finds each line among the announcements: in either language, and under any names that the table has had. A line that
// is not among them is a change only if the game has been announced beyond it.
func (g *Game) compare() {
	left := map[Announcement]int{}
	reached := -1
	for _, a := range g.Announced {
		left[Announcement{a.Phase, clean(a.Words)}]++
		reached = max(reached, g.rank(a.Phase))
	}
	casts := g.casts()
	for i := range g.told {
		if line := &g.told[i]; line.Style != sim.Heading && len(left) > 0 {
			line.kept = takeKept(line, casts, left)
		}
	}
	changes := map[sim.Phase]*Change{}
	changeIn := func(phase sim.Phase) *Change {
		if changes[phase] == nil {
			changes[phase] = &Change{Phase: phase}
		}
		return changes[phase]
	}
	for _, a := range g.Announced {
		if a.Words = clean(a.Words); left[a] > 0 && !g.isLapsedQuestion(a) {
			left[a]--
			changeIn(a.Phase).Was = append(changeIn(a.Phase).Was, a.Words)
		}
	}
	names := g.namesByPhase()
	for _, line := range g.told {
		if line.Style != sim.Heading && line.kept == "" && (g.rank(line.phase) < reached || changes[line.phase] != nil) {
			changeIn(line.phase).Now = append(changeIn(line.phase).Now, line.words().Naming(names[line.phase]))
		}
	}
	order := slices.Clone(g.Phases)
	for _, a := range g.Announced {
		order = append(order, a.Phase)
	}
	for _, phase := range order {
		if change := changes[phase]; change != nil {
			g.Changes, changes[phase] = append(g.Changes, *change), nil
		}
	}
}

func takeKept(line *told, casts [][]string, left map[Announcement]int) (words string) {
	unnamed := line.words()
	for _, names := range casts {
		named := unnamed.Naming(names)
		for _, lang := range []sim.Lang{sim.Chinese, sim.English} {
			if a := (Announcement{line.phase, clean(named.In(lang))}); left[a] > 0 {
				left[a]--
				return a.Words
			}
		}
	}
	return ""
}

// casts returns the names by seat at the start, and after each replacement.
func (r Record) casts() [][]string {
	table := r.Players
	casts := [][]string{namesOf(table)}
	for _, e := range r.Entries {
		if table = renamed(table, &e); e.Verb == sim.Replace {
			casts = append(casts, namesOf(table))
		}
	}
	return casts
}

// IsKept reports whether all that the game has told is kept as announced, and nothing else.
func (g *Game) IsKept() bool {
	return g.Changes == nil && !slices.ContainsFunc(g.told, func(t told) bool { return t.kept == "" && t.Style != sim.Heading })
}

// Keep returns the record with all that the game has told, and nothing else, as announced. That accepts any changes.
func (g *Game) Keep(lang sim.Lang) Record {
	r, names := g.Record, g.namesByPhase()
	r.Entries, r.Announced = slices.Clone(r.Entries), nil
	for i := range r.Entries {
		r.Entries[i].live = false
	}
	for _, line := range g.told {
		if line.kept == "" {
			line.kept = clean(line.words().Naming(names[line.phase]).In(lang))
		}
		if line.Style != sim.Heading {
			r.Announced = append(r.Announced, Announcement{line.phase, line.kept})
		}
	}
	return r
}
