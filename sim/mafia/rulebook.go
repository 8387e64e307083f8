package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A book writes the opening post, and says nothing of a rule that no role of the setup can bring into play.
type book struct {
	table.Book
	*cast
	rules Rules
	dealt Roles
	teams []sim.Faction

	atNight, byDay, onGoingOut Effects
	any                        struct{ vests, unstoppable, teamKill, busyKiller bool }
}

func (d *definition) rulebook(setup sim.Setup) sim.Rulebook {
	b := &book{Book: table.Book{Setup: setup}, cast: d.cast, rules: d.rules(setup), teams: setup.Contenders()[1:]}
	b.dealt = b.rules.Dealt()
	b.takeStock()
	b.roleCards()
	b.Section(table.OrderTitle)
	b.Say(sim.T("Roles are dealt at random, and days and nights then alternate.", "随机发身份后昼夜交替。"), b.Rule("first_phase"))
	b.election()
	b.day()
	b.night()
	b.phaseEnd()
	b.winning()
	b.Section(table.ConductTitle)
	b.Say(sim.T("Whoever misses a phase abstains, and uses no ability in it. The host does not announce who was absent.", "缺席视为弃权，该阶段也不使用任何技能；导演不公示谁缺席。"))
	b.messages()
	return b.Rulebook
}

func (b *book) takeStock() {
	for role := range b.dealt.All() {
		card := &b.rules.Cards[role]
		b.any.vests = b.any.vests || card.Vests > 0
		b.any.teamKill = b.any.teamKill || b.sides[card.Faction].Kills > 0
		for ability := range card.Abilities.All() {
			if p := &card.Powers[ability]; p.When == AtNight {
				b.atNight |= p.Do
				b.any.unstoppable = b.any.unstoppable || p.Unstoppable
				b.any.busyKiller = b.any.busyKiller || b.sides[card.Faction].Kills > 0
			} else if p.When == ByDay {
				b.byDay |= p.Do
			} else {
				b.onGoingOut |= p.Do
			}
		}
	}
}

func (b *book) roleCards() {
	b.Section(table.RolesTitle)
	// The counts may be secret, so this must hold for a team of one.
	b.Say(sim.T("Teams: %s. Teammates know each other's roles, and have a chat. Nobody else may talk in private.",
		"%s：队友之间互知身份，有自己的群。其他人不能私聊。").With(b.teamNames()))
	for _, team := range b.teams {
		b.Say(b.teamKill(team, b.rules.MayHoldFire))
		b.Cite(strikes, holdsFire)
	}
	uses := b.uses()
	for role := range b.dealt.All() {
		b.Part(titled(b.roles[role].Name))
		card := &b.rules.Cards[role]
		lines := b.describeCard(role, card, b.dealt)
		b.Say(lines[0])
		for ability := range card.Abilities.All() {
			lines = lines[1:]
			b.Say(lines[0])
			b.Cite(uses[ability-1])
		}
	}
}

func (b *book) teamNames() sim.Text {
	var names []sim.Text
	for _, team := range b.teams {
		names = append(names, the(b.factions[team]))
	}
	return series(and, names...)
}

func (b *book) election() {
	if !b.rules.Sheriff {
		return
	}
	b.Part(sim.T("The sheriff", "警长竞选"))
	b.Say(b.Rule("sheriff"), table.When(b.rules.NightFirst, sim.T("The deaths of night 1 are announced only after it, so those players take part too. Whoever missed night 1 misses it.", "第1夜的死讯在竞选之后才公布，所以这些人也照常参加；第1夜缺席的人，竞选也算缺席。")),
		sim.T("Nobody may withdraw, or make a day move, during it.", "竞选期间不能退水，也不能自爆或使用白天技能。"))
	b.Say(sim.T("All say at once whether they stand. A lone candidate is elected. Several talk, and then each player with a vote who did not stand votes for one, or abstains; every ballot counts as one.",
		"所有人同时表明是否上警。只有一人上警则直接当选；多人上警则依次发言，再由警下有投票权的人投票或弃权，每人一票。"))
	b.Cite(stands, elections[0].Vote)
	b.Say(sim.T("After a tie the tied talk again, and all others with a vote, beaten candidates too, vote once more. With no candidate, no vote cast or a second tie, there is no sheriff.",
		"平票则 PK：平票的人再发言，其余有投票权的人（含落选者）重投一次。无人上警、无人投票或再次平票，则警徽流失。"))
	b.Cite(elections[1].Vote)
	b.Say(sim.T("A sheriff who goes out passes the badge to a living player, or tears it up. An absent one tears it up.", "警长出局时，可以把警徽移交给一名存活玩家，也可以撕掉；缺席视为撕掉。"))
	b.Cite(passesOn, tearsBadge)
}

// moves is M18.
func (b *book) moves() {
	if b.byDay == 0 && !b.rules.SelfDestruct {
		return
	}
	b.Say(sim.T("Between the talk and the vote, each player, by seat, may make one move in public. Nothing stops it.", "发言之后、投票之前，每人可按座位顺序当众做一次白天行动，无法阻挡。"),
		table.When(b.byDay != 0, sim.T("A day ability is such a move, and its user and target are announced.", "白天技能就在这时使用，使用者和目标公开。")),
		table.When(b.rules.SelfDestruct, b.Rule("self_destruct")))
	b.Cite(destructs)
	b.Say(sim.T("After each move, whoever it puts out goes as at the end of a phase, and the goals are checked. Once there is to be no vote, the day is over.",
		"每次行动之后立即结算出局并判定胜负；一旦确定不投票，白天随即结束。"),
		table.When(b.byDay != 0, sim.T("Otherwise, after any move, the table talks again and then votes, with no more moves.", "否则，只要有人行动过，就再发言一轮，随后直接投票，不能再行动。")))
}

func (b *book) day() {
	b.Part(table.DayTitle)
	b.Say(sim.T("The table talks. Then vote for another living player, or abstain. Ballots are public.", "全场发言，随后投给另一名存活玩家或弃权，票型公开。"), b.Rule("skip"))
	b.Cite(table.Ballots[0].Vote, skips)
	b.moves()
	b.Say(sim.T("Whoever has the most votes goes out. If no vote is cast, nobody does.", "得票最多的人出局；无人投票则无人出局。"), b.Rule("tie"),
		table.When(b.rules.RunOff && !b.rules.NoSkip, sim.T("If the skip is among the tied, there is no run-off, and nobody goes out.", "“无人出局”并列最高票时不 PK，当天无人出局。")),
		table.When(b.hasHeavyVotes(b.dealt), sim.T("The host announces who is chosen, but not what any vote counted as.", "导演只公布结果，不公布谁的票算几票。")))
	b.Cite(table.Ballots[1].Vote, table.Tie)
}

func (b *book) night() {
	b.Part(table.NightTitle)
	b.SayIf(!b.any.teamKill && b.atNight == 0, sim.T("Nothing happens at night.", "夜里没有任何行动。"))
	b.SayIf(b.any.teamKill, sim.T("A team that kills names a member who is present to do it, and any other living player as the victim, even a teammate.",
		"要刀人的阵营指定一名在场成员出刀，以及另一名存活玩家作为刀口（可以是队友）。"),
		sim.T("Its first member by seat who is present gives the order.", "由在场成员中座位最前的一人提交。"), table.When(b.rules.MayHoldFire, b.Rule("team_kill")),
		table.When(b.any.busyKiller, sim.T("That member may use an ability too.", "出刀的人仍可使用自己的技能。")))
	b.SayIf(b.atNight != 0, sim.T("Each player may use one of their night abilities on one living player. That spends a use, whether or not it works.",
		"每人可以对一名存活玩家使用一项夜间技能（一夜只能用一项）；无论是否生效都消耗次数。"))
	b.SayIf(b.atNight.Has(Block), b.blocks())
	b.SayIf(b.kills(), b.stops(), table.When(b.Setup.Game().Concerns(b.Setup, "rules.double_save"), b.Rule("double_save")), sim.T("A player who dies tonight still acts. Nobody is told why a kill failed.", "当夜出局者的行动照常生效；杀人失败不告知原因。"))
	b.SayIf(b.atNight&sim.SetOf(Track, Watch) != 0, sim.T("Each order that is carried out, a team's kill included, is a visit to its target. Seeing nobody is a result.",
		"每个执行了的行动（含出刀）都算找过目标；“没有人”也是结果，不同于没有结果。"))
	b.SayIf(b.atNight != 0, table.When(b.atNight&Informing != 0, sim.T("Results are sent in private, unless the ability says otherwise.", "结果私信告知（技能另有说明的除外）。")),
		sim.T("Nobody is told that an ability was used on them.", "被使用技能的人不会收到通知。"))
}

func (b *book) kills() bool { return b.any.teamKill || b.atNight.Has(Kill) }

func (b *book) blocks() sim.Text {
	return sim.T("Blocks resolve before all else, one at a time. Take one whose user no waiting block names; if there is none, take the first by seat among %s, and failing that among the %s. "+
		"All that a blocked player ordered does nothing and gives no result%s, but a block that has resolved stands.",
		"封锁类技能最先逐个结算：先算没有被待结算封锁指定的人；互相成环时，先按座位算%s，再按座位算%s。被封锁者的行动全部无效，也没有结果%s，但已结算的封锁不撤销。").
		With(b.teamNames(), b.factions[Town], table.When(b.any.teamKill, sim.T(" (a team's kill included)", "（出刀也一样）")))
}

// stops says what becomes of a night's kills.
func (b *book) stops() sim.Text {
	stops := table.NonEmpty(
		table.When(b.atNight.Has(Protect), sim.T("each protection on them", "每一次保护")),
		table.When(b.atNight.Has(Intercept), sim.T("each player who dies in their place (by seat, whatever protects that player)", "每一名替死者（按座位顺序，替死者必定出局）")),
		table.When(b.any.vests, sim.T("each kill that their role can still survive", "本人还能扛住的每一次")),
	)
	if len(stops) == 0 {
		return sim.T("A kill puts its target out.", "被击杀的人出局。")
	}
	return table.Sentences(
		sim.T("One kill on a player is stopped by %s. If a kill is left over, they go out.", "对同一人的击杀一次抵一次，用来抵消的是%s；还有没抵消的击杀，他就出局。").With(sim.T(", then by ", "，然后是").Join(stops...)),
		table.When(b.any.unstoppable, sim.T("A player who is struck by a kill that nothing stops goes out, and none of this is used up.", "被无法阻挡的击杀命中的人直接出局，不做抵消。")))
}

var selfDestructSilences = sim.T("One who self-destructs uses no ability that is for going out in other ways.", "自爆的人不能发动“出局时”的技能。")

func (b *book) phaseEnd() {
	b.Part(sim.T("As each phase ends", "每个阶段结束时"))
	b.Say(sim.T("All who are to go out go at once, and are announced by seat, with no cause.", "该出局的人同时出局，按座位顺序公示，不说死因。"), b.Rule("reveal"), b.Rule("last_words"))
	b.SayIf(b.atNight.Has(Link), sim.T("One who is taken along goes out at the same moment, whatever protects them, and uses no ability on going out.", "殉情的人同时出局，任何保护都无效，也不能发动出局技能。"),
		table.When(b.byDay != 0 || b.rules.SelfDestruct, sim.T("A player who is put out by a day move itself takes nobody along.", "直接因白天行动（含自爆）而出局的人，不会带人殉情。")))
	if turn := table.NonEmpty(table.When(b.rules.LastWords != NoLastWords, sim.T("any last words", "遗言")), table.When(b.rules.Sheriff, sim.T("the badge", "移交警徽")),
		table.When(b.onGoingOut != 0, sim.T("any ability for going out", "出局技能"))); len(turn) > 1 {
		b.Say(sim.T("They take their turns by seat, each in this order: %s.", "出局者按座位顺序逐个结算，每人依次是：%s。").With(sim.List(turn...)))
	}
	b.SayIf(b.onGoingOut != 0, sim.T("Then each of them, by seat, may use one ability that is for going out, on a living player who is named in public.",
		"随后出局者按座位顺序，各可对一名存活玩家发动一项出局技能，目标公开。"),
		table.When(b.atNight.Has(Block), sim.T("Having been blocked does not matter.", "被封锁过也能发动。")),
		table.When(b.onGoingOut.Has(Kill), sim.T("Nothing stops such a kill. Its target goes out at once, and takes a turn after the others.",
			"这样的击杀无法阻挡；被带走的人立即出局，排到最后再轮到他发动。")),
		table.When(b.rules.SelfDestruct && b.rules.Having(b.dealt&^b.rolesOf(Town), func(p *Power) bool { return p.When == WhenOut }) != 0, selfDestructSilences),
		table.When(b.rules.WinAtOnce, sim.T("Once a side has won, nobody uses one.", "胜负已分则不再发动。")))
}

func (b *book) winning() {
	b.Section(table.WinningTitle)
	b.Say(b.Rule("win_check"), sim.T("Check in this order. The first faction that meets its goal, and has a living member, wins.",
		"按以下顺序判定，第一个达成条件且仍有人存活的阵营获胜。"))
	order := b.Setup.Contenders()
	if b.rules.WinAtOnce {
		order = append(slices.Clone(b.teams), Town)
	}
	for _, faction := range order {
		b.Say(b.goal(faction, b.dealt))
	}
	b.Say(sim.T("Failing that, a faction wins if nobody else is alive.", "都未达成时，若只剩一个阵营有人存活，该阵营获胜。"),
		sim.T("If everyone is out, or the game is still going after %d days, nobody wins.", "全员出局，或满 %d 个白天仍未结束，则无人获胜。").With(sim.MaxDays))
}

func (b *book) messages() {
	for role := range b.dealt.All() {
		card := &b.rules.Cards[role]
		b.Card(b.roles[role].Key, titled(b.roles[role].Name), sim.T("Your role is: %s.", "你的身份是%s。").With(b.roles[role]),
			table.Sentences(b.describeCard(role, card, b.dealt)...), b.goal(card.Faction, b.dealt),
			table.When(b.rules.SelfDestruct && card.Faction != Town, sim.T("You may self-destruct before a vote.", "白天投票前可以自爆。")),
			table.When(b.rules.SelfDestruct && card.Faction != Town && b.anyPower(sim.SetOf(role), func(p *Power) bool { return p.When == WhenOut }), selfDestructSilences),
			table.When(card.Faction != Town && b.rules.MostDealt(b.rolesOf(card.Faction)) > 1, sim.T("Your team and their roles: %[1]s. Your chat: %[1]s.", "队友及其身份：%[1]s；群：%[1]s。").With(table.Blank)),
			table.When(card.Peek, sim.T("The one of whom you are told: %s.", "给你的金水：%s。").With(table.Blank)),
			table.When(card.Faction == Town && card.KnowEachOther && b.rules.MostDealt(sim.SetOf(role)) > 1, sim.T("The others with your role: %s.", "与你同身份的人：%s。").With(table.Blank)))
	}
}
