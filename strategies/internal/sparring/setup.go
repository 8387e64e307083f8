package sparring

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// Seat returns the setup with the partner in place of its faction's bots, and with their dials where it has the same.
// The catalog must have the setup's bots, and none of the partner's name.
func (p Partner) Seat(catalog sim.Catalog, setup sim.Setup) (sim.Setup, error) {
	catalog = catalog.With(p.Bot)
	if err := catalog.Validate(); err != nil {
		return sim.Setup{}, err
	}
	faction, profile := p.Faction(), p.Bot.Profile()
	team := "bots." + setup.Game().Factions[faction].Key
	changes := []sim.Change{{Path: team, Value: profile.Name}}
	for _, dial := range profile.DialsFor(faction) {
		if at, moved := mainstay(setup, faction).Dials[dial.Key]; moved {
			changes = append(changes, setNumber(team+".dials."+dial.Key, at))
		}
	}
	return Rebuild(catalog, setup, changes...)
}

// mainstay returns the faction's bot, or the one with the largest share of a mix.
func mainstay(setup sim.Setup, faction sim.Faction) sim.Member {
	return slices.MaxFunc(setup.Team(faction).Mix, func(a, b sim.Member) int { return cmp.Compare(a.Share, b.Share) })
}

// Rebuild returns the setup, less its bands, with every bot taken by name from another catalog. It then makes the
// changes, which may name any bot of that catalog.
func Rebuild(catalog sim.Catalog, setup sim.Setup, changes ...sim.Change) (sim.Setup, error) {
	catalog.Games = []*sim.Game{setup.Game()} // with what the scenario has defined
	rebuilt, err := catalog.NewSetup(setup.Game().Key)
	if err == nil {
		rebuilt, err = rebuilt.With(slices.Concat(settingsOf(setup), lineupOf(setup))...)
	}
	if err != nil {
		return sim.Setup{}, err
	}
	return rebuilt.With(changes...)
}

func settingsOf(setup sim.Setup) []sim.Change {
	changes := []sim.Change{{Path: "name", Value: setup.Name()}}
	for _, setting := range setup.Game().Settings {
		if value := setup.Value(setting); value != setting.Default || setting.Path() == sim.ReadsSetting.Path() { // or the crowd would set it
			changes = append(changes, sim.Change{Path: setting.Path(), Value: setting.Domain.Format(value)})
		}
	}
	return changes
}

func lineupOf(setup sim.Setup) (changes []sim.Change) {
	for faction, term := range setup.Game().Factions {
		team := setup.Team(sim.Faction(faction))
		changes = append(changes, sim.Change{Path: "bots." + term.Key + ".draw", Value: team.Draw.String()})
		for i, member := range team.Mix {
			path := fmt.Sprintf("bots.%s.mix.%d.", term.Key, i+1)
			changes = append(changes, sim.Change{Path: path + "bot", Value: member.Bot.Profile().Name}, setNumber(path+"share", member.Share))
			for key, at := range member.Dials {
				changes = append(changes, setNumber(path+"dials."+key, at))
			}
		}
	}
	return changes
}

func setNumber(path string, x float64) sim.Change {
	return sim.Change{Path: path, Value: strconv.FormatFloat(x, 'f', -1, 64)}
}
