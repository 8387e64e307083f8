package star

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// Game returns the description of Star Mafia.
func Game() *sim.Game { return &description }

var description = sim.Game{
	Term:         sim.NewTerm(gameKey, "Star Mafia", "★版杀"),
	Factions:     factions,
	Roles:        roles,
	Endings:      endings,
	Settings:     settings.Describe(roles),
	Plans:        []sim.Plan{rollCall, massClaim, holdFire},
	Skills:       skills,
	Measures:     measures,
	Omits:        omits,
	Validate:     validate,
	Concerns:     concerns,
	Rulebook:     rulebook,
	Verbs:        verbs,
	OpensAtNight: func(setup sim.Setup) bool { return readRules(setup).NightFirst },
	NewEngine: func(setup sim.Setup) sim.Engine {
		return newGame(setup)
	},
}

var omits = []sim.Text{
	sim.T("The story that runs beside the game. Only two chances stand for it: of being muted, and of talking after death.",
		"与对局并行的故事文：只用两个概率代替，即被禁言的概率和出局后继续发言的概率。"),
}

const gameKey = "star"

var settings = table.Settings[Rules]{
	table.Choice(sim.Ruling, "killer_actions", "杀手行动", func(r *Rules) *KillerActions { return &r.KillerActions },
		sim.T("How much the killers can do in one night", "杀手们一夜能做多少事"),
		table.Opt("each", "各自行动", sim.T("Each killer may give an order of their own every night.", "每名杀手每夜各自行动一次。")),
		table.Opt("one_kill", "每夜一杀", sim.T("Only one killer a night may give an order that kills; the rest may give any other.", "每夜只有一名杀手可以用杀人的技能，其余杀手只能用别的技能。")),
		table.Opt("team", "每夜一次", sim.T("The killers give one order a night between them.", "杀手方每夜合计只能行动一次。"))),
	table.Choice(sim.Ruling, "reveal", "出局公示", func(r *Rules) *Reveal { return &r.Reveal },
		sim.T("What is announced of the dead", "出局者公示什么"),
		table.Opt("none", "不公示", sim.T("Neither the role nor the faction of the dead is announced.", "出局者的职业和阵营均不公示。")),
		table.Opt("faction", "公示阵营", sim.T("The faction of the dead is announced.", "公示出局者的阵营。")),
		table.Opt("role", "公示职业", sim.T("The role of the dead is announced.", "公示出局者的职业。"))),
	table.Switch(sim.Ruling, "first_phase", "开局阶段", func(r *Rules) *bool { return &r.NightFirst },
		sim.T("Which phase opens the game", "游戏从哪个阶段开始"),
		table.Opt("day", "白天", sim.T("The game opens with day 0, which has a vote.", "游戏从第0日开始，当天照常投票。")),
		table.Opt("night", "夜晚", sim.T("The game opens with night 1.", "游戏从第1夜开始。"))),
	table.Choice(sim.Ruling, "town_critical", "平民方临界点", func(r *Rules) *TownCritical { return &r.TownCritical },
		sim.T("What the town must do once it outnumbers the killers by only one", "平民方只比杀手多一人时须做到什么"),
		table.Opt("strict", "严格", sim.T("At its critical point the town must win in the next phase, or it loses.", "平民方临界点触发后，下一阶段未能获胜即判负。")),
		table.Opt("lenient", "宽松", sim.T("At its critical point the town survives if it leads by two again after the next phase.", "平民方临界点触发后，下一阶段结束时重新多出两人即可解除。")),
		table.Opt("off", "不设", sim.T("The town has no critical point.", "不设平民方临界点。"))),
	table.Choice(sim.Ruling, "killer_critical", "杀手方临界点", func(r *Rules) *KillerCritical { return &r.KillerCritical },
		sim.T("What sets off the killers' critical point", "杀手方临界点如何触发"),
		table.Opt("flipped", "翻面", sim.T("The killers reach their critical point when all their cards are flipped.", "杀手的职业卡全部翻面时，触发杀手方临界点。")),
		table.Opt("tapped", "横置", sim.T("The killers reach their critical point when all their cards are tapped.", "杀手的职业卡全部横置时，触发杀手方临界点。")),
		table.Opt("off", "不设", sim.T("The killers have no critical point.", "不设杀手方临界点。"))),
	table.Switch(sim.Ruling, "killer_critical_test", "临界点判定", func(r *Rules) *bool { return &r.RetestKillers },
		sim.T("How often the killers' critical point is tested", "杀手方临界点判定几次"),
		table.Opt("once", "一次", sim.T("The killers' critical point is tested once, in the next phase.", "杀手方临界点只在触发后的下一阶段判定一次。")),
		table.Opt("every_phase", "每阶段", sim.T("Once reached, the killers' critical point is tested in every phase.", "杀手方临界点触发后，每个阶段都要判定。"))),
	table.Switch(sim.Ruling, "killer_critical_counts", "临界点计入", func(r *Rules) *bool { return &r.DeadCardsCount },
		sim.T("Whose cards count toward the killers' critical point", "杀手方临界点看哪些杀手的职业卡"),
		table.Opt("living", "存活杀手", sim.T("Only the living killers' cards count toward their critical point.", "杀手方临界点只看存活杀手的职业卡。")),
		table.Opt("all", "全部杀手", sim.T("Every killer's card counts toward their critical point, those of the dead included.", "杀手方临界点要看全部杀手的职业卡，已出局的也算。"))),
	table.Switch(sim.Ruling, "critical_notice", "临界点公示", func(r *Rules) *bool { return &r.SecretCritical },
		sim.T("Whether a critical point is announced", "临界点触发时是否公示"),
		table.Opt("announced", "公示", sim.T("The host announces each critical point when it is reached.", "临界点触发时，导演会公示。")),
		table.Opt("secret", "不公示", sim.T("Nobody is told that a critical point has been reached.", "临界点触发时，不通知任何人。"))),
	table.Choice(sim.Ruling, "story_rescue", "故事奇迹时机", func(r *Rules) *StoryRescue { return &r.StoryRescue },
		sim.T("On which days the ★ may use a story Miracle", "★哪些天可以对故事文使用奇迹"),
		table.Opt("any_day", "每天", sim.T("The ★ may use a story Miracle on any day.", "★每天都可以对故事文使用奇迹。")),
		table.Opt("after_loss", "有人出局后", sim.T("The ★ may use a story Miracle only after a night in which somebody went out.", "只有前一夜有人出局，★才可以对故事文使用奇迹。")),
		table.Opt("never", "禁用", sim.T("The ★ may never use a story Miracle.", "★不能对故事文使用奇迹。"))),
	table.Switch(sim.Ruling, "heal_lasts", "青囊时效", func(r *Rules) *bool { return &r.LastingShields },
		sim.T("How long a Heal protects", "青囊持续多久"),
		table.Opt("night", "当夜", sim.T("A Heal protects for that night only.", "青囊只在当夜有效。")),
		table.Opt("until_used", "用掉为止", sim.T("A Heal protects until it has stopped something.", "青囊一直有效，直到挡下一次攻击。"))),
	table.Switch(sim.Ruling, "poison", "青囊挡毒", func(r *Rules) *bool { return &r.CurablePoison },
		sim.T("Whether a Heal stops Poison", "青囊能否挡毒杀"),
		table.Opt("incurable", "不能", sim.T("A Heal does not stop Poison.", "青囊挡不住毒杀。")),
		table.Opt("curable", "能", sim.T("A Heal that is not used up by the end of the night stops one Poison given that night.", "青囊若还没用掉，可以挡下当夜的一次毒杀。"))),
	table.Switch(sim.Ruling, "self_heal", "医生自救", func(r *Rules) *bool { return &r.NoSelfHeal },
		sim.T("Whether doctors can Heal themselves", "医生能否对自己使用青囊"),
		table.Opt("allowed", "允许", sim.T("Doctors may Heal themselves.", "医生可以对自己使用青囊。")),
		table.Opt("barred", "禁止", sim.T("Doctors may not Heal themselves.", "医生不能对自己使用青囊。"))),
	table.Switch(sim.Ruling, "bind", "定身时机", func(r *Rules) *bool { return &r.BindLater },
		sim.T("How soon a tapped card can be bound", "横置的职业卡多快可以被定身"),
		table.Opt("together", "同一阶段", sim.T("A ★ may Possess and Bind the same player in one phase.", "★可以在同一阶段对同一人使用凭依和定身。")),
		table.Opt("later", "之后阶段", sim.T("A ★ may Bind only a card that was tapped in an earlier phase.", "定身只能指定在之前阶段被横置的职业卡。"))),
	table.Switch(sim.Ruling, "star_death", "★出局", func(r *Rules) *bool { return &r.StarPassedOn },
		sim.T("What becomes of a ★ whose holder goes out without having named an heir", "★未指定继承人就出局时，★怎么办"),
		table.Opt("lost", "消失", sim.T("A ★ whose holder goes out without having named an heir is lost.", "★未指定继承人就出局时，★消失。")),
		table.Opt("passed", "传下去", sim.T("A ★ whose holder goes out without having named an heir passes to one drawn by the host.", "★未指定继承人就出局时，由导演随机指定继承人。"))),
	table.Number("stars", "★数量", func(r *Rules) *int { return &r.Stars },
		sim.T("The number of townies who start with a ★", "开局时★的人数"),
		sim.T("The game starts with %d ★, given at random among the townies.", "开局时随机选 %d 名平民成为★。"), 1, sim.Count{Max: sim.MaxPlayers}),
	table.Switch(sim.HouseRule, "idle_killers", "空刀", func(r *Rules) *bool { return &r.HostKills },
		sim.T("What happens on a night when no killer gives an order", "杀手们整夜都不行动时怎么办"),
		table.Opt("rest", "允许", sim.T("The killers may let a night pass without an order.", "杀手可以整夜不行动（空刀）。")),
		table.Opt("host_kills", "导演代刀", sim.T("If no killer gives an order, the host draws a victim for the Knife from the town.", "杀手都不行动时，由导演在平民方里随机刀杀一人。"))),
	table.Without(func(r *Rules) *Abilities { return &r.Without }, abilities[:]),
	table.Reading(func(r *Rules) *float64 { return &r.Reads }),
	table.Absence(func(r *Rules) *float64 { return &r.Absence }),
	table.Chance("story_defeat", "故事战败率", func(r *Rules) *float64 { return &r.StoryDefeat },
		sim.T("The chance, each dawn, that a player falls in the story and is muted for good", "每个清晨，玩家在故事文中出局并被永久禁言的概率")),
	table.Chance("story_evasion", "回避率", func(r *Rules) *float64 { return &r.StoryEvasion },
		sim.T("The chance of each of the two evasions that let a murdered player go on talking", "被杀玩家每次回避的成功率；两次都成功则可继续发言")),
	table.Plan(rollCall, func(r *Rules) *sim.PlanUse { return &r.RollCall }),
	table.Plan(massClaim, func(r *Rules) *sim.PlanUse { return &r.MassClaim }),
	table.Plan(holdFire, func(r *Rules) *sim.PlanUse { return &r.HoldFire }),
}

func validate(setup sim.Setup) (problems sim.Problems) {
	rules := readRules(setup)
	killers := rules.Dealt[Killer]
	switch town := rules.Players() - killers; {
	case killers == 0:
		problems = append(problems, sim.Problem{Path: "roles.killer",
			Cause: sim.T("the game needs a killer; add `killer: 1` or more", "游戏至少需要一名杀手；请加上 `killer: 1` 或更多")})
	case town <= killers:
		problems = append(problems, sim.Problem{Path: "roles.killer", Cause: sim.T(
			"the killers (%d) would win at once against a town of %d; deal fewer killers, or a town of at least %d",
			"杀手 %d 人对平民方 %d 人，开局即获胜；请减少杀手，或把平民方加到至少 %d 人").With(killers, town, killers+1)})
	}
	if rules.Stars > rules.Dealt[Townie] {
		problems = append(problems, sim.Problem{Path: "rules.stars", Cause: sim.T(
			"only townies start with a ★, and there are %d of them for %d ★; add townies, or set `stars: %[1]d`",
			"开局的★只在平民中产生，而平民只有 %d 人，不够 %d 个★；请增加平民，或设置 `stars: %[1]d`").With(rules.Dealt[Townie], rules.Stars)})
	}
	return problems
}

// governed is the ability that each of these settings is about.
var governed = map[string]Ability{
	"rules.self_heal": Heal, "rules.heal_lasts": Heal, "rules.poison": Poison, "rules.bind": Bind, "rules.story_rescue": StoryMiracle,
}

func concerns(setup sim.Setup, name string) bool {
	rules := readRules(setup)
	if ability, ok := governed[name]; ok {
		return rules.Allows(ability) && canBeHeld(&rules, ability)
	}
	if ability := slices.IndexFunc(abilities[:], func(t sim.Term) bool { return t.Key == name }); ability >= 0 {
		return canBeHeld(&rules, Ability(ability))
	}
	return name != "rules.star_death" || canBeHeld(&rules, Miracle)
}

func canBeHeld(rules *Rules, ability Ability) bool {
	switch {
	case ability <= Seal:
		return rules.Dealt[Killer] > 0
	case ability <= Track:
		return rules.Dealt[Cop] > 0
	case ability <= Pray:
		return rules.Dealt[Doctor] > 0
	}
	return rules.Stars > 0 || rules.Dealt[Doctor] > 0 && rules.Allows(Pray)
}
