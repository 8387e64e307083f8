package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// OddsGames is enough for odds, whose other doubts are greater than the point or so of luck that it leaves.
const OddsGames = 10_000

// A Supposition is a position whose odds are asked for.
type Supposition struct {
	*Position
	After   *sim.Phase // the phase that has just ended, if it is an earlier moment
	Removed sim.Seat   // by supposition; NoSeat if nobody is

	supposed *Position // with that player removed, which may end the phase or the game
}

// Suppose returns the position now, or as a phase ended, with the named player removed unless the name is empty.
func (p *Position) Suppose(after *sim.Phase, without string) (a Supposition, err error) {
	a = Supposition{Position: p, After: after, Removed: sim.NoSeat}
	if !p.Dealt() {
		return a, sim.T("there are no odds before the roles are dealt", "身份还没有发完，算不了胜率")
	}
	if after != nil {
		a.Position, err = p.after(*after)
	}
	if err != nil || without == "" {
		return a, err
	}
	if a.Removed, err = p.NewReader().Seat(without); err != nil {
		return a, err
	}
	a.supposed, err = a.removing(a.Removed)
	return a, err
}

// Jobs returns the job with the bots playing on from the position: first without the removed player, if any, then as it stands.
func (a Supposition) Jobs(job sim.Job) []sim.Job {
	if a.supposed == nil {
		return []sim.Job{a.sequel(job)}
	}
	return []sim.Job{a.supposed.sequel(job), a.sequel(job)}
}

// sequel returns the job with the bots playing on from the position. Each knows what its seat was told, and what was voted and
// claimed in public. If the game is over, they all end as it did.
func (p *Position) sequel(job sim.Job) sim.Job {
	var entries []Entry
	settled := 0 // answers of the last phase, in steps that are over
	for i, e := range p.referee.entries {
		open := slices.IndexFunc(p.Asks, func(a Ask) bool {
			return e.Phase == p.Phase() && a.Or.With(a.Seat).Has(e.Seat) && e.meaningIn(&a.Question) != nil
		})
		switch {
		case open >= 0 && p.Asks[open].Public: // a vote may still change, and the bots have yet to talk
		case p.referee.used[i] && open < 0 && e.Phase == p.Phase() && e.Verb.Kind == sim.Act:
			entries, settled = append(entries, e), settled+1
		case p.referee.used[i] || !e.answers() && slices.Contains(p.Phases, e.Phase):
			entries = append(entries, e)
		}
	}
	job.Script = func() sim.Script {
		return &sequel{ledger: newLedger(entries), last: p.Phase(), over: p.Over, settled: settled}
	}
	return job
}

// A sequel is the script that follows a record, and then leaves the game to the bots.
type sequel struct {
	ledger
	last    sim.Phase // of the record
	over    bool
	settled int // its answers in that phase, but for those of the open step

	reached bool // the last phase has begun
	toCome  int  // of those answers
}

func (s *sequel) Begin(phase sim.Phase) {
	s.begin(phase)
	s.reached, s.toCome = phase == s.last || s.reached && phase != sim.TheDeal, 0
	if phase == s.last {
		s.toCome = s.settled
	}
}

// isPast reports whether the record goes on from here, so that what it does not have did not happen.
func (s *sequel) isPast() bool { return !s.reached || s.toCome > 0 || s.over }

func (s *sequel) Deal(all [][]int, _ int, holders []sim.Seats) int { return s.dealt(all, holders)[0] }

func (s *sequel) Answer(q *sim.Question) []sim.Deed {
	deeds := s.answer(q, func(_ int, verb *sim.Verb) {
		if verb.Kind == sim.Act {
			s.toCome--
		}
	})
	if deeds == nil && q.Silence == sim.Waives && s.isPast() {
		return []sim.Deed{}
	}
	return deeds
}

func (s *sequel) Note(...sim.Deed) {}

func (s *sequel) Befell(verb *sim.Verb, among, drawn sim.Seats, opening bool) sim.Seats {
	if s.isPast() {
		drawn = 0
	}
	return drawn | s.befell(verb, among, opening)
}

func (s *sequel) Claims(speakers sim.Seats, lastWords bool) ([]sim.Deed, sim.Talk) {
	if s.isPast() {
		return s.claims(speakers, lastWords), sim.TalkOver
	}
	return s.claims(speakers, lastWords), sim.TalkOpen
}

// after returns the position as a phase ended, before anything of the next was known.
func (p *Position) after(phase sim.Phase) (*Position, error) {
	end := slices.Index(p.Phases, phase)
	if end < 0 || phase == p.Phase() && !p.Over {
		return nil, sim.T("%s has not ended in this game, which has come to %s", "本局的%s还没有结束，目前进行到%s").With(phase, p.Phase())
	}
	return p.without(func(e Entry) bool { return p.rank(e.Phase) > end }).position(p.referee.engine, false)
}

// removing returns the position with the player removed by the host.
func (p *Position) removing(seat sim.Seat) (*Position, error) {
	if p.Over {
		return nil, sim.T("the game is over; ask of an earlier moment", "本局已经结束；请选更早的时刻")
	}
	e := Entry{Phase: p.Phase(), Deed: sim.Deed{Seat: seat, Verb: sim.Remove, Target: sim.NoSeat}}
	if err := p.settle(&e); err != nil {
		return nil, err
	}
	return p.without(func(other Entry) bool { return p.rank(other.Phase) == len(p.Phases) }).with(e).position(p.referee.engine, false)
}
