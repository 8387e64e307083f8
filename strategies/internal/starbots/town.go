package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// expertTown is the expert as a townie, cop or doctor. By day it votes on the public odds, since a town that splits
// hands the vote to the killers; to sway the vote it must say what it knows. Its powers are in town_night.go.
type expertTown struct {
	table *deduction
	diary diary
	odds  posterior.Odds // its own, as of the last call of think

	copClaims, claimAfter, passToWatched float64
	bindAbove, saveBelow                 float32

	possessed sim.Seat // in this response
	role      star.Role
	outspoken bool // as a cop, willing to claim
	thought   int  // the thread's news when it last thought of what to report
	reckoned  int  // and when it last worked out its own odds
	pleaded   bool // on the block, since then
}

func newExpertTown(table *deduction, dials sim.Dials) *expertTown {
	return &expertTown{
		table:         table,
		diary:         newDiary(),
		copClaims:     dials.Of(copClaims),
		claimAfter:    dials.Of(claimAfter),
		passToWatched: dials.Of(passToWatched),
		bindAbove:     float32(dials.Of(bindAbove)),
		saveBelow:     float32(dials.Of(saveBelow)),
	}
}

func (e *expertTown) Sit(v star.View) {
	e.diary.reset(v)
	e.role, e.possessed, e.thought, e.reckoned = v.Role(), sim.NoSeat, 0, 0
	e.outspoken = e.role == star.Cop && v.Rand().Chance(e.copClaims)
}

// think brings the player's own odds up to date. What it learns in private comes with a dawn, and so with news.
func (e *expertTown) think(v star.View) {
	e.table.catchUp(v.Public)
	if e.diary.read(v); e.reckoned != e.table.news {
		e.reckoned = e.table.news
		if kind, ok := claimIn(&star.Statement{Topic: star.IAm, Role: e.role}); ok && e.table.rules.Dealt[e.role] == 1 {
			e.diary.impostors = e.table.claimed[kind].Without(v.Seat())
		}
		e.table.reckonAs(v.Seat(), &e.diary, &e.odds)
	}
}

func (e *expertTown) Talk(v star.View, floor star.Floor) {
	t, me := e.table, v.Seat()
	t.catchUp(v.Public)
	if e.thought != t.news {
		e.thought, e.pleaded = t.news, false
		if e.diary.kept(v) {
			e.diary.read(v)
			e.reportStar(v, floor)
		}
		e.reportRole(v, floor)
		t.catchUp(v.Public)
	}
	if !e.pleaded && t.onTheBlock(me) {
		e.pleaded = true
		e.plead(v, floor)
	}
	t.think(v.Public)
	declare(&t.thread, floor, me, t.plan)
}

// reportStar shares what the player saw as a ★. The list of who is bound lets all read the night's toll.
func (e *expertTown) reportStar(v star.View, floor star.Floor) {
	t, me := e.table, v.Seat()
	tellBound(v, floor, &t.thread, 0)
	if len(e.diary.untold) > 0 {
		// A trigger list would hand the killers a cop or a doctor who is on it, so it waits for a reason.
		topics := starTopics
		if t.townTriggers() && !t.poisonSeen {
			topics = topics.Without(star.SawTrigger)
		}
		e.diary.tell(floor, topics)
	}
	if e.diary.dealtStar && t.filled(firstStarClaim) && !t.claimed[firstStarClaim].Has(me) {
		floor.Say(star.Statement{Topic: star.IWasDealtStar})
	}
	if !v.Stars().Has(me) {
		return
	}
	if t.filled(starClaim) && !t.claimed[starClaim].Has(me) {
		floor.Say(star.Statement{Topic: star.IHoldStar})
	}
	canTrigger := !v.TriggeredStars().Has(me) && (t.rules.Allows(star.StoryMiracle) || t.rules.Allows(star.Miracle))
	if !canTrigger && !t.triggerAsked {
		floor.Say(star.Statement{Topic: star.AskTrigger})
	}
}

// reportRole claims a role when the town needs to hear it.
func (e *expertTown) reportRole(v star.View, floor star.Floor) {
	t := e.table
	switch e.role {
	case star.Doctor:
		if t.filled(doctorClaim) {
			e.comeOut(v, floor)
		}
	case star.Cop:
		cleared := (e.diary.town & t.alive).Len()
		switch {
		case t.claimed[copClaim].Has(v.Seat()), t.filled(copClaim), e.diary.killers&t.alive != 0,
			float64(cleared) >= e.claimAfter,
			e.diary.checked != 0 && (v.Flipped() != 0 || !t.alive.Has(v.Seat())), // it will learn no more
			e.diary.checked != 0 && e.atLastChance(v):
			e.comeOut(v, floor)
		}
	}
}

func (e *expertTown) atLastChance(v star.View) bool {
	e.think(v)
	return e.table.lastChance(e.table.livingKillers(&e.odds))
}

// plead is what the player says when about to be voted out.
func (e *expertTown) plead(v star.View, floor star.Floor) {
	if me := v.Seat(); v.Stars().Has(me) && !e.table.claimed[starClaim].Has(me) {
		floor.Say(star.Statement{Topic: star.IHoldStar})
		return
	}
	// On day 0 the ★ is sure to be a townie's, and its Miracle is cheaper than a claim.
	if e.table.think(v.Public); v.Phase().Number > 0 || !e.table.miracleLikely(v.Public, v.Seat()) {
		e.comeOut(v, floor)
	}
}

// comeOut claims the player's role, if it has a power and has not yet, and tells a cop's results.
func (e *expertTown) comeOut(v star.View, floor star.Floor) {
	t, me := e.table, v.Seat()
	switch {
	case e.role == star.Doctor && !t.claimed[doctorClaim].Has(me):
		claimRole(floor, star.Doctor)
	case e.outspoken:
		if !t.claimed[copClaim].Has(me) {
			claimRole(floor, star.Cop)
		}
		e.diary.tell(floor, copTopics)
		askForHeal(&t.thread, v, floor)
	}
}

// askForHeal is what a cop who has come out says, and so what a false one says too.
func askForHeal(t *thread, v star.View, floor star.Floor) {
	if me := v.Seat(); t.alive.Has(me) && !t.wantHeal.Has(me) && !v.Flipped().Has(me) && t.mayBeHealed() {
		floor.Say(about(star.AskHeal, me))
	}
}

func (e *expertTown) Vote(v star.View, candidates sim.Seats) sim.Seat {
	e.table.think(v.Public)
	return agreedVote(e.table, v, candidates)
}
