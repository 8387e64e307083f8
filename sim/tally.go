package sim

// A Tally counts outcomes. It holds integers only, so tallies add up exactly, in any order.
type Tally struct {
	Games   int64
	Endings [maxEndings]int64                   // by Ending
	Days    [maxFactions + 1][MaxDays + 1]int64 // by winner, NoWinner included, and length
}

func (t *Tally) count(o Outcome) {
	t.Games++
	t.Endings[o.Ending]++
	t.Days[o.Winner][o.Days]++
}

// Add adds other's games to t.
func (t *Tally) Add(other *Tally) {
	t.Games += other.Games
	for ending, n := range &other.Endings {
		t.Endings[ending] += n
	}
	for winner := range other.Days {
		for days, n := range &other.Days[winner] {
			t.Days[winner][days] += n
		}
	}
}

// Wins returns the share of games that the faction won, or that nobody did for [NoWinner].
func (t *Tally) Wins(faction Faction) Share {
	share := Share{Of: t.Games}
	for _, n := range &t.Days[faction] {
		share.Count += n
	}
	return share
}

// Ended returns the share of games that ended that way.
func (t *Tally) Ended(ending Ending) Share { return Share{t.Endings[ending], t.Games} }

// Lasted returns the share of games of that length.
func (t *Tally) Lasted(days int) Share {
	share := Share{Of: t.Games}
	for winner := range t.Days {
		share.Count += t.Days[winner][days]
	}
	return share
}

// MeanDays returns the mean length of a game, or 0 if none was played.
func (t *Tally) MeanDays() float64 {
	var total int64
	for days := range MaxDays + 1 {
		total += int64(days) * t.Lasted(days).Count
	}
	return float64(total) / float64(max(t.Games, 1))
}

// OverEarly returns the share of games that were over by the end of the second night.
func (r *Result) OverEarly() Share {
	lastDay, share := 2, Share{Of: r.Tally.Games}
	if opensAtNight := r.Setup.game.OpensAtNight; opensAtNight != nil && opensAtNight(r.Setup) {
		lastDay = 1
	}
	for days := range lastDay + 1 {
		share.Count += r.Tally.Lasted(days).Count
	}
	return share
}

// Unfinished returns the share of games that were given up after [MaxDays].
func (r *Result) Unfinished() Share {
	share := Share{Of: r.Tally.Games}
	for ending, term := range r.Setup.game.Endings {
		if term.Key == "unfinished" {
			share.Count = r.Tally.Endings[ending]
		}
	}
	return share
}
