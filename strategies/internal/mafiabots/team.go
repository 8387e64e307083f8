package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A teamExpert talks and votes as a plain member of the town would, until a lie or a bloc pays. What it does at night
// is in team_night.go.
type teamExpert struct {
	expert
	faction                                      sim.Faction
	fakeClaim, counterclaim, boldClaim, riskKill float64

	daredOn  uint8 // the last day on which it thought of claiming unprompted
	answered int   // the claims that it has thought of countering
}

func (e *teamExpert) Sit(v mafia.View) {
	e.expert.Sit(v)
	e.daredOn, e.answered = 0, 0
}

func (e *teamExpert) Talk(v mafia.View, floor mafia.Floor) {
	c := e.c
	e.takeTurn(v, floor)
	switch {
	case c.claimable == 0 || c.known.Has(e.me):
	case c.claimants.Has(e.me):
		if e.fakedTo < c.lastNight && (c.critical || v.Rand().Chance(K[14])) {
			e.accuses = e.scapegoat(v)
		}
		e.keepUp(v, floor, c.thread, c.roles[e.me])
	case e.hasSpoken() || c.allClaim && c.tooLate(c.phase.Number, floor.Round()):
	default:
		e.considerClaiming(v, floor)
	}
	c.convene(v.Public)
	if choice := e.choice(v); choice == c.verdict && !e.outvotes() {
		e.lead(v, floor)
	} else if choice != e.me && !c.backers[choice].Has(e.me) && !c.carried(c.front) && floor.Round() < 2 {
		floor.Say(willVote(choice))
	}
}

func (e *teamExpert) considerClaiming(v mafia.View, floor mafia.Floor) {
	c, r := e.c, v.Rand()
	fresh := e.answered < len(c.claims)
	first := e.daredOn != c.phase.Number
	e.answered, e.daredOn = len(c.claims), c.phase.Number
	// On the last vote, a team that the verdict is not falling on has only to keep still.
	losing := c.critical && e.team.Has(c.verdict)
	spare := (e.team & c.alive).Several() && e.team&c.claimants&c.alive == 0
	role, accusing := noRole, c.critical
	switch {
	case !c.allClaim && e.pressed(e.me, floor):
		if e.stalls(v, floor) {
			return
		}
		if r.Chance(e.fakeClaim) || c.critical || c.odds.of[e.me] > 0.6 {
			role, _ = e.disguise(v)
		}
		if accusing = accusing || r.Chance(K[15]); role == noRole && c.plain != noRole {
			floor.Say(iAm(c.plain, 0))
		}
	case c.allClaim && first:
		guise, unopposed := e.disguise(v)
		if r.Chance(times(e.boldClaim, times(K[28], unopposed)+when(losing, K[25]))) && (spare || c.verdict == e.me || unopposed > K[26]) {
			role = guise
		}
	case fresh && spare:
		claim := c.claims[len(c.claims)-1]
		if c.alive.Has(claim.seat) && !e.team.Has(claim.seat) && !c.inTown.Has(claim.seat) && !c.Cards[claim.role].KnowEachOther &&
			r.Chance(when(losing, e.boldClaim)+when(!c.critical && c.worth[claim.role] > 2 && !e.team.Has(c.verdict), e.counterclaim)) {
			role = claim.role
		}
	case first && spare && c.lastNight > 0 && r.Chance(times(e.boldClaim, when(losing, 1)+when(!c.critical, K[8]))):
		role, _ = e.disguise(v)
		accusing = true
	}
	if role == noRole {
		return
	}
	accused := sim.NoSeat
	if accusing {
		accused = e.scapegoat(v)
	}
	e.pose(v, floor, c.thread, role, accused)
}

// disguise returns a role that the table could believe, or noRole, and the chance that no living holder will dispute it.
// It favours such a role, and one whose true holder is worth drawing out.
func (e *teamExpert) disguise(v mafia.View) (choice mafia.Role, unopposed float64) {
	c := e.c
	var u unseen
	e.count(v, ^e.team, &u)
	open := c.claimable &^ c.public
	for mate := range (e.team & c.claimants & c.alive).All() {
		open = open.Without(c.roles[mate])
	}
	choice, sum := noRole, 0.0
	for role := range open.All() {
		if !c.mayRemain(sim.SetOf(role)) || c.Cards[role].KnowEachOther && (e.team&^c.known).Len() < c.cardsOf(sim.SetOf(role)) {
			continue
		}
		free := e.unopposed(role, &u)
		weight := times(c.commonness(role)*c.allure(role), 1+times(K[16], free))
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
	switch {
	case e.outvotes() && outsiders != 0:
	case !c.unruly && c.strays()&outsiders == 0 || outsiders == 0:
		return c.verdict
	case c.front == mafia.Skip && c.NoSkip:
	case c.carried(c.front) || !split && (c.backers[c.front]&outsiders).Several():
		return c.front
	}
	return prefer(outsiders, c.mostBacked(outsiders), e.foes, c.verdict.Set(), c.claimants).Pick(&dice)
}

func (e *teamExpert) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	e.catchUp(v)
	if choice := e.choice(v); choice == mafia.Skip || candidates.Has(choice) {
		return choice
	}
	return e.runnerUp(v, candidates)
}
