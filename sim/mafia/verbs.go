package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// The verbs of a real game's record, but for those of the scenario's own roles and abilities.
var (
	skips      = table.Verb(sim.Act, "skip", "vote for a skip", "无人出局", "no lynch", "不出人")
	strikes    = &sim.Verb{Term: sim.NewTerm("team_kill", "the team's kill", "出刀"), Also: []string{"kill", "kills", "刀", "刀人", "杀", "狼刀", "击杀"}, Names: true, NotSelf: true}
	holdsFire  = table.Passing("hold_fire", "no kill", "空刀")
	noTrigger  = table.Passing("no_trigger", "use nothing", "不发动", "不开枪", "压枪")
	destructs  = table.Verb(sim.Act, "self_destruct", "self-destruct", "自爆")
	stands     = table.Verb(sim.Act, "stand", "stand for sheriff", "上警", "stands", "竞选", "警上")
	sitsOut    = table.Passing("sit_out", "not stand", "不上警", "警下")
	passesOn   = table.Naming(sim.Act, "badge", "pass the badge to", "移交警徽", "警徽", "移交", "传警徽")
	tearsBadge = table.Passing("tear_up", "tear the badge up", "撕警徽", "撕掉")
	elections  = table.Ballot{
		Vote:    table.Naming(sim.Act, "elect", "vote for sheriff", "选警长", "vote", "votes", "投票", "投", "票"),
		Abstain: table.Passing("elect_nobody", "no vote for sheriff", "不选警长", "abstain", "abstains", "弃权", "弃票"),
	}.Rounds(2)

	drawnPeek = table.Naming(sim.Lot, "peek_draw", "the one shown at the deal", "抽金水")
	drawnSkip = table.Coin{
		Yes: table.Verb(sim.TableLot, "skip_drawn", "the skip is drawn", "抽中无人出局"),
		No:  table.Verb(sim.TableLot, "player_drawn", "a player is drawn", "抽中玩家"),
	}
	missing = table.Coin{Yes: table.Verb(sim.Lot, "misses", "the kill misses", "失手"), No: table.Verb(sim.Lot, "hits", "the kill hits", "命中")}
	// A player may shoot once more in a phase, on the way out.
	missingLast = table.Coin{Yes: table.Nth(missing.Yes, 1), No: table.Nth(missing.No, 1)}

	fixedVerbs = slices.Concat(table.VerbsOf(table.Ballots[:2]), table.VerbsOf(elections), []*sim.Verb{
		table.Rest, skips, strikes, holdsFire, noTrigger, destructs, stands, sitsOut, passesOn, tearsBadge,
		table.Tie, drawnPeek, drawnSkip.Yes, drawnSkip.No, missing.Yes, missing.No, missingLast.Yes, missingLast.No,
		table.Clears, table.Accuses,
	})
)

// slang is what hosts type for an ability with this effect, whatever its name.
var slang = map[Effect][]string{Inspect: {"check", "验", "查", "验人"}, Protect: {"save", "救", "守", "保"}, Kill: {"kill", "杀", "毒", "带走", "开枪带走"}}

// uses returns the verb for each ability, from the first. It answers to the name that each role has for it.
func (c *cast) uses() (verbs []*sim.Verb) {
	for ability := Ability(1); int(ability) < len(c.abilities); ability++ {
		verb := table.Using(ability, c.abilities[ability], true, c.abilities[ability].Key)
		for sim.IsReserved(verb.Key) || slices.ContainsFunc(slices.Concat(fixedVerbs, verbs), func(v *sim.Verb) bool { return v.Key == verb.Key }) {
			verb.Key = "own_" + verb.Key
		}
		for role, card := range c.cards {
			if card.Abilities.Has(ability) {
				name := c.abilityOf(Role(role), ability)
				verb.Also = append(verb.Also, name.In(sim.English), name.In(sim.Chinese))
				for effect := range card.Powers[ability].Do.All() {
					verb.Also = append(verb.Also, slang[effect]...)
				}
			}
		}
		verbs = append(verbs, verb)
	}
	return verbs
}

func (d *definition) verbs(setup sim.Setup) []*sim.Verb {
	return slices.Concat(fixedVerbs, d.uses(), table.ClaimsOf(setup.Game().Roles))
}
