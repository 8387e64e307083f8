package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

//go:generate go tool stringer -type cue,fact -output sight_string.go

// A cue is something that the learner can see of a seat. None depends on the seat's number.
type cue uint8

const (
	advised cue = iota
	self
	teammate
	partner
	onceAPartner
	trueLove
	withTrueLove
	knownRenegade
	knownGuardian
	targetedBefore
	drawn
	frontRunner
	nominated
	ownPledge
	pledged
	pledgedAgainstCouple
	spokeToday
	volunteered
	votedAlike
	votedForHit
	votedAgainstCouple
	everAgainstCouple
	withWrecker
	wreckersBoth
	strayed
	withStray
	withTargeted
	withEngaged
	widowed
	disowned
	hit
	withHit
	survivedVote
	claimsRenegade
	claimsGuardian
	calledRenegade
	calledGuardian
	claimsSingle
	saidCoupled
	confirmedCouple
	namedALove
	namedAsLove
	requited
	admirer
	proposing
	proposingToMe
	ownProposal
	engaged
	engagedYesterday
	offering
	courted
	accepting
	breakingUp
	speaksOfGuarding
	cueEnd
)

// A fact is something that the learner can see of the game.
type fact uint8

const (
	advisedNothing fact = iota
	advisedFirst
	advisedSecond
	advisedThird
	firstRound
	tested
	happy
	loveGone
	loveReturned
	marked
	nearlyNoble
	teamed
	canBreakUp
	canElope
	canOffer
	canHold
	canDefend
	triedLastNight
	isEngaged
	isProposedTo
	isCourted
	isWrecker
	partnerIsWrecker
	partnerEngaged
	householdInDanger
	anyEngaged
	anyEngagedYesterday
	anyVolunteer
	coupleHit
	fewCouples
	aboutLove // this and the rest are of the seat that the choice is about
	aboutSuitor
	aboutWrecker
	factEnd
)

// Each decision has weights of its own for each of the first days, and on each for a single and for the coupled.
const (
	days       = 5
	situations = 2 * days
)

// look brings the learner's mind up to date.
func (l *learner) look(v nobles.View) {
	l.catchUp(v.Public)
	l.diary.catchUp(v)
	l.mind.Situation = policy.Situation(min(max(v.Phase().Number, 1), days) - 1)
	if v.Partners() == 0 {
		l.mind.Situation += days
	}
	l.seeSeats(v)
	l.seeFacts(v)
}

func (l *learner) seeSeats(v nobles.View) {
	me, love, today, coupled := v.Seat().Set(), v.TrueLove().Set(), &l.today, l.coupled()
	var partners sim.Seats
	for ally := range v.Team().All() {
		partners |= v.Ally(ally).Partners()
	}
	lastHit := learners.If(v.Phase().Night, l.hit)
	l.cues = [cueEnd]sim.Seats{
		self:                 me,
		teammate:             v.Team() &^ me,
		partner:              partners,
		onceAPartner:         l.diary.partners,
		trueLove:             love,
		withTrueLove:         l.partnersOf(love),
		knownRenegade:        l.diary.renegades,
		knownGuardian:        l.diary.guardians,
		targetedBefore:       l.diary.targeted,
		drawn:                learners.Draw(v.Listed(), v.Dice()).Set(),
		frontRunner:          today.pledges.Leaders(v.Listed()),
		nominated:            today.pledges.Named(),
		ownPledge:            today.pledges.NamedBy(me),
		pledged:              today.pledges.From(),
		pledgedAgainstCouple: today.pledges.Naming(coupled),
		spokeToday:           today.speakers,
		volunteered:          today.volunteers,
		votedAlike:           l.ballots.Naming(l.ballots.NamedBy(me)),
		votedForHit:          l.ballots.Naming(l.hit),
		votedAgainstCouple:   l.ballots.Naming(coupled),
		everAgainstCouple:    l.wreckers,
		withWrecker:          l.partnersOf(l.wreckers),
		wreckersBoth:         l.partnersOf(l.wreckers) & l.wreckers,
		strayed:              l.strays,
		withStray:            l.partnersOf(l.strays),
		withTargeted:         l.partnersOf(l.diary.targeted),
		withEngaged:          l.partnersOf(today.elopes.Mutual()),
		widowed:              l.partnersOf(^v.Listed()),
		disowned:             l.partners.Naming(l.partners.From()) &^ l.partners.Mutual(),
		hit:                  lastHit,
		withHit:              l.partnersOf(lastHit),
		survivedVote:         l.survivors,
		claimsRenegade:       l.claimed[nobles.Renegade],
		claimsGuardian:       l.claimed[nobles.Guardian],
		calledRenegade:       l.accused[nobles.Renegade],
		calledGuardian:       l.accused[nobles.Guardian],
		claimsSingle:         l.partners.From() &^ l.partners.Naming(v.Listed()),
		saidCoupled:          coupled,
		confirmedCouple:      l.partners.Mutual(),
		namedALove:           l.loves.From(),
		namedAsLove:          l.loves.NamedBy(v.Listed()),
		requited:             l.loves.Mutual(),
		admirer:              l.loves.Naming(me),
		proposing:            today.elopes.From(),
		proposingToMe:        today.elopes.Naming(me) | today.offers.Naming(me),
		ownProposal:          today.elopes.NamedBy(me),
		engaged:              today.elopes.Mutual(),
		engagedYesterday:     l.yesterday.elopes.Mutual(),
		offering:             today.offers.From(),
		courted:              today.offers.Named(),
		accepting:            today.accepting,
		breakingUp:           today.breaking,
		speaksOfGuarding:     today.caring,
	}
}

func (l *learner) seeFacts(v nobles.View) {
	me, open, night, cues := v.Seat(), v.Open(), v.Phase().Number, &l.cues
	l.mind.Facts = 0
	l.mind.Note(tested, l.tested(v))
	l.mind.Note(happy, inLove(v))
	l.mind.Note(loveGone, cues[trueLove]&(^v.Listed()|cues[hit]) != 0)
	l.mind.Note(loveReturned, cues[trueLove]&(cues[admirer]|cues[proposingToMe]) != 0)
	l.mind.Note(marked, v.Marks() > 0)
	l.mind.Note(nearlyNoble, v.Marks()+1 == l.rules.MarksToConvert)
	l.mind.Note(teamed, cues[teammate]&v.Listed() != 0)
	l.mind.Note(canBreakUp, open.Has(nobles.Breakup))
	l.mind.Note(canElope, open.Has(nobles.Elope))
	l.mind.Note(canOffer, open.Has(nobles.NTR))
	l.mind.Note(canHold, open.Has(nobles.Hold))
	l.mind.Note(canDefend, open.Has(nobles.Defend))
	l.mind.Note(triedLastNight, night > 1 && max(l.diary.usedOn[nobles.Breakup], l.diary.usedOn[nobles.Elope]) == night-1)
	l.mind.Note(isEngaged, cues[engaged].Has(me))
	l.mind.Note(isProposedTo, l.today.elopes.Named().Has(me))
	l.mind.Note(isCourted, cues[courted].Has(me))
	l.mind.Note(isWrecker, l.wreckers.Has(me))
	l.mind.Note(partnerIsWrecker, l.wreckers&v.Partners() != 0)
	l.mind.Note(partnerEngaged, cues[engaged]&v.Partners() != 0)
	l.mind.Note(householdInDanger, cues[frontRunner]&v.Partners().With(me) != 0)
	l.mind.Note(anyEngaged, cues[engaged] != 0)
	l.mind.Note(anyEngagedYesterday, cues[engagedYesterday] != 0)
	l.mind.Note(anyVolunteer, cues[volunteered] != 0)
	l.mind.Note(coupleHit, cues[withHit] != 0)
	l.mind.Note(fewCouples, cues[saidCoupled].Len() <= 4)
}

// consider adds what the learner can see of the seat that a choice is about.
func (l *learner) consider(seat sim.Seat) {
	l.mind.Note(aboutLove, l.cues[trueLove].Has(seat))
	l.mind.Note(aboutSuitor, (l.cues[admirer] | l.cues[proposingToMe]).Has(seat))
	l.mind.Note(aboutWrecker, l.wreckers.Has(seat))
}
