package scenarios

import (
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

func (r *reader) readBots(f field) {
	if f.value.Kind != yaml.MappingNode && !yamltree.IsEmpty(f.value) {
		r.set(f)
		return
	}
	for _, team := range r.known(f, sim.T("faction", "阵营"), r.setup.Game().Factions) {
		if team.value.Kind == yaml.MappingNode {
			r.readTeam(team)
		} else {
			r.set(team)
		}
	}
}

// readTeam chooses the bots before it moves their dials, and moves the team's dials before a member's own.
// The dials of a bot that could not be chosen are passed over: nobody can say whether they are right.
func (r *reader) readTeam(f field) {
	fields := r.known(f, aKey, keys("bot", "dials", "draw", "mix"))
	bot, hasBot := find(fields, "bot")
	mix, hasMix := find(fields, "mix")
	var memberDials []field
	chosen := true
	switch {
	case hasBot && hasMix:
		chosen = r.fail(mix.place, sim.T("a faction has either `bot` or `mix`; remove one", "一个阵营只能写 `bot` 或 `mix` 之一；请删去一个"))
	case hasBot:
		chosen = r.set(bot)
	case hasMix:
		memberDials, chosen = r.readMix(mix)
	}
	if draw, ok := find(fields, "draw"); ok {
		r.set(draw)
	}
	if dials, ok := find(fields, "dials"); ok && chosen {
		r.setEach(dials)
	}
	for _, dials := range memberDials {
		r.setEach(dials)
	}
}

// readMix returns the members' dials, still unread, and whether every bot was chosen.
func (r *reader) readMix(f field) (dials []field, chosen bool) {
	switch {
	case f.value.Kind == yaml.ScalarNode:
		return nil, r.set(f)
	case !r.untagged(f):
		return nil, false
	case f.value.Kind == yaml.MappingNode || len(f.value.Content) == 0:
		return nil, r.fail(f.place, sim.T("a mix is a list of bots; write `- {bot: NAME, share: 50%}` for each",
			"混合阵容应是机器人的列表；每个写成一行 `- {bot: 名称, share: 50%}`"))
	}
	chosen = true
	for i, node := range f.value.Content {
		member := f.child(strconv.Itoa(i+1), node.Line, node)
		// The default bot holds the entry's place, so that a mistake here does not renumber the rest.
		if !r.apply(member.place, r.catalog.DefaultBot) {
			return dials, false
		}
		fields, ok := r.readMember(member)
		if own, has := find(fields, "dials"); has && ok {
			dials = append(dials, own)
		}
		chosen = chosen && ok
	}
	return dials, chosen
}

// readMember returns the member's fields, and whether its bot was chosen.
func (r *reader) readMember(f field) (fields []field, chosen bool) {
	if f.value.Kind != yaml.MappingNode {
		return nil, r.set(f)
	}
	before := len(r.mistakes)
	fields = r.known(f, aKey, keys("bot", "share", "dials"))
	if bot, ok := find(fields, "bot"); ok {
		chosen = r.set(bot)
	} else if len(r.mistakes) == before {
		r.fail(f.place, sim.T("this entry names no bot; add `bot: NAME`", "这一项没有指明机器人；请加上 `bot: 名称`"))
	}
	if share, ok := find(fields, "share"); ok {
		r.set(share)
	}
	return fields, chosen
}
