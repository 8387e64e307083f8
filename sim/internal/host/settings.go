package host

import "github.com/bansha/bansha/sim"

// Settings is a game's table of settings, each row bound to a field of the game's own Rules struct, so that play
// reads plain fields and never looks anything up.
type Settings[Rules any] []Row[Rules]

// A Row is a setting and the way to store its value.
type Row[Rules any] struct {
	sim.Setting
	store func(*Rules, sim.Value)
}

// Describe returns the table as [sim.Game] lists it, after a count for each role.
func (rows Settings[Rules]) Describe(roles []sim.Role) (settings []sim.Setting) {
	for _, role := range roles {
		settings = append(settings, sim.Setting{
			Key: role.Key, Kind: sim.RoleCount, Help: role.Name, Domain: sim.Count{Max: sim.MaxPlayers},
		})
	}
	for _, row := range rows {
		settings = append(settings, row.Setting)
	}
	return settings
}

// Read returns the setup's values as a Rules.
func (rows Settings[Rules]) Read(setup sim.Setup) (rules Rules) {
	for _, row := range rows {
		row.store(&rules, setup.Value(row.Setting))
	}
	return rules
}

func number[Rules any, N ~uint8 | ~int | ~float64](s sim.Setting, field func(*Rules) *N) Row[Rules] {
	return Row[Rules]{s, func(r *Rules, v sim.Value) { *field(r) = N(v) }}
}

// Choice binds a choice to an enumeration in the same order. The first option is the default.
func Choice[Rules any, E ~uint8](kind sim.SettingKind, key string, field func(*Rules) *E, help sim.Text, options ...sim.Term) Row[Rules] {
	return number(sim.Setting{Key: key, Kind: kind, Help: help, Domain: sim.Choice(options)}, field)
}

// Switch binds a choice of two to a field that is true for the second. The first is the default.
func Switch[Rules any](kind sim.SettingKind, key string, field func(*Rules) *bool, help sim.Text, off, on sim.Term) Row[Rules] {
	setting := sim.Setting{Key: key, Kind: kind, Help: help, Domain: sim.Choice{off, on}}
	return Row[Rules]{setting, func(r *Rules, v sim.Value) { *field(r) = v != 0 }}
}

// Number binds a house rule that is a whole number.
func Number[Rules any](key string, field func(*Rules) *int, help sim.Text, usual int, bounds sim.Count) Row[Rules] {
	return number(sim.Setting{Key: key, Kind: sim.HouseRule, Help: help, Domain: bounds, Default: sim.Value(usual)}, field)
}

// Without binds the house rule that takes abilities out of the game. The terms are indexed by ability, and the
// first of them stands for none.
func Without[Rules any, Ability ~uint8](field func(*Rules) *sim.Set[Ability], abilities []sim.Term) Row[Rules] {
	help := sim.T("Abilities taken out of the game", "从游戏中移除的技能")
	setting := sim.Setting{Key: "without", Kind: sim.HouseRule, Help: help, Domain: sim.Subset(abilities[1:])}
	return Row[Rules]{setting, func(r *Rules, v sim.Value) { *field(r) = sim.Set[Ability](v) << 1 }}
}

// Chance binds a table chance, which is 0 by default.
func Chance[Rules any](key string, field func(*Rules) *float64, help sim.Text) Row[Rules] {
	return number(sim.Setting{Key: key, Kind: sim.TableChance, Help: help, Domain: sim.Chance{}}, field)
}

// Plan binds a plan.
func Plan[Rules any](plan sim.Plan, field func(*Rules) *sim.PlanUse) Row[Rules] {
	return number(plan.Setting(), field)
}

// Absence binds the chance of missing a phase, which every game has.
func Absence[Rules any](field func(*Rules) *float64) Row[Rules] {
	return Chance("absence", field, sim.T("The chance that a player misses a given day or night", "玩家缺席某个白天或夜晚的概率"))
}
