package sim

// A Bot is a way of playing one game. Each game's [GameBot] implements it.
type Bot interface {
	Profile() Profile
}

// A Profile is what is known of a bot, whatever its game.
type Profile struct {
	Game     string // the key of the game that it plays
	Name     string
	Help     Text
	Dials    []Dial
	Factions Set[Faction] // those that it can play; 0 for all
	WarmUp   WarmUp       // nil if it needs none
}

// Plays reports whether the bot can play the faction.
func (p Profile) Plays(faction Faction) bool { return p.Factions == 0 || p.Factions.Has(faction) }

// A Dial is a bounded number that adjusts how a bot plays.
type Dial struct {
	Key      string
	Help     Text
	Range    Range
	Default  float64
	Factions Set[Faction] // the factions whose play it changes; 0 for all
	Chinese  string       // a short name that may be typed for the key, if it has one
}

// DialsFor returns the dials that change how the bot plays the faction.
func (p Profile) DialsFor(faction Faction) []Dial {
	var dials []Dial
	for _, dial := range p.Dials {
		if p.Plays(faction) && (dial.Factions == 0 || dial.Factions.Has(faction)) {
			dials = append(dials, dial)
		}
	}
	return dials
}

// Dials holds the dials that a scenario has moved, by key.
type Dials map[string]float64

// Of returns where the dial stands. Read it when a player is built, not during play.
func (d Dials) Of(dial Dial) float64 {
	if x, ok := d[dial.Key]; ok {
		return x
	}
	return dial.Default
}

// A Resetter forgets one game before the next.
type Resetter interface{ Reset() }

// A Finisher is a shared value that is told how each game ended, which is what a bot needs to learn from.
type Finisher interface {
	Resetter
	Finish(Outcome)
}

// Commons holds what the players of one worker share, so that an inference from public facts is made once and
// not once a seat. Whatever is put there must be worked out from public facts alone.
type Commons struct {
	Habits Habits // the setup's

	values    []Resetter
	finishers []Finisher
}

// Shared returns the one value of type V in c, which it builds at the first call. The value is reset before
// each game.
func Shared[V Resetter](c *Commons, build func() V) V {
	for _, value := range c.values {
		if shared, ok := value.(V); ok {
			return shared
		}
	}
	value := build()
	c.values = append(c.values, value)
	if finisher, ok := any(value).(Finisher); ok {
		c.finishers = append(c.finishers, finisher)
	}
	return value
}

// Reset resets every shared value. Engines call it as a game starts.
func (c *Commons) Reset() {
	for _, value := range c.values {
		value.Reset()
	}
}

// Finish tells each shared [Finisher] the outcome, and returns it. Engines call it as a game ends.
func (c *Commons) Finish(outcome Outcome) Outcome {
	for _, finisher := range c.finishers {
		finisher.Finish(outcome)
	}
	return outcome
}
