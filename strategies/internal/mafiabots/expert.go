package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

var expertBot = mafia.Bot{
	Name: "expert",
	Help: sim.T("Keeps odds on who is in a team and on the deal, and uses each ability for what it does. The town votes as one; the teams pose as roles that the deal allows.",
		"推算每个人的阵营和本局的配置，按效果使用每个技能。平民方统一归票，杀手方和第三方会冒充配置允许的神职。"),
	Dials: []sim.Dial{claimClears, massClaim, doubtClaims, fakeClaim, counterclaim, boldClaim, riskKill},
	New: func(s mafia.Seating) mafia.Player {
		t := sim.Shared(s.Commons, func() *thread { return newThread(s.Rules) })
		e := expert{c: sim.Shared(s.Commons, func() *council { return newCouncil(t) })}
		if s.Faction == mafia.Town {
			return &townExpert{expert: e, manner: mannerOf(s.Dials), claimClears: s.Dials.Of(claimClears)}
		}
		return &teamExpert{expert: e, faction: s.Faction, fakeClaim: s.Dials.Of(fakeClaim), counterclaim: s.Dials.Of(counterclaim),
			boldClaim: s.Dials.Of(boldClaim), riskKill: s.Dials.Of(riskKill)}
	},
}

// An expert is what the town's and the teams' have in common, which is all that an onlooker can see of a plain player.
type expert struct {
	c *council
	diary
}

func (e *expert) Sit(v mafia.View) {
	e.open(v, e.c.thread)
}

func (e *expert) catchUp(v mafia.View) {
	e.c.convene(v.Public)
	e.update(v, e.c.thread)
}

// takeTurn opens a turn, and calls for the claims if they are due.
func (e *expert) takeTurn(v mafia.View, floor mafia.Floor) {
	if e.catchUp(v); e.c.allClaim && e.c.askedOn == 0 {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
		e.catchUp(v)
	}
}

// lead pledges for the verdict, until most have.
func (e *expert) lead(v mafia.View, floor mafia.Floor) {
	c := e.c
	c.convene(v.Public)
	if c.verdict != e.me && !c.backers[c.verdict].Has(e.me) && !c.carried(c.verdict) && !c.voteless.Has(e.me) {
		floor.Say(willVote(c.verdict))
	}
}

// stalls has the player on whom the vote is falling point at another, and so gain a turn after all have spoken.
func (e *expert) stalls(v mafia.View, floor mafia.Floor) bool {
	c := e.c
	if floor.Round() > 0 || c.lastNight == 0 || c.townDoes&^sim.SetOf(mafia.Kill) == 0 || c.pledged.Has(e.me) {
		return false
	}
	floor.Say(willVote(e.runnerUp(v, c.alive.Without(e.me))))
	return true
}

// pressed reports whether the vote is about to fall on the seat. Until most have pledged, others may have news.
func (e *expert) pressed(seat sim.Seat, floor mafia.Floor) bool {
	c := e.c
	return c.front == seat && (c.verdict == seat && floor.Round() > 0 || c.carried(seat) && (c.verdict == seat || c.unruly))
}

func (e *expert) hasSpoken() bool { return (e.c.claimants | e.c.plainClaimants).Has(e.me) }

// best returns the one of the seats that scores most, and its score. Each score is blurred by a share, to leave no pattern.
func best(seats sim.Seats, blur float64, r *sim.Rand, score func(sim.Seat) float64) (choice sim.Seat, most float64) {
	choice, highest := sim.NoSeat, 0.0
	for seat := range seats.All() {
		x, roll := score(seat), r.Float64()
		if blurred := times(x, 1+times(blur, roll)) + times(1e-6, roll); choice == sim.NoSeat || blurred > highest {
			choice, most, highest = seat, x, blurred
		}
	}
	return choice, most
}

// unseen is the town's cards that nobody has shown or believably claimed, as one seat can count them.
type unseen struct {
	cards  [maxRoles]float64 // by role, how many are expected among the silent
	silent sim.Seats         // the living who may hold them
	worth  float64           // of a silent player, on average
}

// count fills in the unseen cards. It believes the claims of these seats.
func (e *expert) count(v mafia.View, believed sim.Seats, u *unseen) {
	c := e.c
	var shown [maxRoles]int8
	var roles mafia.Roles
	own := e.team &^ c.known
	for seat := range (believed & c.claimants &^ c.known &^ own).All() {
		shown[c.roles[seat]]++
		roles = roles.With(c.roles[seat])
	}
	for role := range c.dealt.All() {
		if n := (v.Holders(role) & own).Len(); n > 0 {
			shown[role], roles = shown[role]+int8(n), roles.With(role)
		}
	}
	*u = unseen{silent: c.alive &^ c.known &^ c.claimants &^ c.plainClaimants &^ e.team}
	graves := (sim.FirstSeats(c.players) &^ c.alive &^ c.known &^ c.claimants &^ c.inTeam &^ e.team).Len()
	total, ruledOut := tiny, c.overdue
	if !c.phase.Night { // the overdue may be about to speak
		ruledOut = 0
	}
	for i := range c.deals {
		if d := &c.deals[i]; d.odds > 0 && d.holds(roles, &shown) {
			total += d.odds
			for role := range (c.claimable &^ ruledOut).All() {
				u.cards[role] += times(d.odds, float64(d.left[role]-shown[role]))
			}
		}
	}
	living := float64(u.silent.Len()) / float64(max(1, u.silent.Len()+graves))
	for role := range c.claimable.All() {
		u.cards[role] *= living / total
		u.worth += times(u.cards[role], c.worth[role]) / float64(max(1, u.silent.Len()))
	}
}

// power returns what the seat's role is worth to the town, if they are of it.
func (e *expert) power(seat sim.Seat, u *unseen) float64 {
	if u.silent.Has(seat) {
		return u.worth
	}
	return e.c.worth[e.c.roles[seat]]
}

// appeal returns how much a team would like to kill the seat: for its power, and for being beyond suspicion.
func (e *expert) appeal(seat sim.Seat, u *unseen) float64 {
	c := e.c
	p := c.odds.of[seat]
	trust := max(0, 1-p*float64(c.alive.Len())/max(c.odds.teams, tiny)/2)
	return times(trust, 2) + times(e.power(seat, u), 1-p)
}

// backfireRisk returns the chance that the power backfires on a seat that is in another team with chance p.
func (e *expert) backfireRisk(power *mafia.Power, seat sim.Seat, p float64) float64 {
	c, group := e.c, power.BackfiresOn&e.c.dealt
	if group == 0 {
		return 0
	}
	share := func(roles mafia.Roles) float64 {
		return float64(c.cardsOf(group&roles)) / float64(max(1, c.cardsOf(roles)))
	}
	ifTown := share(c.town)
	if role := c.roles[seat]; role != noRole {
		ifTown = when(group.Has(role), 1)
	}
	return times(p, share(c.dealt&^c.town)) + times(1-p, ifTown)
}

// lethal reports whether the power can kill: its own protection would stop it.
func lethal(power *mafia.Power) bool {
	return power.Do.Has(mafia.Kill) && (power.Unstoppable || power.Do&sim.SetOf(mafia.Protect, mafia.Intercept) == 0)
}

// runnerUp returns the vote of the player on whom the verdict has fallen.
func (e *expert) runnerUp(v mafia.View, candidates sim.Seats) sim.Seat {
	choice, _ := best(candidates, 0, v.Rand(), e.c.merit)
	return choice
}
