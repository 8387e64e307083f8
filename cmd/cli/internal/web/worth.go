package web

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/reports/rulings"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A worth is what a role gains its side, in two parts, of which either may be missing.
type worth struct {
	Abilities  sim.Text // the points that they add
	Claim      sim.Text // the points for a role with none, in place of the plain one
	Side, Bots sim.Text
	Instead    sim.Text
	Rough      bool // more games are being played
}

// worth plays the setup with the role, with its name alone, and with a plain role for one of it.
func (a *app) worth(r *request, setup sim.Setup) error {
	game := setup.Game()
	place := slices.IndexFunc(game.Roles, func(role sim.Role) bool { return role.Key == r.query.Get("role") })
	if place < 0 || setup.Dealt()[place] == 0 {
		return r.show("no worth", sim.T("Deal one in every game to see what it is worth.", "固定发出至少一张，就能看到它值多少。"))
	}
	role := game.Roles[place]
	w, setups := worth{Side: game.Factions[role.Faction].Name}, []sim.Setup{setup}
	bare, stripped := playableWith(setup, role.Stripped)
	if stripped {
		setups = append(setups, bare)
	}
	for _, tweak := range tweaks.AllOf(setup) {
		if tweak.Instead == nil || tweak.Setting.Key != role.Key || stripped != (role.Stripped != nil) {
			continue
		}
		if without, ok := playableWith(bare, tweak.Changes()); ok {
			setups, w.Instead = append(setups, without), tweak.Instead.Setting.Help
		}
	}
	switch {
	case len(setups) > 1:
	case role.Stripped == nil && role.Plain == role.Key:
		return r.show("no worth", sim.T("This is its side's plain role, against which the others are valued.", "这是本方的白板身份，其他身份的价值都和它比。"))
	default:
		return r.show("no worth", sim.T("The game cannot be played without it, so it cannot be valued.", "少了它这局就开不了，所以算不出它值多少。"))
	}
	for _, games := range sharpening(a.Games) {
		var jobs []sim.Job
		for _, setup := range setups {
			jobs = append(jobs, sim.Job{Setup: coldUnless(games == a.Games, setup), Games: games})
		}
		results, err := sim.Runner{Workers: a.Workers}.Run(r.ctx, jobs...)
		if err != nil {
			return err
		}
		if stripped {
			w.Abilities, w.Bots = rulings.PointsWorth(&results[0], &results[1], role.Faction)
			results = results[1:]
		}
		if len(results) > 1 {
			w.Claim, w.Bots = rulings.PointsWorth(&results[0], &results[1], role.Faction)
		}
		w.Rough = games != a.Games
		if err := r.show("worth", w); err != nil {
			return err
		}
	}
	return nil
}

// playableWith returns the setup with some changes if there are any, and it can then be played. If not, it returns it as it is.
func playableWith(setup sim.Setup, changes []sim.Change) (_ sim.Setup, changed bool) {
	next, err := setup.With(changes...)
	if changes == nil || cmp.Or(err, next.Validate()) != nil {
		return setup, false
	}
	return next, true
}
