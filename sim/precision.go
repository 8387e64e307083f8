package sim

import "math"

// MinPrecision is the finest margin that [MaxGames] games are sure to reach.
const MinPrecision = 1e-6

// Precision returns the [Job.Need] that plays until every win rate's 95% interval is within margin of the rate.
func Precision(margin float64) func(*Tally) int64 {
	return func(t *Tally) int64 {
		if t.Games == 0 {
			return gamesFor(margin, Share{1, 2})
		}
		need := t.Games
		for faction := range NoWinner + 1 {
			if wins := t.Wins(faction); wins.Margin() > margin {
				need = max(need, t.Games+1, gamesFor(margin, wins))
			}
		}
		return need
	}
}

// gamesFor estimates how many games bring the share's interval within margin.
func gamesFor(margin float64, s Share) int64 {
	p := s.Rate()
	return int64(math.Ceil(min(MaxGames, z95*z95*max(p*(1-p), margin)/(margin*margin))))
}
