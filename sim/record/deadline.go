package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// Deadline ends the wait. Whoever still owes the day's vote, or an order that cannot be declined, is absent from the phase, unless
// they have answered something in it. Any other question is passed, or drawn if it cannot be. So one who merely has no use for an
// ability is still asked whatever comes later that night.
func (r Record) Deadline() (*Game, error) {
	p, err := r.ongoing()
	if err != nil {
		return nil, err
	}
	if p.Awaited()[0].IsDraw() {
		return p.drawForTheHost()
	}
	// A team's order passes to its next member as each is found absent, and so may come up again.
	var entries []Entry
	for now := p; ; {
		due := slices.DeleteFunc(now.Awaited(), func(a Ask) bool { return now != p && !p.couldAsk(&a) })
		if now.Over || now.Phase() != p.Phase() || len(due) == 0 {
			return p.add(entries)
		}
		for _, deed := range now.unanswered(due) {
			entries = append(entries, Entry{Phase: p.Phase(), Deed: deed, Joined: entries != nil})
		}
		if now, err = p.with(entries...).position(p.referee.engine, false); err != nil {
			return nil, err
		}
	}
}

// drawForTheHost makes the draws that are due now, as one lot of entries.
func (p *Position) drawForTheHost() (*Game, error) {
	g, err := p.Record.referee(true)
	if err == nil {
		g.Entries[len(p.Entries)-len(p.Ahead)].Joined = false
	}
	return g, err
}

// couldAsk reports whether a question of the same kind is awaited in the position's step, and this player's is not held back.
func (p *Position) couldAsk(a *Ask) bool {
	alike := func(other Ask) bool { return other.Step != "" && other.Options[0].Verb.Key == a.Options[0].Verb.Key }
	return slices.ContainsFunc(p.Awaited(), alike) && !slices.ContainsFunc(p.Asks, func(other Ask) bool { return other.Seat == a.Seat && other.Held && alike(other) })
}

// AwaitsMoreThan reports whether the game has come to a question that could not be put at an earlier position, or to its end.
func (p *Position) AwaitsMoreThan(earlier *Position) bool {
	return p.Over || p.Steps() != earlier.Steps() || slices.ContainsFunc(p.Awaited(), func(a Ask) bool { return !earlier.couldAsk(&a) })
}

// unanswered returns what comes of questions that got no answer.
func (p *Position) unanswered(asks []Ask) (deeds []sim.Deed) {
	var absent sim.Seats
	for _, ask := range asks {
		if ask.Silence == sim.Misses && !p.has(p.Phase(), ask.Seat, func(v *sim.Verb) bool { return v.Kind == sim.Act }) {
			absent = absent.With(ask.Seat)
		}
	}
	for seat := range absent.All() {
		deeds = append(deeds, sim.Deed{Seat: seat, Verb: sim.Absent, Target: sim.NoSeat})
	}
	for _, ask := range asks {
		if dice := sim.NewRand(p.Dice + uint64(len(p.Phases))<<8 + uint64(ask.Seat)); !absent.Has(ask.Seat) {
			deeds = append(deeds, standIn(&ask.Question, &dice))
		}
	}
	return deeds
}
