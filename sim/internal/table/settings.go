package table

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
			Wording: &sim.Wording{Chinese: role.In(sim.Chinese)},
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

// An Option is one value of a choice.
type Option struct {
	Key, Chinese string
	Rule         sim.Text // as a host would post it. It names no ability that a game under this rule can lack
}

func choice(kind sim.SettingKind, key, chinese string, help sim.Text, options ...Option) sim.Setting {
	var domain sim.Choice
	wording := &sim.Wording{Chinese: chinese}
	for _, option := range options {
		domain, wording.Options = append(domain, sim.Term{Key: option.Key, Name: option.Rule}), append(wording.Options, option.Chinese)
	}
	return sim.Setting{Key: key, Kind: kind, Help: help, Domain: domain, Wording: wording}
}

// Opt returns the option with that key and short Chinese name, and its rule in both languages.
func Opt(key, chinese string, rule sim.Text) Option { return Option{key, chinese, rule} }

// Choice binds a choice to an enumeration in the same order. The first option is the default.
func Choice[Rules any, E ~uint8](kind sim.SettingKind, key, chinese string, field func(*Rules) *E, help sim.Text, options ...Option) Row[Rules] {
	return number(choice(kind, key, chinese, help, options...), field)
}

// Switch binds a choice of two to a field that is true for the second. The first is the default.
func Switch[Rules any](kind sim.SettingKind, key, chinese string, field func(*Rules) *bool, help sim.Text, off, on Option) Row[Rules] {
	return Row[Rules]{choice(kind, key, chinese, help, off, on), func(r *Rules, v sim.Value) { *field(r) = v != 0 }}
}

// Number binds a house rule that is a whole number. Its sentence has a %d.
func Number[Rules any](key, chinese string, field func(*Rules) *int, help, rule sim.Text, usual int, bounds sim.Count) Row[Rules] {
	wording := &sim.Wording{Chinese: chinese, Rule: rule}
	return number(sim.Setting{Key: key, Kind: sim.HouseRule, Help: help, Domain: bounds, Default: sim.Value(usual), Wording: wording}, field)
}

// Without binds the house rule that takes abilities out of the game. The terms are indexed by ability, and the
// first of them stands for none.
func Without[Rules any, Ability ~uint8](field func(*Rules) *sim.Set[Ability], abilities []sim.Term) Row[Rules] {
	help := sim.T("Abilities taken out of the game", "从游戏中移除的技能")
	setting := sim.Setting{Key: "without", Kind: sim.HouseRule, Help: help, Domain: sim.Subset(abilities[1:]), Wording: &sim.Wording{Chinese: "移除技能"}}
	return Row[Rules]{setting, func(r *Rules, v sim.Value) { *field(r) = sim.Set[Ability](v) << 1 }}
}

// Chance binds a table chance, which is 0 by default.
func Chance[Rules any](key, chinese string, field func(*Rules) *float64, help sim.Text) Row[Rules] {
	return number(sim.Setting{Key: key, Kind: sim.TableChance, Help: help, Domain: sim.Chance{}, Wording: &sim.Wording{Chinese: chinese}}, field)
}

// Plan binds a plan.
func Plan[Rules any](plan sim.Plan, field func(*Rules) *sim.PlanUse) Row[Rules] {
	return number(plan.Setting(), field)
}

// Absence binds the chance of missing a phase, which every game has.
func Absence[Rules any](field func(*Rules) *float64) Row[Rules] {
	return Chance("absence", "缺席率", field, sim.T("The chance that a player misses a given day or night", "玩家缺席某个白天或夜晚的概率"))
}

// Reading binds how well the table reads people, which every game has too.
func Reading[Rules any](field func(*Rules) *float64) Row[Rules] {
	return number(sim.ReadsSetting, field)
}
