package sim

import "context"

// A WarmUp lets a bot practise a setup before the games that count.
type WarmUp interface {
	// Practise returns the same habits for the same roles and rules, whatever the bots, the reads and the runner. Its only
	// error is the context's.
	Practise(context.Context, Runner, Setup) (Habits, error)
}

// Habits is what a bot has learned in a warm-up. Its players find it in their [Commons].
type Habits interface {
	// ID tells these habits from any others.
	ID() string
}

// NoHabits is those of a bot that plays cold.
var NoHabits Habits = noHabits{}

type noHabits struct{}

func (noHabits) ID() string { return "none" }

// Habits returns those that the setup was given. If it is nil, the bots warm up on this very setup when it is played.
func (s Setup) Habits() Habits { return s.habits }

// WithHabits returns the setup with the habits, which every setup that is derived from it keeps.
func (s Setup) WithHabits(habits Habits) Setup {
	s.habits = habits
	return s
}

// WarmUp gives a setup that has no habits those of its own warm-up, which changes none of its games. A study calls it
// before it derives setups to compare: they then need no warm-up each, and differ by no luck of one. If ctx ends first,
// or the setup cannot be played, they are [NoHabits].
func (r Runner) WarmUp(ctx context.Context, setup Setup) Setup {
	if setup.habits != nil {
		return setup
	}
	warmUp := setup.warmUp()
	if warmUp == nil {
		return setup
	}
	if setup.Validate() == nil {
		if habits, err := warmUp.Practise(ctx, Runner{Workers: r.Workers}, setup); err == nil {
			return setup.WithHabits(habits)
		}
	}
	return setup.WithHabits(NoHabits)
}

// warmUp returns that of the first bot at the table that has one.
func (s Setup) warmUp() WarmUp {
	for _, faction := range s.Contenders() {
		for _, member := range s.teams[faction].Mix {
			if warmUp := member.Bot.Profile().WarmUp; warmUp != nil {
				return warmUp
			}
		}
	}
	return nil
}
