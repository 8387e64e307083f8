package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A book writes the opening post. Every setting's sentence comes from the table of settings.
type book struct {
	table.Book
	rules Rules
	inUse Abilities // those that somebody can come to use
	star  bool      // whether anybody can come to hold a ★
}

func rulebook(setup sim.Setup) sim.Rulebook {
	b := &book{Book: table.Book{Setup: setup}, rules: readRules(setup)}
	b.star = canBeHeld(&b.rules, Miracle)
	for ability := Knife; ability <= Bind; ability++ {
		if b.rules.Allows(ability) && canBeHeld(&b.rules, ability) {
			b.inUse = b.inUse.With(ability)
		}
	}
	if !b.has(Possess) { // only a tapped card can be bound
		b.inUse = b.inUse.Without(Bind)
	}
	if b.rules.StoryRescue == RescueNever {
		b.inUse = b.inUse.Without(StoryMiracle)
	}
	b.terms()
	b.Section(table.RolesTitle)
	b.killer()
	b.town()
	b.theStar()
	b.order()
	b.winning()
	b.conduct()
	b.messages()
	return b.Rulebook
}

func (b *book) has(anyOf ...Ability) bool { return b.inUse&sim.SetOf(anyOf...) != 0 }

func (b *book) names(set Abilities) sim.Text { return table.Names(set&b.inUse, abilities[:]) }

func (b *book) ability(a Ability, meaning ...sim.Text) {
	if b.has(a) {
		b.Say(table.Defined(abilities[a].Name, meaning...))
		b.Cite(uses[a])
	}
}

// triggers returns the sentence, if there is a ★ to trigger.
func (b *book) triggers(sentence sim.Text) sim.Text { return table.When(b.star, sentence) }

var alwaysTriggers = sim.T("It triggers.", "会触发★。")

func (b *book) terms() {
	b.Section(table.TermsTitle)
	b.Say(sim.T("Phase: one day or one night. The town: everyone who is not a killer.", "阶段：一个白天或一个夜晚。平民方：杀手以外的所有人。"))
	b.SayIf(b.has(Possess), sim.T("Tapped: a role card is tapped for good, and its owner is not told. Each use of their role's abilities is then reported to every ★: who, what and on whom.",
		"横置：永久状态，本人不会得知。此后他每次使用职业技能，导演都会通报所有★：谁对谁用了什么。"))
	b.SayIf(b.has(Bind, Pray), sim.T("Flipped: a role card is flipped for good, and its owner is told. They can no longer use their role's abilities.",
		"翻面：永久状态，会通知本人，从此不能使用职业技能。"))
	b.SayIf(b.star, sim.T("Trigger: if anyone triggers in a phase, then as it ends every ★ learns who did, but not how. For the next phase each ★ is triggered, and must respond.",
		"触发：某阶段只要有人触发，阶段结束时所有★都会得知触发者是谁（不知道用了什么技能）。下一阶段这些★算“已触发”，必须响应。"))
}

func (b *book) killer() {
	b.Part(sim.T("Killer", "杀手"))
	b.Say(sim.T("The killers know each other, and have a chat.", "杀手互知共群。"), b.Rule("killer_actions"), b.idleKillers())
	b.Cite(uses[Knife : Seal+1]...)
	b.ability(Knife, sim.T("the target goes out at dawn.", "目标在天亮时出局。"))
	b.ability(Poison, sim.T("the target goes out after the next day's vote, whatever has become of you.", "目标在次日投票后出局，下毒者出局也不影响。"), b.triggers(alwaysTriggers))
	b.ability(Seal, sim.T("the target's order tonight, unless it is a Seal, does nothing, gives no result, and does not count as used.",
		"目标当夜的职业技能（封印除外）无效：没有结果，也不算用过。"),
		b.triggers(sim.T("What it stops does not trigger, and no order of a sealed player is reported. Sealing someone whom you have sealed before triggers.", "被封住的技能不触发★，被封者当夜的行动一律不通报；再次封印自己封过的人会触发★。")))
}

func (b *book) idleKillers() sim.Text {
	switch {
	case b.rules.HostKills && b.has(Knife):
		return table.Sentences(b.Rule("idle_killers"), table.When(b.has(Track, Possess, Seal),
			sim.T("It counts as the order of the first killer, by seat, who could have given it; if none could, there is no kill.", "这一刀记在还能用技能的杀手中座位最前的一人名下；没有这样的人则不杀。")))
	case b.rules.HoldFire == sim.PlanOff:
		return sim.T("A killer who can kill may not rest on purpose.", "能杀人时，杀手不得故意空刀。")
	}
	return table.When(!b.rules.HostKills, b.Rule("idle_killers"))
}

func (b *book) town() {
	if b.rules.Dealt[Cop] > 0 {
		b.Part(sim.T("Cop", "警察"))
		b.SayIf(!b.has(Investigate, Track), noAbility)
		b.ability(Investigate, sim.T("learn the target's faction.", "得知目标的阵营。"), table.When(b.star, sim.T("You also learn whether they hold a ★.", "同时得知他是不是★。")))
		b.ability(Track, sim.T("learn everyone whom the target named with an ability tonight, even if it failed.", "得知目标当夜用技能指定了哪些人，技能无效也看得到。"),
			table.When(b.has(Possess), sim.T("That includes a ★'s %s.", "★的%s也算在内。").With(b.names(sim.SetOf(Possess, Bind)))), b.triggers(alwaysTriggers))
	}
	if b.rules.Dealt[Doctor] > 0 {
		b.Part(sim.T("Doctor", "医生"))
		b.SayIf(!b.has(Heal, Pray), noAbility)
		b.ability(Heal, sim.T("shield the target. Several Heals on one player do not add up.", "保护目标，多个青囊不叠加。"),
			table.When(b.has(Knife), sim.T("It stops one Knife, and is used up.", "可以挡下一次刀杀，挡后即用掉。")),
			b.Rule("heal_lasts"), table.When(b.has(Poison), b.Rule("poison")), b.Rule("self_heal"),
			b.triggers(sim.T("Healing someone whom you have healed before triggers.", "再次保护自己保过的人会触发★。")))
		b.ability(Pray, sim.T("name anyone, yourself included, and flip your own card. As the next night begins, a living target who has never held a ★ gets an untriggered one, "+
			"with a chance of 1 in (1 + the number of ★ held). Prayers resolve in seat order, even if you are out by then.",
			"指定任意一人（可以是自己），自己的职业卡翻面。下一夜开始时，目标若在场且从未当过★，有 1/(场上★数+1) 的概率成为未触发的★；按医生的座位顺序结算，医生出局也照常。"), alwaysTriggers)
	}
	if b.rules.Dealt[Townie] > 0 {
		b.Part(sim.T("Townie", "平民"))
		b.Say(noAbility)
	}
}

var noAbility = sim.T("No ability at night.", "没有夜间技能。")

const starCard = "★"

func (b *book) theStar() {
	if !b.star {
		return
	}
	b.Part(sim.Verbatim(starCard))
	b.Say(sim.T("The ★ is a state on top of a role, and any faction can come to hold it. Nothing that stops a role's abilities affects it.",
		"★是叠加在职业上的状态，杀手也可能得到；让职业技能失效的效果都不影响★。"), table.When(b.rules.Stars > 0, b.Rule("stars")),
		table.When(b.rules.Stars == 0, sim.T("Nobody starts with one.", "开局时没有★。")),
		table.When(b.rules.Stars > 1 || b.has(Pray), sim.T("Several ★ act, and pass on, in seat order.", "有多个★时，按座位顺序行动和易手。")))
	b.ability(Miracle, sim.T("after the vote, an untriggered ★ may keep the chosen player in, unless that is themselves or is saved already. "+
		"The host announces that a ★ did it, but not who.", "投票结束后，未触发的★可以让被票者（不能是自己，也不能已被救下）不出局；导演只公示★发动了奇迹。"), alwaysTriggers)
	b.ability(StoryMiracle, sim.T("after the vote, an untriggered ★ may work a wonder in the story. It saves nobody here, and is not announced.",
		"投票结束后，未触发的★可以对故事文使用，不影响本局的生死，也不公示。"), alwaysTriggers, b.Rule("story_rescue"),
		table.When(b.has(Miracle), sim.T("A ★ may use only one of the two in a day.", "同一天两种奇迹只能选一种。")))
	b.ability(Possess, sim.T("in responding, you may tap another living player's untapped card, whatever their role.", "响应时，可以横置另一名存活玩家尚未横置的职业卡，不论职业。"))
	b.ability(Bind, sim.T("you may then flip the tapped card of another living player whom no ★ has bound. Both take effect at once: by night, before any order is given.",
		"随后可以把另一名存活玩家已横置、且未被定身过的职业卡翻面。两者都立即生效，夜晚使用则当夜就起作用。"), b.Rule("bind"))
	b.Say(sim.T("Heir: in responding, you must name another living player. The ★ passes as that phase ends, even if you are out, and they are not told from whom. "+
		"If they are out or have held a ★, the host draws among the living who never have; failing that, among the others who hold none now; failing that, it is lost.",
		"继承：响应时必须指定另一名存活玩家，★在该阶段结束时传给他（你已出局也照传，不告知来源）。他若已出局或当过★，由导演在没当过★的存活玩家里抽；没有就在其他不是★的存活玩家里抽；再没有则★消失。"),
		b.Rule("star_death"), table.When(b.has(Possess), sim.T("Whoever holds a ★ is told on whom any ★ has used %s.", "现任★会得知历任★对哪些人用过%s。").With(b.names(sim.SetOf(Possess, Bind)))))
	b.Cite(namesHeir, drawnHeir)
}

func (b *book) order() {
	respond := table.When(b.star, sim.T("Each triggered ★ responds.", "已触发的★响应。"))
	b.Section(table.OrderTitle)
	b.Say(sim.T("Roles are dealt at random.", "身份随机发放。"), b.Rule("first_phase"),
		sim.T("Night 1 is followed by day 1, then night 2, and so on.", "第1夜之后是第1日，然后是第2夜，依此类推。"))
	b.Part(table.DayTitle)
	b.Say(sim.T("The table talks.", "全场发言。"), respond,
		sim.T("Then vote for a living player, or abstain. Ballots are public. Your first abstention of the game is free; each later one, in any round, is a vote for yourself if you are a candidate.",
			"随后投票，票型公开。每人整局可以免费弃权一次（重投也计次）；再弃权视为投自己，自己不是候选人则作废。"))
	b.Cite(table.VerbsOf(table.Ballots[:1])...)
	b.Say(sim.T("The most votes choose a player. On a tie, as when nobody votes, everyone votes again among the tied. After %d such run-offs the host draws one of them.",
		"得票最多的人被票出。平票时全场在并列者中重投，无人投票算全员并列；重投 %d 轮仍平，由导演在并列者中抽签。").With(runOffs))
	b.Cite(append(table.VerbsOf(table.Ballots[1:]), table.Tie)...)
	b.Say(table.When(b.has(Miracle, StoryMiracle), sim.T("Each untriggered ★ may then act.", "未触发的★决定是否发动技能。")),
		sim.T("The chosen player goes out.", "被票者出局。"), table.When(b.has(Poison), sim.T("So does everyone poisoned last night.", "昨夜中毒的人同时出局。")))
	b.Part(table.NightTitle)
	b.Say(table.When(b.has(Pray), sim.T("Last night's prayers resolve.", "结算上一夜的祈祷。")), respond)
	b.Say(sim.T("Each player with an ability may send the host one order, on one living player: not themselves, unless the ability says so. The killers' orders count in seat order.",
		"有技能的人可以私信导演，选一项技能、一名存活玩家；未注明的不能选自己。杀手的指令按座位顺序计。"))
	b.Cite(uses[Knife : Pray+1]...)
	b.Say(table.When(b.has(Seal), sim.T("Seals take effect first, all at once.", "封印最先同时生效。")),
		sim.T("The orders resolve together, so a player who dies tonight still acts. Targets are not told, and nobody is told why a kill failed.",
			"各行动同时结算，当夜出局者的行动照常生效。目标不会收到通知，杀人失败也不告知原因。"))
	b.Part(sim.T("As each phase ends", "每个阶段结束时"))
	b.Say(sim.T("Who went out is announced. They have no last words.", "公示出局名单，没有遗言。"), b.Rule("reveal"), sim.T("Then check for a win.", "随后判定胜负。"),
		table.When(b.star, sim.T("Last, each ★ passes on, and those who then hold one are told of any trigger.", "最后★易手，再向此时的★通报触发。")))
}

func (b *book) winning() {
	town := b.rules.TownCritical != TownOff
	killers := b.rules.KillerCritical == AllFlipped && b.has(Bind) || b.rules.KillerCritical == AllTapped && b.has(Possess) // else it is never reached
	b.Section(table.WinningTitle)
	b.Say(sim.T("The town wins when every killer is out. Otherwise the killers win when they are at least as many as the town.",
		"杀手全部出局，平民方获胜；否则平民方人数不多于杀手时，杀手方获胜。"))
	b.SayIf(town || killers, sim.T("If neither has won, the host tests any critical point that was reached as the last phase ended, and then looks for new ones. One can be reached at the deal.",
		"仍未分出胜负时，先判定上一阶段结束时触发的临界点，再看有没有触发新的（发完身份时也要看一次）。"), b.Rule("critical_notice"),
		table.When(town && killers, sim.T("If both sides lose by them at once, nobody wins.", "双方同时因临界点判负则无人获胜。")))
	b.SayIf(town || killers || b.star, table.When(town, sim.T("The town reaches its critical point when it outnumbers the killers by one.", "平民方只比杀手多一人时，触发平民方临界点。")),
		b.Rule("town_critical"), table.When(b.rules.TownCritical == TownLenient, sim.T("If not, it loses.", "否则判负。")))
	b.SayIf(killers, b.Rule("killer_critical"), b.Rule("killer_critical_counts"), b.Rule("killer_critical_test"),
		sim.T("They lose if nobody goes out in a phase in which it is tested.", "判定的那个阶段若无人出局，杀手方判负。"))
	b.SayIf(b.rules.KillerCritical == KillersOff && (town || b.star), b.Rule("killer_critical"))
	b.Say(sim.T("A game still going after %d days has no winner.", "满 %d 个白天仍未结束，则无人获胜。").With(sim.MaxDays))
}

func (b *book) conduct() {
	b.Section(table.ConductTitle)
	b.Say(sim.T("Whoever misses a phase abstains in every round, or gives no order.", "缺席视为每轮弃权或不行动。"),
		table.When(b.star, sim.T("An absent ★ uses nothing, and the host draws its heir if one is due.", "★缺席则不用技能，该指定的继承人由导演抽取。")))
	b.SayIf(b.star || b.rules.StoryDefeat > 0 || b.rules.StoryEvasion > 0, sim.T(
		"The host judges the story. Whoever falls in it is muted for good, and still votes and acts. "+
			"A player whom the killers kill tries two evasions, and if both work may go on talking, unless muted.",
		"故事文由导演裁定。在故事中战败的人永久禁言，但仍可投票和行动；被杀手杀死的人有两次回避，都成功则出局后仍可发言（已禁言的除外）。"))
	b.SayIf(b.rules.RollCall == sim.PlanOff && b.star, rollCall.Ban)
	b.SayIf(b.rules.MassClaim == sim.PlanOff, massClaim.Ban)
}

func (b *book) messages() {
	for role, dealt := range b.rules.Dealt {
		side := sim.T("You win with the town, when every killer is out.", "你属于平民方，目标是让杀手全部出局。")
		if Role(role) == Killer {
			side = sim.T("You win when the killers are at least as many as the town.", "目标是让平民方人数不多于杀手。")
		}
		team := table.When(Role(role) == Killer, sim.T("The killers are %[1]s, and your chat is %[1]s.", "全体杀手：%[1]s；群：%[1]s。").With(table.Blank))
		if dealt > 0 {
			b.Card(roles[role].Key, roles[role].Name, sim.T("You are a %s.", "你的身份是%s。").With(roles[role].Term), side, team, b.askForOrders(nightAbilities[role]))
		}
	}
	if b.star {
		b.Card(starCard, sim.Verbatim(starCard), sim.T("You now hold a ★, and keep your role and faction. I will tell you when it is triggered.", "你成为了★，职业和阵营不变；被触发时我会通知你。"),
			table.When(b.has(Possess), sim.T("Tapped so far: %s.", "已被横置：%s。").With(table.Blank)),
			table.When(b.has(Bind), sim.T("Bound so far: %s.", "已被定身：%s。").With(table.Blank)))
	}
}

func (b *book) askForOrders(set Abilities) sim.Text {
	ask := sim.T("Each night you may send me a target for %s.", "每夜可以私信我%s的目标。")
	if (set & b.inUse).Several() {
		ask = sim.T("Each night you may send me one ability (%s) and its target.", "每夜可以从%s中选一项，连同目标私信给我。")
	}
	return table.When(set&b.inUse != 0, ask.With(b.names(set)))
}
