package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// A book writes the opening post, and says nothing of a rule that no role of the setup can bring into play.
type book struct {
	host.Book
	*cast
	rules   Rules
	dealt   Roles
	teams   []sim.Faction
	atNight Effects
	any     struct{ vests, trigger, teamKill bool }
}

func (d *definition) rulebook(setup sim.Setup) sim.Rulebook {
	b := &book{Book: host.Book{Setup: setup}, cast: d.cast, rules: d.rules(setup), teams: setup.Contenders()[1:]}
	b.dealt = b.rules.Dealt()
	b.takeStock()
	b.roleCards()
	b.Section(host.OrderTitle)
	b.Say(sim.T("Roles are dealt at random, and days and nights then alternate.", "随机发身份后昼夜交替。"), b.Rule("first_phase"))
	b.day()
	b.night()
	b.phaseEnd()
	b.winning()
	b.Section(host.ConductTitle)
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
			} else {
				b.any.trigger = true
			}
		}
	}
}

func (b *book) roleCards() {
	b.Section(host.RolesTitle)
	for _, team := range b.teams {
		b.Say(sim.T("The %s know each other and each other's roles, and have a chat.", "%s互知身份，有自己的群。").With(b.factions[team]), b.teamKill(team))
	}
	for role := range b.dealt.All() {
		b.Part(b.roles[role].Name)
		for _, line := range b.describeCard(role, &b.rules.Cards[role], b.dealt) {
			b.Say(line)
		}
	}
}

func (b *book) day() {
	b.Part(host.DayTitle)
	b.Say(sim.T("The table talks. Then vote for another living player, or abstain. Ballots are public.", "全场发言，随后投给另一名存活玩家或弃权，票型公开。"), b.Rule("skip"))
	b.Say(sim.T("Whoever has the most votes goes out. If no vote is cast, nobody does.", "得票最多的人出局；无人投票则无人出局。"), b.Rule("tie"))
}

func (b *book) night() {
	b.Part(host.NightTitle)
	b.SayIf(!b.any.teamKill && b.atNight == 0, sim.T("Nothing happens at night.", "夜里没有任何行动。"))
	b.SayIf(b.any.teamKill, sim.T("A team that can kill names one of its members to do it, and any other living player as the victim. That member may use an ability too.",
		"能刀人的阵营指定一名成员出刀，以及另一名存活玩家作为刀口；出刀的人仍可使用自己的技能。"))
	b.SayIf(b.atNight != 0, sim.T("Each player may use one ability on one living player. That spends a use, whether or not it works.", "每人可以对一名存活玩家使用一项技能；无论是否生效都消耗次数。"))
	b.SayIf(b.atNight.Has(Block), sim.T("Blocks resolve first, one at a time, starting with one whose user no waiting block names. In a loop, start with the teams by seat, and then the town. "+
		"A blocked player's orders, a team's kill and a waiting block included, do nothing and give no result; a block that has resolved stands.",
		"封锁类技能最先逐个结算：先算没有被待结算封锁指定的人；互相成环时，先按座位算杀手方和第三方，再算平民方。被封锁者的其余行动（含出刀和未结算的封锁）无效，也没有结果；已结算的封锁不撤销。"))
	stops := host.Items(host.When(b.atNight.Has(Protect), sim.T("each protection", "保护")),
		host.When(b.atNight.Has(Intercept), sim.T("each player who dies in their place (by seat, whatever protects that player)", "替死（按座位顺序，替死者必定出局）")),
		host.When(b.any.vests, sim.T("each kill that their role survives", "本人能扛住的次数")))
	b.SayIf(b.any.teamKill || b.atNight.Has(Kill), host.When(stops != sim.Text{},
		sim.T("Kills on a player are stopped one each, in this order: %s. A kill that nothing can stop uses up none of these.", "对同一人的击杀按以下顺序一次抵一次：%s。无法阻挡的击杀不消耗这些。").With(stops)),
		sim.T("A kill that is not stopped puts its target out. A player who dies tonight still acts.", "没被挡下的击杀使目标出局；当夜出局者的行动照常生效。"))
	b.SayIf(b.atNight&sim.SetOf(Track, Watch) != 0, sim.T("Each order that is carried out, a team's kill included, is a visit to its target. Seeing nobody is a result.",
		"每个执行了的行动（含出刀）都算找过目标；“没有人”也是结果，不同于没有结果。"))
	b.SayIf(b.atNight != 0, sim.T("Results are sent in private, unless the ability says otherwise. Targets are told nothing, and nobody is told why a kill failed.",
		"结果私信告知（技能另有说明的除外）；目标不会收到通知，杀人失败也不告知原因。"))
}

func (b *book) phaseEnd() {
	b.Part(sim.T("As each phase ends", "每个阶段结束时"))
	b.Say(sim.T("All who are to go out go at once, and are announced by seat, with no cause and no last words.", "该出局的人同时出局，按座位顺序公示，不说死因，没有遗言。"), b.Rule("reveal"))
	b.SayIf(b.any.trigger, sim.T("Then each of them, by seat, may use one ability that is for going out, on a living player who is named in public. "+
		"Nothing stops it. Whoever it kills goes out at once, and takes a turn after the others.",
		"随后出局者按座位顺序，各可对一名存活玩家发动一项出局技能，目标公开，无法阻挡；被带走的人立即出局，排到最后再轮到他发动。"))
}

func (b *book) winning() {
	b.Section(host.WinningTitle)
	b.Say(sim.T("Check at the end of each phase, in this order. The first faction that meets its goal, and has a living member, wins.",
		"每个阶段最后按以下顺序判定，第一个达成条件且仍有人存活的阵营获胜。"))
	for _, faction := range b.Setup.Contenders() {
		b.Say(b.goal(faction, b.dealt))
	}
	b.Say(sim.T("If everyone is out, or the game is still going after %d days, nobody wins.", "全员出局，或满 %d 个白天仍未结束，则无人获胜。").With(sim.MaxDays))
}

func (b *book) messages() {
	for role := range b.dealt.All() {
		card := &b.rules.Cards[role]
		b.Message(b.roles[role].Name, sim.T("Your role is: %s.", "你的身份是%s。").With(b.roles[role]),
			host.Sentences(b.describeCard(role, card, b.dealt)...), b.goal(card.Faction, b.dealt),
			host.When(card.Faction != Town, sim.T("Your team and their roles: %[1]s. Your chat: %[1]s.", "队友及其身份：%[1]s；群：%[1]s。").With(host.Blank)),
			host.When(card.Faction == Town && card.KnowEachOther, sim.T("The others with your role: %s.", "与你同身份的人：%s。").With(host.Blank)))
	}
}
