package star

import "github.com/bansha/bansha/sim"

var (
	rollCall = sim.Plan{
		Term: sim.NewTerm("roll_call", "Roll call", "首夜点名"), Faction: Town,
		Help: sim.T("On night 1 the cops Track and the doctors Pray, so that the ★'s trigger list names the true powers",
			"第1夜警察追踪、医生祈祷，★收到的触发名单就点出了真正的神职"),
		Ban: sim.T("The ★ may not tell anyone who triggered it on the first night.", "★不得透露第1夜的触发者名单。"),
	}
	massClaim = sim.Plan{
		Term: sim.NewTerm("mass_claim", "Mass claim", "集体亮身份"), Faction: Town,
		Help: sim.T("On day 2 every cop and doctor claims, and the ★ reports every tapped card",
			"第2日警察和医生全部跳身份，★公布每张被横置的职业卡"),
		Ban: sim.T("Nobody may call on the whole table to claim their roles.", "不得号召全场集体亮身份。"),
	}
	holdFire = sim.Plan{
		Term: sim.NewTerm("hold_fire", "Holding fire", "空刀"), Faction: Killers,
		Help: sim.T("The killers skip a kill when that leaves the town a worse count for the last vote",
			"少杀一人能让平民方最后一轮投票更难时，杀手就空刀"),
		Ban:    sim.T("The killers must kill every night; if they do not, the host draws a victim.", "杀手每夜必须杀人，否则由导演随机指定目标。"),
		Ruling: sim.Change{Path: "rules.idle_killers", Value: "host_kills"},
	}
)
