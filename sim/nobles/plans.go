package nobles

import "github.com/bansha/bansha/sim"

var (
	pact = sim.Plan{
		Term: sim.NewTerm("pact", "The pact", "赛前配对"), Faction: Renegades, Forbidden: true,
		Help: sim.T("All agree before the game that seats 1 and 2, 3 and 4 and so on name each other as true love, break up, and elope",
			"开局前约好：1号与2号、3号与4号……互选为真爱，先分手，再私奔"),
		Ban: sim.T("Nobody may agree, before the game or by any rule of seats, whom to name as true love.",
			"不得在开局前或按座位号约定真爱对象。"),
	}
	walkout = sim.Plan{
		Term: sim.NewTerm("walkout", "The walkout", "故意吃牌"), Faction: Renegades, Forbidden: true,
		Help: sim.T("Renegades who are not with their true loves abstain until a red card puts them out, which leaves only the happy ones",
			"没和真爱在一起的变节者连续弃权，吃红牌出局，场上只留下已经如愿的变节者"),
		Ban:    sim.T("A red card puts the player out, and their faction loses.", "红牌罚下该玩家，且其阵营判负。"),
		Ruling: sim.Change{Path: "rules.red_card", Value: "forfeits"},
	}
)
