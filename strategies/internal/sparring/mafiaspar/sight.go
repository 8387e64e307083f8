package mafiaspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

//go:generate go tool stringer -type cue,fact -output sight_string.go

// A cue is something that a learner can see of a seat.
type cue uint8

const (
	advised cue = iota
	oneself
	teammate
	mostPledged
	claimsToInspect
	claimsPower
	claimsPlain
	claimedToday
	sharesClaim
	accused
	accuser
	vouchedFor
	shownTown
	foundGuilty
	foundInnocent
	cueEnd
)

// A fact is something that a learner can see of the game.
type fact uint8

const (
	adviceIsNothing fact = iota
	adviceIsFirst
	adviceIsSecond
	adviceIsThird
	firstRound
	lateRound
	evenTable
	blockIsMine
	blockIsTeams
	blockIsInnocent
	blockIsClaimant
	amAccused
	teamIsAccused
	teamHasClaimed
	inspectorIsOut
	allWereAsked
	knowsGuilty
	knowsInnocent
	knowsSeveral
	inspects
	hasPower
	factEnd
)

// The situations: the first day, the second, a later one, and the last vote.
const situations policy.Situation = 4

// look fills in what the learner sees now.
func (l *learner) look(v mafia.View) {
	l.catchUp(v.Public)
	for e := range v.Notices(&l.notices) {
		guilty, innocent := verdictOf(e)
		l.guilty, l.innocent = l.guilty|guilty, l.innocent|innocent
	}
	me, alive, block := v.Seat(), v.Alive(), l.onTheBlock(v)
	mates := v.Team().Without(me)
	l.cues = [cueEnd]sim.Seats{
		oneself: me.Set(), teammate: mates, mostPledged: block,
		claimsToInspect: l.claiming(2), claimsPower: l.claiming(1), claimsPlain: l.claiming(0), claimedToday: l.today, sharesClaim: l.twins(),
		accused: l.accuses.Named(), accuser: l.accuses.Naming(^sim.Seats(0)), vouchedFor: l.vouches.Named(), shownTown: v.KnownIn(mafia.Town),
		foundGuilty: l.guilty, foundInnocent: l.innocent,
	}
	m := &l.mind
	if m.Facts, m.Situation = 0, policy.Situation(min(v.Phase().Number, 3)-1); l.lastVote(v) {
		m.Situation = situations - 1
	}
	m.Note(evenTable, alive.Len()%2 == 0)
	m.Note(blockIsMine, block.Has(me))
	m.Note(blockIsTeams, block&mates != 0)
	m.Note(blockIsInnocent, block&l.innocent != 0)
	m.Note(blockIsClaimant, block&(l.cues[claimsToInspect]|l.cues[claimsPower]) != 0)
	m.Note(amAccused, l.cues[accused].Has(me))
	m.Note(teamIsAccused, l.cues[accused]&mates&alive != 0)
	m.Note(teamHasClaimed, l.claimants&mates&alive != 0)
	m.Note(inspectorIsOut, l.cues[claimsToInspect]&alive != 0)
	m.Note(allWereAsked, l.asked)
	m.Note(knowsGuilty, l.guilty&alive != 0)
	m.Note(knowsInnocent, l.innocent&alive != 0)
	m.Note(knowsSeveral, (l.innocent & alive).Several())
	m.Note(inspects, l.rank(v.Role()) == 2)
	m.Note(hasPower, l.rank(v.Role()) == 1)
}
