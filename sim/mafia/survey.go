package mafia

import (
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
	"github.com/bansha/bansha/sim/mafia/internal/language"
)

// A skill is an ability's place in a census, which is one before its number.
type skill uint8

// skills describes each ability name by the first role that has it.
func (d *definition) skills() []sim.Skill {
	skills := make([]sim.Skill, min(len(d.abilities)-1, language.MaxAbilities))
	for role := len(d.named) - 1; role >= 0; role-- {
		for ability := range d.cards[role].Abilities.All() {
			if i := int(ability) - 1; i < len(skills) {
				works := success[d.cards[role].Powers[ability].Do.First()]
				skills[i] = sim.Skill{Term: d.abilities[ability], Holder: d.roles[role], Works: works, Roles: skills[i].Roles.With(uint8(role))}
			}
		}
	}
	return skills
}

// success says when an ability works, by the first of its effects.
var success = map[Effect]sim.Text{
	Kill:      sim.T("it kills one of another faction", "杀死了别的阵营的人"),
	Protect:   sim.T("it stops a kill", "挡下了击杀"),
	Intercept: sim.T("it stops a kill", "挡下了击杀"),
	Block:     sim.T("it stops an order", "封住了行动"),
	Inspect:   sim.T("it finds one of another faction", "查到别的阵营的人"),
	Track:     sim.T("it sees a visit", "看到了行动"),
	Watch:     sim.T("it sees a visit", "看到了行动"),
	Link:      sim.T("it takes one of another faction along", "带走了别的阵营的人"),
}

// The measures that every scenario has. Those of the draws follow.
const (
	townSheriff = iota
	selfDestructs
	firstDraw
)

// measures ends with the town's wins under each entry of one_of, as far as a census has room.
func (d *definition) measures() []sim.Measure {
	const room = 16
	measures := []sim.Measure{
		townSheriff:   {Term: sim.Term{Key: "town_sheriff", Name: sim.T("Elections that the %s win", "警长由%s当选的比例").With(d.factions[Town])}},
		selfDestructs: {Term: sim.NewTerm("self_destruct", "Games with a self-destruct", "有人自爆的对局")},
	}
	oneOf := d.oneOf()
	for i, counts := range oneOf[:min(room, len(oneOf))] {
		var cards []sim.Text
		for role, n := range counts {
			cards = append(cards, table.When(n > 0, sim.T("%s ×%d", "%s×%d").With(d.roles[role], n)))
		}
		name := sim.T("The %s's wins when the draw is %s", "抽到“%[2]s”时%[1]s的胜率").With(d.factions[Town], table.Items(cards...))
		measures = append(measures, sim.Measure{Term: sim.Term{Key: "town_wins_draw_" + strconv.Itoa(i+1), Name: name}})
	}
	return measures
}

// Survey implements [sim.Surveyor].
func (g *game) Survey(id sim.GameID, census *sim.Census) sim.Outcome {
	return g.Watch(&surveyor{g: g, CensusTaker: table.CensusTaker[skill]{Census: census}}, g, id)
}

// A surveyor is the observer that adds a game to a census.
type surveyor struct {
	g *game
	table.CensusTaker[skill]
	latest     [sim.MaxPlayers]Order
	destructed bool
}

func (s *surveyor) Event(_ sim.Seats, e Event) {
	g := s.g
	switch e.Kind {
	case dealt:
		s.Deal(g.holders[:len(g.rules.Deals[0])])
	case phaseBegan:
		s.Begin(e.Phase, g.alive)
	case Struck:
		s.Acted(g.team(e.Actor) & g.alive)
	case Did:
		if s.latest[e.Actor] = e.Order; e.Ability <= language.MaxAbilities {
			s.Use(skill(e.Ability-1), e.Actor, e.Target.Set())
			s.Acted(g.sharers(e.Actor, e.Ability) & g.alive)
		}
	case Elected:
		s.Whether(townSheriff, g.members[Town].Has(e.Target))
	case SelfDestructed:
		s.destructed = true
		s.Acted(e.Actor.Set())
	case hit:
		s.credit(e.Actor, !s.allied(e.Actor, e.Target), Kill)
	case followed:
		s.credit(e.Actor, !s.allied(e.Actor, e.Target), Link)
	case killed:
		for _, a := range g.actions {
			s.credit(a.actor, a.kills && a.Ability != NoAbility && e.Seats.Has(a.Target) && !s.allied(a.actor, a.Target), Kill)
		}
	case saved:
		s.credit(e.Actor, e.Actor != sim.NoSeat, Protect, Intercept)
	case blocked:
		busy, _ := g.find(query{e.Target.Set(), g.Seats, anything})
		s.credit(e.Actor, busy != 0, Block)
	case FoundFaction, FoundRole:
		s.credit(e.Actor, e.Faction != g.cardAt(e.Actor).Faction, Inspect)
	case FoundUnlike:
		s.credit(e.Actor, true, Inspect)
	case Tracked, Watched:
		s.credit(e.Actor, e.Seats != 0, Track, Watch)
	}
}

func (s *surveyor) Finish(outcome sim.Outcome) {
	if s.Close(s.g.alive); firstDraw+s.g.drawn < len(s.g.about.Measures) {
		s.Whether(firstDraw+s.g.drawn, outcome.Winner == Town)
	}
	if s.g.rules.SelfDestruct {
		s.Whether(selfDestructs, s.destructed)
	}
}

func (s *surveyor) allied(a, b sim.Seat) bool { return s.g.cardAt(a).Faction == s.g.cardAt(b).Faction }

// credit counts the actor's latest order as a success, if it is one and is judged by one of those effects.
func (s *surveyor) credit(actor sim.Seat, succeeded bool, effects ...Effect) {
	if !succeeded {
		return
	}
	ability := s.latest[actor].Ability
	if ability <= language.MaxAbilities && sim.SetOf(effects...).Has(s.g.cardAt(actor).Powers[ability].Do.First()) {
		s.Worked(skill(ability-1), actor.Set(), table.Everyone)
	}
}
