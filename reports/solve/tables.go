package solve

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
)

func (s Solution) describe(strategy solve.Strategy, faction sim.Faction) sim.Text {
	return words.Team(s.Setup, sim.Team{Mix: []sim.Member{{Bot: strategy.Bot, Dials: strategy.Dials}}}, faction)
}

// labels returns a short name for each of the faction's strategies: a bot's own, or a number if its dials are moved.
// The numbers run on from one faction to the next.
func (s Solution) labels(faction sim.Faction) (labels []sim.Text) {
	number := 0
	for f, strategies := range s.Matchups.Strategies[:faction+1] {
		for _, strategy := range strategies {
			label := s.Setup.BotName(strategy.Name())
			if len(strategy.Dials) > 0 {
				number++
				label = sim.Verbatim("#%d").With(number)
			}
			if sim.Faction(f) == faction {
				labels = append(labels, label)
			}
		}
	}
	return labels
}

// mixes puts each strategy of the equilibrium into words.
func (s Solution) mixes() (blocks []doc.Block) {
	mixed := false
	for _, faction := range s.Setup.Contenders() {
		for i, share := range s.Matchups.Shares[faction] {
			if share > 0 {
				blocks = append(blocks, s.strategyInWords(faction, i)...)
				mixed = mixed || share < 1
			}
		}
	}
	if mixed {
		blocks = append(blocks, doc.Paragraph(sim.T(
			"A faction with several strategies draws one in secret for each game, so that the others cannot prepare for it.",
			"有多种打法的阵营每局暗中抽取一种，让对手无从针对。")))
	}
	return blocks
}

func (s Solution) strategyInWords(faction sim.Faction, place int) []doc.Block {
	strategy, when := s.Matchups.Strategies[faction][place], sim.T("in every game", "每一局都")
	if share := s.Matchups.Shares[faction][place]; share < 1 {
		when = sim.T("in %.0f%% of games", "在 %.0f%% 的对局中").With(100 * share)
	}
	var moves doc.List
	for _, dial := range strategy.Bot.Profile().DialsFor(faction) {
		if at := strategy.Dials.Of(dial); at != dial.Default {
			move := sim.T("%s up from %g to %g", "%s从 %g 调高到 %g")
			if at < dial.Default {
				move = sim.T("%s down from %g to %g", "%s从 %g 调低到 %g")
			}
			moves = append(moves, words.Labelled(move.With(dial.Term(), dial.Default, at), dial.Help))
		}
	}
	if moves == nil {
		return []doc.Block{doc.Paragraph(sim.T("The %s play %s as it comes, %s.", "%[1]s%[3]s按%[2]s的默认打法。").
			With(s.faction(faction), s.Setup.BotName(strategy.Name()), when))}
	}
	return []doc.Block{doc.Paragraph(sim.T("The %s play strategy %s %s. It is %s, with:", "%[1]s%[3]s用打法 %[2]s，即%[4]s加上以下调整：").
		With(s.faction(faction), s.labels(faction)[place], when, s.Setup.BotName(strategy.Name()))), moves}
}

func (s Solution) exploitsTable() doc.Table {
	t := doc.Table{Columns: []doc.Column{
		doc.Words(sim.T("Faction", "阵营")), doc.Numbers(sim.T("Gain (points)", "多赢（百分点）")),
		doc.Numbers(sim.T("95% interval", "95% 置信区间")), doc.Words(sim.T("Best strategy found", "找到的最佳打法")),
	}}
	for i, d := range s.Exploitability() {
		strategy := s.describe(d.Strategy, d.Faction)
		if d.Gain != s.Answer.Deviations[i].Gain {
			strategy = sim.T("a challenger", "陪练")
		}
		t.Add(s.faction(d.Faction).Name, s.Signed(d.Gain.Value), s.Span(d.Gain), strategy)
	}
	return t
}

func (s Solution) roundsTable() doc.Table {
	t := doc.Table{Columns: []doc.Column{doc.Numbers(sim.T("Round", "轮次"))}}
	for _, faction := range s.Setup.Contenders() {
		t.Columns = append(t.Columns, doc.Numbers(s.faction(faction).Name))
	}
	for i := range s.Rounds {
		row := []sim.Text{words.Count(int64(i))}
		for _, d := range s.Rounds[i].Deviations {
			row = append(row, s.Shift(d.Gain))
		}
		t.Add(row...)
	}
	return t
}

// A duel is a flat view of the payoff table: one faction's win rate, by its own strategy and a rival's.
type duel struct{ own, rival sim.Faction }

// duels sets each faction against the next, so that every strategy has a row.
func (s Solution) duels() (duels []duel) {
	factions := s.Setup.Contenders()
	for i, faction := range factions {
		duels = append(duels, duel{faction, factions[(i+1)%len(factions)]})
	}
	return duels
}

// explainingDuels adds to a remark on the duels what they leave out, if anything.
func (s Solution) explainingDuels(remark sim.Text) sim.Text {
	if len(s.duels()) <= 2 {
		return remark
	}
	return words.Sentences(remark, sim.T("The faction left out plays its equilibrium.", "未列出的阵营用调整后的打法。"))
}

// matchups returns the payoff tables, and the key to their numbered strategies.
func (s Solution) matchups() []doc.Block {
	blocks := []doc.Block{doc.Paragraph(s.explainingDuels(sim.T(
		"Each table gives the win rate of the faction whose strategies head the rows. Pairings far from the equilibrium got few games, and are rough.",
		"每张表是一个阵营的胜率：行是它的打法，列是对手的打法。各方基本不会用的打法只模拟了少量对局，数字较粗略。")))}
	var key doc.List
	for _, d := range s.duels() {
		t := doc.Table{Columns: []doc.Column{doc.Words(sim.T("%s ↓ against %s →", "%s ↓ 对 %s →").With(s.faction(d.own), s.faction(d.rival)))}}
		for _, label := range s.labels(d.rival) {
			t.Columns = append(t.Columns, doc.Numbers(label))
		}
		for i, label := range s.labels(d.own) {
			row := []sim.Text{label}
			for _, rate := range s.Matchups.Versus(d.own, i, d.rival) {
				row = append(row, sim.Verbatim("%.0f%%").With(100*rate))
			}
			t.Add(row...)
			if strategy := s.Matchups.Strategies[d.own][i]; len(strategy.Dials) > 0 {
				key = append(key, words.Labelled(words.Aside(label, s.faction(d.own).Name), s.describe(strategy, d.own)))
			}
		}
		blocks = append(blocks, t)
	}
	return append(blocks, key)
}
