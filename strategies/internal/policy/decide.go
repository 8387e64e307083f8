package policy

import (
	"math"
	"math/bits"

	"github.com/bansha/bansha/sim"
)

// A Policy is one faction's weights in one setup, added up and ready to play.
type Policy struct {
	cells []cell
	odds  *oddsTable
	tape  *tape // nil unless it is learning
}

func (p *Policy) row(d *decision, s Situation) []cell { return p.cells[d.row(s):][:len(d.cues)] }

// A Pick is the choice of a seat. Each of its cues is a set of seats.
type Pick[Cue Name] struct{ *decision }

// NewPick adds a pick to the model, with the cues below end.
func NewPick[Cue Name](m *Model, spec Spec, end Cue) Pick[Cue] {
	return Pick[Cue]{m.add(spec, namesBelow(end), []string{"seat"})}
}

// Toward returns a lean to the seats that have the cue, by so much in log odds.
func (d Pick[Cue]) Toward(cue Cue, logOdds float64) Lean {
	return Lean{decision: d.decision, cue: uint8(cue), weights: cell(toScore(logOdds))}
}

// Among returns one of the seats, or NoSeat if there is none. The cues are indexed by Cue.
func (d Pick[Cue]) Among(p *Policy, s Situation, seats sim.Seats, cues []sim.Seats, r *sim.Rand) sim.Seat {
	return p.pick(d.decision, s, seats, cues, r)
}

func (p *Policy) pick(d *decision, s Situation, seats sim.Seats, cues []sim.Seats, r *sim.Rand) sim.Seat {
	if !seats.Several() {
		return seats.First()
	}
	var all scores
	all.addSeats(seats, p.row(d, s), cues)
	choice := p.odds.draw(&all, Options(seats), r)
	if p.tape != nil {
		p.tape.notePick(d, s, seats, cues, &all, choice)
	}
	return sim.Seat(choice)
}

// An Option is a place in a menu.
type Option = uint8

// Options is a set of options.
type Options = sim.Set[Option]

// A Menu is the choice of one of up to four options. Each of its cues is a fact, which holds or does not.
type Menu[Fact Name] struct{ *decision }

// NewMenu adds a menu to the model, with the facts below end. Option 0 is to do nothing, and the others are named.
func NewMenu[Fact Name](m *Model, spec Spec, end Fact, options ...string) Menu[Fact] {
	return Menu[Fact]{m.add(spec, namesBelow(end), options)}
}

// Toward returns a lean to an option other than the first, by so much in log odds, whenever the fact holds.
func (d Menu[Fact]) Toward(option Option, fact Fact, logOdds float64) Lean {
	return Lean{decision: d.decision, cue: uint8(fact), weights: inLane(int(option-1), toScore(logOdds))}
}

// Choose returns one of the open options, of which there must be one.
func (d Menu[Fact]) Choose(p *Policy, s Situation, open Options, facts sim.Set[Fact], r *sim.Rand) Option {
	return p.choose(d.decision, s, open, sim.Set[uint8](facts), r)
}

// Whether is Choose for a menu of two, and reports whether it chose the second.
func (d Menu[Fact]) Whether(p *Policy, s Situation, facts sim.Set[Fact], r *sim.Rand) bool {
	return p.choose(d.decision, s, 1<<0|1<<1, sim.Set[uint8](facts), r) == 1
}

func (p *Policy) choose(d *decision, s Situation, open Options, facts sim.Set[uint8], r *sim.Rand) Option {
	if !open.Several() {
		return open.First()
	}
	all := menuScores(p.row(d, s), facts)
	choice := p.odds.draw(&all, open, r)
	if p.tape != nil {
		p.tape.noteChoice(d, s, open, facts, &all, choice)
	}
	return choice
}

func menuScores(row []cell, facts sim.Set[uint8]) scores {
	return scores{sumCells(row, facts) << laneBits} // which leaves the first option at 0
}

// A Belief is the choice of a factor, such as how much likelier a killer is to say a thing than the town. It is
// drawn around its learned value, so that no opponent can count on where a line falls.
type Belief[Fact Name] struct{ *decision }

// NewBelief adds a belief to the model, with the facts below end.
func NewBelief[Fact Name](m *Model, spec Spec, end Fact) Belief[Fact] {
	return Belief[Fact]{m.add(spec, namesBelow(end), []string{"factor"})}
}

// Toward returns a lean that adds so much to the log of the factor, whenever the fact holds.
func (d Belief[Fact]) Toward(fact Fact, log float64) Lean {
	return Lean{decision: d.decision, cue: uint8(fact), weights: cell(toScore(log))}
}

// Factor returns a factor between e⁻⁸ and e⁸.
func (d Belief[Fact]) Factor(p *Policy, s Situation, facts sim.Set[Fact], r *sim.Rand) float64 {
	return p.factor(d.decision, s, sim.Set[uint8](facts), r)
}

// beliefSpread is the standard deviation of the log of a factor.
const beliefSpread = 0.5

func (p *Policy) factor(d *decision, s Situation, facts sim.Set[uint8], r *sim.Rand) float64 {
	const coins, deviation = 16, 2 // the heads among so many coins are close to normal
	heads := score(bits.OnesCount16(uint16(r.Uint64())) - coins/2)
	if p.tape != nil {
		p.tape.noteBelief(d, s, facts, float32(heads)/deviation)
	}
	log := sumCells(p.row(d, s), facts).lane(0) + heads*(beliefSpread*unit/deviation)
	if log < 0 {
		return float64(exact.behindBy(-log)) / evenOdds
	}
	return evenOdds / float64(exact.behindBy(log))
}

// An oddsTable gives an option's odds by how far its score is behind the best.
type oddsTable [8 * unit]uint32

const evenOdds = 1 << 30

func newOddsTable(odds func(behind float64) float64) (t oddsTable) {
	for i := range t {
		t[i] = uint32(math.Round(evenOdds * odds(float64(i)/unit)))
	}
	return t
}

var (
	exact = newOddsTable(func(behind float64) float64 { return math.Exp(-behind) })
	// In play, an option that is far behind is a blunder, and is never taken.
	playing = newOddsTable(func(behind float64) float64 {
		if behind > 4.5 {
			return 0
		}
		return math.Exp(-behind)
	})
	// In training every option is tried now and then, so that it is noticed if it comes to pay.
	exploring = newOddsTable(func(behind float64) float64 { return math.Exp(-min(behind, 6)) })
)

func (t *oddsTable) behindBy(gap score) uint64 { return uint64(t[min(gap, score(len(t)-1))]) }

func (s *scores) best(open Options) score {
	best := score(math.MinInt32)
	for ; open != 0; open = open.Rest() {
		best = max(best, s.of(open.First()))
	}
	return best
}

func (t *oddsTable) draw(s *scores, open Options, r *sim.Rand) Option {
	best, total := s.best(open), uint64(0)
	for rest := open; rest != 0; rest = rest.Rest() {
		total += t.behindBy(best - s.of(rest.First()))
	}
	point, _ := bits.Mul64(r.Uint64(), total)
	for ; ; open = open.Rest() {
		odds := t.behindBy(best - s.of(open.First()))
		if point < odds {
			return open.First()
		}
		point -= odds
	}
}
