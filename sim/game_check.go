package sim

// check reports the first way in which the game's description would make its results wrong.
func (g *Game) check() error {
	refuse := func(cause Text) error {
		return T("the description of game %q is at fault: %s", "游戏 %q 的定义有误：%s").With(g.Key, cause)
	}
	for _, list := range []struct {
		field     string
		has, most int
	}{
		{"Factions", len(g.Factions), maxFactions}, {"Endings", len(g.Endings), maxEndings}, {"Roles", len(g.Roles), maxRoles},
		{"Skills", len(g.Skills), maxSkills}, {"Measures", len(g.Measures), maxMeasures},
	} {
		if list.has > list.most {
			return refuse(T("it has %d %s, over the limit of %d", "有 %d 个 %s，超过了 %d 个的上限").With(list.has, list.field, list.most))
		}
	}
	if len(g.Factions) == 0 {
		return refuse(T("it has no Factions", "没有 Factions"))
	}
	for i, role := range g.Roles {
		if int(role.Faction) >= len(g.Factions) || i >= len(g.Settings) || g.Settings[i].Kind != RoleCount {
			return refuse(T("role %q needs one of the Factions, and its count in the same place in Settings",
				"身份 %q 必须属于 Factions 之一，且在 Settings 的相同位置有它的人数").With(role.Key))
		}
	}
	paths := map[string]bool{}
	for _, setting := range g.Settings {
		if paths[setting.Path()] {
			return refuse(T("setting %q needs a key of its own", "设置项 %q 需要一个不重复的名字").With(setting.Key))
		}
		paths[setting.Path()] = true
	}
	for _, plan := range g.Plans {
		if int(plan.Faction) >= len(g.Factions) || !paths[plan.Setting().Path()] {
			return refuse(T("plan %q needs one of the Factions, and a row in Settings", "套路 %q 必须属于 Factions 之一，且在 Settings 里有一行").With(plan.Key))
		}
	}
	return nil
}

// declares reports whether the game's description allows for the outcome. One that lists no endings has one.
func (g *Game) declares(o Outcome) bool {
	return (int(o.Winner) < len(g.Factions) || o.Winner == NoWinner) && int(o.Ending) < max(1, len(g.Endings)) && o.Days <= MaxDays
}

func undeclared(id GameID, o Outcome) error {
	return engineFault(id, T("gave an outcome that its description lacks: winner %d, ending %d, %d days",
		"给出了定义里没有的结果：胜方 %d，结局 %d，%d 天").With(o.Winner, o.Ending, o.Days))
}
