package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// Ballots are public, so a killer's first care is that its own looks like the town's, however this town votes.

func (k *expertKiller) Vote(v star.View, candidates sim.Seats) sim.Seat {
	t := k.public
	t.think(v.Public)
	others := candidates.Without(v.Seat())
	// The town's last word counts for more than its plan, which it may have dropped.
	if front := t.frontAmong(others); 2*(t.pledges.Backers(front)&^k.team).Len() >= (t.alive &^ k.team).Len() {
		return front
	}
	// Experts who talk also post the vote. Others who vote as one, and post none, have only the dice to go by.
	if t.pledges.Voters == 0 && !t.unruly && (t.offPlan || k.talkative()) {
		return t.lots.First(others)
	}
	// Where the town is split, to join the largest camp every time would be a tell.
	if split := 2*k.freePledgers().Len() > (t.alive &^ k.team).Len(); split && !k.townScatters() && !k.townKeepsToPlan() {
		if vote := k.anyPledge(v, others&^k.team); vote != sim.NoSeat {
			return vote
		}
	}
	return k.choose(v, candidates)
}

// anyPledge returns the pledge of a random player of the town who backs one of the seats, or NoSeat.
func (k *expertKiller) anyPledge(v star.View, seats sim.Seats) sim.Seat {
	vote, seen := sim.NoSeat, 0
	for nominee := range seats.All() {
		backers := (k.public.pledges.Backers(nominee) &^ k.team).Len()
		seen += backers
		if backers > 0 && v.Rand().IntN(seen) < backers {
			vote = nominee
		}
	}
	return vote
}

// choose returns the killer's vote. Where the town votes as one it votes with it, even against a teammate, since
// breaking ranks would only give it away. At any other table it does as the others do, but spares its own.
func (k *expertKiller) choose(v star.View, candidates sim.Seats) sim.Seat {
	t, me := k.public, v.Seat()
	town, front := candidates&^k.team, t.frontAmong(candidates.Without(me))
	switch {
	case k.townUnitesOn(front):
		return front
	case town == 0 || k.townKeepsToPlan():
		return k.agreedVote(me, candidates)
	case t.hasMajority(front), t.offPlan && front != sim.NoSeat && !k.townScatters():
		return front
	case k.townScatters():
		return k.loneVote(v, town)
	}
	if front := t.frontAmong(town); front != sim.NoSeat {
		return front
	}
	if t.declaring || t.offPlan || k.consider(v, &t.odds).Has(lastChance) {
		return t.choose(town)
	}
	return town.Pick(v.Rand())
}

// freePledgers returns those of the town who have declared a vote, and have had no reason of their own to leave the plan.
func (k *expertKiller) freePledgers() sim.Seats {
	t := k.public
	return t.pledges.Voters &^ k.team &^ t.blocked &^ t.claimed[copClaim]
}

// townUnitesOn reports whether the seat has most of the town's pledges, at a table that votes as one.
func (k *expertKiller) townUnitesOn(seat sim.Seat) bool {
	t := k.public
	town := k.freePledgers()
	return !t.unruly && 2*(t.pledges.Backers(seat)&town).Len() > town.Len()
}

// townKeepsToPlan goes by today's declared votes, or until there are any, by the last ballots.
func (k *expertKiller) townKeepsToPlan() bool {
	t := k.public
	declared := k.freePledgers()
	if declared == 0 {
		return !t.unruly
	}
	strays := declared
	for seat := range (t.blocked & t.pledges.Nominees).All() {
		strays &^= t.pledges.Backers(seat)
	}
	return 2*strays.Len() < declared.Len() && !k.townScatters()
}

// townScatters reports whether most of the town has declared a vote, and most of those for someone whom no other backs.
func (k *expertKiller) townScatters() bool {
	t := k.public
	town := k.freePledgers()
	declared, alone := town.Len(), 0
	if 2*declared <= (t.alive&^k.team).Len() || declared < 3 {
		return false
	}
	for nominee := range t.pledges.Nominees.All() {
		if t.pledges.Backers(nominee)&town != 0 && !(t.pledges.Backers(nominee) &^ k.team).Several() {
			alone++
		}
	}
	return 2*alone > declared
}

// loneVote returns one of the seats that nobody else backs, and keeps to the one that the killer has declared for.
func (k *expertKiller) loneVote(v star.View, seats sim.Seats) sim.Seat {
	t, me := k.public, v.Seat()
	var unbacked, declared sim.Seats
	for seat := range seats.All() {
		backers := t.pledges.Backers(seat)
		if backers.Without(me) == 0 {
			unbacked = unbacked.With(seat)
		}
		if backers.Has(me) {
			declared = seat.Set()
		}
	}
	return seats.Prefer(unbacked).Prefer(declared).Pick(v.Rand())
}
