package scenarios

import (
	"encoding/json"
	"strings"

	"github.com/bansha/bansha/sim"
)

// JSON returns the "scenario" object of a result: every setting and dial, always in the same order, and no bands.
// It spells out the crowd's bots and reads too, so [Parse] reads it back to the same games whatever that crowd becomes.
func JSON(setup sim.Setup) json.RawMessage {
	game := setup.Game()
	scenario := []string{member("name", setup.Name()), member("game", game.Key)}
	if crowd := setup.Crowd(); crowd.Key != "" {
		scenario = append(scenario, member(sim.CrowdPath, crowd.Key))
	}
	for _, section := range settingSections {
		var settings []string
		for _, setting := range settingsUnder(game, section.Key) {
			settings = append(settings, member(setting.Key, jsonValue(setting.Domain, setup.Value(setting))))
		}
		scenario = append(scenario, member(section.Key, object(settings...)))
	}
	for _, e := range entriesOf(game) {
		scenario = append(scenario, member(e.Key, jsonEntry(e)))
	}
	var bots []string
	for i, faction := range game.Factions {
		bots = append(bots, member(faction.Key, jsonTeam(setup.Team(sim.Faction(i)), sim.Faction(i))))
	}
	return object(append(scenario, member("bots", object(bots...)))...)
}

func jsonValue(domain sim.Domain, value sim.Value) any {
	switch domain := domain.(type) {
	case sim.Choice:
		return domain.Format(value)
	case sim.Subset:
		return domain.Keys(value)
	}
	return value
}

func jsonTeam(team sim.Team, faction sim.Faction) json.RawMessage {
	var mix []json.RawMessage
	for _, m := range team.Mix {
		var dials []string
		for _, dial := range m.Bot.Profile().DialsFor(faction) {
			dials = append(dials, member(dial.Key, m.Dials.Of(dial)))
		}
		bot := member("bot", m.Bot.Profile().Name)
		if !isMix(team) {
			return object(bot, member("dials", object(dials...)))
		}
		mix = append(mix, object(bot, member("share", m.Share), member("dials", object(dials...))))
	}
	return object(member("draw", team.Draw.String()), member("mix", mix))
}

// isMix reports whether the team needs the long form, with `draw` and `mix`.
func isMix(team sim.Team) bool { return len(team.Mix) > 1 || team.Draw != sim.PerPlayer }

func object(members ...string) json.RawMessage { return []byte("{" + strings.Join(members, ",") + "}") }

func member(key string, value any) string { return marshal(key) + ":" + marshal(value) }

// marshal leaves "<", ">" and "&" for whoever embeds the result to escape or not.
func marshal(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // a setup holds only text and finite numbers
	}
	return strings.TrimSpace(out.String())
}
