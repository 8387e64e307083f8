package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// Odds are each living player's chance of being in a team.
type odds struct {
	of    [sim.MaxPlayers]float64
	teams float64 // their sum
}

// maxDoubted bounds the claimants whose lying is reckoned in every combination. The word of any more counts for nothing.
const maxDoubted = 8

// A reckoner turns a thread into odds. It takes each set of claimants in turn as the liars. The other claims must then
// fit one deal, and all the reports bear on the remaining seats one by one, so those need not be taken in sets.
type reckoner struct {
	*thread
	lying   [sim.MaxPlayers]float64 // by claimant: how much likelier one of a team was to claim so than a true holder
	overdue mafia.Roles             // the roles whose living holders would have claimed by now
	winsAt  int                     // the town has won with so few of the teams alive

	out       *odds
	total     float64
	innocent  sim.Seats
	doubted   []claim
	settled   sim.Seats // on one side, or doubted
	weighed   []weighed
	suspected [sim.MaxPlayers]float64     // each seat's guilt, with how it has come across
	leaning   [sim.MaxPlayers]float64     // the same, given the liars
	others    [sim.MaxPlayers + 2]float64 // scratch
	spread    posterior.Spread
}

type weighed struct {
	speaker, subject sim.Seat
	honest, invented likelihood
}

func newReckoner(t *thread, winsAt int) reckoner {
	return reckoner{thread: t, winsAt: winsAt, doubted: make([]claim, 0, maxDoubted), weighed: make([]weighed, 0, cap(t.testimony))}
}

// reckon works out the odds for one who knows that some seats are of the town.
func (r *reckoner) reckon(town sim.Seats, overdue mafia.Roles, out *odds) {
	r.overdue = overdue
	r.out, r.total, r.innocent = out, 0, (r.inTown|town)&^r.inTeam
	r.settled, r.doubted = r.innocent|r.inTeam, r.doubted[:0]
	clear(out.of[:r.players])
	for seat := range r.players {
		r.suspected[seat] = r.guilt[seat] * float64(r.looks[seat])
	}
	for _, c := range r.claims {
		if !r.settled.Has(c.seat) && len(r.doubted) < maxDoubted {
			r.doubted, r.settled = append(r.doubted, c), r.settled.With(c.seat)
		}
	}
	r.weighed = r.weighed[:0]
	for i := range r.testimony {
		if w := &r.testimony[i]; w.speaker == sim.NoSeat || r.settled.Has(w.speaker) {
			honest, invented := r.weigh(w)
			r.weighed = append(r.weighed, weighed{w.speaker, w.subject, honest, invented})
		}
	}
	r.suppose(0, r.inTeam, r.teamsAtMost()-(r.inTeam&r.alive).Len())
	out.teams = 0
	for seat := range r.alive.All() {
		if r.total > 0 {
			out.of[seat] /= r.total
		} else if !r.innocent.Has(seat) { // some of the town have lied
			out.of[seat] = min(1, float64(r.teamsAtMost())/float64((r.alive&^r.innocent).Len()))
		}
		out.teams += out.of[seat]
	}
}

// suppose tries the doubted claimants from that place on as honest, and as liars while the teams have room.
func (r *reckoner) suppose(place int, liars sim.Seats, room int) {
	if place == len(r.doubted) {
		r.add(liars, room)
		return
	}
	r.suppose(place+1, liars, room)
	if room > 0 {
		r.suppose(place+1, liars.With(r.doubted[place].seat), room-1)
	}
}

// add adds the worlds in which just these of the settled seats are in a team, with at most so many others.
func (r *reckoner) add(team sim.Seats, room int) {
	others := r.others[:room+2] // by the number of other members: the odds of the deals
	if !r.fit(team, others) {
		return
	}
	weight := r.weighWords(team)
	free := sim.FirstSeats(r.players) &^ r.settled
	r.foldDead(free&^r.alive, others)
	for n := range others {
		if !r.goesOn((team & r.alive).Len() + n) {
			others[n] *= never
		}
		others[n] *= weight
	}
	r.spread.Ways(free&r.alive, &r.leaning, room)
	weight = r.spread.Share(others, r.out.of[:])
	r.total += weight
	for seat := range (team & r.alive).All() {
		r.out.of[seat] += weight
	}
}

// fit weighs the deals by the claims of those who are not in the team, and reports whether any deal allows them.
func (r *reckoner) fit(team sim.Seats, others []float64) (possible bool) {
	clear(others)
	honest := r.claimants & r.settled &^ team &^ r.known
	graves := float64((sim.FirstSeats(r.players) &^ r.alive &^ r.known &^ team &^ r.claimants).Len())
	for i := range r.deals {
		d := r.deals[i]
		n := int(d.teamSize) - team.Len()
		if d.odds == 0 || n < 0 {
			continue
		}
		for seat := range honest.All() {
			role := r.roles[seat]
			d.odds *= float64(max(0, d.left[role])) / float64(max(1, d.town))
			d.left[role]--
			d.town--
		}
		if d.odds > 0 {
			others[n] += times(d.odds, r.keptSilent(&d, graves))
			possible = true
		}
	}
	return possible
}

// keptSilent returns the chance that the deal's unclaimed cards have stayed so: in the graves, or by a lapse.
func (r *reckoner) keptSilent(d *deal, graves float64) float64 {
	chance, lapse := 1.0, 0.02+r.Absence
	for role := range r.overdue.All() {
		for range d.left[role] {
			chance *= min(1, lapse+max(0, graves)/float64(max(1, d.town)))
			graves--
			d.town--
		}
	}
	return chance
}

// weighWords returns the likelihood of all that the settled seats have said and done, and leaves each other seat's guilt.
func (r *reckoner) weighWords(team sim.Seats) float64 {
	weight := 1.0
	copy(r.leaning[:r.players], r.suspected[:])
	for seat := range (team &^ r.inTeam).All() {
		weight *= r.leaning[seat] * r.lying[seat]
	}
	for i := range r.weighed {
		w := &r.weighed[i]
		l := w.honest
		if team.Has(w.speaker) {
			l = w.invented
		}
		if team.Has(w.subject) {
			weight *= l.team
		} else {
			weight *= l.town
			r.leaning[w.subject] = min(r.leaning[w.subject]*l.team/l.town, 1/never)
		}
	}
	return weight
}

// foldDead turns odds by the number of members among the dead and the living into odds by that among the living.
func (r *reckoner) foldDead(dead sim.Seats, others []float64) {
	for seat := range dead.All() {
		for n := range len(others) - 1 {
			others[n] += times(r.leaning[seat], others[n+1])
		}
	}
}

// goesOn reports whether the game could be going on with so many of the teams alive.
func (r *reckoner) goesOn(members int) bool {
	return members > r.winsAt && (2*members < r.alive.Len() || !r.byParity)
}
