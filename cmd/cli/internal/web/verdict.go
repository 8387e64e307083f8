package web

import (
	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
	"github.com/bansha/bansha/sim/study/tune"
)

// verdict judges the setup as `bansha report` does: first on a few games, and then on more.
func (a *app) verdict(r *request, setup sim.Setup) error {
	for _, games := range sharpening(a.Games) {
		options := report.Options{Games: games, VerdictOnly: true}
		found, err := report.Run(r.ctx, sim.Runner{Workers: a.Workers}, a.Catalog, coldUnless(games == a.Games, setup), options)
		if err != nil {
			return err
		}
		v := newVerdict(setup, *found.Judged)
		v.Rough = games != a.Games
		if err := r.show("verdict", v); err != nil {
			return err
		}
	}
	return nil
}

// sharpening returns ever more of the games, and at last all. The earlier spans add less than a third to the work.
func sharpening(all sim.Span) (spans []sim.Span) {
	const first, growth = 100, 10
	for n := int64(first); 4*n <= all.Len(); n *= growth {
		spans = append(spans, sim.Span{Seed: all.Seed, From: all.From, To: all.From + n})
	}
	return append(spans, all)
}

// coldUnless spares any figure but the last the wait for the bots' warm-up.
func coldUnless(last bool, setup sim.Setup) sim.Setup {
	if !last {
		return setup.WithHabits(sim.NoHabits)
	}
	return setup
}

// A verdict is a judged setup, ready to be drawn.
type verdict struct {
	fairness.Glance
	Good, Borderline bool
	Rough            bool  // more games are being played
	Bars             []bar // the judged crowd's first
	Warnings         []sim.Text
	Marks            []float64 // where the bars would part in a fair game
}

// A bar is the result with one crowd.
type bar struct {
	Players, Days sim.Text
	Shares        []share
}

// A share is one faction's part of a bar.
type share struct {
	Faction     int // picks its colour
	Name, Rate  sim.Text
	From, Width float64
}

func newVerdict(start sim.Setup, judged tune.Candidate) verdict {
	v := verdict{Glance: fairness.AtAGlance(start, judged), Good: judged.Good(), Borderline: judged.Borderline()}
	for _, warning := range judged.Setup.Warnings() {
		v.Warnings = append(v.Warnings, sim.T("Note: %s.", "注意：%s。").With(warning.Cause))
	}
	contenders := judged.Setup.Contenders()
	for _, crowd := range v.Crowds {
		b := barOf(judged.Setup, &crowd.Tally, func(f sim.Faction) sim.Text { return crowd.Rates[f] })
		b.Players, b.Days = crowd.Players, crowd.Days
		v.Bars = append(v.Bars, b)
	}
	for i := 1; i < len(contenders); i++ {
		v.Marks = append(v.Marks, float64(i)/float64(len(contenders)))
	}
	return v
}

func barOf(setup sim.Setup, tally *sim.Tally, rate func(sim.Faction) sim.Text) (b bar) {
	from := 0.0
	for _, faction := range setup.Contenders() {
		width := tally.Wins(faction).Rate()
		b.Shares = append(b.Shares, share{int(faction), setup.Game().Factions[faction].Name, rate(faction), from, width})
		from += width
	}
	return b
}
