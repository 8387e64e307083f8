// Package tweaks names the small changes that lead from one setup to another.
package tweaks

import "github.com/bansha/bansha/sim"

// A Tweak moves one setting.
type Tweak struct {
	Setting  sim.Setting
	From, To sim.Value
	// Instead, if set, deals another role in place of the card that this takes away.
	Instead *Tweak
}

// Change returns the tweak as a user would type it.
func (t Tweak) Change() sim.Change {
	return sim.Change{Path: t.Setting.Path(), Value: t.Setting.Domain.Format(t.To)}
}

// Changes is Change with that of Instead.
func (t Tweak) Changes() []sim.Change {
	if t.Instead != nil {
		return []sim.Change{t.Change(), t.Instead.Change()}
	}
	return []sim.Change{t.Change()}
}

// Between returns what turns one setup's settings into another's.
func Between(from, to sim.Setup) (tweaks []Tweak) {
	for _, setting := range to.Game().Settings {
		if a, b := from.Value(setting), to.Value(setting); a != b {
			tweaks = append(tweaks, Tweak{Setting: setting, From: a, To: b})
		}
	}
	return tweaks
}

func Changes(from, to sim.Setup) (changes []sim.Change) {
	for _, tweak := range Between(from, to) {
		changes = append(changes, tweak.Change())
	}
	return changes
}

func PlainSetting(game *sim.Game) sim.Setting { return game.Settings[game.PlainRole()] }
