package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// The town tells the truth, so a statement binds the worlds in which its speaker is town. In the others it is worth about
// the same whomever it names, which leaves a killer little to steer by.

// hear brings the odds up to date, unless the speaker is still speaking.
func (d *deduction) hear(speaker sim.Seat) {
	if !d.hearing.Has(speaker) {
		d.reckon()
		d.hearing = speaker.Set()
	}
}

// giveNoCredit keeps what the speaker is saying from making them any less suspect. A killer could always
// choose the words that sound best.
func (d *deduction) giveNoCredit(speaker sim.Seat) {
	d.uncredited, d.suspicionOf = speaker.Set(), float64(d.odds[speaker])
}

// takeCreditBack reports whether the odds, as they are reckoned now, had to be changed to keep that promise.
func (d *deduction) takeCreditBack() bool {
	speaker, before := d.uncredited.First(), d.suspicionOf
	if d.uncredited == 0 {
		return false
	}
	d.uncredited = 0
	now := float64(d.odds[speaker])
	if now >= before || now == 0 || before >= 1 {
		return false
	}
	factor := before / (1 - before) * (1 - now) / now
	d.settled.Suspect(speaker, factor)
	d.current.Suspect(speaker, factor)
	return true
}

// lie implements reader.
func (d *deduction) lie(speaker sim.Seat) { d.settled.Suspect(speaker, 1/impossible) }

// claim implements reader. It weighs how readily a killer makes the claim at such a moment, beside its true holder.
func (d *deduction) claim(p *star.Post, kind claim) {
	d.hear(p.Speaker)
	if kind > dealtStarClaim { // a killer can hold such a ★ as well as anyone
		d.giveNoCredit(p.Speaker)
	}
	speaker, rivals, seats := p.Speaker, d.claimed[kind], d.roomFor(kind)
	s := d.doubtOf(kind, d.facts|d.speakerFacts(speaker, p.Round))
	s.Among = speaker.Set()
	falsely := d.suspect(s, d.lots.For(claimLot+uint64(kind), speaker))
	d.weighAccomplices(s, speaker)
	if kind < roleClaims { // roles.go counts the seats
		d.settled.Suspect(speaker, falsely)
		return
	}
	beyond := impossible // the likelihood of one more true holder than there were ★s
	if kind == dealtStarClaim {
		falsely *= d.silentHolders(seats-rivals.Len() <= 1)
	} else if d.mostPrayers() > 0 {
		beyond = min(1, d.believe(prayer, 0, d.facts, claimLot+uint64(kind), sim.NoSeat))
	}
	if rivals == 0 && seats > 0 {
		d.settled.Suspect(speaker, falsely)
		return
	}
	d.settled.Weigh(rivals.With(speaker), func(killers sim.Seats) float64 {
		switch truthful := (rivals &^ killers).Len(); {
		case killers.Has(speaker):
			return falsely
		case truthful < seats:
			return 1
		case truthful < seats+d.mostPrayers():
			return beyond
		}
		return impossible
	})
}

// doubtOf returns the suspicion that falls on whoever makes the claim now, given the facts of the table and of them.
func (d *deduction) doubtOf(kind claim, facts facts) suspicion {
	s := suspicion{Belief: doubt, Situation: policy.Situation(kind), Facts: facts}
	if kind >= roleClaims {
		s.Facts = s.Facts.Without(powersHushed)
	}
	if d.filled(kind) {
		s.Situation += byClaim
	}
	return s
}

// weighAccomplices allows for killers who lie together, or who leave it to one of them.
func (d *deduction) weighAccomplices(s suspicion, speaker sim.Seat) {
	others := (d.powers() | d.heldStar).Without(speaker)
	if others == 0 || d.rules.Dealt[star.Killer] == 1 {
		return
	}
	s.Belief, s.Among, s.IfKillers = accomplice, others, speaker.Set()
	factor := d.suspect(s, d.lots.For(accompliceLot, speaker))
	d.settled.Weigh(others.With(speaker), func(killers sim.Seats) float64 { return power(factor, int(s.Times(killers))) })
}

// testimony implements reader.
func (d *deduction) testimony(p *star.Post) {
	d.hear(p.Speaker)
	// A true witness tells all at once. One who holds something back has waited to see what would fit.
	const afterthought = 10
	if p.Round > d.words[p.Speaker].claimRound {
		d.settled.Suspect(p.Speaker, afterthought)
	}
	// Cops, doctors and ★s name people too, but seldom the night's victim.
	const namesVictim, namesAnother = 0.05, 0.8
	switch s := &p.Statement; {
	case s.Topic == star.IsKiller:
		d.weighAccusation(p, copsFrame, s.Target, impossible)
	case s.Topic == star.IsTown:
		d.weighAlibi(p, s.Target.Set(), impossible, d.believeTale(p, copsAlibi, s.Target))
	case s.Topic == star.SawVisit && s.Seats&d.murdered != 0:
		d.weighAccusation(p, copsFrame, s.Target, namesVictim)
	case s.Topic == star.SawVisit && s.Seats != 0:
		d.weighAccusation(p, copsFrame, s.Target, namesAnother*d.baseRate())
	case s.Topic == star.SawVisit:
		d.weighAlibi(p, s.Target.Set(), d.idleChance(p.Speaker, s.Target.Set()), 1)
	case s.Topic == star.SawTrigger:
		d.weighList(p)
	default:
		d.weighWatch(p)
	}
}

func (d *deduction) weighWatch(p *star.Post) {
	s := &p.Statement
	usual := int(d.day) * max(1, d.rules.Stars)
	if extra := min(s.Seats.Len(), d.words[p.Speaker].reported.Len()-usual); extra > 0 {
		d.settled.Suspect(p.Speaker, power(d.believeTale(p, extraTaps, s.Seats.First()), extra))
	}
	switch {
	case s.Topic == star.AreBound:
		d.settled.Name(s.Seats)
		if fresh := s.Seats &^ d.bound; fresh != 0 {
			d.settled.Suspect(p.Speaker, d.believeTale(p, falseBind, fresh.First()))
		}
	case s.Topic == star.SawNoHarm, s.Ability == star.NoAbility:
		d.weighAlibi(p, s.Seats, d.idleChance(p.Speaker, s.Seats), d.believeTale(p, starsAlibi, s.Seats.First()))
	case killersAbilities.Has(s.Ability):
		d.weighAccusation(p, starsFrame, s.Actor, impossible)
	default:
		d.weighAlibi(p, s.Seats, impossible, d.powerShare(s.Seats&^d.powers()))
	}
}

// believeTale returns how much likelier a killer is to tell such a tale than a true witness.
func (d *deduction) believeTale(p *star.Post, kind policy.Situation, about sim.Seat) float64 {
	facts := d.facts | subjectFacts(d.odds[about]) | policy.If(onBlock, d.blocked.Has(p.Speaker)) |
		policy.If(counters, d.commonOpinion().contested.Has(p.Speaker)) | policy.If(subjectIsPower, d.powers().Has(about)) |
		policy.If(pastNight, p.Statement.Topic != star.AreBound && p.Statement.Phase.Number < d.day) |
		policy.If(subjectIsOut, !d.alive.Has(about)) | policy.If(subjectJustTapped, d.tapped.Has(about))
	return d.suspect(suspicion{Belief: tale, Situation: kind, Facts: facts, Among: p.Speaker.Set()}, d.lots.For(taleLot+uint64(kind), p.Speaker))
}

// baseRate returns the chance that a player of whom nothing is known is a killer.
func (d *deduction) baseRate() float64 { return float64(d.killers) / float64(d.alive.Len()) }

// weighAccusation takes a witness's word that the seat is a killer, with how likely an honest one is to be wrong.
func (d *deduction) weighAccusation(p *star.Post, kind policy.Situation, seat sim.Seat, mistaken float64) {
	framed := max(d.baseRate(), float64(d.odds[seat])) * d.believeTale(p, kind, seat)
	d.settled.Cross(p.Speaker, seat, posterior.Table{{mistaken, 1}, {framed, framed}})
}

// weighAlibi takes a witness's word that the seats are town. It says nothing of the witness, unless it is surprising.
// If the witness is a killer, it may be covering for another.
func (d *deduction) weighAlibi(p *star.Post, seats sim.Seats, mistaken, doubt float64) {
	for seat := range seats.All() {
		lying := doubt * (1 - float64(min(float64(d.odds[seat]), d.baseRate())*max(0, 1-mistaken)))
		s := suspicion{Belief: coverUp, Facts: d.facts | policy.If(claimedPowerBefore, d.claimed[copClaim].Has(p.Speaker)) |
			policy.If(subjectJustTapped, d.tapped.Has(seat)), Among: seat.Set(), IfKillers: p.Speaker.Set()}
		covering := d.suspect(s, d.lots.For(coverUpLot, seat))
		lying /= 1 + float64(d.baseRate()*(covering-1))
		d.settled.Cross(p.Speaker, seat, posterior.Table{{1, mistaken}, {lying, lying * covering}})
		doubt = 1
	}
}

// idleChance returns the likelihood that a killer among the seats gave no order, as the witness says.
func (d *deduction) idleChance(witness sim.Seat, seats sim.Seats) float64 {
	return d.suspect(suspicion{Belief: idleness, Facts: d.facts, Among: seats, IfTown: witness.Set()}, d.lots.For(nightLot, 1))
}

// weighList takes a trigger list. That those on it who are town have powers is weighed in roles.go. A killer gets on it
// only by a Poison or a second Seal, and so by a kill less at dawn.
func (d *deduction) weighList(p *star.Post) {
	witness, list := p.Speaker, p.Statement.Seats
	d.reckon()
	d.giveNoCredit(witness)
	spareHands := d.rules.Dealt[star.Killer] - d.night.kills
	if !d.rules.Allows(star.Poison) && (d.day == 1 || !d.rules.Allows(star.Seal)) {
		spareHands = 0
	}
	facts := d.facts | d.listFacts(list) | policy.If(subjectIsPower, list&d.powers() != 0) | policy.If(subjectIsOut, list&^d.alive != 0)
	listed := d.powerShare(1) * d.suspect(suspicion{Belief: listedKiller, Facts: facts, Among: list, IfTown: witness.Set()},
		d.lots.For(listedLot, witness))
	invented := d.powerShare(list&^d.powers()) * d.suspect(suspicion{Belief: falseList, Facts: facts, Among: witness.Set()},
		d.lots.For(listLot, witness))
	d.settled.Weigh(list.With(witness), func(killers sim.Seats) float64 {
		switch among := (killers & list).Len(); {
		case killers.Has(witness):
			return invented
		case among > spareHands:
			return impossible * power(listed, among)
		default:
			return power(listed, among)
		}
	})
}

// powerShare returns about the chance that so many of the town all have powers.
func (d *deduction) powerShare(seats sim.Seats) float64 {
	powers := max(1, d.rules.Dealt[star.Cop]+d.rules.Dealt[star.Doctor])
	return power(float64(powers)/float64(d.townSize()), seats.Len())
}

func (d *deduction) townSize() int { return d.everyone.Len() - d.rules.Dealt[star.Killer] }

// weighSilence takes it into account that the seat, on the block, has had its turn to claim and has not.
func (d *deduction) weighSilence(seat sim.Seat) {
	if d.quiet == 0 {
		d.quietWorth = min(1, float32(d.believe(keepQuiet, 0, d.facts, quietLot, 0)))
	}
	facts := d.facts | subjectFacts(d.odds[seat]) | policy.If(counters, d.quiet != 0) | policy.If(claimedStarBefore, d.heldStar.Has(seat))
	d.settled.Suspect(seat, d.judge.Factor(suspicion{Belief: silence, Facts: facts, Among: seat.Set()}, nil))
	d.quiet, d.news = d.quiet.With(seat), d.news+1
	d.reckon()
}
