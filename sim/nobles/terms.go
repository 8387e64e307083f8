package nobles

import "github.com/bansha/bansha/sim"

// The factions.
const (
	Renegades sim.Faction = iota
	Guardians
	Nobles
)

var factions = []sim.Term{
	Renegades: sim.NewTerm("renegades", "renegades", "变节者阵营"),
	Guardians: sim.NewTerm("guardians", "guardians", "守护者阵营"),
	Nobles:    sim.NewTerm("nobles", "nobles", "单身贵族阵营"),
}

// A Role is what a player is now. Each role is a faction of its own.
type Role uint8

// The roles.
const (
	Renegade Role = iota
	Guardian
	Noble
	roleCount
)

// Faction returns the side that the role plays for.
func (r Role) Faction() sim.Faction { return sim.Faction(r) }

var roles = []sim.Role{
	Renegade: {Term: sim.NewTerm("renegade", "renegade", "变节者"), Faction: Renegades, Usual: usualRenegades},
	Guardian: {Term: sim.NewTerm("guardian", "guardian", "守护者"), Faction: Guardians},
	Noble:    {Term: sim.NewTerm("noble", "noble", "单身贵族"), Faction: Nobles, Usual: usualNobles},
}

func usualRenegades(players int) sim.Count {
	return sim.Count{Min: max(1, players/4), Max: players / 2}
}
func usualNobles(players int) sim.Count { return sim.Count{Min: 1, Max: max(1, players/4)} }

// An Ability is something that a role can do, or that happens to it.
type Ability uint8

// The abilities. Martyr and Dignity work by themselves, and Barbecue cannot be taken out of the game.
const (
	NoAbility Ability = iota
	Breakup
	Elope
	NTR
	Hold
	Defend
	Martyr
	Dignity
	Barbecue
)

// Abilities is a set of abilities.
type Abilities = sim.Set[Ability]

var abilities = [...]sim.Term{
	NoAbility: sim.NewTerm("", "nothing", "无"),
	Breakup:   sim.NewTerm("breakup", "Breakup", "分手"),
	Elope:     sim.NewTerm("elope", "Elope", "私奔"),
	NTR:       sim.NewTerm("ntr", "NTR", "NTR"),
	Hold:      sim.NewTerm("hold", "Hold", "挽留"),
	Defend:    sim.NewTerm("defend", "Defend", "捍卫"),
	Martyr:    sim.NewTerm("martyr", "Martyr", "殉情"),
	Dignity:   sim.NewTerm("dignity", "Dignity", "尊贵"),
	Barbecue:  sim.NewTerm("barbecue", "Barbecue", "烧烤"),
}

// The choices that are no ability, for the message that a foul gets.
var (
	aTrueLove = sim.NewTerm("", "true love", "真爱对象")
	anOffer   = sim.NewTerm("", "the NTR to accept", "接受的 NTR")
)

const (
	trueLove sim.Ending = iota
	quietNight
	allSingle
	lastStanding
	allLost
	unfinished
)

var endings = []sim.Term{
	trueLove:     sim.NewTerm("true_love", "enough renegades are with their true loves", "变节者与真爱终成眷属"),
	quietNight:   sim.NewTerm("quiet_night", "a night passes with every couple intact", "整夜没有情侣分开或出局"),
	allSingle:    sim.NewTerm("all_single", "no couple is left", "场上全员单身"),
	lastStanding: sim.NewTerm("last_standing", "the other factions have lost", "其他阵营均已判负"),
	allLost:      sim.NewTerm("all_lost", "every faction has lost", "所有阵营均已判负"),
	unfinished:   sim.NewTerm("unfinished", "still going after 64 days", "64 天后仍未结束"),
}
