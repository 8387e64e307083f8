package endgame

import (
	"math"
	"testing"
)

func always(uint8) bool { return true }

func kills(fewest, most int) func(uint8, int) (int, int) {
	return func(uint8, int) (int, int) { return fewest, most }
}

func eachKills(_ uint8, team int) (int, int) { return team, team }

// The values are from the MafiaScum wiki and forum, or from a recurrence of their own.
func TestKnownValues(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*Rules)
		heads   Heads
		percent float64
	}{
		"eleven players":  {func(*Rules) {}, Heads{Unproven: 9, Hidden: 2}, 35.21},
		"twelve, by skip": {func(*Rules) {}, Heads{Unproven: 10, Hidden: 2}, 35.21},
		"night first":     {func(r *Rules) { r.NightFirst, r.MaySkip = true, false }, Heads{Unproven: 14, Hidden: 2}, 43.01},
		"nightless":       {func(r *Rules) { r.Kills = kills(0, 0) }, Heads{Unproven: 8, Hidden: 4}, 33.33},
		"holding fire":    {func(r *Rules) { r.Kills, r.MaySkip = kills(0, 1), false }, Heads{Unproven: 9, Hidden: 2}, 26.88},
		"critical point":  {func(r *Rules) { r.Critical, r.MaySkip = true, false }, Heads{Unproven: 7, Hidden: 2}, 22.43},
		"a kill each":     {func(r *Rules) { r.Critical, r.MaySkip, r.Kills = true, false, eachKills }, Heads{Unproven: 7, Hidden: 2}, 18.54},
		"white flag":      {func(r *Rules) { r.TownWinsAt = 1 }, Heads{Unproven: 10, Hidden: 3}, 47.82},
		"lovers":          {func(r *Rules) { r.Kills, r.Linked = kills(0, 0), true }, Heads{Unproven: 4, Hidden: 2}, 60},
		"five confirmed":  {func(*Rules) {}, Heads{Unproven: 5, Cleared: 5, Hidden: 3}, 35.71},
		"last inspection": {func(r *Rules) { r.InspectsOn = always }, Heads{Unproven: 7, Hidden: 2}, 45.87},
		"vengeful": {func(r *Rules) {
			r.Kills, r.Boss, r.Settled, r.ShootsOn = kills(0, 0), true, 2, func(day uint8) bool { return day == 1 }
		}, Heads{Unproven: 3, Hidden: 2}, 40},
	} {
		rules := Rules{Kills: kills(1, 1), MaySkip: true, Settled: 1}
		c.change(&rules)
		got := 100 * NewSolver(rules, MaxHeads).Chance(c.heads, Moment{Number: 1, Night: rules.NightFirst, KillsLeft: math.MaxUint8})
		if math.Abs(got-c.percent) > 0.006 {
			t.Errorf("%s: %.3f%%, want %.2f%%", name, got, c.percent)
		}
	}
}

func TestTheTownWaitsOutALimitedKillOnlyIfThatPays(t *testing.T) {
	s := NewSolver(Rules{Kills: kills(1, 1), MaySkip: true, Settled: 1}, 5)
	// Of four, one vote now wins a quarter. After the one kill, a vote among three wins a third.
	heads, today := Heads{Unproven: 3, Hidden: 1}, Moment{Number: 1, KillsLeft: 1}
	if vote, skip := s.Vote(heads, today, heads.ByLot()), s.Skip(heads, today); vote != 0.25 || math.Abs(skip-1.0/3) > 1e-9 {
		t.Errorf("a vote wins %g, and a skip %g", vote, skip)
	}
	if today.KillsLeft = 0; s.Skip(heads, today) != 0 || s.Chance(heads, today) != 0.5 {
		t.Errorf("with no kill left, a skip wins %g, and best play %g", s.Skip(heads, today), s.Chance(heads, today))
	}
}
