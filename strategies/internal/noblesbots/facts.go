package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A fact is something that the expert notices about its own position. What it is worth to each choice is learned.
type fact uint8

const (
	always fact = iota
	firstDay
	coinIsHeads
	fewLeft
	fourLeft
	engagementsYesterday
	voteWasTied
	engagementsToday
	nobleKnown
	hitIsNoble
	tableChats

	canBreakUp
	canElope
	canOfferNTR
	canHold
	canDefend
	marked
	oneMarkToGo
	inNewCouple
	wonByNTR
	lowerSeatOfCouple
	coupleSurvivedVote

	partnerIsGuardian
	partnerIsRenegade
	partnerEngaged
	partnerProposing
	partnerVolunteers
	partnerAgainstMe
	partnerVotedAsIDid
	partnerBackedHit
	partnerWasEngaged

	hopeful
	hopeless
	loveProposesToMe
	loveEngaged
	loveIsMyEx
	loveIsRenegade
	loveIsGuardian
	loveRefusedMe

	amEngaged
	wasEngaged
	proposedTo
	fianceDoomed
	volunteered
	answering
	engagedToLove
	wasCourted
	amHit

	suitorIsMyLove
	suitorDoomed
	suitorIsMyEx
	suitorProposed

	factCount
)

type facts = sim.Set[fact]

// consider returns the facts of the player's position, given the cues as it sees them.
func (e *expert) consider(v nobles.View, c *cues, open nobles.Abilities) facts {
	return e.tableFacts(c) | e.ownFacts(v, c, open) | partnerFacts(c) | e.loveFacts(c) | storyFacts(c)
}

func (e *expert) tableFacts(c *cues) facts {
	t := e.thread
	left := t.listed.Len()
	return policy.If(always, true) |
		policy.If(firstDay, t.today.day == 1) |
		policy.If(coinIsHeads, t.heads) |
		policy.If(fewLeft, 3*left <= 2*t.rules.Players()) |
		policy.If(fourLeft, left <= 4) |
		policy.If(engagementsYesterday, c[engagedYesterday] != 0) |
		policy.If(engagementsToday, c[engagedToday] != 0) |
		policy.If(nobleKnown, c[knownNoble] != 0) |
		policy.If(hitIsNoble, c[hitToday]&(c[knownNoble]|c[survivedVote]) != 0) |
		policy.If(tableChats, t.chatter != 0) |
		policy.If(voteWasTied, t.poll.Leaders.Several())
}

func (e *expert) ownFacts(v nobles.View, c *cues, open nobles.Abilities) facts {
	marks, partners := v.Marks(), c[myPartner]
	mine := partners | c[myself]
	return policy.If(canBreakUp, open.Has(nobles.Breakup)) |
		policy.If(canElope, open.Has(nobles.Elope)) |
		policy.If(canOfferNTR, open.Has(nobles.NTR)) |
		policy.If(canHold, open.Has(nobles.Hold)) |
		policy.If(canDefend, open.Has(nobles.Defend)) |
		policy.If(marked, marks > 0) |
		policy.If(oneMarkToGo, marks+1 == e.thread.rules.MarksToConvert) |
		policy.If(inNewCouple, partners&e.diary.newcomers != 0) |
		policy.If(wonByNTR, partners&e.diary.accepted != 0) |
		policy.If(lowerSeatOfCouple, partners > c[myself]) |
		policy.If(coupleSurvivedVote, mine&e.thread.shielded != 0)
}

func partnerFacts(c *cues) facts {
	partners := c[myPartner]
	return policy.If(partnerIsGuardian, partners&c[provenGuardian] != 0) |
		policy.If(partnerIsRenegade, partners&c[provenRenegade] != 0) |
		policy.If(partnerEngaged, partners&c[engagedToday] != 0) |
		policy.If(partnerProposing, partners&c[proposing] != 0) |
		policy.If(partnerVolunteers, partners&c[volunteer] != 0) |
		policy.If(partnerVotedAsIDid, partners&c[votedAsIDid] != 0) |
		policy.If(partnerBackedHit, partners&c[backedHit] != 0) |
		policy.If(partnerWasEngaged, partners&c[engagedYesterday] != 0) |
		policy.If(partnerAgainstMe, partners&c[againstMe] != 0)
}

func (e *expert) loveFacts(c *cues) facts {
	sought := c[myLove] &^ c[myPartner]
	if sought == 0 {
		return 0
	}
	if sought&e.thread.listed&^c[knownNoble]&^c[hitToday] == 0 {
		return sim.SetOf(hopeless)
	}
	return sim.SetOf(hopeful) |
		policy.If(loveEngaged, sought&c[engagedToday] != 0) |
		policy.If(loveIsMyEx, sought&c[myEx] != 0) |
		policy.If(loveIsRenegade, sought&c[provenRenegade] != 0) |
		policy.If(loveIsGuardian, sought&c[provenGuardian] != 0) |
		policy.If(loveRefusedMe, sought&c[triedBefore] != 0) |
		policy.If(loveProposesToMe, sought&c[myProposer] != 0)
}

// storyFacts returns what has passed between the player and the table.
func storyFacts(c *cues) facts {
	me := c[myself]
	return policy.If(amEngaged, c[myFiance] != 0) |
		policy.If(wasEngaged, me&c[engagedYesterday] != 0) |
		policy.If(proposedTo, c[myProposer] != 0) |
		policy.If(fianceDoomed, c[myFiance]&c[hitToday] != 0) |
		policy.If(engagedToLove, c[myFiance]&c[myLove] != 0) |
		policy.If(wasCourted, c[mySuitor] != 0) |
		policy.If(amHit, (me|c[myPartner])&c[hitToday] != 0) |
		policy.If(volunteered, me&c[volunteer] != 0)
}

func suitorFacts(c *cues, suitor sim.Seat) facts {
	return policy.If(suitorIsMyLove, c[myLove].Has(suitor)) |
		policy.If(suitorDoomed, c[hitToday].Has(suitor)) |
		policy.If(suitorProposed, c[myProposer].Has(suitor)) |
		policy.If(suitorIsMyEx, c[myEx].Has(suitor))
}

// A stage is how near tonight is to the first on which the guardians can win.
type stage uint8

const (
	longBeforeTest stage = iota
	eveOfTest
	firstTest
	secondTest
	laterTest
	stageCount
)

// A standing is how the player's own game stands.
type standing uint8

const (
	alone    standing = iota // single, or the only noble
	together                 // in a couple, or one of several nobles
	settled                  // with the true love, or a guardian whose Defend is spent
	standingCount
)

func situation(when stage, how standing) policy.Situation {
	return policy.Situation(when)*policy.Situation(standingCount) + policy.Situation(how)
}

func (e *expert) situationOf(v nobles.View, open nobles.Abilities) policy.Situation {
	when := int(v.Phase().Number) - e.thread.rules.GuardiansWinFrom + int(firstTest)
	how := together
	switch {
	case e.role == nobles.Noble:
		if !(v.Team() & v.Listed()).Several() {
			how = alone
		}
	case single(v):
		how = alone
	case e.role == nobles.Renegade && inLove(v), e.role == nobles.Guardian && !open.Has(nobles.Defend):
		how = settled
	}
	return situation(stage(min(max(when, 0), int(laterTest))), how)
}
