package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// A diary is what a player's team has done and been told in private.
type diary struct {
	notices star.Cursor

	guilty, innocent sim.Seats // for certain
	targeted         sim.Seats // by any order
	heldStar         sim.Seats
	starAtDeal       bool
	watched          sim.Phase // the last night in which the team used a ★
	triggers         sim.Seats // who were seen to trigger it by night
}

func (d *diary) catchUp(v star.View) {
	for e := range v.Notices(&d.notices) {
		switch e.Kind {
		case star.FoundKiller:
			d.guilty |= e.Target.Set()
		case star.FoundTown:
			d.innocent |= e.Target.Set()
		case star.Reported:
			d.guilty |= learners.If(harmful.Has(e.Ability), e.Actor.Set())
			d.innocent |= learners.If(!harmful.Has(e.Ability), e.Actor.Set())
		case star.Did:
			d.targeted |= learners.If(e.Ability <= star.Pray, e.Target.Set())
		case star.GotStar:
			d.heldStar |= e.Target.Set()
		case star.NamedHeir:
			if e.Phase.Night {
				d.watched = e.Phase
			}
		case star.Triggered:
			d.triggers |= learners.If(e.Phase.Night, e.Seats)
		}
	}
}
