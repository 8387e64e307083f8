package posterior

import "github.com/bansha/bansha/sim"

// Looks is the table's impressions, as worlds are reckoned with them. They bear on every seat, so to weigh them as clues
// would name the whole crowd. Instead the weights leave them out, and they are multiplied in whenever odds are read off.
type Looks struct {
	odds    [sim.MaxPlayers + 1]float64 // the last is NoSeat's, which spares a branch
	spread  Spread
	byCrowd [sim.MaxPlayers]float64 // scratch, by the number of killers in the crowd, as are the next
	each    [sim.MaxPlayers]float64
	hidden  [sim.MaxPlayers]float64
}

// See takes in the impressions so far.
func (l *Looks) See(impressions *sim.Impressions, players int) {
	for seat := range players {
		l.odds[seat] = float64(impressions[seat])
	}
	l.odds[sim.NoSeat] = 1
}

// of returns the factor on a world for its named killers, who are at most so many.
func (l *Looks) of(killers sim.Seats, most int) float64 {
	factor := 1.0
	for ; most > 0; killers, most = killers.Rest(), most-1 {
		factor *= l.odds[killers.First()]
	}
	return factor
}

// crowdFactors returns the factor on a world by how many killers are in its crowd, if none of them is among the town.
func (l *Looks) crowdFactors(w *Worlds, town sim.Seats) []float64 {
	ways := l.spread.Ways(w.crowd&^town, (*[sim.MaxPlayers]float64)(l.odds[:]), w.killers)
	crowd, each := w.crowd.Len(), 1.0
	for k := range ways {
		l.each[k], l.byCrowd[k] = each, ways[k]*each // each set of k seats has an equal part of a world's weight
		each *= float64(k+1) / float64(max(1, crowd-k))
	}
	return l.byCrowd[:len(ways)]
}

// reckon is [Worlds.ReckonGiven] at a table with reads.
func (l *Looks) reckon(w *Worlds, odds *Odds, town sim.Seats) (possible bool) {
	var mass [sim.MaxPlayers + 1]float64
	factors, hidden := l.crowdFactors(w, town), l.hidden[:w.killers+1]
	clear(hidden)
	for _, world := range w.worlds {
		unnamed := w.killers - world.killers.Len()
		weight := float64(world.weight * l.of(world.killers, w.killers) * float64(1-isAny(world.killers&town)))
		hidden[unnamed] += weight
		credit(&mass, world.killers, w.killers, float64(weight*factors[unnamed]))
	}
	for k := range hidden {
		hidden[k] *= l.each[k]
	}
	total := l.spread.Share(hidden, mass[:])
	if total <= negligible {
		return false
	}
	scale := 1 / total
	for seat := range odds.upTo(w.table) {
		odds[seat] = float32(mass[seat] * scale)
	}
	return true
}

// mean is [Worlds.Mean] at a table with reads.
func (l *Looks) mean(w *Worlds, f func(killers sim.Seats) float64) float64 {
	factors, sum, total := l.crowdFactors(w, 0), 0.0, 0.0
	for _, world := range w.worlds {
		weight := float64(world.weight * l.of(world.killers, w.killers) * factors[w.killers-world.killers.Len()])
		sum, total = sum+float64(weight*f(world.killers)), total+weight
	}
	return sum / total
}
