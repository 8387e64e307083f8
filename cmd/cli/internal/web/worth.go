package web

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/reports/rulings"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A worth is what one card of a role gains its side.
type worth struct {
	Points, Bots, Side, Instead sim.Text
	Rough                       bool // more games are being played
}

// worth plays the one change by which `bansha rulings` values a role.
func (a *app) worth(r *request, setup sim.Setup) error {
	game := setup.Game()
	place := slices.IndexFunc(game.Roles, func(role sim.Role) bool { return role.Key == r.query.Get("role") })
	if place < 0 || setup.Dealt()[place] == 0 {
		return r.show("no worth", sim.T("Deal one in every game to see what it is worth.", "固定发出至少一张，就能看到它值多少。"))
	}
	role, tried := game.Roles[place], tweaks.AllOf(setup)
	swap := slices.IndexFunc(tried, func(t tweaks.Tweak) bool { return t.Instead != nil && t.Setting.Key == role.Key })
	if swap < 0 {
		return r.show("no worth", sim.T("This is its side's plain role, against which the others are valued.", "这是本方的白板身份，其他身份的价值都和它比。"))
	}
	without, err := setup.With(tried[swap].Changes()...)
	if cmp.Or(err, without.Validate()) != nil {
		return r.show("no worth", sim.T("The game cannot be played without it, so it cannot be valued.", "少了它这局就开不了，所以算不出它值多少。"))
	}
	for _, games := range sharpening(a.Games) {
		results, err := sim.Runner{Workers: a.Workers}.Run(r.ctx, sim.Job{Setup: setup, Games: games}, sim.Job{Setup: without, Games: games})
		if err != nil {
			return err
		}
		points, bots := rulings.PointsWorth(&results[0], &results[1], role.Faction)
		if err := r.show("worth", worth{points, bots, game.Factions[role.Faction].Name, tried[swap].Instead.Setting.Help, games != a.Games}); err != nil {
			return err
		}
	}
	return nil
}
