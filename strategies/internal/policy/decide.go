package policy

import (
	"math/bits"

	"github.com/bansha/bansha/sim"
)

// A Policy is one faction's weights in one setup, added up and ready to play.
type Policy struct {
	cells   []cell
	weights []weight   // the first lane of each
	sums    []factSums // of those, by row
	odds    *oddsTable
	tape    *tape // nil unless it is learning

	width  int                   // the most seats that it has picked among, which spares its loops a varying length
	scores [sim.MaxPlayers]score // scratch, as is the next
	upTo   [sim.MaxPlayers]uint32
}

func newPolicy(m *Model, cells []cell) *Policy {
	p := &Policy{cells: cells, weights: make([]weight, len(cells)), sums: make([]factSums, m.rows), odds: &playing}
	for i, c := range cells {
		p.weights[i] = weight(c.lane(0))
	}
	for _, d := range m.decisions {
		for s := range d.Situations {
			*p.sumsOf(d, s) = newFactSums(p.firstLane(d, s))
		}
	}
	return p
}

// Learns reports whether the policy is in training.
func (p *Policy) Learns() bool { return p.tape != nil }

// Luck tells a policy that learns of a part of this game's result that no choice of its own has earned.
func (p *Policy) Luck(wins float64) { p.tape.luck += float32(wins) }

func (p *Policy) row(d *decision, s Situation) []cell { return p.cells[d.row(s):][:len(d.cues)] }

func (p *Policy) firstLane(d *decision, s Situation) []weight {
	return p.weights[d.row(s):][:len(d.cues)]
}

func (p *Policy) sumsOf(d *decision, s Situation) *factSums { return &p.sums[d.firstRow+int(s)] }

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
	p.width = max(p.width, bits.Len64(uint64(seats)))
	scores, upTo := p.scores[:p.width], p.upTo[:p.width]
	scoreSeats(&p.scores, p.width, seats, p.firstLane(d, s), cues)
	choice := draw(upTo, p.odds.accumulate(upTo, scores, Options(seats)), r)
	if p.Learns() {
		p.tape.notePick(d, s, cues, scores, upTo, choice)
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
	return p.whether(d.decision, s, sim.Set[uint8](facts), r)
}

// whether makes the draw that choose would, with less work.
func (p *Policy) whether(d *decision, s Situation, facts sim.Set[uint8], r *sim.Rand) bool {
	if p.Learns() {
		return p.choose(d, s, 1<<0|1<<1, facts, r) == 1
	}
	yes := p.sumsOf(d, s).of(facts)
	best := larger(0, yes)
	no := p.odds.behindBy(best)
	return pointBelow(no+p.odds.behindBy(best-yes), r) >= no
}

func (p *Policy) choose(d *decision, s Situation, open Options, facts sim.Set[uint8], r *sim.Rand) Option {
	if !open.Several() {
		return open.First()
	}
	scores, upTo := p.scores[:lanesInCell], p.upTo[:lanesInCell]
	sumMenu(p.row(d, s), facts).only(spread[uint8(open)][0]).unpack((*[lanesInCell]score)(scores))
	choice := draw(upTo, p.odds.accumulate(upTo, scores, open), r)
	if p.Learns() {
		p.tape.noteChoice(d, s, facts, scores, upTo, choice)
	}
	return choice
}

// A Belief is the choice of a factor, such as how much likelier a killer is to say a thing than the town. It can be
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

// Factor returns a factor between e⁻⁸ and e⁸. If r is nil, it is the learned value.
func (d Belief[Fact]) Factor(p *Policy, s Situation, facts sim.Set[Fact], r *sim.Rand) float64 {
	factor, _ := p.factor(d.decision, s, sim.Set[uint8](facts), r)
	return factor
}

// Correct tells a policy that learns how much more often the factor applied to the truth than it expected.
func (d Belief[Fact]) Correct(p *Policy, s Situation, facts sim.Set[Fact], surprise float64) {
	p.tape.creditFacts(choice{row: d.row(s), facts: sim.Set[uint8](facts)}, []float32{float32(surprise), 0, 0})
}

// Try is Factor for a belief that has no truth to be corrected by, and is learned from wins.
func (d Belief[Fact]) Try(p *Policy, s Situation, facts sim.Set[Fact], r *sim.Rand) float64 {
	factor, deviations := p.factor(d.decision, s, sim.Set[uint8](facts), r)
	if p.Learns() {
		p.tape.noteBelief(d.decision, s, sim.Set[uint8](facts), deviations)
	}
	return factor
}

// beliefSpread is the standard deviation of the log of a factor.
const beliefSpread = 0.5

func (p *Policy) factor(d *decision, s Situation, facts sim.Set[uint8], r *sim.Rand) (factor float64, deviations float32) {
	const coins, deviation = 16, 2 // the heads among so many coins are close to normal
	var heads score
	if r != nil {
		heads = score(bits.OnesCount16(uint16(r.Uint64())) - coins/2)
	}
	log := p.sumsOf(d, s).of(facts) + heads*(beliefSpread*unit/deviation)
	if factor = float64(exact.behindBy(larger(log, -log))) / evenOdds; log > 0 {
		factor = 1 / factor
	}
	return factor, float32(heads) / deviation
}
