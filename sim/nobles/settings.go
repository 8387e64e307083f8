package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// Game returns the description of Single Nobles.
func Game() *sim.Game { return &description }

var description = sim.Game{
	Term:     sim.NewTerm(gameKey, "Single Nobles", "单身贵族"),
	Factions: factions,
	Roles:    roles,
	Endings:  endings,
	Settings: settings.Describe(roles),
	Plans:    []sim.Plan{pact, walkout},
	Skills:   skills,
	Measures: measures,
	Omits:    omits,
	Validate: validate,
	Concerns: concerns,
	Rulebook: rulebook,
	Verbs:    verbs,
	NewEngine: func(setup sim.Setup) sim.Engine {
		return newGame(setup)
	},
}

var omits = []sim.Text{
	sim.T("The host's judgement of conduct. Blue cards come only by a fixed chance.", "导演对违规的判断：蓝牌只按固定的概率发放。"),
}

const gameKey = "nobles"

var oneToNine = sim.Count{Min: 1, Max: 9}

var settings = table.Settings[Rules]{
	table.Switch(sim.Ruling, "failed_skill", "技能失败", func(r *Rules) *bool { return &r.Refunds },
		sim.T("Whether a Breakup, Elope or NTR that fails is used up", "分手、私奔、NTR 失败后是否算已使用"),
		table.Opt("spent", "算已用", sim.T("A renegade's ability is used up even if it fails, until the player's partners change.", "变节者的技能即使失败也算已使用，自己的情侣变化前不能再用。")),
		table.Opt("refunded", "可再用", sim.T("A renegade's ability that fails can be tried again the next night.", "变节者的技能失败后，下一夜可以再用。"))),
	table.Switch(sim.Ruling, "bereavement", "丧偶", func(r *Rules) *bool { return &r.SparesBereaved },
		sim.T("Whether a partner's death gives a mark", "情侣出局是否带来不会再爱标记"),
		table.Opt("marks", "给标记", sim.T("A player whose partner goes out gets a mark.", "情侣出局时，获得一枚不会再爱标记。")),
		table.Opt("spared", "不给标记", sim.T("A player whose partner goes out gets no mark for it.", "情侣出局时，不获得不会再爱标记。"))),
	table.Switch(sim.Ruling, "vote_result", "白天出局公示", func(r *Rules) *bool { return &r.DeadAtDusk },
		sim.T("When the day's dead are announced", "白天的出局名单何时公示"),
		table.Opt("dawn", "次日清晨", sim.T("Who went out by day is announced only the next morning.", "白天的出局名单次日清晨才公示。")),
		table.Opt("dusk", "入夜前", sim.T("Who went out by day is announced, with last words, before the night.", "白天的出局名单和遗言在入夜前公示。"))),
	table.Switch(sim.Ruling, "win_check", "夜间判胜", func(r *Rules) *bool { return &r.CheckAtDawn },
		sim.T("Whether a win can come before the barbecue", "烧烤结算之前能否获胜"),
		table.Opt("at_once", "立即", sim.T("A win counts as soon as the couples resolve, before the barbecue.", "情侣结算后立即判定胜负，不等烧烤。")),
		table.Opt("at_dawn", "烧烤后", sim.T("Once the couples resolve, a win counts only after the barbecue.", "情侣结算后先不判胜负，等烧烤结算完再判。"))),
	table.Switch(sim.Ruling, "fallen_guardians", "守护者全灭", func(r *Rules) *bool { return &r.GuardiansCanFall },
		sim.T("Whether the guardians can win with none of them left", "守护者全部出局后能否获胜"),
		table.Opt("can_win", "仍可获胜", sim.T("The guardians can win even if none of them is left.", "守护者即使全部出局也可以获胜。")),
		table.Opt("lose", "判负", sim.T("The guardians lose when none of them is left.", "场上没有守护者时，守护者阵营判负。"))),
	table.Switch(sim.Ruling, "partners_know", "情侣互知", func(r *Rules) *bool { return &r.PartnersSeeRoles },
		sim.T("What partners learn of each other", "情侣之间互知什么"),
		table.Opt("seat", "只知是谁", sim.T("Partners learn who the other is, but not their role.", "情侣只互知是谁，不互知身份。")),
		table.Opt("role", "互知身份", sim.T("Partners learn each other's role as the couple forms.", "结为情侣时，双方互知身份。"))),
	table.Switch(sim.Ruling, "red_card", "红牌", func(r *Rules) *bool { return &r.RedCardForfeits },
		sim.T("What a red card costs", "红牌的后果"),
		table.Opt("ejects", "只罚下", sim.T("A red card puts the player out.", "红牌只罚下该玩家。")),
		table.Opt("forfeits", "阵营判负", sim.T("A red card puts the player out, and their faction loses.", "红牌罚下该玩家，且其阵营判负。"))),
	table.Switch(sim.HouseRule, "lost_love", "真爱落空", func(r *Rules) *bool { return &r.RepicksLove },
		sim.T("What a renegade does whose true love is out or a noble", "真爱出局或成为单身贵族后，变节者怎么办"),
		table.Opt("stuck", "不可重选", sim.T("A renegade's true love is named once and for all.", "变节者的真爱对象选定后不能更改。")),
		table.Opt("repick", "重选", sim.T("A renegade whose true love is out, or is a noble, names another at nightfall.", "真爱出局或是单身贵族时，变节者在入夜时重选真爱。"))),
	table.Choice(sim.HouseRule, "renegade_goal", "变节者目标", func(r *Rules) *RenegadeGoal { return &r.RenegadeGoal },
		sim.T("How many renegades must be with their true loves", "多少变节者须与真爱成为情侣"),
		table.Opt("all", "全员", sim.T("The renegades win when all the living ones are with their true loves.", "所有存活的变节者都与真爱成为情侣时，变节者获胜。")),
		table.Opt("half", "半数", sim.T("The renegades win when at least half of the living ones are with their true loves.", "至少半数存活的变节者与真爱成为情侣时，变节者获胜。")),
		table.Opt("one", "一人", sim.T("The renegades win when one of them is with their true love.", "任一变节者与真爱成为情侣时，变节者获胜。"))),
	table.Number("marks_to_convert", "入团标记数", func(r *Rules) *int { return &r.MarksToConvert },
		sim.T("The number of marks that turn a player into a noble", "入团所需的不会再爱标记数"),
		sim.T("A player becomes a noble on getting mark number %d.", "累计 %d 枚不会再爱标记的玩家入团，成为单身贵族。"), 3, sim.Count{Min: 1, Max: maxMarks}),
	table.Number("guardians_win_from", "守护者起胜夜", func(r *Rules) *int { return &r.GuardiansWinFrom },
		sim.T("The first night on which the guardians can win", "守护者从第几夜起可以获胜"),
		sim.T("The guardians can win by a quiet night from night %d on.", "从第%d夜起，守护者可以凭平安夜获胜。"), 2, oneToNine),
	table.Number("hold_every", "挽留间隔", func(r *Rules) *int { return &r.HoldEvery },
		sim.T("Hold can be used once in this many nights", "挽留每几夜可以使用一次"),
		sim.T("Each guardian may Hold once in any run of %d nights.", "每名守护者的挽留，任意连续 %d 夜内限用一次。"), 2, oneToNine),
	table.Without(func(r *Rules) *Abilities { return &r.Without }, abilities[:Barbecue]),
	table.Reading(func(r *Rules) *float64 { return &r.Reads }),
	table.Absence(func(r *Rules) *float64 { return &r.Absence }),
	table.Chance("misconduct", "违规率", func(r *Rules) *float64 { return &r.Misconduct },
		sim.T("The chance, each day, that a player earns a blue card", "玩家每天吃到蓝牌的概率")),
	table.Plan(pact, func(r *Rules) *sim.PlanUse { return &r.Pact }),
	table.Plan(walkout, func(r *Rules) *sim.PlanUse { return &r.Walkout }),
}

func validate(setup sim.Setup) (problems sim.Problems) {
	for role, count := range setup.Dealt() {
		if term := roles[role].Term; count == 0 {
			problems = append(problems, sim.Problem{Path: "roles." + term.Key,
				Cause: sim.T("the game needs a %s; add `%s: 1` or more", "游戏至少需要一名%s；请加上 `%s: 1` 或更多").With(term, term.Key)})
		}
	}
	return problems
}

func concerns(setup sim.Setup, name string) bool {
	rules := readRules(setup)
	switch name {
	case abilities[Breakup].Key, abilities[Elope].Key, abilities[NTR].Key:
		return rules.Dealt[Renegade] > 0
	case abilities[Hold].Key, abilities[Defend].Key, abilities[Martyr].Key:
		return rules.Dealt[Guardian] > 0
	}
	return true // anyone can become a noble
}
