package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// What the expert assumes of how people talk. These are beliefs about any sensible table, not any bot's dials.
const (
	townLies = 0.002 // a town player says what is false

	// How likely a killer is to make a false claim. A town that feared more would vote out true cops, and lose to
	// killers who never lie.
	claimsOnTheBlock = 0.4
	claimsToWin      = 0.12 // when one wrong vote ends the game
	claimsToCounter  = 0.2
	claimsUnprompted = 0.08

	// How likely the true holder is to let a false claim pass, though alive.
	letsItPass = 0.05
)

// How likely a killer is to tell each tale of a town player and of a teammate, beside a witness who saw it.
var (
	liarAccuses      = posterior.Either(0.5, 0.3)
	liarAccusesToWin = posterior.Either(2, 0.2)
	liarClears       = posterior.Either(0.7, 0.9)
)

// post implements reader.
func (d *deduction) post(p star.Post) {
	s := &p.Statement
	if kind, ok := claimIn(s); ok {
		if !d.claimed[kind].Has(p.Speaker) {
			d.worlds.Weigh(d.claimClue(p.Speaker, kind))
		}
		return
	}
	if copTopics.Has(s.Topic) && !d.claimed[copClaim].Has(p.Speaker) {
		return // a result is worth nothing from one who will not answer for it
	}
	if clue, ok := d.testimony(p.Speaker, s); ok {
		d.worlds.Weigh(clue)
	}
	if s.Topic == star.SawTrigger {
		d.exposed |= s.Seats
	}
}

// claimClue weighs a new claim. A town player makes it only if it is true, and so only if the earlier town
// claimants have left a seat. A killer's claim that takes the last seat stands only while the true holder is silent.
func (d *deduction) claimClue(claimant sim.Seat, kind claim) posterior.Clue {
	rivals, seats := d.claimed[kind], d.seats(kind)
	town := d.rules.Players() - d.rules.Dealt[star.Killer]
	switch {
	case kind == starClaim:
		town = max(1, d.alive.Len()-d.rules.Dealt[star.Killer])
	case d.exposed.Has(claimant):
		town = max(1, d.rules.Dealt[star.Cop]+d.rules.Dealt[star.Doctor])
	}
	truly := min(1, float32(max(seats, 1))/float32(town))
	falsely := d.falseClaimChance(claimant, rivals.Len() >= seats)
	if kind == doctorClaim && d.seats(copClaim) > 0 {
		falsely *= d.doctorsAppeal()
	}
	switch silent := d.silence(kind); {
	case seats <= 0:
		if kind != starClaim { // a prayer can make a ★
			truly = townLies
		}
		return posterior.Count(0, 0, posterior.Flat(truly)).From(claimant, posterior.Flat(falsely))
	case rivals.Len() == seats-1:
		falsely *= silent
	case rivals.Len() >= seats:
		truly /= silent // the true holder was not silent after all
	}
	fakesNeeded := rivals.Len() + 1 - seats
	return posterior.Count(rivals, fakesNeeded-1, posterior.Either(townLies*truly, truly)).
		From(claimant, posterior.Flat(falsely))
}

func (d *deduction) falseClaimChance(claimant sim.Seat, counters bool) float32 {
	switch {
	case d.onTheBlock(claimant):
		return claimsOnTheBlock
	case counters:
		return claimsToCounter
	case d.mayBeLastChance():
		return claimsToWin
	}
	return claimsUnprompted
}

// mayBeLastChance reports whether one wrong vote ends the game if no killer has gone out unrevealed.
func (d *deduction) mayBeLastChance() bool {
	return d.lastChance(d.rules.Dealt[star.Killer] - d.guilty.Len())
}

// doctorsAppeal is how readily a killer claims doctor, beside cop: seldom, while the better claim is still open.
func (d *deduction) doctorsAppeal() float32 {
	const secondChoice, copTaken = 0.15, 0.7
	if d.claimed[copClaim] == 0 {
		return secondChoice
	}
	return copTaken
}

// silence returns the chance that the true holder would not answer a false claim, being dead or otherwise.
func (d *deduction) silence(kind claim) float32 {
	silent := letsItPass + float32(d.rules.Absence+d.rules.StoryDefeat)
	if kind >= firstStarClaim || d.rules.Reveal != star.RevealRole {
		silent += float32((d.table &^ d.alive).Len()) / float32(d.table.Len())
	}
	return min(silent, 1)
}

// testimony returns what a statement says of who the killers are, if anything.
func (d *deduction) testimony(witness sim.Seat, s *star.Statement) (clue posterior.Clue, ok bool) {
	switch s.Topic {
	case star.IsKiller:
		return d.accusation(witness, s.Target, townLies), true
	case star.IsTown:
		return alibi(witness, s.Target, townLies), true
	case star.SawVisit:
		return d.visitClue(witness, s), true
	case star.SawOrder:
		switch {
		case killersAbilities.Has(s.Ability):
			return d.accusation(witness, s.Actor, townLies), true
		case s.Ability == star.NoAbility:
			return alibi(witness, s.Actor, d.idleChance(s.Actor)), true
		}
		return alibi(witness, s.Actor, townLies), true
	case star.SawTrigger:
		return d.triggerClue(witness, s.Seats), s.Phase.Night && s.Seats != 0
	}
	return clue, false
}

// accusation is a witness's word that the seat is a killer, with how likely an honest one is to be wrong.
func (d *deduction) accusation(witness, seat sim.Seat, mistaken float32) posterior.Clue {
	lying := liarAccuses
	if d.mayBeLastChance() {
		lying = liarAccusesToWin
	}
	return posterior.Count(seat.Set(), 0, posterior.Either(mistaken, 1)).From(witness, lying)
}

// alibi is a witness's word that the seat is town, with how likely an honest one is to be wrong.
func alibi(witness, seat sim.Seat, mistaken float32) posterior.Clue {
	return posterior.Count(seat.Set(), 0, posterior.Either(1, mistaken)).From(witness, liarClears)
}

// visitClue weighs a Track. Cops, doctors and ★s name people too, but seldom the night's victim.
func (d *deduction) visitClue(witness sim.Seat, s *star.Statement) posterior.Clue {
	const namesVictim, namesAnother = 0.05, 0.8
	switch {
	case s.Seats&d.murdered != 0:
		return d.accusation(witness, s.Target, namesVictim)
	case s.Seats != 0:
		return d.accusation(witness, s.Target, namesAnother)
	}
	return alibi(witness, s.Target, d.idleChance(s.Target))
}

// idleChance is the likelihood that a killer in the seat gives no order.
func (d *deduction) idleChance(seat sim.Seat) float32 {
	const byChoice, leftToAnother = 0.05, 0.6
	switch {
	case d.bound.Has(seat):
		return 1
	case d.rules.KillerActions != star.EachKiller:
		return leftToAnother
	}
	return min(1, byChoice+float32(d.rules.Absence))
}

// triggerClue weighs a night's trigger list. Those on it are no townies, so each is a killer or one of the few
// with a power; and a power triggers more readily when it has been asked to, or has a cop to keep healing.
func (d *deduction) triggerClue(witness sim.Seat, list sim.Seats) posterior.Clue {
	list &^= d.claimed[copClaim] | d.claimed[doctorClaim] | d.exposed
	powers := d.rules.Dealt[star.Cop] + d.rules.Dealt[star.Doctor]
	odds := float32(d.rules.Players()-d.rules.Dealt[star.Killer]) / (float32(powers) + townLies)
	if d.townTriggers() {
		odds = max(1, odds/4)
	}
	return posterior.Count(list, 0, posterior.Table{1 / odds, 1, odds, odds * odds}).From(witness, posterior.Flat(1/odds))
}

// townTriggers reports whether the town's own powers have had a reason to trigger the ★.
func (d *deduction) townTriggers() bool { return d.claimed[copClaim] != 0 || d.everAskedTrigger }
