package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A world is as likely as there are ways to deal the town's powers in it. Those of the town who claim a power have it,
// those whom a true witness saw at work have one, and any that are left over are with players who kept quiet.

// A roleRecord notes when a power had to speak: to contest a claim, or at a mass claim.
type roleRecord struct {
	due    bool
	able   sim.Seats // who could have spoken then
	silent float64   // how many players could have held it, and not spoken
}

func (d *deduction) anyPowerHidden() bool {
	return !d.roles[copClaim].due && d.roomFor(copClaim) > 0 || !d.roles[doctorClaim].due && d.roomFor(doctorClaim) > 0
}

// letsItPass is the chance that a living player keeps quiet when it is their turn to claim.
func (d *deduction) letsItPass() float64 {
	const byChoice = 0.01
	return min(1, byChoice+d.rules.Absence+float64(d.rules.StoryDefeat*float64(d.day)))
}

// silentHolders returns how many players of the town could hold a claim that they have not made, if it is due or not.
func (d *deduction) silentHolders(due bool) float64 {
	// Whoever was voted out had a chance to speak.
	const wentQuietly = 0.15
	unclaimed := d.everyone &^ d.powers() &^ d.claimed[dealtStarClaim] &^ d.guilty
	living := float64(max(1, (unclaimed&d.alive).Len()-d.killers))
	if due {
		living *= d.letsItPass()
	}
	dead := unclaimed &^ d.alive
	return float64(living) + float64((dead & d.murdered).Len()) + float64(wentQuietly*float64((dead&^d.murdered).Len()))
}

// silentPowers is silentHolders for a role, which the host may reveal.
func (d *deduction) silentPowers(due bool) float64 {
	if d.rules.Reveal != star.RevealRole {
		return d.silentHolders(due)
	}
	living := float64(max(1, (d.alive&^d.powers()).Len()-d.killers))
	if due {
		return living * d.letsItPass()
	}
	return living
}

// A rolesClue is the count of those ways.
type rolesClue struct {
	about         sim.Seats
	cops, doctors int
	tabled        bool // as is usual, it depends only on how many claimants of each role are killers
}

func (d *deduction) rolesClue() rolesClue {
	saidCop, saidDoctor := d.claimed[copClaim], d.claimed[doctorClaim]
	c := rolesClue{about: saidCop | saidDoctor | d.exposed, cops: d.roomFor(copClaim), doctors: d.roomFor(doctorClaim)}
	for kind := range roleClaims {
		if r := &d.roles[kind]; !r.due && (d.massClaim || d.filled(kind) && !d.hushed) {
			r.due, r.able, r.silent = true, d.alive, d.silentPowers(true)
		} else if !r.due && c.about != 0 {
			r.silent = d.silentPowers(false)
		}
	}
	c.tabled = c.about == saidCop|saidDoctor && c.about.Len() < len(d.byLiars)
	if c.about == 0 {
		d.byLiars[0][0] = 1
	} else if c.tabled {
		for falseCops := range saidCop.Len() + 1 {
			asCops := d.roles[copClaim].ways(c.cops - saidCop.Len() + falseCops)
			for falseDoctors := range saidDoctor.Len() + 1 {
				d.byLiars[falseCops][falseDoctors] = asCops * d.roles[doctorClaim].ways(c.doctors-saidDoctor.Len()+falseDoctors)
			}
		}
	}
	return c
}

func (d *deduction) rolesAt(c *rolesClue, killers sim.Seats) float64 {
	if c.tabled {
		return d.byLiars[(killers & d.claimed[copClaim]).Len()][(killers & d.claimed[doctorClaim]).Len()]
	}
	return d.rolesWithExposed(c, killers)
}

func (d *deduction) rolesWithExposed(c *rolesClue, killers sim.Seats) float64 {
	var exposed sim.Seats
	for witness := range (d.heldStar &^ killers).All() {
		exposed |= d.words[witness].exposed
	}
	if exposed &^= killers | d.powers(); d.rules.Reveal == star.RevealRole {
		exposed &= d.alive
	}
	return d.ways(exposed, c.cops-(d.claimed[copClaim]&^killers).Len(), c.doctors-(d.claimed[doctorClaim]&^killers).Len())
}

// ways counts the ways to deal so many cops and doctors: one to each exposed seat, and the rest to the silent.
func (d *deduction) ways(exposed sim.Seats, cops, doctors int) float64 {
	if exposed == 0 {
		return d.roles[copClaim].ways(cops) * d.roles[doctorClaim].ways(doctors)
	}
	// Beyond a few, the count would take long and change nothing.
	const few = 4
	seat, rest := exposed.First(), exposed.Rest()
	if cops <= 0 && doctors <= 0 || (d.saysTownie | d.claimed[dealtStarClaim]).Has(seat) {
		return impossible * d.ways(rest, cops, doctors)
	}
	asCop, asDoctor := 0.0, 0.0
	if cops > 0 {
		asCop = d.keptQuiet(seat, copClaim) * d.ways(rest, cops-1, doctors)
	}
	if doctors > 0 && (cops <= 0 || rest.Len() < few) {
		asDoctor = d.keptQuiet(seat, doctorClaim) * d.ways(rest, cops, doctors-1)
	}
	return float64(asCop) + float64(asDoctor)
}

// keptQuiet returns the likelihood that the seat, if it has the role, has not claimed it.
func (d *deduction) keptQuiet(seat sim.Seat, kind claim) float64 {
	if r := &d.roles[kind]; r.due && r.able.Has(seat) {
		return d.letsItPass()
	}
	return 1
}

// ways returns about the number of ways to deal the role to so many of the silent. Fewer than none is too many claims.
func (r *roleRecord) ways(holders int) float64 {
	ways := power(impossible, -holders)
	for i := range holders {
		ways *= r.silent / float64(i+1)
	}
	return ways
}
