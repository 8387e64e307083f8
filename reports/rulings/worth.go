package rulings

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/rulings"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// Worth returns the section on what each role and ability of a definition gains its side, if the game has one.
func (r *Effects) Worth() []doc.Block {
	t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("Role or ability", "身份或技能")), doc.Words(sim.T("For", "所属阵营")), doc.Numbers(sim.T("Worth", "价值"))}}
	tried := slices.Clone(r.tried())
	slices.SortStableFunc(tried, func(a, b rulings.Effect) int { return cmp.Compare(r.loss(a), r.loss(b)) })
	for _, e := range tried {
		if name, faction, ok := r.takenAway(e.Tweak); ok {
			loss := e.Wins[faction]
			t.Add(name, r.game().Factions[faction].Name, r.Shift(stats.Difference{Value: -loss.Value, Low: -loss.High, High: -loss.Low}))
		}
	}
	if t.Rows == nil || r.game().Definition == nil {
		return nil
	}
	return []doc.Block{doc.Heading(sim.T("What each role is worth", "各身份值多少")), doc.Paragraph(words.Sentences(sim.T(
		"The points of win rate that its side gains from one card of a role in place of a plain one, or from an ability being in the game. "+
			"Part of a role's worth is just having something to claim, and an ability's row leaves that out.",
		"一张身份牌比同阵营的白板、或有某个技能比没有，能让本方胜率多几个百分点。身份的价值有一部分只是“有身份可跳”，技能那一行不含这部分。"), words.AboutMargins)), t}
}

// loss returns how a change moves the rate of the side that it takes something from.
func (r *Effects) loss(e rulings.Effect) float64 {
	if _, side, ok := r.takenAway(e.Tweak); ok {
		return e.Wins[side].Value
	}
	return 0
}

// takenAway returns the role or the ability that a tweak takes away, and the side that loses it.
func (r *Effects) takenAway(t tweaks.Tweak) (name sim.Text, side sim.Faction, ok bool) {
	game := r.game()
	if t.Instead != nil {
		role := game.Roles[slices.IndexFunc(game.Roles, func(role sim.Role) bool { return role.Key == t.Setting.Key })]
		return role.Name, role.Faction, true
	}
	abilities, isSubset := t.Setting.Domain.(sim.Subset)
	if !isSubset || t.To < t.From {
		return name, side, false
	}
	ability := abilities[bits.TrailingZeros64(uint64(t.From)^uint64(t.To))]
	var sides sim.Set[sim.Faction]
	var holders []sim.Text
	for _, skill := range game.Skills {
		for role := range skill.Roles.All() {
			if skill.Key == ability.Key && r.Base.Setup.Deals(int(role)) {
				sides, holders = sides.With(game.Roles[role].Faction), append(holders, game.Roles[role].Name)
			}
		}
	}
	return words.Aside(ability.Name, sim.List(holders...)), sides.First(), sides != 0
}

// PointsWorth words the points that a faction wins more with a role than without it, and who played.
func PointsWorth(with, without *sim.Result, faction sim.Faction) (points, bots sim.Text) {
	return words.DecimalsFor(with.Tally.Games).Shift(stats.Compare(without, with, 1).Wins[faction]), words.Bots(with.Setup)
}
