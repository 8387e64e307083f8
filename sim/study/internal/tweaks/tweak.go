// Package tweaks names the small changes that lead from one setup to another.
package tweaks

import "github.com/bansha/bansha/sim"

// A Tweak moves one setting.
type Tweak struct {
	Setting  sim.Setting
	From, To sim.Value
}

// Change returns the tweak as a user would type it.
func (t Tweak) Change() sim.Change {
	return sim.Change{Path: t.Setting.Path(), Value: t.Setting.Domain.Format(t.To)}
}

// Between returns what turns one setup's settings into another's.
func Between(from, to sim.Setup) (tweaks []Tweak) {
	for _, setting := range from.Game().Settings {
		if a, b := from.Value(setting), to.Value(setting); a != b {
			tweaks = append(tweaks, Tweak{setting, a, b})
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
