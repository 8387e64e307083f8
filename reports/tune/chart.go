package tune

import (
	"github.com/bansha/bansha/reports/internal/chart"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tune"
)

// Chart draws the finalists of one table size, or the first of each of several.
func (t tuning) Chart() chart.Chart {
	var contenders []chart.Contender
	for _, list := range t.Shortlists {
		for i, c := range list.Finalists {
			if len(t.Shortlists) > 1 {
				contenders = append(contenders, t.contender(sim.T("%d players: ", "%d 人：").With(list.Players), c))
				break
			}
			contenders = append(contenders, t.contender(sim.Verbatim("%d. ").With(i+1), c))
		}
	}
	var aims []chart.Aim
	for faction, share := range t.Target {
		aims = append(aims, chart.Aim{Name: t.game().Factions[faction].Name, Share: share})
	}
	title, caption := sim.T("The setups nearest the target", "最接近目标胜率的配置"), []sim.Text{words.Name(t.Start), words.Bots(t.Start)}
	if t.partial {
		title = words.Labelled(sim.T("Partial result", "部分结果"), title)
	} else {
		caption = append(caption, sim.T("%s a row", "每行 %s").With(words.GamesOfEach(t.results())))
	}
	return chart.Targets(title, sim.Verbatim(" · ").Join(caption...), aims, contenders...)
}

func (t tuning) contender(label sim.Text, c tune.Candidate) chart.Contender {
	parts := append([]sim.Text{words.Deal(c.Setup)}, t.rulesChanged(c.Setup)...)
	contender := chart.Contender{Caption: sim.Verbatim("").Join(label, sim.List(parts...))}
	var track chart.Track
	var figures []sim.Text
	for faction := range t.Target {
		wins := c.Tally.Wins(sim.Faction(faction))
		track.Wins, figures = append(track.Wins, wins), append(figures, t.Rate(wins))
	}
	track.Figures = sim.Verbatim(" / ").Join(figures...)
	contender.Tracks = append(contender.Tracks, track)
	return contender
}
