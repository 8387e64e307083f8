package web

import (
	"cmp"
	"crypto/rand"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/reports/odds"
	"github.com/bansha/bansha/reports/replay"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// The parts of a game's page that are filled only when they are unfolded. None changes the record.

func (a *app) positionOf(id string) (*record.Position, error) {
	data, err := a.games.read(id)
	if err != nil {
		return nil, err
	}
	file, err := a.parseRecord(data, sim.Lang(a.chosenLang.Load()))
	if err != nil {
		return nil, err
	}
	return file.Position()
}

// aboutGame answers a question about the game that the request names, and counts it among the work in flight.
func (a *app) aboutGame(ask func(*request, *record.Position) error) handler {
	return func(r *request) error {
		p, err := a.positionOf(r.query.Get("id"))
		if err != nil {
			return err
		}
		return a.study(func(r *request, _ sim.Setup) error { return ask(r, p) })(r, p.Setup)
	}
}

// odds shows each side's chances, first on a few games and then on more.
func (a *app) odds(r *request, p *record.Position) error {
	whatIf, removed := seatMenu(r, "without", sim.T("What if I removed", "如果罚下"), sim.T("nobody", "不罚下任何人"), p.Listed, p.Names())
	name := ""
	if removed != sim.NoSeat && !p.Over {
		name = p.Names()[removed]
	}
	asked, err := p.Suppose(nil, name)
	if err != nil {
		return err
	}
	all := sim.Span{Seed: a.Games.Seed, To: min(a.Games.Len(), record.OddsGames)}
	for _, games := range sharpening(all) {
		results, err := sim.Runner{Workers: a.Workers}.Run(r.ctx, asked.Jobs(sim.Job{Setup: coldUnless(games == all, p.Setup), Games: games})...)
		if err != nil {
			return err
		}
		shown := struct {
			WhatIf      field
			Over, Rough bool
			Chances     []bar
			Method      sim.Text
		}{WhatIf: whatIf, Over: p.Over, Rough: games != all, Method: odds.Method(p.Setup, games.Len())}
		for i, result := range results {
			b := barOf(p.Setup, &result.Tally, func(f sim.Faction) sim.Text { return odds.Chance(result.Tally.Wins(f)) })
			if b.Players = sim.T("As it stands", "现状"); i < len(results)-1 {
				b.Players = sim.T("Without %s", "罚下%s后").With(name)
			}
			shown.Chances = append(shown.Chances, b)
		}
		if err := r.show("odds", shown); err != nil {
			return err
		}
	}
	return nil
}

// review makes the page of `bansha replay`, and once the game is over its post.
func (a *app) review(r *request, p *record.Position) error {
	viewers, viewer := viewerMenu(r, p.Setup, p.Names())
	shown := struct {
		Viewer field
		ID     string
		Posts  []string
		Lines  []line
	}{Viewer: viewers, Lines: storyLines(p.Story(viewer))}
	if err := r.show("review", shown); err != nil {
		return err
	}
	games := sim.Span{Seed: a.Games.Seed, To: min(a.Games.Len(), record.ReviewGames)}
	chances, err := p.Review(r.ctx, sim.Runner{Workers: a.Workers}, viewer, games)
	if err != nil {
		return err
	}
	report := replay.Review(p, viewer, chances)
	page, err := report.Render(reports.HTML, r.lang)
	if shown.ID = rand.Text(); p.Over {
		shown.Posts, _ = report.ToPaste(!r.query.Has("plain"), r.lang)
	}
	a.reports.put(shown.ID, page)
	return cmp.Or(err, r.show("review", shown))
}

// earlier shows every bulletin, the latest first, in case one was never posted or sent.
func (a *app) earlier(r *request, p *record.Position) error {
	g, err := p.Referee()
	if err != nil {
		return err
	}
	type past struct {
		Phase sim.Phase
		news
	}
	shown := make([]past, len(g.Bulletins))
	for i, b := range g.Bulletins {
		shown[len(shown)-1-i] = past{b.Phase, newsOf(p, host.MailOf(p, b), r.query.Has("plain"), r.lang)}
	}
	return r.show("earlier", shown)
}
