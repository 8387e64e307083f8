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
		e := &expert{c: sim.Shared(s.Commons, func() *council { return newCouncil(t) })}
		e.customs = customs{t: t, judge: e}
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
	customs
}

func (e *expert) Sit(v mafia.View) {
	e.open(v, e.c.thread)
}

func (e *expert) catchUp(v mafia.View) {
	e.c.convene(v.Public)
	e.update(v, e.c.thread)
}

func (e *expert) worst(v mafia.View, seats sim.Seats) sim.Seat { return e.runnerUp(v, seats) }

func (e *expert) soundest(v mafia.View, seats sim.Seats) sim.Seat {
	choice, _ := best(seats, 0, v.Rand(), func(seat sim.Seat) float64 { return 1 - e.c.odds.of[seat] })
	return choice
}

func (e *expert) disputed() (seats sim.Seats) {
	const likely = 0.45
	for seat := range (e.c.alive & e.c.claimants).All() {
		if e.c.odds.of[seat] > likely {
			seats = seats.With(seat)
		}
	}
	return seats
}

// takeTurn opens a turn of the day's talk, and calls for the claims if they are due. It reports whether the turn is such a one.
func (e *expert) takeTurn(v mafia.View, floor mafia.Floor) bool {
	if e.catchUp(v); e.isSpeech(floor) {
		e.speech(v, floor)
		return false
	}
	if e.c.allClaim && e.c.askedOn == 0 {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
		e.catchUp(v)
	}
	return true
}

// lead pledges for the verdict, until most have.
func (e *expert) lead(v mafia.View, floor mafia.Floor) {
	c := e.c
	c.convene(v.Public)
	if !e.partners.With(e.me).Has(c.verdict) && !c.backers[c.verdict].Has(e.me) && !c.carried(c.verdict) && !c.voteless.Has(e.me) {
		floor.Say(willVote(c.verdict))
	}
}

// stalls has the player on whom the vote is falling point at another, and so gain a turn after all have spoken.
func (e *expert) stalls(v mafia.View, floor mafia.Floor) bool {
	c := e.c
	if floor.Round() > 0 || c.lastNight == 0 || c.townDoes&^sim.SetOf(mafia.Kill) == 0 || c.pledged.Has(e.me) {
		return false
	}
	floor.Say(willVote(e.runnerUp(v, prefer(c.alive.Without(e.me), ^e.partners))))
	return true
}

// pressed reports whether the vote is about to fall on the seat. Until most have pledged, others may have news.
func (e *expert) pressed(seat sim.Seat, floor mafia.Floor) bool {
	c := e.c
	return c.front == seat && (c.verdict == seat && floor.Round() > 0 || c.carried(seat) && (c.verdict == seat || c.unruly))
}

func (e *expert) hasSpoken() bool { return (e.c.claimants | e.c.plainClaimants).Has(e.me) }

// runnerUp returns the vote of the player on whom the verdict has fallen.
func (e *expert) runnerUp(v mafia.View, candidates sim.Seats) sim.Seat {
	choice, _ := best(candidates, 0, v.Rand(), e.c.merit)
	return choice
}
