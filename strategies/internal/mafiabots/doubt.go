package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// This file says how far the council doubts what it sees and hears.

// An occasion is what brings a claim about.
type occasion uint8

const (
	unprompted occasion = iota
	election
	called // the holders of the role are to speak
	plea   // the vote is about to fall on the speaker
	lastWords
	occasions
)

// occasionOf returns the occasion on which the seat would claim one of the roles now.
func (c *council) occasionOf(seat sim.Seat, roles mafia.Roles) occasion {
	switch {
	case !c.alive.Has(seat):
		return lastWords
	case c.electing:
		return election
	case c.due&^c.answered&roles != 0:
		return called
	case c.candidates != 0 || c.vouched.Has(seat) || !c.waiting && c.onTheBlock(seat):
		return plea
	}
	return unprompted
}

// weighWords takes in the claims and the testimony that the thread has gained.
func (c *council) weighWords() {
	for _, claim := range c.claims[c.claimsHeard:] {
		c.discredited |= policy.If(claim.seat, !c.overhearing && c.isOutOfTurn(&claim))
	}
	for ; c.testimonyHeard < len(c.testimony); c.testimonyHeard++ {
		c.weighTestimony(&c.testimony[c.testimonyHeard])
	}
	for ; c.claimsHeard < len(c.claims); c.claimsHeard++ {
		c.weighClaim(&c.claims[c.claimsHeard])
	}
}

// suspect multiplies a seat's guilt by a belief.
func (c *council) suspect(seat sim.Seat, belief *fitted, situation policy.Situation, facts facts, lot *sim.Rand) {
	c.guilt[seat] *= c.judge.Factor(use{Belief: belief, Situation: situation, Facts: facts, Among: seat.Set()}, lot)
}

func (c *council) weighClaim(claim *claim) {
	const (
		outOfTurn = 50   // the guilt of speaking when no true holder would, having seen what the others say
		martyr    = 0.15 // the least guilt of a victim who claims a power
	)
	seat, role, occasion := claim.seat, claim.role, c.occasionOf(claim.seat, sim.SetOf(claim.role))
	if c.overhearing && occasion == unprompted && claim.counters {
		occasion = called
	}
	if role == c.plain {
		if occasion == plea && c.pleasMatter() { // at any other time it costs nothing to say
			c.pleaded = c.pleaded.With(seat)
			c.suspect(seat, doubtPlea, 0, c.facts|c.about(seat)|c.pleaFacts(seat), nil)
		}
		return
	}
	facts := c.claimFacts(seat)&^sim.SetOf(isFilled) | policy.If(isFilled, claim.counters) | policy.If(laterRound, claim.round > 0) | c.pleaFacts(seat)
	if lot := c.lots.For(claimLot, seat); c.discredited.Has(seat) {
		c.guilt[seat] /= max(1.0/outOfTurn, c.Absence)
	} else {
		// Its reports are weighed on their own, or a claim without any could pass for the likeliest.
		c.suspect(seat, doubt[occasion], policy.Situation(c.kinds[role]), facts&^sim.SetOf(hasCatch, hasClear, hasClears), &lot)
	}
	if c.kinds[role] == seer && c.words[seat].reports < int(c.lastNight) {
		c.suspect(seat, doubtGaps, 0, facts, nil)
	}
	if occasion == lastWords && c.nights[c.buried].dead.Has(seat) { // a team may kill its own, to be believed
		c.murdered, c.guilt[seat] = c.murdered.Without(seat), max(c.guilt[seat], martyr)
	}
	if c.newsRound = claim.round; c.inTalk() && claim.round < lastRound && !c.overhearing {
		c.considerAnswer(seat, facts, claim.round+1)
	}
}

func (c *council) isOutOfTurn(claim *claim) bool {
	overdue := (c.due &^ c.fellows).Has(claim.role) && (c.answered.Has(claim.role) || claim.round > c.answerBy)
	return overdue || claim.round > c.newsRound+1
}

// claimFacts returns what the table sees of a claimant.
func (c *council) claimFacts(seat sim.Seat) facts {
	role, ties := c.roles[seat], &c.ties[seat]
	return c.facts | c.roleFacts(role) | c.about(seat) | c.newsFacts(ties.accuses, ties.friends) | policy.If(satOut, c.satOut.Has(seat))
}

// weighTestimony works out how likely a liar is to say as much. That starts from how likely an honest witness is.
func (c *council) weighTestimony(w *testimony) {
	w.honest = c.weigh(w)
	c.mentioned |= w.subject.Set() | w.compared()
	if w.speaker == sim.NoSeat {
		return
	}
	speaker, subject, tale := w.speaker, w.subject, idle
	switch {
	case w.Kind == mafia.NoResult:
		tale = wasBlocked
	case w.honest.team > 1.5*w.honest.town:
		tale = accusing
	case w.honest.town > 1.5*w.honest.team:
		tale = clearing
	}
	u := use{Belief: doubtTale, Situation: policy.Situation(tale), Among: speaker.Set()}
	u.Facts = c.facts | c.roleFacts(w.as) | c.about(subject) | policy.If(subjectIsFoe, c.words[speaker].rivals.Has(subject)) |
		policy.If(inDanger, c.cues[over40].Has(speaker)) | policy.If(pastNight, w.Phase.Number < c.lastNight) |
		policy.If(wasTopSuspect, c.sightOf(w.Phase.Number).cues[mostSuspect].Has(subject))
	share := float64(c.members) / float64(max(c.members, c.alive.Len()))
	w.invented.town = max(0.05, times(1-share, w.honest.town)+times(share, w.honest.team)) * c.judge.Factor(u, nil)
	w.invented.team = w.invented.town
	if tale <= accusing && w.compared() == 0 {
		c.tie(w)
		// A liar who has nothing left to lose would name whoever makes the table err.
		if (c.alive &^ c.discredited &^ c.liars &^ c.cues[over60]).Has(speaker) && !c.onTheBlock(speaker) && w.Kind != 0 {
			u.Belief, u.Situation, u.Among, u.IfKillers = accomplice[tale], 0, subject.Set(), speaker.Set()
			w.invented.team *= c.judge.Factor(u, nil)
		}
	}
}

// ties is whom a player is bound to stand against or with, by what has been said.
type ties struct{ accuses, accusers, friends sim.Seats }

func (c *council) tie(w *testimony) {
	speaker, subject := &c.ties[w.speaker], w.subject.Set()
	switch {
	case w.honest.accuses():
		speaker.accuses, c.accused = speaker.accuses|subject, c.accused|subject
		c.ties[w.subject].accusers |= w.speaker.Set()
	case w.honest.clears():
		speaker.friends, c.cleared = speaker.friends|subject, c.cleared|subject
	}
}

// foesOf returns those who must be lying or guilty, if the seat is honest.
func (c *council) foesOf(seat sim.Seat) sim.Seats {
	foes := c.ties[seat].accuses | c.ties[seat].accusers
	if c.claimants.Has(seat) {
		foes |= c.words[seat].rivals
	}
	return foes &^ c.inTown
}

// alliesOf returns those whom the seat has cleared, and its foes' foes.
func (c *council) alliesOf(seat sim.Seat) sim.Seats {
	foes, allies := c.foesOf(seat), c.ties[seat].friends
	for foe := range foes.All() {
		allies |= c.foesOf(foe)
	}
	// Of several who dispute one role, or one player, all but one may be lying.
	if allies &^= foes | c.inTeam; (allies & c.claimants).Without(seat).Several() {
		allies &^= c.claimants &^ c.ties[seat].friends
	}
	return allies
}

// weighNight takes in who has died, and which claimants have not.
func (c *council) weighNight(n *night) {
	if n.dead == 0 && n.kills > 0 {
		c.quietNights++
	}
	guilt := c.guiltOfAVictim(n)
	for seat := range n.dead.All() {
		c.guilt[seat] *= guilt
	}
	if guilt == murdered {
		c.murdered |= n.dead &^ c.claimants
	}
	for seat := range (c.claimants & n.alive &^ c.inTown &^ c.inTeam).All() {
		facts := c.claimFacts(seat)&^sim.SetOf(nobodyDied) | policy.If(nobodyDied, n.dead == 0) | policy.If(mateHasClaimed, n.dead&c.claimants != 0) |
			policy.If(subjectIsFoe, c.foesOf(seat)&n.alive != 0)
		if n.dead.Has(seat) {
			c.suspect(seat, betrayal, 0, facts, nil)
		} else if n.kills > 0 {
			c.suspect(seat, survival, policy.Situation(c.kinds[c.roles[seat]]), facts, nil)
		}
	}
}

// weighBallots suspects those who broke from the vote that was agreed. When more did than the teams have members, the
// table is merely unruly, and its ballots tell nothing.
func (c *council) weighBallots(poll *sim.Poll) {
	var strays sim.Seats
	for voter := range (poll.Voters &^ poll.Backers(sim.NoSeat)).All() {
		strays |= policy.If(voter, poll.Ballots[voter] != c.stance(voter, poll.Candidates.Without(voter)))
	}
	if c.unruly = strays.Len() > c.mostMembers; !c.unruly {
		for seat := range strays.All() {
			c.suspect(seat, straying, 0, c.facts|policy.If(alone, !strays.Several())|policy.If(inDanger, c.strays.Has(seat)), nil)
		}
	}
	c.strays |= strays
}
