package policy

import "github.com/bansha/bansha/sim"

// A tape records one policy's choices, and sums what REINFORCE needs of them: how each weight moves the log of the
// chance of what was chosen, over all games and over those that were won.
type tape struct {
	faction sim.Faction
	traits  Traits

	slopes []slope // of this game
	rows   []int   // likewise, one for each choice

	sums   [][lanesInCell - 1]sums // by cell and lane
	visits []sim.Share             // the wins after a choice, by the first cell of its row
	games  sim.Share
}

type slope struct {
	sums *sums
	by   float32
}

type sums struct {
	all, won float32
	drift    float32 // the slope of the policy's divergence from its prior
}

func newTape(m *Model, faction sim.Faction, traits Traits) *tape {
	return &tape{faction: faction, traits: traits, sums: make([][lanesInCell - 1]sums, m.cells), visits: make([]sim.Share, m.cells)}
}

// optionSlopes is how each option's score moves the log of the chance of the choice, and the divergence.
type optionSlopes [sim.MaxPlayers]struct{ choice, drift float32 }

func (o *optionSlopes) fill(learned, prior *scores, open Options, choice Option) {
	best, total, meanGap := learned.best(open), float32(0), float32(0)
	for option := range open.All() {
		odds := float32(exploring.behindBy(best - learned.of(option)))
		gap := float32(learned.of(option)-prior.of(option)) / unit
		o[option].choice, o[option].drift = odds, gap
		total, meanGap = total+odds, meanGap+odds*gap
	}
	meanGap /= total
	for option := range open.All() {
		chance := o[option].choice / total
		o[option].choice, o[option].drift = -chance, chance*(o[option].drift-meanGap)
	}
	o[choice].choice++
}

func (t *tape) note(cell, lane int, choice, drift float32) {
	s := &t.sums[cell][lane]
	s.drift += drift
	t.slopes = append(t.slopes, slope{s, choice})
}

func (t *tape) notePick(d *decision, s Situation, seats sim.Seats, cues []sim.Seats, learned *scores, choice Option) {
	var prior scores
	var slopes optionSlopes
	prior.addSeats(seats, d.prior, cues)
	slopes.fill(learned, &prior, Options(seats), choice)
	row := d.row(s)
	t.rows = append(t.rows, row)
	for cue, set := range cues[:len(d.cues)] {
		if set &= seats; set == 0 || set == seats { // it favours nobody
			continue
		}
		var choice, drift float32
		for ; set != 0; set = set.Rest() {
			slope := slopes[set.First()]
			choice, drift = choice+slope.choice, drift+slope.drift
		}
		t.note(row+cue, 0, choice, drift)
	}
}

func (t *tape) noteChoice(d *decision, s Situation, open Options, facts sim.Set[uint8], learned *scores, choice Option) {
	var slopes optionSlopes
	prior := menuScores(d.prior, facts)
	slopes.fill(learned, &prior, open, choice)
	row := d.row(s)
	t.rows = append(t.rows, row)
	for option := range open.Without(0).All() {
		for fact := range facts.All() {
			t.note(row+int(fact), int(option-1), slopes[option].choice, slopes[option].drift)
		}
	}
}

// noteBelief records a factor that was drawn so many standard deviations above its learned value.
func (t *tape) noteBelief(d *decision, s Situation, facts sim.Set[uint8], deviations float32) {
	row := d.row(s)
	t.rows = append(t.rows, row)
	for fact := range facts.All() {
		t.note(row+int(fact), 0, deviations/beliefSpread, 0)
	}
}

func (t *tape) finish(outcome sim.Outcome) {
	var wins int64
	if outcome.Winner == t.faction {
		wins = 1
	}
	for _, s := range t.slopes {
		s.sums.all += s.by
		s.sums.won += s.by * float32(wins)
	}
	for _, row := range t.rows {
		t.visits[row].Count += wins
		t.visits[row].Of++
	}
	t.games.Count += wins
	t.games.Of++
	t.slopes, t.rows = t.slopes[:0], t.rows[:0]
}

// baseline returns the chance of a win after a choice in the row. A row that was seldom reached borrows from the rest.
func (t *tape) baseline(row int) float32 {
	const borrowed = 10
	v := t.visits[row]
	return (float32(v.Count) + borrowed*float32(t.games.Rate())) / float32(v.Of+borrowed)
}

// addGradient adds how each weight moves the number of wins, less the price of diverging from the prior.
func (t *tape) addGradient(m *Model, gradient []float32, temperature float32) {
	for a := range m.addresses(t.faction) {
		var common float32
		for s := range a.Situations {
			if row := a.row(s); t.visits[row].Of > 0 {
				sums := t.sums[row+a.cue][a.lane]
				slope := sums.won - t.baseline(row)*sums.all - temperature*sums.drift
				gradient[a.situated+int(s)] += slope
				common += slope
			}
		}
		gradient[a.first] += common
		for trait := range t.traits.All() {
			gradient[a.first+1+int(trait)] += common
		}
	}
}
