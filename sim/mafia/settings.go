package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

func (d *definition) settings() table.Settings[Rules] {
	return append(slices.Clip(fixedSettings),
		table.Without(func(r *Rules) *Abilities { return &r.without }, d.abilities),
		table.Reading(func(r *Rules) *float64 { return &r.Reads }),
		table.Absence(func(r *Rules) *float64 { return &r.Absence }))
}

var fixedSettings = table.Settings[Rules]{
	table.Switch(sim.Ruling, "first_phase", "开局阶段", func(r *Rules) *bool { return &r.NightFirst },
		sim.T("Which phase opens the game", "游戏从哪个阶段开始"),
		table.Opt("day", "白天", sim.T("The game opens with day 1, which has a vote.", "游戏从第1日开始，当天照常投票。")),
		table.Opt("night", "夜晚", sim.T("The game opens with night 1.", "游戏从第1夜开始。"))),
	table.Choice(sim.Ruling, "reveal", "出局公示", func(r *Rules) *Reveal { return &r.Reveal },
		sim.T("What is announced of the dead", "出局者公示什么"),
		table.Opt("role", "公示身份", sim.T("The true role of the dead is announced.", "公示出局者的真实身份。")),
		table.Opt("faction", "公示阵营", sim.T("The true faction of the dead is announced.", "公示出局者的真实阵营。")),
		table.Opt("none", "不公示", sim.T("Neither the role nor the faction of the dead is announced.", "出局者的身份和阵营均不公示。"))),
	table.Switch(sim.Ruling, "skip", "跳过投票", func(r *Rules) *bool { return &r.NoSkip },
		sim.T("Whether the table may vote to put nobody out", "能否投“无人出局”"),
		table.Opt("allowed", "允许", sim.T("A vote may also be for a skip, which is a candidate like any other: if it is chosen, nobody goes out.", "也可以投“无人出局”，与其他候选人一样计票，当选则当天无人出局。")),
		table.Opt("barred", "禁止", sim.T("Nobody may vote to skip.", "不能投“无人出局”。"))),
	table.Choice(sim.Ruling, "tie", "平票", func(r *Rules) *tieRule { return &r.tie },
		sim.T("What happens on a tie for most votes", "最高票平票时怎么办"),
		table.Opt("draw", "抽签", sim.T("On a tie for most votes, the host draws one of the tied.", "最高票平票时，由导演在并列者中抽签。")),
		table.Opt("nobody", "无人出局", sim.T("On a tie for most votes, nobody goes out.", "最高票平票时，当天无人出局。")),
		table.Opt("runoff", "PK", sim.T("On a tie for most votes there is a run-off: the tied talk again, and everybody else with a vote gives it to one of them, or abstains. After a second tie, or with no vote, nobody goes out.",
			"最高票平票时进入 PK：平票的人再发言一轮，其余有投票权的人在他们当中重投或弃权；再次平票或无人投票，则当天无人出局。"))),
	table.Choice(sim.Ruling, "last_words", "遗言", func(r *Rules) *LastWords { return &r.LastWords },
		sim.T("Who has last words", "谁有遗言"),
		table.Opt("none", "没有", sim.T("Nobody has last words.", "出局者没有遗言。")),
		table.Opt("usual", "白天和首夜", sim.T("Those who go out by day or in night 1 have last words.", "白天出局和第1夜出局的人有遗言。")),
		table.Opt("all", "都有", sim.T("Everyone who goes out has last words.", "所有出局者都有遗言。"))),
	table.Switch(sim.HouseRule, "sheriff", "警长", func(r *Rules) *bool { return &r.Sheriff },
		sim.T("Whether a sheriff is elected", "是否竞选警长"),
		table.Opt("none", "没有", sim.T("There is no election for sheriff.", "不竞选警长。")),
		table.Opt("elected", "竞选", sim.T("Day 1 opens with an election for sheriff, whose vote counts half a vote more.", "第1日先竞选警长，警长的票多算半票。"))),
	table.Switch(sim.HouseRule, "self_destruct", "自爆", func(r *Rules) *bool { return &r.SelfDestruct },
		sim.T("Whether a member of a team may self-destruct", "能否自爆"),
		table.Opt("barred", "禁止", sim.T("Nobody may self-destruct.", "不能自爆。")),
		table.Opt("allowed", "允许", sim.T("Before the vote, a member of a team may self-destruct: they go out, their side is announced, and there is no vote that day.",
			"投票之前，刀人一方（如狼人）可以自爆：亮明阵营并出局，当天不再投票。"))),
	table.Switch(sim.Ruling, "team_kill", "空刀", func(r *Rules) *bool { return &r.MayHoldFire },
		sim.T("Whether a team must kill", "能否空刀"),
		table.Opt("compulsory", "禁止", sim.T("A team that can kill must do so.", "能刀人时必须刀人，不能空刀。")),
		table.Opt("optional", "允许", sim.T("A team may choose to kill nobody.", "可以空刀。"))),
	table.Switch(sim.Ruling, "double_save", "同守同救", func(r *Rules) *bool { return &r.DoubleSaveKills },
		sim.T("What becomes of a team's victim who is protected twice", "刀口同时得到两次保护时怎么办"),
		table.Opt("lives", "存活", sim.T("A team's victim who is protected twice is saved as usual.", "同守同救不会致死，两次保护照常生效。")),
		table.Opt("dies", "出局", sim.T("If a team's victim is protected twice or more, none of those protections works.", "同守同救：刀口同时得到两次或更多保护时，这些保护全部失效。"))),
	table.Switch(sim.Ruling, "win_check", "胜负判定", func(r *Rules) *bool { return &r.WinAtOnce },
		sim.T("When a win is checked", "何时判定胜负"),
		table.Opt("phase_end", "阶段结束", sim.T("A win is checked once all who go out have had their turns.", "出局者全部结算完，才判定胜负。")),
		table.Opt("at_once", "狼刀在先", sim.T("A win is checked whenever anyone goes out, and the first ends the game. At night the teams' kills come first: a team that meets its goal by those deaths alone wins, whoever else would die.",
			"每当有人出局就判定胜负，先达成者获胜。狼刀在先：夜里只算刀口的死亡就达成条件的，刀人一方直接获胜，不论当夜还有谁会出局。"))),
}
