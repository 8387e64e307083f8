package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// expertKiller is the expert as a killer. It works out the same public odds as the town, and so knows how it looks.
// Its lies are in killer_claims.go, and its nights in killer_night.go.
type expertKiller struct {
	table *deduction
	odds  posterior.Odds // as they would be if its claims were true

	fakeClaim, counterclaim, boldClaim, doubleKnife float64

	killerMemory
}

// killerMemory is what a killer keeps in mind for one game.
type killerMemory struct {
	team                       sim.Seats
	chat, notices, starNotices star.Cursor

	bloc        sim.Seat // whom the killers agreed to vote for on blocDay
	blocDay     uint8
	planIgnored bool // by the table, at the last vote

	thought   int       // the thread's news when it last thought of lying
	pleaded   bool      // on the block, since then
	pleadedOn uint8     // one more than the last day on which it chose not to claim on the block
	answered  sim.Seats // the cop claims that it has thought of countering
	boldOn    uint8     // the last day on which it thought of claiming unprompted
	lastFaked uint8     // the last night for which it has made up a result

	sealed, heldStar sim.Seats
	usedStar         bool
}

func newExpertKiller(table *deduction, dials sim.Dials) *expertKiller {
	return &expertKiller{
		table:        table,
		fakeClaim:    dials.Of(fakeClaim),
		counterclaim: dials.Of(counterclaim),
		boldClaim:    dials.Of(boldClaim),
		doubleKnife:  dials.Of(doubleKnife),
	}
}

func (k *expertKiller) Sit(v star.View) {
	k.killerMemory = killerMemory{team: v.Team(), bloc: sim.NoSeat}
}

func (k *expertKiller) living() sim.Seats { return k.team & k.table.alive }

func (k *expertKiller) town() sim.Seats { return k.table.alive &^ k.team }

func (k *expertKiller) Talk(v star.View, floor star.Floor) {
	t, me := k.table, v.Seat()
	if t.think(v.Public); !t.alive.Has(me) {
		return
	}
	if k.thought != t.news {
		k.thought, k.pleaded = t.news, false
		k.lie(v, floor)
		t.think(v.Public)
	}
	if !k.pleaded && t.onTheBlock(me) {
		k.pleaded = true
		k.plead(v, floor)
		t.think(v.Public)
	}
	// A table that keeps to the plan would mark whoever steers it off a teammate, so wait and see if this is one.
	if k.team.Has(t.plan) && floor.Round() == 0 && !k.planIgnored && t.nominees.Without(t.plan) == 0 {
		return
	}
	target := k.choose(v, t.alive)
	if !k.team.Has(target) && target != t.plan && target != k.agreed(v) && k.living().Several() {
		floor.Whisper(about(star.WillVote, target))
	}
	declare(&t.thread, floor, me, target)
}

// agreed returns the vote last named in the chat today, or NoSeat.
func (k *expertKiller) agreed(v star.View) sim.Seat {
	for post := range v.Chat(&k.chat) {
		if post.Statement.Topic == star.WillVote {
			k.bloc, k.blocDay = post.Statement.Target, post.Day
		}
	}
	if k.blocDay != v.Phase().Number {
		return sim.NoSeat
	}
	return k.bloc
}

func (k *expertKiller) Vote(v star.View, candidates sim.Seats) sim.Seat {
	t := k.table
	t.think(v.Public)
	k.planIgnored = !t.hasMajority(t.plan)
	return k.choose(v, candidates)
}

// choose returns the killers' vote. Where the town votes as one they vote with it, even against a teammate, since
// breaking ranks would only give them away. Where it does not, they vote as a bloc for the town player who is
// nearest to going out.
func (k *expertKiller) choose(v star.View, candidates sim.Seats) sim.Seat {
	t := k.table
	town := candidates &^ k.team
	if town == 0 || t.front.Has(t.plan) && k.townBacks(t.plan) {
		return agreedVote(t, v, candidates)
	}
	if front := t.frontAmong(town); front != sim.NoSeat && t.backersOf(front)&^k.team != 0 {
		return front
	}
	if agreed := k.agreed(v); town.Has(agreed) {
		return agreed
	}
	return t.choose(v.Public, town)
}

// townBacks reports whether so many of the town have declared for the seat that the killers cannot outvote them.
func (k *expertKiller) townBacks(seat sim.Seat) bool {
	t := k.table
	rival := t.frontAmong(k.town().Without(seat))
	against := (t.backersOf(rival) | k.living()).Len()
	return t.hasMajority(seat) || (t.backersOf(seat)&^k.team).Len() > against
}
