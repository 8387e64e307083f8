package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// telling is the topic under which each kind of notice is passed on.
var telling = [star.CardFlipped + 1]star.Topic{
	star.FoundTown: star.IsTown, star.FoundKiller: star.IsKiller, star.Tracked: star.SawVisit,
	star.Triggered: star.SawTrigger, star.Reported: star.SawOrder,
}

// tell posts the truth of last night, as far as it falls under the topics.
func tell(v star.View, floor star.Floor, topics sim.Set[star.Topic]) {
	var start star.Cursor
	for e := range v.Notices(&start) {
		if e.Phase == lastNight(v) && topics.Has(telling[e.Kind]) {
			sayOnce(v, floor, star.Statement{Topic: telling[e.Kind], Phase: e.Phase, Deed: e.Deed, Seats: e.Seats})
		}
	}
}

// sayOnce posts the statement, unless the player has already, itself or through the bot that it wraps.
func sayOnce(v star.View, floor star.Floor, s star.Statement) {
	var start star.Cursor
	for post := range v.Board(&start) {
		if post.Speaker == v.Seat() && post.Statement == s {
			return
		}
	}
	floor.Say(s)
}

func lastNight(v star.View) sim.Phase { return sim.Phase{Number: v.Phase().Number, Night: true} }

func claim(role star.Role) star.Statement { return star.Statement{Topic: star.IAm, Role: role} }

// result is a cop's word on the seat, from last night.
func result(v star.View, topic star.Topic, seat sim.Seat) star.Statement {
	return star.Statement{Topic: topic, Phase: lastNight(v), Deed: star.Deed{Target: seat}}
}

// sighting is a ★'s word on the order that a tapped player gave last night, if any.
func sighting(v star.View, deed star.Deed) star.Statement {
	return star.Statement{Topic: star.SawOrder, Phase: lastNight(v), Deed: deed}
}

// knifing is a ★'s word that the seat used Knife last night, on a victim if there was one.
func (t *thread) knifing(v star.View, seat sim.Seat) star.Statement {
	victim := (v.Alive().Without(seat) | t.lastVictims).Prefer(t.lastVictims).First()
	return sighting(v, star.Deed{Actor: seat, Ability: star.Knife, Target: victim})
}
