package merge

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
)

// savedBots is what a saved scenario says of its bots.
type savedBots struct {
	Game string
	Bots map[string]struct {
		savedBot
		Mix []savedBot
	}
}

type savedBot struct {
	Bot   string
	Dials schema.Object[float64]
}

// withStandIns returns the catalog with stand-ins for its bots, each with just the dials that the setups were saved
// with. So a result stays readable when its bot has gained or lost dials since, or was another program's.
func withStandIns(catalog sim.Catalog, setups []schema.Cell) sim.Catalog {
	t := botList(slices.Clone(catalog.Bots))
	for i := range setups {
		var saved savedBots
		_ = json.Unmarshal(setups[i].Scenario, &saved) // the scenario's reader will name any mistake
		for _, game := range catalog.Games {
			if game.Key == saved.Game {
				t.addSaved(game, saved)
			}
		}
	}
	catalog.Bots = t
	return catalog
}

// A botList is a catalog's bots, as stand-ins replace and join them.
type botList []sim.Bot

func (t *botList) addSaved(game *sim.Game, saved savedBots) {
	for faction, term := range game.Factions {
		team := saved.Bots[term.Key]
		for _, member := range append(team.Mix, team.savedBot) {
			if member.Bot != "" {
				t.standIn(game, member.Bot).learn(sim.Faction(faction), member.Dials)
			}
		}
	}
}

func (t *botList) standIn(game *sim.Game, name string) *standIn {
	fresh := &standIn{profile: sim.Profile{Game: game.Key, Name: name}}
	i := slices.IndexFunc(*t, func(b sim.Bot) bool { return b.Profile().Game == game.Key && b.Profile().Name == name })
	if i < 0 {
		*t = append(*t, fresh)
		return fresh
	}
	if known, ok := (*t)[i].(*standIn); ok {
		return known
	}
	fresh.today, (*t)[i] = (*t)[i].Profile().Dials, fresh
	return fresh
}

// A standIn takes the place of a bot that played a saved result. It cannot play, and need not.
type standIn struct {
	profile sim.Profile
	today   []sim.Dial // those of this program's bot of that name
	seen    sim.Set[sim.Faction]
}

// Profile implements [sim.Bot].
func (s *standIn) Profile() sim.Profile { return s.profile }

// learn takes the dials with which the bot first plays a faction.
func (s *standIn) learn(faction sim.Faction, saved schema.Object[float64]) {
	if s.seen.Has(faction) {
		return
	}
	s.seen = s.seen.With(faction)
	anything := sim.Range{Min: -math.MaxFloat64, Max: math.MaxFloat64}
	for _, m := range saved {
		dial := sim.Dial{Key: m.Key, Range: anything, Default: m.Value, Factions: sim.SetOf(faction)}
		if i := slices.IndexFunc(s.today, func(d sim.Dial) bool { return d.Key == m.Key }); i >= 0 {
			dial.Default = s.today[i].Default // so that a report mentions it if it was moved
			dial.Chinese = s.today[i].Chinese
		}
		s.profile.Dials = append(s.profile.Dials, dial)
	}
}
