package words

import (
	"iter"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/stats"
)

// Winners yields each faction of the game, and then nobody.
func Winners(game *sim.Game) iter.Seq2[sim.Faction, sim.Term] {
	return func(yield func(sim.Faction, sim.Term) bool) {
		for faction, term := range game.Factions {
			if !yield(sim.Faction(faction), term) {
				return
			}
		}
		yield(sim.NoWinner, sim.NoWinnerTerm)
	}
}

// EqualShare returns each faction's win rate in a fair game.
func EqualShare(setup sim.Setup) float64 { return 1 / float64(len(setup.Contenders())) }

// EqualTarget returns the target of a fair game, in which a faction that is not dealt has no share.
func EqualTarget(setup sim.Setup) stats.Target {
	target := make(stats.Target, len(setup.Game().Factions))
	for _, faction := range setup.Contenders() {
		target[faction] = EqualShare(setup)
	}
	return target
}

// Name returns what to call a setup, short enough to head a column.
func Name(setup sim.Setup) sim.Text {
	const most = 48
	if builtin, ok := scenarios.BuiltinOf(setup); ok {
		switch {
		case setup.Name() != builtin.Name:
			return sim.T(setup.Name(), builtin.Title.In(sim.Chinese)+"（调整版）")
		case builtin.Deals(setup):
			return sim.T(setup.Name(), builtin.Chinese)
		}
		return sim.T(setup.Name(), builtin.Title.In(sim.Chinese))
	}
	switch name := []rune(strings.TrimSpace(setup.Name())); {
	case len(name) == 0:
		return setup.Game().Name
	case len(name) > most:
		return sim.Verbatim(string(name[:most]) + "…")
	default:
		return sim.Verbatim(string(name))
	}
}

// Setup says in a sentence or two what is dealt, and which settings are not at their defaults.
func Setup(setup sim.Setup) sim.Text {
	game := setup.Game()
	said := []sim.Text{sim.T("%s for %d players: %s.", "%s，%d 人：%s。").With(game.Term, setup.Players(), Deal(setup))}
	if game.Notes != nil {
		said = append(said, game.Notes(setup)...)
	}
	var changed []sim.Text
	for _, setting := range game.Settings {
		if value := setup.Value(setting); setting.Kind != sim.RoleCount && value != setting.Default {
			changed = append(changed, Setting(setting, value))
		}
	}
	if changed != nil {
		said = append(said, sim.T("Settings: %s.", "设置：%s。").With(sim.List(changed...)))
	}
	return Sentences(said...)
}

// Warnings tells what the setups have that a host seldom means.
func Warnings(setups ...sim.Setup) doc.Document {
	const most = 10
	var said []sim.Text
	for _, setup := range setups {
		for _, warning := range setup.Warnings() {
			if sentence := sim.T("Note: %s.", "注意：%s。").With(warning.Cause); len(said) < most && !slices.Contains(said, sentence) {
				said = append(said, sentence)
			}
		}
	}
	if said == nil {
		return nil
	}
	return doc.Document{doc.Highlight(Sentences(said...))}
}

// Setting names a setting and its value in a few words.
func Setting(setting sim.Setting, value sim.Value) sim.Text {
	name, label := setting.Term().Name, setting.Label(value)
	if setting.Kind == sim.Defined {
		name = setting.Help
	}
	inWords := strings.NewReplacer("_", " ", ",", ", ").Replace
	return Aside(sim.T(inWords(name.In(sim.English)), name.In(sim.Chinese)), sim.T(inWords(label.In(sim.English)), label.In(sim.Chinese)))
}

// Deal lists the roles that are dealt.
func Deal(setup sim.Setup) sim.Text {
	game := setup.Game()
	var draws []sim.Text
	for _, counts := range game.OneOf {
		draws = append(draws, sim.T("(%s)", "（%s）").With(Cards(game, counts)))
	}
	fixed, drawn := Cards(game, setup.Dealt()), sim.T("one secretly drawn from %s", "暗中抽取以下一组：%s").With(sim.T(", ", "").Join(draws...))
	switch {
	case draws == nil:
		return fixed
	case fixed == sim.Text{}:
		return drawn
	}
	return sim.T("%s, and %s", "%s，另%s").With(fixed, drawn)
}

// Cards lists role counts.
func Cards(game *sim.Game, counts []int) sim.Text {
	var roles []sim.Text
	for role, n := range counts {
		if n > 0 {
			roles = append(roles, sim.T("%s ×%d", "%s×%d").With(game.Roles[role].Term, n))
		}
	}
	return sim.List(roles...)
}

// Bots says who played, as a phrase.
func Bots(setup sim.Setup) sim.Text {
	if IsForecast(setup) {
		return sim.T("%s", "全员%s").With(Crowd(setup))
	}
	return LineUp(setup)
}

// LineUp names the bots themselves, as a phrase.
func LineUp(setup sim.Setup) sim.Text {
	var teams, byFaction []sim.Text
	for _, faction := range setup.Contenders() {
		team := Team(setup, setup.Team(faction), faction)
		teams = append(teams, team)
		byFaction = append(byFaction, sim.T("%s for the %s", "%[2]s为%[1]s").With(team, setup.Game().Factions[faction]))
	}
	if len(slices.Compact(teams)) == 1 {
		return sim.T("%s in every seat", "全员%s").With(teams[0])
	}
	return sim.T("; ", "；").Join(byFaction...)
}

// Team names a faction's bots, with the dials that were moved.
func Team(setup sim.Setup, team sim.Team, faction sim.Faction) sim.Text {
	var members []sim.Text
	for _, member := range team.Mix {
		profile := member.Bot.Profile()
		var moved []sim.Text
		for _, dial := range profile.DialsFor(faction) {
			if at := member.Dials.Of(dial); at != dial.Default {
				moved = append(moved, sim.Verbatim("%s=%.3g").With(dial.Term(), at))
			}
		}
		name := setup.BotName(profile.Name)
		if moved != nil {
			name = Aside(name, sim.List(moved...))
		}
		if len(team.Mix) > 1 {
			name = sim.Verbatim("%.3g%% %s").With(100*member.Share, name)
		}
		members = append(members, name)
	}
	return sim.Verbatim(" + ").Join(members...)
}

// Played says how many games were played, and under which seeds.
func Played(r *sim.Result) sim.Text {
	return sim.T("%s, seed %s", "共 %s，种子 %s").With(Games(r.Tally.Games), Seeds(r))
}

// Seeds lists the seeds that were played.
func Seeds(r *sim.Result) sim.Text {
	var seeds []sim.Text
	for _, span := range r.Played {
		if seed := sim.Verbatim("%d").With(span.Seed); !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	return sim.List(seeds...)
}
