package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// A cue is something that the expert notices about a seat. What it is worth to each choice is learned.
type cue uint8

const (
	// Anyone can see these.
	volunteer cue = iota
	engagedToday
	proposing
	proposedToToday
	engagedYesterday
	proposedYesterday
	fianceOfTheDead // was engaged yesterday to one who has gone out
	knownNoble
	survivedVote
	firstByDice
	secondByDice
	thirdByDice
	hitToday
	fianceOfHit

	// These are of the last vote, but for the last three, which are of the one before.
	lastLeader
	gotVotes
	backedHit
	backedDice
	backedVolunteer
	backedEngaged
	backedKnownNoble
	backedSelf
	votedAlone
	abstained
	backedHitBefore
	backedDiceBefore
	votedAloneBefore

	// These hold only at a table with reads, and are by how much a seat looks like a noble.
	looksWorst
	looksBad
	looksVeryBad
	looksGood

	// These hold only at a table that has shown itself candid about its couples.
	confirmedCouple
	saysSingle
	partnerOfHit

	// These depend on who is looking.
	myself
	myPartner
	myLove
	myEx
	mySuitor
	triedBefore
	provenRenegade
	provenGuardian
	myProposer
	myProposal
	myFiance
	myFianceYesterday
	againstMe
	votedAsIDid
	myTeam
	partnerOfMyTeam
	survivedBarbecue

	cueCount
)

// cues holds the seats for which each cue holds.
type cues [cueCount]sim.Seats

// A cuedThread is the experts' thread, with the cues that anyone can read from it.
type cuedThread struct {
	thread
	reading
	voters [sim.NoSeat + 1]sim.Seats // in the last vote, by candidate
}

// reading is what a new game clears.
type reading struct {
	cues      cues  // those that depend on who is looking are the last onlooker's
	cuedAt    int   // the thread's news when they were read
	pollsCued int   // and its votes
	diceOn    uint8 // the day whose dice are among them
	heads     bool  // the day's public coin
}

// Reset implements [sim.Resetter].
func (t *cuedThread) Reset() {
	t.thread.Reset()
	t.reading = reading{}
	t.forgetVoters()
}

func (t *cuedThread) forgetVoters() { clear(t.voters[:t.rules.Players()]) }

// readCues brings them up to date. The vote is read first, against the cues as they stood when it was cast.
func (t *cuedThread) readCues(p nobles.Public) {
	if t.catchUp(p); t.cuedAt == t.news {
		return
	}
	t.cuedAt = t.news
	if t.pollsCued != t.polled {
		t.pollsCued = t.polled
		t.readVote()
	}
	if t.diceOn != t.today.day {
		t.diceOn = t.today.day
		t.readDice(p.Dice())
		t.readLooks()
	}
	c, today, yesterday := &t.cues, &t.today, &t.yesterday
	c[volunteer], c[engagedToday], c[proposing] = today.volunteers, today.engaged, today.proposals.from&^today.engaged
	c[proposedToToday], c[engagedYesterday], c[proposedYesterday] = today.proposals.named, yesterday.engaged, yesterday.proposals.from
	c[fianceOfTheDead] = yesterday.proposals.by(yesterday.engaged &^ t.listed)
	c[knownNoble], c[survivedVote] = t.dignified, t.shielded|t.believedPartners(t.shielded)
	if c[hitToday] = 0; p.Phase().Night {
		c[hitToday] = t.hit.Set()
	}
	c[fianceOfHit] = today.proposals.by(c[hitToday]&today.engaged) | yesterday.proposals.by(c[hitToday]&yesterday.engaged)
	if t.candid {
		c[confirmedCouple], c[saysSingle], c[partnerOfHit] = t.confirmed, t.single, t.partnersOf(c[hitToday])
	}
}

func (t *cuedThread) believedPartners(seats sim.Seats) sim.Seats {
	if !t.candid {
		return 0
	}
	return t.partnersOf(seats)
}

func (t *cuedThread) readVote() {
	c, poll := &t.cues, &t.poll
	c[backedHitBefore], c[backedDiceBefore], c[votedAloneBefore] = c[backedHit], c[backedDice], c[votedAlone]
	t.forgetVoters()
	var once, twice, selves sim.Seats
	for voter := range poll.Voters.All() {
		choice := poll.Ballots[voter]
		t.voters[choice] |= voter.Set()
		once, twice, selves = once|choice.Set(), twice|once&choice.Set(), selves|choice.Set()&voter.Set()
	}
	c[lastLeader], c[gotVotes], c[abstained] = poll.Leaders, once, ^poll.Voters|t.voters[sim.NoSeat]
	t.voters[sim.NoSeat] = 0 // so that those who cast no vote are nobody's allies
	c[backedHit], c[backedDice], c[backedVolunteer] = t.votedFor(poll.Leaders), t.votedFor(c[firstByDice]), t.votedFor(c[volunteer])
	c[backedEngaged], c[backedKnownNoble] = t.votedFor(c[engagedToday]), t.votedFor(c[knownNoble])
	c[backedSelf], c[votedAlone] = selves, t.votedFor(once&^twice)
}

// votedFor returns those whose last vote was for any of the seats.
func (t *cuedThread) votedFor(seats sim.Seats) (voters sim.Seats) {
	for seats &= t.cues[gotVotes]; seats != 0; seats = seats.Rest() {
		voters |= t.voters[seats.First()]
	}
	return voters
}

// readDice gives the like-minded a way to agree without a word.
func (t *cuedThread) readDice(dice sim.Rand) {
	left := t.listed
	for c := firstByDice; c <= thirdByDice; c++ {
		t.cues[c] = left.Pick(&dice).Set()
		left &^= t.cues[c]
	}
	t.heads = dice.Chance(0.5)
}

func (t *cuedThread) readLooks() {
	const good, bad, veryBad = 0.85, 1.2, 1.7
	if c, looks := &t.cues, &t.looks; t.rules.Reads > sim.NoReads {
		c[looksWorst], c[looksGood] = looks.Worst(t.listed), t.listed&^looks.Over(t.listed, good)
		c[looksBad], c[looksVeryBad] = looks.Over(t.listed, bad), looks.Over(t.listed, veryBad)
	}
}

// look returns the cues as the player sees them, which are good until another looks.
func (e *expert) look(v nobles.View) *cues {
	t, c, d, seat := e.thread, &e.thread.cues, &e.diary, v.Seat()
	me, partners := seat.Set(), v.Partners()
	mine := me | partners
	c[myLove], c[myTeam], c[partnerOfMyTeam], c[survivedBarbecue] = 0, 0, 0, 0
	c[myself], c[myPartner], c[myEx], c[mySuitor], c[triedBefore] = me, partners, d.exes&^mine, d.suitors, d.tried
	c[provenRenegade], c[provenGuardian] = d.renegades, d.guardians
	c[myProposer], c[myProposal] = t.today.proposals.at(seat), t.today.proposals.byOne(seat)
	c[myFiance], c[myFianceYesterday] = c[myProposer]&c[myProposal], t.yesterday.proposals.byOne(seat)&everyoneIf(t.yesterday.engaged>>seat)
	c[againstMe] = t.voters[seat] | t.voters[partners.First()] | t.votedFor(partners.Rest()) // a second partner is rare
	c[votedAsIDid] = t.voters[t.poll.Ballots[seat]]
	switch e.role {
	case nobles.Renegade:
		c[myLove] = v.TrueLove().Set()
	case nobles.Noble:
		c[myTeam], c[survivedBarbecue] = d.team, d.barbecued|t.believedPartners(d.barbecued)
		for ally := range (d.team & t.listed).All() {
			c[partnerOfMyTeam] |= d.partners[ally]
		}
	}
	return c
}
