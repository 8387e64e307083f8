package scenarios

import (
	"bytes"
	"encoding/json"

	"github.com/bansha/bansha/sim"
)

// JSON returns the "scenario" object of a result: every setting and dial, always in the same order, and no bands.
// [Parse] reads it back.
func JSON(setup sim.Setup) json.RawMessage {
	game := setup.Game()
	scenario := object{{"name", setup.Name()}, {"game", game.Key}}
	for _, section := range settingSections {
		settings := object{}
		for _, setting := range settingsUnder(game, section.Key) {
			settings = append(settings, pair{setting.Key, jsonValue(setting.Domain, setup.Value(setting))})
		}
		scenario = append(scenario, pair{section.Key, settings})
	}
	bots := object{}
	for i, faction := range game.Factions {
		bots = append(bots, pair{faction.Key, jsonTeam(setup.Team(sim.Faction(i)), sim.Faction(i))})
	}
	return marshal(append(scenario, pair{"bots", bots}))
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

func jsonTeam(team sim.Team, faction sim.Faction) object {
	var mix []object
	for _, member := range team.Mix {
		profile, dials := member.Bot.Profile(), object{}
		for _, dial := range profile.DialsFor(faction) {
			dials = append(dials, pair{dial.Key, member.Dials.Of(dial)})
		}
		if !isMix(team) {
			return object{{"bot", profile.Name}, {"dials", dials}}
		}
		mix = append(mix, object{{"bot", profile.Name}, {"share", member.Share}, {"dials", dials}})
	}
	return object{{"draw", team.Draw.String()}, {"mix", mix}}
}

// isMix reports whether the team needs the long form, with `draw` and `mix`.
func isMix(team sim.Team) bool { return len(team.Mix) > 1 || team.Draw != sim.PerPlayer }

// An object is a JSON object that keeps its keys in order.
type object []pair

type pair struct {
	key   string
	value any
}

func (o object) MarshalJSON() ([]byte, error) {
	pairs := make([][]byte, len(o))
	for i, p := range o {
		pairs[i] = append(append(marshal(p.key), ':'), marshal(p.value)...)
	}
	return append(append([]byte{'{'}, bytes.Join(pairs, []byte{','})...), '}'), nil
}

// marshal leaves "<", ">" and "&" for whoever embeds the result to escape or not.
func marshal(value any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // a setup holds only text and finite numbers
	}
	return bytes.TrimSpace(out.Bytes())
}
