package sweep

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
)

// Findings says how far each faction's rate moves, and which cell is fairest.
func (s Sweep) Findings() sim.Text {
	played := slices.DeleteFunc(slices.Clone(s.playable), func(c sweep.Cell) bool { return s.results[c.Setup].Tally.Games == 0 })
	said := []sim.Text{sim.T("%s played.", "模拟了 %s。").With(words.Setups(len(played)))}
	if skipped := len(s.Cells) - len(s.playable); skipped > 0 {
		said[0] = sim.T("%s played, and %s skipped as impossible.", "模拟了 %s，另有 %s 个无法开局，已跳过。").
			With(words.Setups(len(played)), words.Count(int64(skipped)))
	}
	switch len(played) {
	case 0:
		return words.Sentences(said...)
	case 1:
		return words.Sentences(said[0], words.Verdict(&s.results[played[0].Setup]))
	}
	for _, w := range s.factions() {
		said = append(said, s.reach(w, played))
	}
	return words.Sentences(append(said, s.fairest(played))...)
}

// reach says between which rates a faction moves, unless luck could be all that moves it.
func (s Sweep) reach(w winner, played []sweep.Cell) sim.Text {
	byRate := func(a, b sweep.Cell) int {
		return cmp.Compare(s.Wins(a, w.faction).Rate(), s.Wins(b, w.faction).Rate())
	}
	if pooled, differ := stats.Pool(w.byCell); !differ {
		return sim.T("The %s win about %s throughout: the differences may be luck.", "%s的胜率始终在 %s 左右，差别可能只是运气。").
			With(w.Term, s.Rate(pooled))
	}
	worst, best := slices.MinFunc(played, byRate), slices.MaxFunc(played, byRate)
	return sim.T("The %s win from %s (%s) to %s (%s).", "%s的胜率最低 %s（%s），最高 %s（%s）。").
		With(w.Term, s.Rate(s.Wins(worst, w.faction)), s.where(worst), s.Rate(s.Wins(best, w.faction)), s.where(best))
}

func (s Sweep) fairest(played []sweep.Cell) sim.Text {
	miss := func(c sweep.Cell) stats.Imbalance {
		return words.EqualTarget(s.results[c.Setup].Setup).Imbalance(&s.results[c.Setup].Tally)
	}
	best := slices.MinFunc(played, func(a, b sweep.Cell) int { return cmp.Compare(miss(a).Gap, miss(b).Gap) })
	said := sim.T("The fairest setup (%s) gives %s.", "最均衡的配置（%s）下，%s。").
		With(s.where(best), s.AllRates(&s.results[best.Setup]))
	rivals := -1
	for _, cell := range played {
		if miss(cell).WithinLuckOf(miss(best)) {
			rivals++
		}
	}
	if rivals == 0 {
		return said
	}
	return words.Sentences(said, sim.T("The games cannot tell it from %s more.", "另有 %s 个配置与它难分高下。").With(words.Count(int64(rivals))))
}

// idleAxes tells of each axis along which every count stays just the same.
func (s Sweep) idleAxes() (d doc.Document) {
	const enough = 100 // games, in which some would differ
	for place, axis := range s.Axes {
		first, compared, idle := map[string]*sim.Tally{}, false, true
		for _, cell := range s.playable {
			rest, tally := fmt.Sprint(cell.Values[:place], cell.Values[place+1:]), &s.results[cell.Setup].Tally
			if other := first[rest]; other != nil {
				compared, idle = true, idle && *other == *tally && tally.Games >= enough
			}
			first[rest] = tally
		}
		if compared && idle {
			d.Add(doc.Highlight(sim.T("Note: `%s` changed no game. It may concern nobody at this table, or these bots may make no use of it.",
				"注意：`%s` 没有改变任何一局。它可能与这桌的身份无关，也可能是机器人用不上它。").With(axis.Path)))
		}
	}
	return d
}
