package starbots

import (
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A diary is what one player has been told in private. A killer's holds what every killer has.
type diary struct {
	results []star.Statement // a cop's, untold
	secrets
}

// secrets is what a new game clears.
type secrets struct {
	notices star.Cursor
	inUse   bool

	town, killers sim.Seats // for certain; the player is not in it
	checked       sim.Seats // by Investigate or Track
	sawActing     sim.Seats // by Track
	usedOn        sim.Seats // by the player's own Heal or Seal

	holders             sim.Seats // of a ★, at any time
	dealtStar           bool
	starFrom, starUntil moment // the first and the last phase with the latest ★
	seen                sightings
	list                sim.Seats // who triggered on listedOn
	listedOn            sim.Phase

	tonight orders
}

// sightings is the orders of tapped players on one night.
type sightings struct {
	night  sim.Phase
	actors sim.Seats
	deeds  [maxSightings]star.Deed
}

// maxSightings is more than a ★ sees in any usual game. The rest go untold.
const maxSightings = 6

// orders is what the team has ordered on one night.
type orders struct {
	night  sim.Phase
	used   star.Abilities
	kills  int
	knifed sim.Seats
}

// A moment counts phases, from night 0, which no game has.
type moment int

func momentOf(p sim.Phase) moment {
	if p.Night {
		return 2 * moment(p.Number)
	}
	return 2*moment(p.Number) + 1
}

func newDiary() diary { return diary{results: make([]star.Statement, 0, sim.MaxDays)} }

func (d *diary) reset(v star.View) {
	d.results, d.secrets = d.results[:0], secrets{dealtStar: v.Stars() != 0, inUse: v.Role() != star.Townie, starUntil: -1}
}

// read takes in the new notices, and reports whether the player can have any. A townie has none before holding a ★.
func (d *diary) read(v star.View) bool {
	d.inUse = d.inUse || v.Stars() != 0
	if d.inUse {
		for e := range v.Notices(&d.notices) {
			d.note(&e, v.Seat())
		}
	}
	return d.inUse
}

func (d *diary) note(e *star.Event, me sim.Seat) {
	switch e.Kind {
	case star.FoundTown:
		d.town = d.town.With(e.Target)
		d.noteResult(star.IsTown, e)
	case star.FoundKiller:
		d.killers = d.killers.With(e.Target)
		d.noteResult(star.IsKiller, e)
	case star.Tracked:
		d.sawActing |= policy.If(e.Target, e.Seats != 0)
		d.noteResult(star.SawVisit, e)
	case star.GotStar:
		d.starFrom, d.starUntil = momentOf(e.Phase)+1, math.MaxInt
		if d.dealtStar && d.holders == 0 {
			d.starFrom = 0
		}
		d.holders = d.holders.With(e.Target)
	case star.Triggered:
		d.starUntil, d.list, d.listedOn = momentOf(e.Phase)+1, e.Seats, e.Phase
	case star.Reported:
		d.noteSighting(e)
	case star.Did:
		d.noteOrder(e, me)
	}
}

func (d *diary) noteResult(topic star.Topic, e *star.Event) {
	d.checked = d.checked.With(e.Target)
	d.results = append(d.results, star.Statement{Topic: topic, Phase: e.Phase, Deed: e.Deed, Seats: e.Seats})
}

func (d *diary) noteSighting(e *star.Event) {
	if d.seen.night != e.Phase {
		d.seen = sightings{night: e.Phase}
	}
	if n := d.seen.actors.Len(); n < maxSightings {
		d.seen.deeds[n] = e.Deed
	}
	d.seen.actors = d.seen.actors.With(e.Actor)
	d.starFrom = min(d.starFrom, momentOf(e.Phase)) // a prayer's ★ comes as the night begins
	if killersAbilities.Has(e.Ability) {
		d.killers = d.killers.With(e.Actor)
	} else {
		d.town = d.town.With(e.Actor)
	}
}

func (d *diary) noteOrder(e *star.Event, me sim.Seat) {
	if d.tonight.night != e.Phase {
		d.tonight = orders{night: e.Phase}
	}
	d.tonight.used = d.tonight.used.With(e.Ability)
	switch e.Ability {
	case star.Knife:
		d.tonight.knifed = d.tonight.knifed.With(e.Target)
		d.tonight.kills++
	case star.Poison:
		d.tonight.kills++
	case star.Heal, star.Seal:
		if e.Actor == me {
			d.usedOn = d.usedOn.With(e.Target)
		}
	}
}

// ordersOn returns what the team has ordered in the phase.
func (d *diary) ordersOn(phase sim.Phase) orders {
	if d.tonight.night != phase {
		return orders{}
	}
	return d.tonight
}

// holds reports whether the claim about a ★ would be true of the player.
func (d *diary) holds(v star.View, t *thread, kind claim) bool {
	switch night := momentOf(t.lastNight()); kind {
	case dealtStarClaim:
		return d.dealtStar
	case nightStarClaim:
		return d.starFrom <= night && night <= d.starUntil
	}
	return v.Stars() != 0
}

// tellAtOnce keeps a player who was long silent within the posts that one turn allows.
const tellAtOnce = 32

// tellResults posts a cop's untold results.
func (d *diary) tellResults(floor star.Floor) {
	told := min(len(d.results), tellAtOnce)
	for _, s := range d.results[:told] {
		floor.Say(s)
	}
	d.results = slices.Delete(d.results, 0, told)
}

// tellWatch posts what the player saw of the tapped cards, if it held a ★ last night. Unless it is frank, a cop or a
// doctor who was seen at work is only said to have done no harm, since more would hand them to the killers.
func (d *diary) tellWatch(v star.View, floor star.Floor, t *thread, frank bool) {
	kind, night := t.nightStar(), t.lastNight()
	tapped, bound := v.Cards()
	if tapped&t.alive == 0 || t.day == 0 || !d.holds(v, t, kind) {
		return
	}
	if kind == dealtStarClaim && !t.claimed[kind].Has(v.Seat()) {
		t.say(floor, kind)
	}
	if bound &= t.aliveOn[t.day]; bound != 0 {
		floor.Say(star.Statement{Topic: star.AreBound, Seats: bound})
	}
	harmless := tapped & t.alive &^ bound &^ d.killers
	for _, deed := range d.seen.deeds[:min(d.seen.actors.Len(), maxSightings)] {
		if d.seen.night == night && (frank || killersAbilities.Has(deed.Ability)) {
			floor.Say(star.Statement{Topic: star.SawOrder, Phase: night, Deed: deed})
			harmless = harmless.Without(deed.Actor)
		}
	}
	if harmless != 0 {
		floor.Say(star.Statement{Topic: star.SawNoHarm, Phase: night, Seats: harmless})
	}
}

// hasList reports whether the player was told who triggered last night.
func (d *diary) hasList(t *thread) bool { return d.list != 0 && d.listedOn == t.lastNight() }

func (d *diary) tellList(floor star.Floor) {
	floor.Say(star.Statement{Topic: star.SawTrigger, Phase: d.listedOn, Seats: d.list})
}

func about(topic star.Topic, target sim.Seat) star.Statement {
	return star.Statement{Topic: topic, Deed: star.Deed{Target: target}}
}
