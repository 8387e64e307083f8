package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A book writes the opening post. Every setting's sentence comes from the table of settings.
type book struct {
	table.Book
	rules Rules
}

func rulebook(setup sim.Setup) sim.Rulebook {
	b := &book{table.Book{Setup: setup}, readRules(setup)}
	b.terms()
	b.Section(table.RolesTitle)
	b.renegade()
	b.guardian()
	b.noble()
	b.day()
	b.night()
	b.winning()
	b.conduct()
	b.messages()
	return b.Rulebook
}

var renegadeOrders, guardianOrders = sim.SetOf(Breakup, Elope, NTR), sim.SetOf(Hold, Defend)

func (b *book) names(set Abilities) sim.Text { return table.Names(set&^b.rules.Without, abilities[:]) }

func (b *book) has(set Abilities) bool { return set&^b.rules.Without != 0 }

func (b *book) ability(a Ability, meaning ...sim.Text) {
	if b.rules.Allows(a) {
		b.Say(table.Defined(abilities[a].Name, meaning...))
		b.Cite(using(a))
	}
}

func (b *book) terms() {
	b.Section(table.TermsTitle)
	b.Say(sim.T("Couple: two players who are partners. They are not announced, and have no private chat. You are told when your partners change, but not why.",
		"情侣：两名玩家结成的关系，不公示，也不共群。你的情侣有变化时会收到通知，但不告知原因。"), b.Rule("partners_know"),
		table.When(b.rules.Allows(NTR), sim.T("A renegade can come to be in several couples at once.", "变节者可能同时有多名情侣。")))
	b.Say(sim.T("Single: in no couple.", "单身：没有任何情侣。"))
	b.Say(sim.T("Mark: marks never clear, nobles get none, and you are told only of your own.", "不会再爱标记：不会消除，只通知本人；单身贵族不会获得。"),
		b.Rule("marks_to_convert"),
		sim.T("That happens at once, and is not announced: they change faction, keep any couple, and lose their old abilities. Orders already given stand.",
			"入团立即生效，不公示：阵营随之改变，情侣保留，原有技能作废，但已提交的行动照常结算。"))
	b.Say(sim.T("Out: when a player goes out, their couples end. Roles are never announced.", "出局：出局者的情侣关系全部解除，身份不公示。"), b.Rule("bereavement"))
}

func (b *book) renegade() {
	b.Part(sim.T("Renegade", "变节者"))
	b.Say(sim.T("True love: before the couples are made, name another player, who is not told. Renegades do not know each other.",
		"爱情追寻：连情侣之前，必须选一名其他玩家作为真爱，对方不会得知。变节者互不相识。"), b.Rule("lost_love"),
		table.When(b.rules.RepicksLove, sim.T("It may be anyone else not yet announced as out.", "可以选任何尚未公示出局的其他玩家。")))
	b.Cite(loves)
	b.ability(Breakup, sim.T("if you are in a couple, end all your couples.", "有情侣时可用，解除你的全部情侣关系。"))
	b.ability(Elope, sim.T("name another player who is not your partner. If they name you in Elope too, you both leave all your couples and become one; if not, they are not told.",
		"指定一名不是你情侣的其他玩家。若对方同夜也对你私奔，双方解除原有的全部情侣关系，结为情侣；否则对方不会得知。"))
	b.ability(NTR, sim.T("if you are single, name another player. Unless a noble or out, they learn who asked, and may accept one offer a night. "+
		"Whoever accepts leaves all their couples, and becomes your partner.",
		"单身时可用，指定一名其他玩家。对方只要在场且不是单身贵族，就会得知是谁，每夜至多同意一人；同意则解除其原有的全部情侣关系，与你结为情侣。"))
	b.Cite(accepts)
	b.SayIf(b.has(renegadeOrders), sim.T("Used at night: %s. You are not told why a use fails.", "夜间技能：%s。失败时不告知原因。").With(b.names(renegadeOrders)),
		table.When((renegadeOrders&^b.rules.Without).Several(), sim.T("You may use several in one night.", "同一夜可以用多项。")), b.Rule("failed_skill"))
	b.Cite(uses[Breakup : NTR+1]...)
}

func (b *book) guardian() {
	b.Part(sim.T("Guardian", "守护者"))
	b.Say(sim.T("Guardians do not know each other.", "守护者互不相识。"))
	wait := sim.T("It can be used every night.", "每夜都可以使用。")
	if b.rules.HoldEvery > 1 {
		wait = table.Sentences(b.Rule("hold_every"), sim.T("Used while single, it does nothing, and still counts.", "单身时使用没有效果，但也算用过。"))
	}
	b.ability(Hold, sim.T("tonight neither you nor your partner can leave your couple. It saves nobody from going out.", "夜晚使用，当夜你和你的情侣谁也不能离开对方，但不防出局。"),
		table.When(b.has(sim.SetOf(Elope, NTR)), sim.T("A new couple that would part you (%s) is not made.", "会拆散你们的技能（%s）直接失败，不会结成新的情侣。").With(b.names(sim.SetOf(Elope, NTR)))), wait)
	b.ability(Defend, sim.T("if you are in a couple, neither you nor the partner that you have now can go out, but by a red card, until the next night begins, "+
		"even if you part meanwhile. It is used up until your partners change.", "有情侣时可在夜晚使用。到下一夜开始前，你和你此刻的情侣都不会出局（红牌除外），其间分开也一样。用过之后，要等你的情侣有变化才能再用。"),
		table.When(b.rules.Allows(Hold), sim.T("It can be used with Hold.", "可与挽留同夜使用。")))
	b.ability(Martyr, sim.T("when your partner goes out, so do you.", "你的情侣出局时，你随之出局。"),
		table.When(b.rules.Allows(Defend), sim.T("Defend prevents it.", "受捍卫保护时除外。")))
}

func (b *book) noble() {
	b.Part(sim.T("Noble", "单身贵族"))
	b.Say(sim.T("Group chat: the nobles know each other, and have a chat.", "成团：所有单身贵族互知共群。"))
	b.ability(Barbecue, sim.T("each night the nobles must name one player, who goes out. It may be a noble. The longest-standing noble who is not absent speaks for them; on a tie, the lowest seat.",
		"每夜必须共同指定一名玩家出局，可以是自己人。以未缺席者中入团最早的人提交的为准，同时入团则取座位号小的。"))
	b.ability(Dignity, sim.T("while only one noble is alive, neither the vote nor the Barbecue can put them out.", "场上只剩一名单身贵族时，他不会因投票或烧烤出局。"))
}

func (b *book) day() {
	b.Section(table.OrderTitle)
	b.Say(sim.T("Roles are dealt at random, and the renegades name their true loves. Everyone but the nobles is then paired at random; "+
		"with an odd number, one stays single. Check for a win. Day 1 comes first, then night 1, and so on.",
		"开局：随机发身份，变节者选真爱；单身贵族以外的玩家两两随机连为情侣，人数为奇数则一人单身。判定胜负，随后按第1日、第1夜的顺序交替进行。"))
	b.Cite(paired, leftSingle)
	b.Part(table.DayTitle)
	b.Say(sim.T("Talk, then vote for a living player or abstain. Ballots are public. The one with the most votes goes out; on a tie, or with no votes, nobody does. "+
		"Cards are then given. Check for a win.", "发言后投票，可以弃权，票型公开。得票最多者出局，平票或无人投票则无人出局。随后结算违规吃牌，判定胜负。"))
	b.Cite(table.VerbsOf(table.Ballots[:1])...)
	b.Say(b.Rule("vote_result"), table.When(!b.rules.DeadAtDusk,
		sim.T("They cannot act that night. They can still be named, to no effect.", "他们当夜不能行动；别人仍可对他们用技能，但没有效果。")))
}

func (b *book) night() {
	b.Part(table.NightTitle)
	b.Say(table.When(b.rules.Allows(Defend), sim.T("Last night's Defend ends.", "上一夜的捍卫到期。")),
		sim.T("Every single who is not a noble gets a mark.", "单身贵族以外的单身者各得一枚标记。"),
		table.When(b.rules.RepicksLove, sim.T("The host then tells each renegade whose true love is a noble or out, announced or not, to name another.", "随后导演通知真爱落空的变节者重选，真爱的出局尚未公示也一样。")),
		sim.T("Check for a win.", "判定胜负。"))
	b.Say(sim.T("Everyone sends the host their orders.", "各人私信导演提交行动。"),
		table.When(b.rules.Allows(NTR), sim.T("The targets of NTR are then asked.", "随后导演询问 NTR 的对象。")))
	b.SayIf(b.has(renegadeOrders), sim.T("The couples resolve all at once, judged by the couples as they stood when orders were given. "+
		"For each couple that ends, each member gets a mark, unless they left by their own choice.",
		"情侣变动同时结算，一律以提交行动时的情侣关系为准。每解除一段关系，其中不是自己主动离开的人得一枚标记。"), b.Rule("win_check"))
	b.Say(sim.T("The Barbecue resolves. Check for a win, and then for a quiet night.", "结算烧烤，判定胜负，再判定平安夜。"))
	dawn := sim.T("At dawn the host announces who went out by day, and who by night. They have last words.", "天亮时分别公示白天和夜晚的出局名单，出局者可留遗言。")
	if b.rules.DeadAtDusk {
		dawn = sim.T("At dawn the host announces who went out by night. They have last words.", "天亮时公示夜晚的出局名单，出局者可留遗言。")
	}
	b.Say(dawn)
}

func (b *book) winning() {
	b.Section(table.WinningTitle)
	b.Say(sim.T("Each check takes the next three in order, and the first win ends the game. You win with the faction of the role that you have then.",
		"每次判定依次看以下三条，一有胜方游戏即告结束。玩家的阵营以当时的身份为准。"))
	b.Say(sim.T("With no living renegade, the renegades have lost.", "场上没有变节者时，变节者阵营判负。"), b.Rule("fallen_guardians"),
		sim.T("A faction that has lost can never win. If only one has not lost, it wins; if all have, nobody does.", "判负的阵营不能再获胜；只剩一个阵营未判负则它获胜，全部判负则无人获胜。"))
	b.Say(b.Rule("renegade_goal"))
	b.Say(sim.T("The nobles win when no couple is left.", "场上没有任何情侣时，单身贵族获胜。"))
	b.Say(b.Rule("guardians_win_from"), sim.T("A night is quiet if no ability ended a couple, and the Barbecue put out nobody who was in one.",
		"平安夜指当夜没有情侣被技能拆散，也没有处于情侣关系的人被烧烤出局。"))
	b.Say(sim.T("A game still going after night %d has no winner.", "第%d夜过后仍未结束，则无人获胜。").With(sim.MaxDays))
}

func (b *book) conduct() {
	b.Section(table.ConductTitle)
	b.Say(sim.T("Abstaining or missing a day earns a yellow card, and any other offence a blue one. Three blues make a yellow, and three yellows a red, "+
		"which nothing protects from. Cards are given after the vote, in seat order, to those still in.", "弃权或白天缺席吃黄牌，其他违规吃蓝牌；三蓝折一黄，三黄折一红，红牌不受任何保护。每天投票后按座位顺序结算，已出局的不再罚。"), b.Rule("red_card"))
	b.Say(sim.T("Whoever misses a night gives no order and accepts nothing. If every noble misses it, the host barbecues a living non-noble at random.",
		"夜晚缺席视为不行动、不同意。单身贵族全部缺席时，导演随机烧烤一名在场的其他玩家。"))
	b.SayIf(b.rules.Pact == sim.PlanOff, pact.Ban)
	b.SayIf(b.rules.Walkout == sim.PlanOff, sim.T("Nobody may seek a red card on purpose.", "不得故意吃牌离场。"))
}

func (b *book) messages() {
	orders := func(set Abilities) sim.Text {
		return table.When(b.has(set), sim.T("Each night, send me your orders. You have %s.", "你的夜间技能：%s。要用的话，请当夜私信我。").With(b.names(set)))
	}
	partner := sim.T("Once the couples are made, I will tell you who your partner is, if you have one.", "连好情侣后，我会告诉你对方是谁，或者你是单身。")
	b.Card(roles[Renegade].Key, roles[Renegade].Name, table.Sentences(sim.T("You are a renegade. Reply now with your true love.", "你的身份是变节者。请现在回复你的真爱是谁。"), partner),
		b.Rule("renegade_goal"), orders(renegadeOrders))
	b.Card(roles[Guardian].Key, roles[Guardian].Name, table.Sentences(sim.T("You are a guardian.", "你的身份是守护者。"), partner),
		b.Rule("guardians_win_from"), orders(guardianOrders))
	b.Card(roles[Noble].Key, roles[Noble].Name, sim.T("You are a noble.", "你的身份是单身贵族。"), sim.T("You win when no couple is left.", "场上没有情侣时你们获胜。"),
		sim.T("The nobles are %[1]s, and your chat is %[1]s.", "现有的单身贵族：%[1]s；群：%[1]s。").With(table.Blank),
		sim.T("Each night, tell me whom you barbecue.", "每夜请私信我烧烤的目标。"))
}
