package tweaks

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// AllOf returns the changes that are worth trying one at a time, playable or not: each other reading of each ruling, each house
// rule one step either way, each ability that someone can hold taken out or put back, one plain player fewer, and
// 10% absence. Where roles are defined, each is also swapped for a plain one, and its numbers are moved.
func AllOf(setup sim.Setup) (tweaks []Tweak) {
	game := setup.Game()
	for row, setting := range game.Settings {
		from := setup.Value(setting)
		var values []sim.Value
		switch setting.Kind {
		case sim.RoleCount:
			if row == game.PlainRole() && from > 0 {
				values = []sim.Value{from - 1}
			}
		case sim.Ruling, sim.HouseRule, sim.Defined:
			values = OtherRules(setup, setting, from)
		case sim.TableChance:
			if setting.Key == "absence" {
				values = []sim.Value{otherAbsence(from)}
			}
		}
		for _, to := range values {
			tweaks = append(tweaks, Tweak{Setting: setting, From: from, To: to})
		}
	}
	return append(tweaks, swaps(setup)...)
}

// swaps returns, for each role that does something, one card of it dealt as its faction's plain role.
func swaps(setup sim.Setup) (tweaks []Tweak) {
	game := setup.Game()
	for role, dealt := range setup.Dealt() {
		r := game.Roles[role]
		if dealt == 0 || r.Plain == "" || r.Plain == r.Key {
			continue
		}
		named, _ := setup.With(sim.Change{Path: "roles." + r.Plain, Value: strconv.Itoa(int(setup.Value(sim.Setting{Key: r.Plain})))})
		if at := slices.IndexFunc(named.Game().Roles, func(other sim.Role) bool { return other.Key == r.Plain }); at >= 0 {
			plain := named.Game().Settings[at]
			instead := &Tweak{Setting: plain, From: setup.Value(plain), To: setup.Value(plain) + 1}
			tweaks = append(tweaks, Tweak{game.Settings[role], sim.Value(dealt), sim.Value(dealt - 1), instead})
		}
	}
	return tweaks
}

// OtherRules returns the values that are worth trying for a ruling or a house rule.
func OtherRules(setup sim.Setup, setting sim.Setting, from sim.Value) (values []sim.Value) {
	concerns := func(name string) bool { return setup.Game().Concerns == nil || setup.Game().Concerns(setup, name) }
	if !concerns(setting.Path()) {
		return nil
	}
	switch domain := setting.Domain.(type) {
	case sim.Choice:
		if setting.Kind == sim.HouseRule {
			return oneStepFrom(from, sim.Count{Max: len(domain) - 1})
		}
		for option := range domain {
			values = append(values, sim.Value(option))
		}
	case sim.Count:
		return oneStepFrom(from, domain)
	case sim.Limit:
		if from == sim.Unlimited {
			return []sim.Value{1, 2}
		}
		return oneStepFrom(from, sim.Count{Min: domain.Min, Max: sim.MaxDays})
	case sim.Subset:
		for member, ability := range domain {
			if concerns(ability.Key) {
				values = append(values, sim.Value(uint64(from)^1<<member))
			}
		}
	}
	return slices.DeleteFunc(values, func(v sim.Value) bool { return v == from })
}

func oneStepFrom(from sim.Value, within sim.Count) []sim.Value {
	return slices.DeleteFunc([]sim.Value{from - 1, from + 1}, func(v sim.Value) bool {
		return int(v) < within.Min || int(v) > within.Max
	})
}

// otherAbsence returns 10%, or none for a table that has that already.
func otherAbsence(from sim.Value) sim.Value {
	const usual = 0.1
	if from == usual {
		return 0
	}
	return usual
}
