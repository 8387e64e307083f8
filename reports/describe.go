package reports

import (
	"iter"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// winners yields each faction of the game, and then nobody.
func winners(game *sim.Game) iter.Seq2[sim.Faction, sim.Term] {
	return func(yield func(sim.Faction, sim.Term) bool) {
		for faction, term := range game.Factions {
			if !yield(sim.Faction(faction), term) {
				return
			}
		}
		yield(sim.NoWinner, sim.NoWinnerTerm)
	}
}

func equalShare(setup sim.Setup) float64 { return 1 / float64(len(setup.Contenders())) }

// nameOf returns what to call a setup, short enough to head a column.
func nameOf(setup sim.Setup) sim.Text {
	const most = 48
	switch name := []rune(strings.TrimSpace(setup.Name())); {
	case len(name) == 0:
		return setup.Game().Name
	case len(name) > most:
		return sim.Verbatim(string(name[:most]) + "…")
	default:
		return sim.Verbatim(string(name))
	}
}

// describeTable says in a sentence or two what is dealt, and which settings are not at their defaults.
func describeTable(setup sim.Setup) sim.Text {
	game := setup.Game()
	var changed []sim.Text
	for _, setting := range game.Settings {
		if value := setup.Value(setting); setting.Kind != sim.RoleCount && value != setting.Default {
			changed = append(changed, sim.Verbatim(setting.Key+"="+setting.Domain.Format(value)))
		}
	}
	table := sim.T("%s for %d players: %s.", "%s，%d 人：%s。").With(game.Term, setup.Players(), describeDeal(setup))
	if changed == nil {
		return table
	}
	return sentences(table, sim.T("Settings: %s.", "设置：%s。").With(sim.List(changed...)))
}

// describeDeal lists the roles that are dealt.
func describeDeal(setup sim.Setup) sim.Text {
	var roles []sim.Text
	for role, n := range setup.Dealt() {
		if n > 0 {
			roles = append(roles, sim.T("%s ×%d", "%s×%d").With(setup.Game().Roles[role].Term, n))
		}
	}
	return sim.List(roles...)
}

// describeBots says who played, as a phrase.
func describeBots(setup sim.Setup) sim.Text {
	var teams, byFaction []sim.Text
	for _, faction := range setup.Contenders() {
		team := describeTeam(setup.Team(faction), faction)
		teams = append(teams, team)
		byFaction = append(byFaction, sim.T("%s for the %s", "%[2]s用 %[1]s").With(team, setup.Game().Factions[faction]))
	}
	if len(slices.Compact(teams)) == 1 {
		return sim.T("%s in every seat", "全员使用 %s").With(teams[0])
	}
	return sim.T("; ", "；").Join(byFaction...)
}

func describeTeam(team sim.Team, faction sim.Faction) sim.Text {
	var members []sim.Text
	for _, member := range team.Mix {
		profile := member.Bot.Profile()
		var moved []sim.Text
		for _, dial := range profile.DialsFor(faction) {
			if at := member.Dials.Of(dial); at != dial.Default {
				moved = append(moved, sim.Verbatim("%s=%.3g").With(dial.Key, at))
			}
		}
		name := sim.Verbatim(profile.Name)
		if moved != nil {
			name = aside(name, sim.List(moved...))
		}
		if len(team.Mix) > 1 {
			name = sim.Verbatim("%.3g%% %s").With(100*member.Share, name)
		}
		members = append(members, name)
	}
	return sim.Verbatim(" + ").Join(members...)
}

// describePlayed says how many games were played, and under which seeds.
func describePlayed(r *sim.Result) sim.Text {
	return sim.T("%s, seed %s", "共 %s，种子 %s").With(gameCount(r.Tally.Games), describeSeeds(r))
}

func describeSeeds(r *sim.Result) sim.Text {
	var seeds []sim.Text
	for _, span := range r.Played {
		if seed := sim.Verbatim("%d").With(span.Seed); !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	return sim.List(seeds...)
}

// sentences runs whole sentences together.
func sentences(all ...sim.Text) sim.Text { return sim.T(" ", "").Join(all...) }

func aside(main, remark sim.Text) sim.Text { return sim.T("%s (%s)", "%s（%s）").With(main, remark) }

func labelled(label, body sim.Text) sim.Text { return sim.T("%s: %s", "%s：%s").With(label, body) }
