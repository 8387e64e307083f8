package language

import "github.com/bansha/bansha/sim"

// A word is a key of the language, and what can stand under it. Some take either a value or keys.
type word struct {
	sim.Setting
	takes value
	keys  []*word // the fixed keys under it
	each  *word   // or else what stands under each name, or each number of a list
	named naming  // how those are named
	most  int     // and how many there may be
}

// A value is what a word takes, if it has no Domain.
type value uint8

const (
	noValue value = iota
	anyText
	aRole
	aGroup // a faction, a kind of role, or a role
)

// A naming is what the keys are under a word that has no fixed ones.
type naming uint8

const (
	byNumber naming = iota
	byNewRole
	byRole
	byAbility
)

func (w *word) isList() bool { return w.each != nil && w.named == byNumber }

func key(key, chinese string, help sim.Text) *word {
	return &word{Setting: sim.Setting{Key: key, Kind: sim.Defined, Help: help, Wording: &sim.Wording{Chinese: chinese}}}
}

func (w *word) in(domain sim.Domain, usual sim.Value) *word {
	w.Domain, w.Default = domain, usual
	return w
}

// oneOf gives the word its options, of which the first is the default.
func (w *word) oneOf(options ...sim.Term) *word {
	for _, option := range options {
		w.Wording.Options = append(w.Wording.Options, option.In(sim.Chinese))
	}
	return w.in(sim.Choice(options), 0)
}

func (w *word) yesOrNo() *word {
	return w.oneOf(yesAndNo...)
}

func (w *word) taking(v value) *word {
	w.takes = v
	return w
}

func (w *word) with(keys ...*word) *word {
	w.keys = keys
	return w
}

func (w *word) many(most int, named naming, each *word) *word {
	w.most, w.named, w.each = most, named, each
	return w
}

// item is what stands under a name or a number.
func item() *word { return key("", "", sim.Text{}) }

// The most roles and ability names that can be dealt, and the most of anything else that can be written.
const (
	MaxRoles     = 16
	MaxAbilities = 16
	maxItems     = 64
)

func (w *word) group() *word { return w.many(maxItems, byNumber, item().taking(aGroup)) }

var nameWord = key("name", "名称", sim.T("What it is called", "显示的名字")).taking(anyText).with(
	key("en", "英文", sim.T("In English", "英文名")).taking(anyText),
	key("zh", "中文", sim.T("In Chinese", "中文名")).taking(anyText))

var (
	usesWord = key("uses", "次数", sim.T("How often it can be used in a game", "整局能用几次")).in(sim.Limit{}, sim.Unlimited)
	onlyWord = key("only", "限定", sim.T("The nights, or days, on which it can be used", "只有哪几夜（或哪几天）能用")).in(nights{}, EveryNight.value())
)

var whileWord = key("while", "条件", sim.T("When it can be used", "能使用的条件")).with(
	key("left", "剩余", sim.T("It can be used only while so many of these are alive", "这些人的存活数符合条件时才能用")).group(),
	key("at_least", "至少", sim.T("The fewest that must be alive", "至少剩几人")).in(sim.Count{Max: sim.MaxPlayers}, 0),
	key("at_most", "至多", sim.T("The most that may be alive", "至多剩几人")).in(sim.Count{Max: sim.MaxPlayers}, sim.MaxPlayers),
)

var abilityWord = item().with(
	nameWord,
	key("do", "效果", sim.T("What it does to its target", "对目标的效果")).many(8, byNumber, item().oneOf(
		sim.NewTerm("kill", "kill", "杀死"), sim.NewTerm("protect", "protect", "保护"), sim.NewTerm("intercept", "die in their place", "替死"),
		sim.NewTerm("block", "block", "封锁"), sim.NewTerm("inspect", "inspect", "查验"), sim.NewTerm("track", "see whom they visit", "跟踪"),
		sim.NewTerm("watch", "see who visits them", "监视"), sim.NewTerm("link", "take them along on going out", "连线"))),
	key("when", "时机", sim.T("When it is used", "什么时候用")).oneOf(
		sim.NewTerm("night", "at night", "夜晚"), sim.NewTerm("out", "on going out", "出局时"), sim.NewTerm("voted_out", "on being voted out", "被票出时"),
		sim.NewTerm("self_destruct", "on self-destructing", "自爆时"), sim.NewTerm("day", "by day, in public", "白天")),
	usesWord, onlyWord, whileWord,
	key("shared", "共用", sim.T("The role's holders have it between them", "同身份的人互相认识，共用这个技能")).yesOrNo(),
	key("self", "可对自己", sim.T("The user may be the target", "可以对自己使用")).in(someNights{}, 0),
	key("repeat", "可连续", sim.T("It may have the same target two nights running", "可以连续两夜选同一人")).oneOf(
		sim.NewTerm("true", "yes", "是"), sim.NewTerm("false", "no", "否")),
	key("target", "目标", sim.T("Whom it may name", "可以选谁")).oneOf(
		sim.NewTerm("anyone", "anyone", "任何人"), sim.NewTerm("victim", "only tonight's victim", "当夜刀口"),
		sim.NewTerm("voted_out", "only the one just voted out", "刚被票出的人")),
	key("learns", "得知", sim.T("What an inspection tells", "查验得知什么")).oneOf(
		sim.NewTerm("faction", "the faction", "阵营"), sim.NewTerm("role", "the role", "身份"), sim.NewTerm("same", "whether the faction is that of the last one", "是否同阵营")),
	key("public", "公开", sim.T("The host announces what it finds", "查验结果由导演公示")).yesOrNo(),
	key("unstoppable", "无法阻挡", sim.T("Nothing stops its kill", "杀人无法被挡下")).yesOrNo(),
	key("backfires_on", "反噬", sim.T("The user goes out if the target is one of these", "目标属于这些人时，使用者出局")).group(),
	key("works_on", "只对", sim.T("Its kill works only on these", "只杀得死这些人")).group(),
	key("chance", "命中率", sim.T("The chance that its kill works", "命中的概率")).in(sim.Chance{}, 1),
	key("ends_day", "结束白天", sim.T("If it works, there is no vote that day", "命中则当天不再投票")).yesOrNo(),
)

var roleWord = item().with(
	key("like", "仿照", sim.T("The library role that it starts from", "以身份库里的哪个身份为底")).taking(aRole),
	nameWord,
	key("faction", "阵营", sim.T("Its faction", "所属阵营")).oneOf(Factions()...),
	key("abilities", "技能", sim.T("Its abilities", "技能")).many(MaxAbilities, byAbility, abilityWord),
	key("vests", "防弹", sim.T("The kills that it survives", "能扛住几次击杀")).in(sim.Limit{}, 0),
	key("votes", "票数", sim.T("The weight of its ballot", "一票算几票")).in(sim.Count{Max: 9}, 1),
	key("pardon", "免死", sim.T("It survives being voted out once", "第一次被票出时免于出局")).yesOrNo(),
	key("appears_as", "伪装", sim.T("The role that an inspection takes it for", "被查验时显示成哪个身份")).taking(aRole),
	key("revealed", "明牌", sim.T("Its holders are announced at the deal", "开局即公示是谁")).yesOrNo(),
	key("know_each_other", "互知", sim.T("Its holders know each other", "同身份的人互相认识")).yesOrNo(),
	key("die_together", "同生共死", sim.T("When one holder goes out, all do", "一人出局，同身份的人全部出局")).yesOrNo(),
	key("peek", "首验", sim.T("At the deal it is told of one who appears as town", "开局得知一名金水")).yesOrNo(),
)

var conditionWord = item().oneOf(sim.NewTerm("parity", "as many as all the others", "人数过半")).with(
	key("left", "剩余", sim.T("Who is counted among the living", "数哪些人还活着")).group(),
	key("at_most", "至多", sim.T("The most that may be alive", "至多剩几人")).in(sim.Count{Max: sim.MaxPlayers}, 0),
	key("voted_out", "票出", sim.T("Who is counted among those voted out", "数哪些人被票出")).group(),
	key("at_least", "至少", sim.T("The fewest that must be voted out", "至少票出几人")).in(sim.Count{Min: 1, Max: sim.MaxPlayers}, 1),
)

func factionWords() (words []*word) {
	for _, faction := range Factions() {
		words = append(words, key(faction.Key, faction.In(sim.Chinese), faction.Name).with(
			nameWord,
			key("kill", "刀人", sim.T("The team's shared kill", "阵营共用的一刀")).oneOf(sim.NewTerm("none", "none", "无")).with(usesWord, onlyWord),
			key("wins", "胜利条件", sim.T("Any of these wins", "满足任意一条即获胜")).many(MaxRoles, byNumber, conditionWord)))
	}
	return words
}

var root = item().with(
	key("define", "自定义", sim.T("What each role is. A library role keeps the keys that are not given here; `null` deletes one.",
		"各身份的定义。身份库里的身份，这里没写的项保持原样；写 `null` 表示删去。")).many(maxItems, byNewRole, roleWord),
	key("factions", "阵营", sim.T("How each faction kills and wins.", "各阵营怎样刀人、怎样获胜。")).with(factionWords()...),
	key("one_of", "随机配置", sim.T("The host secretly draws one of these, and deals it with `roles`.", "导演暗中抽取其中一组，与 `roles` 一起发出。")).
		many(maxItems, byNumber, item().many(MaxRoles, byRole, item().in(sim.Count{Max: sim.MaxPlayers}, 0))),
)
