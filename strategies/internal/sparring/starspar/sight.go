package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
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
	drawn
	frontRunner
	nominated
	ownPledge
	pledgedAgainstTeam
	pledged
	spokeToday
	spokeEarly
	everSpoke
	strayed
	votedAgainstTeam
	votedForChosen
	savedByMiracle
	claimsCop
	claimsDoctor
	claimsTownie
	claimsDealtStar
	claimsStar
	contested
	reportedToday
	accuser
	accusesTeam
	accused
	cleared
	saidVisiting
	saidBound
	saidTriggered
	knownGuilty
	knownInnocent
	knownTapped
	knownBound
	knownTriggered
	knownHolder
	targetedBefore
	namedTonight
	cueEnd
)

// freeWords is the cues that tell only who has said what costs nothing to say. The town does not see them, since it would
// make a password of them: all speak at some agreed moment, and whoever does not is a killer.
var freeWords = [...]cue{pledged, pledgedAgainstTeam, spokeToday, spokeEarly, everSpoke, claimsTownie}

// A fact is something that the learner can see of the game.
type fact uint8

const (
	advisedNothing fact = iota
	advisedFirst
	advisedSecond
	advisedThird
	firstRound
	lateRound
	evenTable
	quietNight
	townCritical
	killersCritical
	oneKillerLeft
	copClaimed
	doctorClaimed
	doctorsFilled
	dealtStarClaimed
	starReported
	isCop
	isDoctor
	holdsStar
	hasClaimed
	mateClaimed
	mateOrdered
	knowsKiller
	isAccused
	onTheBlock
	mateOnTheBlock
	aboutTeam // this and the rest are of the seat that the choice is about
	aboutPower
	aboutAccused
	aboutCleared
	factEnd
)

// Each decision has weights of its own for the first days, for the rest, and for the last vote.
const (
	laterDays policy.Situation = iota + 3
	atLastVote
	situations
)

// look brings the learner's mind up to date.
func (l *learner) look(v star.View) {
	l.catchUp(v)
	l.mind.Situation = min(policy.Situation(v.Phase().Number), laterDays)
	if l.lastVote(v) {
		l.mind.Situation = atLastVote
	}
	l.seeSeats(v)
	l.seeFacts(v)
}

func (l *learner) seeSeats(v star.View) {
	me, team := v.Seat().Set(), v.Team()
	tapped, bound := v.Cards()
	tooMany := func(claimants sim.Seats, seats int) sim.Seats { return learners.If(claimants.Len() > seats, claimants) }
	l.cues = [cueEnd]sim.Seats{
		self:               me,
		teammate:           team &^ me,
		drawn:              learners.Draw(v.Alive(), v.Dice()).Set(),
		frontRunner:        l.pledges.Leaders(v.Alive()),
		nominated:          l.pledges.Named(),
		ownPledge:          l.pledges.NamedBy(me),
		pledgedAgainstTeam: l.pledges.Naming(team),
		pledged:            l.pledges.From(),
		spokeToday:         l.speakers,
		spokeEarly:         l.early,
		everSpoke:          l.everSpoke,
		strayed:            l.strays,
		votedAgainstTeam:   l.ballots.Naming(team),
		votedForChosen:     l.ballots.Naming(l.chosen),
		savedByMiracle:     l.saved,
		claimsCop:          l.claimed[star.Cop],
		claimsDoctor:       l.claimed[star.Doctor],
		claimsTownie:       l.claimed[star.Townie],
		claimsDealtStar:    l.dealtStar,
		claimsStar:         l.witnesses,
		contested: tooMany(l.claimed[star.Cop], l.rules.Dealt[star.Cop]) |
			tooMany(l.claimed[star.Doctor], l.rules.Dealt[star.Doctor]) | tooMany(l.dealtStar, l.rules.Stars),
		reportedToday:  l.reported,
		accuser:        l.accused.Naming(^sim.Seats(0)),
		accusesTeam:    l.accused.Naming(team),
		accused:        l.accused.Named(),
		cleared:        l.cleared.Named(),
		saidVisiting:   l.visitors.Named(),
		saidBound:      l.bound,
		saidTriggered:  l.triggered,
		knownGuilty:    l.diary.guilty,
		knownInnocent:  l.diary.innocent,
		knownTapped:    tapped,
		knownBound:     bound,
		knownTriggered: l.diary.triggers,
		knownHolder:    l.diary.heldStar,
		targetedBefore: l.diary.targeted,
		namedTonight:   learners.If(v.Phase().Night, v.Named()),
	}
	if v.Role() != star.Killer {
		for _, c := range freeWords {
			l.cues[c] = 0
		}
	}
}

func (l *learner) seeFacts(v star.View) {
	me, mates, claimants := v.Seat(), l.cues[teammate]&v.Alive(), l.powers()|l.dealtStar
	l.mind.Facts = 0
	l.mind.Note(evenTable, v.Alive().Len()%2 == 0)
	l.mind.Note(quietNight, l.lastVictims == 0)
	l.mind.Note(townCritical, v.TownAtCritical())
	l.mind.Note(killersCritical, v.KillersAtCritical())
	l.mind.Note(oneKillerLeft, l.killersLeft(v) == 1)
	l.mind.Note(copClaimed, l.claimed[star.Cop]&^v.Team() != 0)
	l.mind.Note(doctorClaimed, l.claimed[star.Doctor]&^v.Team() != 0)
	l.mind.Note(doctorsFilled, l.claimed[star.Doctor].Len() >= l.rules.Dealt[star.Doctor])
	l.mind.Note(dealtStarClaimed, l.dealtStar != 0)
	l.mind.Note(starReported, l.reported&l.witnesses != 0)
	l.mind.Note(isCop, v.Role() == star.Cop)
	l.mind.Note(isDoctor, v.Role() == star.Doctor)
	l.mind.Note(holdsStar, v.Stars() != 0)
	l.mind.Note(hasClaimed, claimants.Has(me))
	l.mind.Note(mateClaimed, claimants&mates != 0)
	l.mind.Note(mateOrdered, l.cues[namedTonight] != 0)
	l.mind.Note(knowsKiller, l.diary.guilty&v.Alive() != 0)
	l.mind.Note(isAccused, l.cues[accused].Has(me))
	l.mind.Note(onTheBlock, l.cues[frontRunner].Has(me))
	l.mind.Note(mateOnTheBlock, l.cues[frontRunner]&mates != 0)
}

// consider adds what the learner can see of the seat that a choice is about.
func (l *learner) consider(v star.View, seat sim.Seat) {
	l.mind.Note(aboutTeam, v.Team().Has(seat))
	l.mind.Note(aboutPower, l.powers().Has(seat))
	l.mind.Note(aboutAccused, (l.cues[accused] | l.diary.guilty).Has(seat))
	l.mind.Note(aboutCleared, (l.cues[cleared] | l.diary.innocent).Has(seat))
}
