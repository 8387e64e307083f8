package star

import "github.com/bansha/bansha/sim"

// The factions.
const (
	Town sim.Faction = iota
	Killers
)

var factions = []sim.Term{
	Town:    sim.NewTerm("town", "town", "平民方"),
	Killers: sim.NewTerm("killers", "killers", "杀手方"),
}

// A Role is a role card. The ★ is not one: it is a state on top of a role.
type Role uint8

// The roles.
const (
	Killer Role = iota
	Cop
	Doctor
	Townie
	roleCount
)

var roles = []sim.Role{
	Killer: {Term: sim.NewTerm("killer", "killer", "杀手"), Faction: Killers, Usual: usualKillers},
	Cop:    {Term: sim.NewTerm("cop", "cop", "警察"), Faction: Town, Usual: usualHelpers},
	Doctor: {Term: sim.NewTerm("doctor", "doctor", "医生"), Faction: Town, Usual: usualHelpers},
	Townie: {Term: sim.NewTerm("townie", "townie", "平民"), Faction: Town},
}

func usualKillers(players int) sim.Count { return sim.Count{Min: 1, Max: max(1, players/3)} }
func usualHelpers(players int) sim.Count { return sim.Count{Max: min(2, players/5)} }

// An Ability is something that a role or the ★ can do.
type Ability uint8

// The abilities.
const (
	NoAbility Ability = iota
	Knife
	Poison
	Seal
	Investigate
	Track
	Heal
	Pray
	Miracle
	StoryMiracle
	Possess
	Bind
)

// Abilities is a set of abilities.
type Abilities = sim.Set[Ability]

var abilities = [...]sim.Term{
	NoAbility:    sim.NewTerm("", "nothing", "无"),
	Knife:        sim.NewTerm("knife", "Knife", "刀杀"),
	Poison:       sim.NewTerm("poison", "Poison", "毒杀"),
	Seal:         sim.NewTerm("seal", "Seal", "封印"),
	Investigate:  sim.NewTerm("investigate", "Investigate", "侦查"),
	Track:        sim.NewTerm("track", "Track", "追踪"),
	Heal:         sim.NewTerm("heal", "Heal", "青囊"),
	Pray:         sim.NewTerm("pray", "Pray", "祈祷"),
	Miracle:      sim.NewTerm("miracle", "Miracle", "奇迹"),
	StoryMiracle: sim.NewTerm("story_miracle", "Story Miracle", "故事奇迹"),
	Possess:      sim.NewTerm("possess", "Possess", "凭依"),
	Bind:         sim.NewTerm("bind", "Bind", "定身"),
}

// nightAbilities is each role's choice of one action a night.
var nightAbilities = [roleCount]Abilities{
	Killer: sim.SetOf(Knife, Poison, Seal),
	Cop:    sim.SetOf(Investigate, Track),
	Doctor: sim.SetOf(Heal, Pray),
}

// anHeir names a choice that is no ability, for the message that a foul gets.
var anHeir = sim.NewTerm("", "the heir of the ★", "★的继承人")

const (
	killersOut sim.Ending = iota
	killerCritical
	parity
	townCritical
	bothCritical
	unfinished
)

var endings = []sim.Term{
	killersOut:     sim.NewTerm("killers_out", "every killer is out", "杀手全灭"),
	killerCritical: sim.NewTerm("killer_critical", "the killers fail their critical point", "杀手方临界点判负"),
	parity:         sim.NewTerm("parity", "the killers match the town in number", "平民方人数降至与杀手相等"),
	townCritical:   sim.NewTerm("town_critical", "the town fails its critical point", "平民方临界点判负"),
	bothCritical:   sim.NewTerm("both_critical", "both sides fail their critical points", "双方临界点同时判负"),
	unfinished:     sim.NewTerm("unfinished", "still going after 64 days", "64 天后仍未结束"),
}

var winners = [...]sim.Faction{
	killersOut:     Town,
	killerCritical: Town,
	parity:         Killers,
	townCritical:   Killers,
	bothCritical:   sim.NoWinner,
	unfinished:     sim.NoWinner,
}
