package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Position is how a game stands where its record ends.
type Position struct {
	Record // with any draws that it lacked
	sim.Standing
	Over    bool
	Outcome sim.Outcome // once it is over
	Phases  []sim.Phase // that have begun, from the deal
	Asks    []Ask       // none once it is over
	Ahead   []Entry     // that the game has not come to, since an answer before them is missing

	referee *referee
}

// Phase returns the one that the game is in, or ended in.
func (p *Position) Phase() sim.Phase { return p.Phases[len(p.Phases)-1] }

// Awaited returns the questions that the game waits for now.
func (p *Position) Awaited() []Ask {
	return slices.DeleteFunc(slices.Clone(p.Asks), func(a Ask) bool { return !a.Awaited() })
}

// Steps returns how many have begun. It grows each time that a wait ends, unless the game does too.
func (p *Position) Steps() int { return len(p.referee.steps) }

// Dealt reports whether every player has a role.
func (p *Position) Dealt() bool { return p.Over || !deals(p.Asks[0].Options[0].Verb) }

// Pending returns the incidents that have been entered, and have yet to take effect.
func (p *Position) Pending() (pending []Entry) {
	for _, i := range p.referee.pending {
		if e := p.referee.entries[i]; !p.Over && !p.referee.used[i] && e.Verb.Delay != (sim.Text{}) && p.Alive.Has(e.Seat) {
			pending = append(pending, e)
		}
	}
	return pending
}

// Days returns how many have begun.
func (p *Position) Days() (days int) {
	for _, phase := range p.Phases {
		if !phase.Night {
			days++
		}
	}
	return days
}

// Position plays the record, and draws nothing: a draw that it lacks is awaited.
func (r Record) Position() (*Position, error) { return r.position(r.newEngine(), false) }

func (r Record) position(engine sim.Follower, draws bool) (*Position, error) {
	referee := r.newReferee(engine, draws)
	p := &Position{Record: r, referee: referee}
	p.Outcome, p.Over = referee.play(engine.Play)
	p.Phases, p.Standing = referee.phases, engine.Standing()
	if !p.Over {
		p.Asks, p.Standing = referee.step().asks, referee.step().standing
	}
	var mistakes Mistakes
	for i := range r.Entries {
		switch e := &referee.entries[i]; {
		case referee.used[i] || len(mistakes) == MaxMistakes:
		case slices.Contains(p.Phases, e.Phase) && (!e.answers() || r.wasOvertaken(engine, i)):
		case !e.live && p.hasNotReached(e):
			p.Ahead = append(p.Ahead, *e)
		case !slices.Contains(p.Phases, e.Phase):
			mistakes = append(mistakes, Mistake{e.Line, sim.T("the game has no %s: it ended in %s", "本局没有%s：%s就结束了").With(e.Phase, p.Phase())})
		default:
			mistakes = append(mistakes, Mistake{e.Line, p.refusal(e).Naming(r.Names())})
		}
	}
	if len(mistakes) > 0 && len(r.Announced) > 0 && !slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.live }) {
		last := &mistakes[len(mistakes)-1]
		last.Cause = sim.T("%s\nIf you have corrected an earlier entry, change or delete the later ones that no longer fit.",
			"%s\n如果改过更早的记录，请把后面因此不成立的行也改掉或删去。").With(last.Cause)
	}
	p.Entries = slices.Clone(referee.entries)
	slices.SortStableFunc(p.Entries, func(a, b Entry) int { return p.rank(a.Phase) - p.rank(b.Phase) })
	return p, mistakes.orNil()
}

// rank puts phases in the order of play, and last those that have not begun.
func (p *Position) rank(phase sim.Phase) int {
	if i := slices.Index(p.Phases, phase); i >= 0 {
		return i
	}
	return len(p.Phases)
}

// hasNotReached reports whether an entry may yet be asked for.
func (p *Position) hasNotReached(e *Entry) bool {
	if p.Over || e.Phase != p.Phase() {
		return !p.Over && !slices.Contains(p.Phases, e.Phase)
	}
	put := func(a Ask) bool {
		return !a.Held && (e.Seat == a.Seat || a.Step != "") && e.meaningIn(&a.Question) != nil
	}
	held := func(a Ask) bool { return a.Held && a.Seat == e.Seat }
	return e.role() < 0 && (slices.ContainsFunc(p.Asks, held) || !slices.ContainsFunc(p.asksIn(e.Phase), put))
}

func (p *Position) asksIn(phase sim.Phase) (asks []Ask) {
	for _, step := range p.referee.steps {
		if step.phase == phase {
			asks = append(asks, step.asks...)
		}
	}
	return asks
}

// wasOvertaken reports whether an entry that does not count did so when it was made: a vote for a player who was then removed, say.
func (r Record) wasOvertaken(engine sim.Follower, place int) bool {
	phase, later := r.Entries[place].Phase, r.Entries[place+1:]
	if !slices.ContainsFunc(later, func(e Entry) bool { return e.Phase == phase }) {
		return false
	}
	r.Entries = r.Entries[:place+1]
	then := r.newReferee(engine, false)
	then.play(engine.Play)
	return then.used[place]
}
