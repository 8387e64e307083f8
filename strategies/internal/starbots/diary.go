package starbots

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A diary is what one town player has been told in private, kept as the statements that would tell it.
type diary struct {
	notices star.Cursor
	untold  []star.Statement

	town, killers sim.Seats // for certain; the player is not in it
	impostors     sim.Seats // who claim the player's own role, of which there is only one
	checked       sim.Seats // by Investigate or Track
	healed        sim.Seats
	inUse         bool
	dealtStar     bool
}

func newDiary() diary { return diary{untold: make([]star.Statement, 0, 2*sim.MaxDays)} }

func (d *diary) reset(v star.View) {
	*d = diary{untold: d.untold[:0], dealtStar: v.Stars() != 0, inUse: v.Role() != star.Townie}
}

// kept reports whether the player can have anything private to tell. A townie has not, before holding a ★.
func (d *diary) kept(v star.View) bool { return d.inUse || v.Stars() != 0 }

// read takes in the new notices.
func (d *diary) read(v star.View) {
	for e := range v.Notices(&d.notices) {
		d.note(e)
	}
}

func (d *diary) note(e star.Event) {
	s := star.Statement{Phase: e.Phase, Deed: e.Deed, Seats: e.Seats}
	switch e.Kind {
	case star.FoundTown:
		s.Topic, d.town, d.checked = star.IsTown, d.town.With(e.Target), d.checked.With(e.Target)
	case star.FoundKiller:
		s.Topic, d.killers, d.checked = star.IsKiller, d.killers.With(e.Target), d.checked.With(e.Target)
	case star.Tracked:
		s.Topic, d.checked = star.SawVisit, d.checked.With(e.Target)
	case star.Triggered:
		if e.Phase.Night { // by day only a ★ can trigger, which tells nothing
			s.Topic = star.SawTrigger
		}
	case star.Reported:
		s.Topic = d.noteReport(e)
	case star.GotStar:
		d.inUse = true
	case star.NamedHeir:
		s.Topic = star.IHeldStar
		if d.dealtStar {
			s.Topic = star.IWasDealtStar
		}
	case star.Did:
		s = d.noteDeed(e)
	}
	if s.Topic != 0 {
		d.untold = append(d.untold, s)
	}
}

// noteReport returns the topic under which to tell a report: none for a cop's or a doctor's order, since that would
// hand them to the killers.
func (d *diary) noteReport(e star.Event) star.Topic {
	d.forgetWatch(e.Actor)
	if !killersAbilities.Has(e.Ability) {
		d.town = d.town.With(e.Actor)
		return 0
	}
	d.killers = d.killers.With(e.Actor)
	return star.SawOrder
}

func (d *diary) noteDeed(e star.Event) (toTell star.Statement) {
	switch {
	case e.Ability == star.Heal:
		d.healed = d.healed.With(e.Target)
	case e.Ability == star.Possess && e.Phase.Night:
		// No report is news too. It stands until a report or a Bind takes it back.
		return star.Statement{Topic: star.SawOrder, Phase: e.Phase, Deed: star.Deed{Actor: e.Target}}
	case e.Ability == star.Bind:
		d.forgetWatch(e.Target)
	}
	return star.Statement{}
}

func (d *diary) forgetWatch(seat sim.Seat) {
	d.untold = slices.DeleteFunc(d.untold, func(s star.Statement) bool {
		return s.Topic == star.SawOrder && s.Actor == seat && s.Ability == star.NoAbility
	})
}

// topics is a set of topics.
type topics = sim.Set[star.Topic]

const (
	copTopics  topics = 1<<star.IsTown | 1<<star.IsKiller | 1<<star.SawVisit
	starTopics topics = 1<<star.IHeldStar | 1<<star.IWasDealtStar | 1<<star.SawOrder | 1<<star.SawTrigger
)

// tellAtOnce keeps a player who was long silent within the posts that one turn allows.
const tellAtOnce = 32

// tell posts what is untold on the topics.
func (d *diary) tell(floor star.Floor, these topics) {
	kept, told := d.untold[:0], 0
	for _, s := range d.untold {
		if these.Has(s.Topic) && told < tellAtOnce {
			floor.Say(s)
			told++
		} else {
			kept = append(kept, s)
		}
	}
	d.untold = kept
}

// tellBound posts the cards that the player knows to be bound and the thread does not, less those to be hidden.
func tellBound(v star.View, floor star.Floor, t *thread, hidden sim.Seats) {
	if _, bound := v.Cards(); bound&t.alive&^t.bound&^hidden != 0 {
		floor.Say(star.Statement{Topic: star.AreBound, Seats: bound &^ hidden})
	}
}

func claimRole(floor star.Floor, role star.Role) {
	floor.Say(star.Statement{Topic: star.IAm, Role: role})
}

func about(topic star.Topic, target sim.Seat) star.Statement {
	return star.Statement{Topic: topic, Deed: star.Deed{Target: target}}
}
