package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A ledger hands out a record's entries as an engine asks for them. The referee and the sequel are built on it.
type ledger struct {
	entries []Entry
	places  map[sim.Phase][]int // of each phase's entries
	used    []bool

	phase   sim.Phase
	answers []int // the places of this phase's
	pending []int // of the incidents and claims so far that are still to take effect
}

func newLedger(entries []Entry) ledger {
	l := ledger{entries: entries, places: map[sim.Phase][]int{}, used: make([]bool, len(entries))}
	for i, e := range entries {
		l.places[e.Phase] = append(l.places[e.Phase], i)
	}
	return l
}

func (l *ledger) begin(phase sim.Phase) {
	if phase == sim.TheDeal {
		clear(l.used)
		l.pending = l.pending[:0]
	}
	l.phase, l.answers = phase, l.answers[:0]
	l.pending = slices.DeleteFunc(l.pending, func(i int) bool { return l.used[i] || l.entries[i].Verb == sim.Absent })
	for _, i := range l.places[phase] {
		if l.entries[i].answers() {
			l.answers = append(l.answers, i)
		} else {
			l.pending = append(l.pending, i)
		}
	}
}

// answer returns the question's last answer, or nil if there is none or that is illegal. It tells use of each legal one.
func (l *ledger) answer(q *sim.Question, use func(place int, verb *sim.Verb)) (deeds []sim.Deed) {
	for _, i := range l.answers {
		e := &l.entries[i]
		if e.Seat != q.Seat && !q.Or.Has(e.Seat) || l.used[i] {
			continue
		}
		verb := e.meaningIn(q)
		if verb == nil {
			continue
		}
		deeds = slices.DeleteFunc(deeds, func(d sim.Deed) bool { return !q.Several || d.Verb == verb || d.Verb.Passes || verb.Passes })
		if deed := (sim.Deed{Seat: e.Seat, Verb: verb, Target: e.Target}); q.Allows(deed) {
			deeds, l.used[i] = append(deeds, deed), true
			use(i, verb)
		}
	}
	switch {
	case len(deeds) > 0:
		return deeds
	case q.Or == 0 && q.Pass() != nil && l.isLeaving(q.Seat):
		return []sim.Deed{{Seat: q.Seat, Verb: q.Pass(), Target: sim.NoSeat}}
	}
	return nil
}

// meaningIn returns the question's verb that the entry's word stands for: its own, or else the only one that it may mean.
func (e *Entry) meaningIn(q *sim.Question) (verb *sim.Verb) {
	if e.exact || e.readings == nil {
		option, _ := q.Option(e.Verb)
		return option.Verb
	}
	for _, reading := range e.readings {
		if option, found := q.Option(reading); found && verb != nil {
			return nil
		} else if found {
			verb = option.Verb
		}
	}
	return verb
}

// isLeaving reports whether the player is to be removed as the phase ends, so that nobody need wait for them.
func (l *ledger) isLeaving(seat sim.Seat) bool {
	return slices.ContainsFunc(l.pending, func(i int) bool { return l.entries[i].Verb == sim.Remove && l.entries[i].Seat == seat && !l.used[i] })
}

// befell takes one such incident for each of the seats that has any waiting.
func (l *ledger) befell(verb *sim.Verb, among sim.Seats, opening bool) (seats sim.Seats) {
	for _, i := range l.pending {
		e := &l.entries[i]
		if e.Verb == verb && !l.used[i] && (among &^ seats).Has(e.Seat) && !(opening && e.Late && e.Phase == l.phase) {
			seats, l.used[i] = seats.With(e.Seat), true
		}
	}
	return seats
}

// claims takes those of earlier phases, and those of this one whose speakers have the floor or are known to have had it.
func (l *ledger) claims(speakers sim.Seats, lastWords bool) (claims []sim.Deed) {
	for _, i := range l.pending {
		e := &l.entries[i]
		due := e.Phase != l.phase || !e.Late && !lastWords && speakers == 0 || speakers.Has(e.Seat) && (lastWords || !e.Late)
		if e.Verb.Kind == sim.Claim && !l.used[i] && due {
			claims, l.used[i] = append(claims, e.Deed), true
		}
	}
	return claims
}

// dealt fills in who holds each role by the entries, as far as any deal has the cards, and returns the places of the deals that do.
func (l *ledger) dealt(all [][]int, holders []sim.Seats) (fitting []int) {
	clear(holders)
	for deal := range all {
		fitting = append(fitting, deal)
	}
	var last [sim.MaxPlayers]int
	cards := slices.DeleteFunc(slices.Clone(l.answers), func(i int) bool { return l.entries[i].role() < 0 })
	for _, i := range cards {
		last[l.entries[i].Seat] = i
	}
	for _, i := range cards {
		seat, role := l.entries[i].Seat, l.entries[i].role()
		left := slices.DeleteFunc(slices.Clone(fitting), func(deal int) bool { return holders[role].Len() == all[deal][role] })
		if l.used[i] = last[seat] != i || len(left) > 0; last[seat] == i && l.used[i] {
			fitting, holders[role] = left, holders[role].With(seat)
		}
	}
	return fitting
}

// role returns the one that the entry deals, or -1.
func (e *Entry) role() int {
	if i := slices.IndexFunc(e.readings, deals); i >= 0 {
		return int(e.readings[i].Code)
	} else if deals(e.Verb) {
		return int(e.Verb.Code)
	}
	return -1
}
