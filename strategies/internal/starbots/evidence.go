package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// This file weighs what the host announces. What players say is weighed in testimony.go.

const (
	// misled is the likelihood of a night that contradicts the ★'s list as it was reported.
	misled = 0.03
	// defection is how much likelier a killer is than a townie to break from a vote that the rest agree on.
	defection = 4
)

// announcement implements reader.
func (d *deduction) announcement(public star.Public, e star.Event) {
	switch e.Kind {
	case star.Chosen:
		d.weighBallots(public, e.Phase.Number)
	case star.KillersAtCritical:
		d.lastNight.killersPinned = true
	case star.WentOut:
		d.weighDeaths(e.Seats)
		d.weighSurvival(public, e)
		if e.Phase.Night {
			d.lastNight.pending, d.lastNight.alive, d.lastNight.kills = true, d.alive, e.Seats.Len()
			d.lastNight.copWasOut = d.claimed[copClaim]&(d.alive|e.Seats) != 0
		} else {
			d.settleNight((e.Seats &^ d.chosen).Len())
		}
	}
}

// weighDeaths takes the murdered to be town, and the revealed at the host's word.
func (d *deduction) weighDeaths(dead sim.Seats) {
	if cleared := dead & d.innocent; d.worlds.Exact() && cleared != 0 {
		d.worlds.Weigh(posterior.AtMost(0, cleared))
	} else {
		for seat := range cleared.All() { // one by one, so that the sample can recover in between
			d.worlds.Weigh(posterior.AtMost(0, seat.Set()))
		}
	}
	for seat := range (dead & d.guilty).All() {
		d.worlds.Weigh(posterior.AtLeast(1, seat.Set()))
	}
	if d.rules.Reveal == star.RevealRole {
		for _, kind := range [...]claim{copClaim, doctorClaim} {
			if liars := d.claimed[kind].Len() - d.seats(kind); liars > 0 && d.deadInSecret[kind] > 0 && dead&d.innocent != 0 {
				d.worlds.Weigh(posterior.Count(d.claimed[kind], liars-1, posterior.Either(townLies, 1)))
			}
		}
	}
}

// weighSurvival bounds the living killers by the night's toll, by the game going on, and by the town's critical
// point being announced or not.
func (d *deduction) weighSurvival(public star.Public, e star.Event) {
	if d.rules.Reveal != star.RevealNothing {
		return // everyone can count them
	}
	living := d.alive.Len()
	least, most := 1, (living-1)/2
	if e.Phase.Night {
		least = max(least, e.Seats.Len())
	}
	if d.rules.TownCritical != star.TownOff && living%2 == 1 {
		if d.announcedNext(public, star.TownAtCritical) {
			least = most
		} else {
			most--
		}
	}
	dealt := d.rules.Dealt[star.Killer]
	if mayBeOut := (d.table &^ d.alive &^ d.innocent).Len(); least > dealt-mayBeOut {
		d.worlds.Weigh(posterior.AtLeast(least, d.alive))
	}
	if most < dealt {
		d.worlds.Weigh(posterior.AtMost(most, d.alive))
	}
}

func (d *deduction) announcedNext(public star.Public, kind star.EventKind) bool {
	ahead := d.announcements
	for e := range public.Announcements(&ahead) {
		return e.Kind == kind
	}
	return false
}

// settleNight weighs last night for good, now that its Poison has worked.
func (d *deduction) settleNight(poisoned int) {
	d.lastNight.kills += poisoned
	for _, clue := range d.nightClues(d.extra[:0]) {
		d.worlds.Weigh(clue)
	}
	d.lastNight.pending = false
}

// nightClues appends what last night says of how many killers are alive and unbound.
func (d *deduction) nightClues(clues []posterior.Clue) []posterior.Clue {
	n := &d.lastNight
	free := n.alive &^ d.bound
	if !n.pending || free == n.alive && d.rules.Reveal != star.RevealNothing {
		return clues
	}
	if n.killersPinned && d.rules.KillerCritical == star.AllFlipped {
		return append(clues, posterior.Count(free, 0, posterior.Either(1, misled)))
	}
	if !d.rules.Allows(star.Knife) && !d.rules.Allows(star.Poison) {
		return clues
	}
	miss := d.missChance()
	toll := posterior.Table{misled, 1, miss, miss * miss} // from one killer too few to two more than the kills
	if d.rules.KillerActions != star.EachKiller {
		toll = posterior.Table{misled, 1, 1, 1}
		if n.kills == 0 {
			toll = posterior.Table{misled, 1, miss, miss}
		}
	}
	if n.kills == 0 && d.rules.KillerCritical == star.AllFlipped {
		toll[1] = misled // with no killer free, the host would have said so
	}
	return append(clues, posterior.Count(free, n.kills-1, toll))
}

// missChance is the likelihood that one more killer was free last night than there were kills.
func (d *deduction) missChance() float32 {
	const heldBack, copGuarded = 0.04, 0.3
	miss := heldBack + float32(d.rules.Absence)
	if n := &d.lastNight; d.mayBeHealed() {
		miss += float32(n.kills+1) / float32(d.table.Len())
		if n.copWasOut {
			miss += copGuarded
		}
	}
	return min(miss, 1)
}

// weighBallots suspects those who broke from a vote that all the rest agreed on. When more broke from it than
// there are killers, the table is merely unruly, and its ballots tell nothing.
func (d *deduction) weighBallots(public star.Public, day uint8) {
	ahead := d.polls
	for poll := range public.Polls(&ahead) {
		if poll.Day > day {
			return
		}
		if d.polls = ahead; poll.Round > 0 {
			continue
		}
		target := poll.Leaders.First()
		backers := poll.Backers(target)
		defectors := poll.Voters.Without(target) &^ backers
		if defectors != 0 && d.rules.Absence > 0 {
			defectors &^= silentIn(&poll)
		}
		d.unruly = defectors.Len() > d.rules.Dealt[star.Killer] || 2*backers.Len() <= poll.Voters.Len()
		if !d.unruly && defectors != 0 {
			d.worlds.Weigh(posterior.Count(defectors, max(0, defectors.Len()-3),
				posterior.Table{1, defection, defection * defection, defection * defection * defection}))
		}
	}
}

// silentIn returns those whose ballots look like absence: none, or one for themselves.
func silentIn(poll *sim.Poll) (silent sim.Seats) {
	for voter := range poll.Voters.All() {
		if ballot := poll.Ballots[voter]; ballot == sim.NoSeat || ballot == voter {
			silent = silent.With(voter)
		}
	}
	return silent
}
