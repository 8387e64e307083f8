package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A teamExpert talks and votes as a plain member of the town would, until a lie or a bloc pays. What it does at night
// is in team_night.go.
type teamExpert struct {
	*expert
	faction                                      sim.Faction
	fakeClaim, counterclaim, boldClaim, riskKill float64

	daredOn  uint8   // the last day on which it thought of claiming unprompted
	reserve  float64 // the share of the town that must claim the plain role before it does
	loose    bool    // the others have shown that they follow no one verdict
	answered int     // the claims that it has thought of countering
}

func (e *teamExpert) Sit(v mafia.View) {
	e.expert.Sit(v)
	e.daredOn, e.answered, e.loose, e.reserve = 0, 0, false, v.Rand().Float64()
}

func (e *teamExpert) Talk(v mafia.View, floor mafia.Floor) {
	c := e.c
	if !e.takeTurn(v, floor) {
		return
	}
	switch {
	case c.claimable == 0 || c.known.Has(e.me):
	case c.claimants.Has(e.me):
		if e.fakedTo < c.lastNight && (c.critical || v.Rand().Chance(accusesLater)) {
			e.accuses = e.scapegoat(v)
		}
		e.keepUp(v, floor, c.thread, c.roles[e.me])
	case e.hasSpoken() || c.allClaim && c.tooLate(c.phase.Number, floor.Round()):
	default:
		e.considerClaiming(v, floor)
	}
	if c.convene(v.Public); e.joinsPlainTalk() {
		floor.Say(iAm(c.plain, 0))
	}
	if choice := e.choice(v); choice == c.verdict && !e.outvotes() {
		e.lead(v, floor)
	} else if choice != e.me && !c.backers[choice].Has(e.me) && !c.carried(c.front) && floor.Round() < 2 {
		floor.Say(willVote(choice))
	}
}

// joinsPlainTalk has a member claim the plain role as readily as the others do, so that neither that nor silence is a sign.
func (e *teamExpert) joinsPlainTalk() bool {
	c := e.c
	others := c.alive &^ e.team &^ c.claimants &^ c.known
	return c.plainTalkers != 0 && !e.hasSpoken() && !c.known.Has(e.me) && float64((others&c.plainTalkers).Len()) > e.reserve*float64(others.Len())
}

// How often a member does each of these, where no dial says.
const (
	accusesAtOnce   = 0.1  // as part of a false claim, which the next grave will expose
	accusesUnseen   = 0.7  // likewise where the dead are not revealed
	accusesLater    = 0.3  // on each day after the claim
	rescuesUnseen   = 0.3  // counters a claim that dooms a teammate, where the dead are not revealed
	slipsIn         = 0.35 // for each bold claim: takes a role that seems free, when all claim
	fightsWhenAsked = 0.7  // likewise: takes any role when all claim, if the vote is falling on the team
	daresUnseen     = 0.1  // likewise: is the first to claim, where the dead are not revealed
	daresEarly      = 0.02 // likewise: claims unprompted before the last vote
)

func (e *teamExpert) considerClaiming(v mafia.View, floor mafia.Floor) {
	c, role := e.c, noRole
	accusing := accusesAtOnce + when(c.Reveal == mafia.RevealNone, accusesUnseen-accusesAtOnce) + when(c.critical, 1)
	fresh, first := e.answered < len(c.claims), e.daredOn != c.phase.Number
	e.answered, e.daredOn = len(c.claims), c.phase.Number
	switch {
	case !c.allClaim && e.pressed(e.me, floor):
		role = e.plead(v, floor)
	case c.allClaim && first:
		role = e.answerTheCall(v)
	case fresh:
		role = e.counter(v, &c.claims[len(c.claims)-1])
	case first && e.expendable() && c.lastNight > 0 && v.Rand().Chance(e.boldClaim*(when(e.losing(), 1)+when(!c.critical, daresEarly)+when(c.Reveal == mafia.RevealNone && c.claimants == 0, daresUnseen))):
		role, _ = e.disguise(v, true)
		accusing = 1
	}
	if role == noRole {
		return
	}
	if v.Rand().Chance(accusing) {
		e.accuses = e.scapegoat(v)
	}
	e.pose(v, floor, c.thread, role)
}

// losing reports whether the last vote is falling on the team. If it is not, the team has only to keep still.
func (e *teamExpert) losing() bool { return e.c.critical && e.team.Has(e.c.verdict) }

// expendable reports whether the team would survive this member's being found out, and has no other lie running.
func (e *teamExpert) expendable() bool {
	living := e.team & e.c.alive
	return living.Several() && living&e.c.claimants == 0
}

// plead returns the role to claim on the block, unless the member has said something else.
func (e *teamExpert) plead(v mafia.View, floor mafia.Floor) mafia.Role {
	c, role := e.c, noRole
	if e.stalls(v, floor) {
		return role
	}
	if caught := c.odds.of[e.me] > 0.6; v.Rand().Chance(e.fakeClaim) || c.critical || caught {
		role, _ = e.disguise(v, false)
	}
	if role == noRole && c.plain != noRole {
		floor.Say(iAm(c.plain, 0))
	}
	return role
}

// answerTheCall returns the role to claim when all must, or noRole to pass for a plain player.
func (e *teamExpert) answerTheCall(v mafia.View) mafia.Role {
	role, unopposed := e.disguise(v, false)
	safe := e.expendable() || e.c.verdict == e.me || unopposed > 0.8
	if safe && v.Rand().Chance(e.boldClaim*(times(slipsIn, unopposed)+when(e.losing(), fightsWhenAsked))) {
		return role
	}
	return noRole
}

// counter returns the claim's role, if the member is to claim it too.
func (e *teamExpert) counter(v mafia.View, claim *claim) mafia.Role {
	c := e.c
	if !e.expendable() || !(c.alive &^ e.team &^ c.inTown).Has(claim.seat) || (c.vouching | c.forgone(e.me)).Has(claim.role) {
		return noRole
	}
	chance := when(e.losing(), e.boldClaim)
	if !c.critical && c.worth[claim.role] > 2*strong {
		chance = e.counterclaim + when(e.team.Has(c.verdict) && c.Reveal == mafia.RevealNone, rescuesUnseen)
	}
	if v.Rand().Chance(chance) {
		return claim.role
	}
	return noRole
}

// disguise returns a role that the table could believe, or noRole, and the chance that no living holder will dispute it.
// It favours such a role, and one whose true holder is worth drawing out. To accuse, it needs one that can see something.
func (e *teamExpert) disguise(v mafia.View, toAccuse bool) (choice mafia.Role, unopposed float64) {
	c := e.c
	var u unseen
	e.count(v, ^e.team, &u)
	open := c.claimable &^ c.public &^ c.forgone(e.me) &^ c.vouching // to name fellows would be to name the team
	if toAccuse {
		open &= c.having(sim.SetOf(mafia.Inspect, mafia.Track))
	}
	for mate := range (e.team & c.claimants & c.alive).All() {
		open = open.Without(c.roles[mate])
	}
	choice, sum := noRole, 0.0
	for role := range open.All() {
		if !c.mayRemain(sim.SetOf(role)) {
			continue
		}
		free := e.unopposed(role, &u)
		weight := times(c.commonness(role)*c.allure(role), 1+times(3, free))
		if sum += weight; v.Rand().Chance(weight / sum) {
			choice, unopposed = role, free
		}
	}
	return choice, unopposed
}

// unopposed returns the chance that a claim of the role would conflict with no other, made or yet to be made.
func (e *teamExpert) unopposed(role mafia.Role, u *unseen) float64 {
	c := e.c
	if c.contested().Has(role) {
		return 0
	}
	// A hidden holder objects if no deal has room for both.
	chance := 1.0
	for other := range c.claimable.All() {
		if u.cards[other] > 0 && !c.roomFor(role, other) {
			chance *= max(0, 1-u.cards[other])
		}
	}
	return chance
}

// scapegoat returns the outsider whom the table would most readily believe guilty.
func (e *teamExpert) scapegoat(v mafia.View) sim.Seat {
	c := e.c
	seat, _ := best(prefer(c.alive&^e.team&^c.inTown&^e.vouched, e.foes, ^c.claimants), 0.2, v.Rand(), c.merit)
	return seat
}

// outvotes reports whether the team has as many voters as all the others.
func (e *teamExpert) outvotes() bool {
	voters := e.c.alive &^ e.c.voteless
	return 2*(voters&e.team).Len() >= voters.Len()
}

// choice returns what the others are about to choose, since to vote otherwise would only give the team away. Where they
// are split, or outnumbered, it returns the outsider on whom the team piles.
func (e *teamExpert) choice(v mafia.View) sim.Seat {
	c, dice := e.c, v.Dice()
	outsiders := c.alive &^ e.team
	split := outsiders&c.pledged&^c.backers[c.front]&^c.front.Set() != 0
	strayed := c.strays()&outsiders != 0
	e.loose = e.loose || split && strayed
	switch {
	case e.outvotes() && outsiders != 0:
	case !c.unruly && !strayed && (!e.loose || c.carried(c.verdict)) || outsiders == 0:
		return c.verdict
	case c.front == mafia.Skip && c.NoSkip:
	case c.carried(c.front) || !split && !e.loose && (c.backers[c.front]&outsiders).Several():
		return c.front
	}
	if c.powersHunted { // the vote is for the plain players, as the kill is
		outsiders = prefer(outsiders, ^c.claimants)
	}
	return prefer(outsiders, c.mostBacked(outsiders), e.foes, c.verdict.Set(), c.claimants).Pick(&dice)
}

func (e *teamExpert) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	if e.catchUp(v); e.c.candidates != 0 {
		return e.runOff(v, candidates)
	}
	if choice := e.choice(v); choice == mafia.Skip || candidates.Has(choice) {
		return choice
	}
	return e.runnerUp(v, candidates)
}
