package policy

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// A tape records one policy's choices. When a game ends it credits each with the result, by the rule of REINFORCE.
type tape struct {
	faction     sim.Faction
	traits      Traits
	temperature float32

	// This game's choices. Their slopes and cues lie end to end.
	choices []choice
	slopes  []slope
	cues    []sim.Seats
	luck    float32

	gradient [][lanesInCell - 1]float32 // by cell and lane
	visits   []results                  // after a choice, by the first cell of its row
	games    results
}

// results adds up some games' wins, less their luck.
type results struct{ wins, games float32 }

func (r *results) add(wins float32) { r.wins, r.games = r.wins+wins, r.games+1 }

type choice struct {
	row           int
	options, cues int            // how many it has on the tape; only a pick has cues
	facts         sim.Set[uint8] // only a menu or a belief has any
}

// A slope is how one option's score moves the log of the chance of what was chosen, and the divergence from the prior.
type slope struct{ chosen, divergence float32 }

func newTape(s *Student, faction sim.Faction, traits Traits) *tape {
	cells := s.Weights.model.cells
	return &tape{faction: faction, traits: traits, temperature: s.Temperature,
		gradient: make([][lanesInCell - 1]float32, cells), visits: make([]results, cells)}
}

func (t *tape) noteSlopes(scores, prior []score, upTo []uint32, chosen Option) {
	first, each := len(t.slopes), 1/float32(upTo[len(upTo)-1])
	var before uint32
	var meanGap float32
	best := score(math.MinInt32)
	for i, sum := range upTo {
		if sum > before {
			best, before = max(best, scores[i]), sum
		}
	}
	before = 0
	for i, sum := range upTo {
		// An option that sank without limit could not come back in time when it began to pay.
		const buoyancy = 25
		sunk := max(0, best-scores[i]-(explored+1)*unit)
		chance, gap := float32(sum-before)*each, float32(scores[i]-prior[i]-buoyancy*sunk)/unit
		t.slopes = append(t.slopes, slope{-chance, gap})
		before, meanGap = sum, meanGap+float32(chance*gap)
	}
	slopes := t.slopes[first:]
	for i, s := range slopes {
		slopes[i].divergence = -s.chosen * (s.divergence - meanGap)
	}
	slopes[chosen].chosen++
}

func (t *tape) notePick(d *decision, s Situation, cues []sim.Seats, scores []score, upTo []uint32, chosen Option) {
	var prior [sim.MaxPlayers]score
	for cue := range d.assumed.All() {
		for seat := range cues[cue].All() {
			prior[seat] += d.prior[cue].lane(0)
		}
	}
	t.noteSlopes(scores, prior[:], upTo, chosen)
	t.cues = append(t.cues, cues[:len(d.cues)]...)
	t.choices = append(t.choices, choice{row: d.row(s), options: len(scores), cues: len(d.cues)})
}

func (t *tape) noteChoice(d *decision, s Situation, facts sim.Set[uint8], scores []score, upTo []uint32, chosen Option) {
	var prior [lanesInCell]score
	sumMenu(d.prior, facts&d.assumed).unpack(&prior)
	t.noteSlopes(scores, prior[:], upTo, chosen)
	t.choices = append(t.choices, choice{row: d.row(s), options: lanesInCell, facts: facts})
}

// noteBelief records a factor that was drawn so many standard deviations above its learned value. It goes on the tape
// as a menu's second option would.
func (t *tape) noteBelief(d *decision, s Situation, facts sim.Set[uint8], deviations float32) {
	t.slopes = append(t.slopes, slope{}, slope{chosen: deviations / beliefSpread}, slope{}, slope{})
	t.choices = append(t.choices, choice{row: d.row(s), options: lanesInCell, facts: facts})
}

func (t *tape) finish(outcome sim.Outcome) {
	wins := -t.luck
	if outcome.Winner == t.faction {
		wins++
	}
	slopes, cues := t.slopes, t.cues
	var credit [sim.MaxPlayers]float32
	for _, c := range t.choices {
		advantage := wins - t.expected(c.row)
		for i, s := range slopes[:c.options] {
			credit[i] = float32(advantage*s.chosen) - float32(t.temperature*s.divergence)
		}
		t.creditFacts(c, credit[1:lanesInCell])
		t.creditCues(c.row, cues[:c.cues], credit[:c.options])
		slopes, cues = slopes[c.options:], cues[c.cues:]
	}
	for _, c := range t.choices {
		t.visits[c.row].add(wins)
	}
	t.games.add(wins)
	t.choices, t.slopes, t.cues, t.luck = t.choices[:0], t.slopes[:0], t.cues[:0], 0
}

// expected returns the chance of a win after a choice in the row, by the games so far. A row that was seldom reached
// borrows from the rest.
func (t *tape) expected(row int) float32 {
	const borrowed = 20
	overall, v := (t.games.wins+0.5)/(t.games.games+1), t.visits[row]
	return (v.wins + float32(borrowed*overall)) / (v.games + borrowed)
}

func (t *tape) creditFacts(c choice, credit []float32) {
	for facts := c.facts; facts != 0; facts = facts.Rest() {
		g := &t.gradient[c.row+int(facts.First())]
		g[0], g[1], g[2] = g[0]+credit[0], g[1]+credit[1], g[2]+credit[2]
	}
}

// creditCues gives each cue the credit of the seats for which it holds, by a table of every subset of four seats.
func (t *tape) creditCues(row int, cues []sim.Seats, credit []float32) {
	gradient := t.gradient[row:][:len(cues)]
	for first := 0; len(cues) > 0 && first < len(credit); first += batch {
		var subsets [batch / lanesInCell][1 << lanesInCell]float32
		for seat, each := range credit[first:min(first+batch, len(credit))] {
			table, lane := &subsets[seat/lanesInCell], seat%lanesInCell
			for set := range 1 << lane {
				table[set|1<<lane] = table[set] + each
			}
		}
		open := sim.FirstSeats(len(credit))
		for cue, set := range cues {
			set = set & open >> (uint(first) % sim.MaxPlayers)
			gradient[cue][0] += subsets[0][set&15] + subsets[1][set>>4&15] + subsets[2][set>>8&15] + subsets[3][set>>12&15]
		}
	}
}

// slope returns the gradient of a weight in one situation.
func (t *tape) slope(a address, s Situation) float32 { return t.gradient[a.row(s)+a.cue][a.lane] }

// addGradient adds how each weight moves the number of wins, less the price of diverging from the prior.
func (t *tape) addGradient(m *Model, gradient []float32) {
	for a := range m.addresses(t.faction) {
		var common float32
		for s := range a.Situations {
			slope := t.slope(a, s)
			gradient[a.situated+int(s)] += slope
			common += slope
		}
		gradient[a.first] += common
		for trait := range t.traits.All() {
			gradient[a.first+1+int(trait)] += common
		}
	}
}
