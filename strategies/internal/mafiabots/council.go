package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/endgame"
)

// A council is the reasoning that any expert can do from the thread alone, and so the vote on which they all agree.
// The teams know it too.
type council struct {
	*thread
	reckoner reckoner
	solver   *endgame.Solver
	manner   manner
	session
	odds odds
	own  odds // scratch for one seat's
}

// A session is all of a council that a new game clears.
type session struct {
	polls      mafia.Cursor
	judged     int         // the thread's news when the odds were reckoned
	judgedOn   sim.Phase   // and its phase
	heard      int         // the claims that have been weighed
	verdict    sim.Seat    // today's vote, which may be Skip
	overdue    mafia.Roles // whose living holders would have claimed by now
	patient    bool        // the town can afford several
	critical   bool        // one wrong vote may lose the game
	called     sim.Seats   // all on whom it has fallen today
	skipCalled bool
	unruly     bool // the last vote was scattered
}

func newCouncil(t *thread) *council {
	form := t.plainForm()
	return &council{thread: t, reckoner: newReckoner(t, form.TownWinsAt), solver: endgame.NewSolver(form, t.players)}
}

// Reset implements [sim.Resetter].
func (c *council) Reset() { c.session, c.manner = session{verdict: sim.NoSeat}, usualManner }

// convene brings the odds and the verdict up to date.
func (c *council) convene(p mafia.Public) {
	if c.catchUp(p); c.judged != c.news {
		c.judge(p)
	}
}

func (c *council) judge(p mafia.Public) {
	opening := c.judgedOn != c.phase
	if c.countDissent(p); opening {
		c.verdict, c.called, c.skipCalled = sim.NoSeat, 0, false
	}
	c.judged, c.judgedOn = c.news, c.phase
	c.weighClaims(p.Dice())
	c.paroled = c.parole()
	c.overdue = c.due()
	c.reckoner.reckon(0, c.overdue, &c.odds)
	if c.phase.Night {
		return
	}
	if opening {
		c.critical = c.spareVotes() <= 0
		c.patient = c.spareVotes() >= int(K[31])
	}
	c.verdict = c.choose(p.Dice())
	c.called, c.skipCalled = c.called.With(c.verdict), c.skipCalled || c.verdict == mafia.Skip
	if opening && !c.allClaim && c.claimable != 0 && !c.powersHunted && c.spareVotes() <= c.manner.claimAt {
		c.allClaim = true
	}
}

// parole returns the one who has claimed an informing role under pressure today, if the town can wait. To answer at once
// would cost it the true holder, who can instead learn something tonight and answer tomorrow.
func (c *council) parole() sim.Seats {
	if n := len(c.claims); n > 0 && c.patient && !c.phase.Night && c.Reveal == mafia.RevealRole {
		for i := range c.claims {
			claim := &c.claims[i]
			if claim.day == c.phase.Number && claim.occasion == pressed && c.worth[claim.role] > K[0] && c.allFit(c.claimants&^c.known&^c.inTeam) {
				return claim.seat.Set()
			}
		}
	}
	return 0
}

// due returns the roles whose living holders have had cause and time to claim.
func (c *council) due() mafia.Roles {
	switch {
	case c.rushed:
		return 0
	case c.askedOn != 0 && c.allClaim:
		return c.claimable
	}
	return c.contested()
}

// countDissent holds it against a player to have voted otherwise than a table that followed the verdict.
func (c *council) countDissent(p mafia.Public) {
	for poll := range p.Polls(&c.polls) {
		if c.verdict == sim.NoSeat {
			continue
		}
		loyal, cast := poll.Backers(c.verdict), poll.Voters&^poll.Backers(sim.NoSeat)
		followed := 2*loyal.Len() > cast.Len()
		if c.unruly = !followed && 2*max(poll.Backers(poll.Leaders.First()).Len(), poll.Backers(mafia.Skip).Len()) <= cast.Len(); followed {
			for seat := range (cast &^ loyal).Without(c.verdict).All() {
				c.guilt[seat] *= 2
			}
		}
	}
}

// weighClaims settles how far each new claim is doubted. The day's dice move that, so that no liar can count on it.
func (c *council) weighClaims(dice sim.Rand) {
	for ; c.heard < len(c.claims); c.heard++ {
		claim := &c.claims[c.heard]
		roll := sim.NewRand(dice.Uint64() + uint64(claim.seat))
		spread := 0.6 + roll.Float64()
		c.reckoner.lying[claim.seat] = c.lieRate(claim) * c.manner.doubt * spread * spread
	}
}

// lieRate is about how often an expert in a team makes such a claim.
func (c *council) lieRate(claim *claim) float64 {
	var held, posed float64
	for role := range c.claimable.All() {
		share := c.commonness(role)
		held, posed = held+share, posed+times(share, c.allure(role))
	}
	choosing := c.commonness(claim.role) * c.allure(claim.role) / max(posed, tiny)
	switch o := claim.occasion; {
	case o == late && c.allClaim && c.Absence == 0:
		return caught
	case o == stalling && c.Absence == 0:
		return 10 * choosing
	case o == pressed || o == stalling || o == late:
		return K[2] * choosing
	case o == asked:
		return K[4] * held * choosing
	case c.critical:
		return K[5] * choosing
	case o == countering:
		return K[3] * choosing
	}
	return K[1] * choosing
}

// allure is how much a liar likes a role, for drawing out its holder and for the results that it can make up.
func (l *lore) allure(role mafia.Role) float64 { return K[27] + l.worth[role] }

// commonness returns the chance that one of the town whose role is not announced holds this one.
func (t *thread) commonness(role mafia.Role) float64 {
	held, all := 0.0, tiny
	for i := range t.deals {
		d := &t.deals[i]
		held, all = held+times(d.odds, float64(d.left[role])), all+times(d.odds, float64(d.town))
	}
	return held / all
}

// spareVotes returns how many wrong votes the town can afford.
func (c *council) spareVotes() int {
	members := int(c.odds.teams + 0.5)
	lead := c.alive.Len() - members - max(members, c.solver.TownLosesAt)
	if c.killsLeft() == 0 {
		return lead - 1
	}
	return (lead - 1) / 2
}

func (c *council) killsLeft() uint8 {
	team := c.firstTeam()
	if limit := c.Factions[team].Kills; limit != sim.Unlimited {
		return uint8(limit) - c.kills[team]
	}
	return sim.Unlimited
}

// choose returns the one whom it is best to vote out, by the day's dice among equals, or Skip.
func (c *council) choose(dice sim.Rand) sim.Seat {
	var best sim.Seats
	most := -1.0
	for seat := range (c.alive &^ c.paroled).All() {
		switch merit := c.merit(seat); {
		case merit > most+alike:
			best, most = seat.Set(), merit
		case merit > most-alike:
			best = best.With(seat)
		}
	}
	target := c.verdict
	if !best.Has(target) { // or a post could draw the lot again
		target = best.Pick(&dice)
	}
	if c.skips(c.odds.of[target]) {
		return mafia.Skip
	}
	return target
}

// skips reports whether to put nobody out, and not one who is in a team with chance p. A real suspect goes first while
// the town has a vote to spare, since what comes to light helps, and the skip keeps.
func (c *council) skips(p float64) bool {
	suspect := p*float64(c.alive.Len()) > K[22]*c.odds.teams && p > K[23]
	if c.NoSkip || suspect && !c.critical || c.dueToKill(mafia.Mafia, c.phase.Number+1) && c.dueToKill(mafia.Rival, c.phase.Number+1) {
		return false
	}
	heads, now, ok := c.heads(&c.odds)
	return ok && c.solver.Skip(heads, now) > c.solver.Vote(heads, now, p)+alike
}

// alike is a gap between two chances that only rounding could make.
const alike = 1e-9

// merit is a seat's chance of being in a team, less what the town would lose beyond a life if it were not.
func (c *council) merit(seat sim.Seat) float64 {
	p := c.odds.of[seat]
	if c.claimants.Has(seat) && !c.critical {
		return p / (p + times(1-p, 1+times(K[6], c.worth[c.roles[seat]])))
	}
	return p
}

// Beyond these odds a player counts as cleared, or as exposed.
const cleared, exposed = 0.03, 0.95

// heads counts the living for the solver, unless they are too many for it.
func (c *council) heads(o *odds) (h endgame.Heads, now endgame.Moment, ok bool) {
	for seat := range c.alive.All() {
		if o.of[seat] < cleared {
			h.Cleared++
		} else if o.of[seat] > exposed {
			h.Exposed++
		}
	}
	living := int8(c.alive.Len())
	h.Hidden = min(max(int8(o.teams+0.5), int8(c.solver.TownWinsAt+1), h.Exposed)-h.Exposed, living-h.Cleared-h.Exposed)
	h.Unproven = living - h.Cleared - h.Exposed - h.Hidden
	return h, endgame.Moment{Number: c.phase.Number, Night: c.phase.Night, KillsLeft: c.killsLeft()}, living <= endgame.MaxHeads
}

// oddsFor returns the odds as they stand for one who knows that some seats are of the town.
func (c *council) oddsFor(town sim.Seats) *odds {
	c.reckoner.reckon(town, c.overdue, &c.own)
	return &c.own
}

// strays returns those who have pledged today for what the verdict never was.
func (c *council) strays() (voters sim.Seats) {
	if !c.skipCalled {
		voters = c.backers[mafia.Skip]
	}
	for choice := range (c.choices &^ c.called).All() {
		voters |= c.backers[choice]
	}
	return voters &^ c.called
}
