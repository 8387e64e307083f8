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
	if c.phase.Night || c.alive&^c.paroled == 0 { // as during the last of all last words
		return
	}
	if opening {
		c.critical = c.spareVotes() <= 0
	}
	c.verdict = c.choose(p.Dice())
	c.called, c.skipCalled = c.called.With(c.verdict), c.skipCalled || c.verdict == mafia.Skip
	if opening && !c.allClaim && c.claimable != 0 && !c.powersHunted && c.spareVotes() <= c.manner.claimAt {
		c.allClaim = true
	}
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
		if c.verdict == sim.NoSeat || poll.Round > 0 {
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
	suspect := p > 0.35 && p*float64(c.alive.Len()) > 1.4*c.odds.teams
	// A skip is for leaving an odd table, which is of no use where two teams kill, or one needs only the powers.
	if c.NoSkip || c.stalemate() || (suspect || c.powersHunted) && !c.critical || c.dueToKill(mafia.Mafia, c.phase.Number+1) && c.dueToKill(mafia.Rival, c.phase.Number+1) {
		return false
	}
	heads, now, ok := c.heads(&c.odds)
	return ok && c.solver.Skip(heads, now) > c.solver.Vote(heads, now, p)+alike
}

// stalemate reports whether the last two nights' kills both failed, so that to wait for one may be to wait for ever.
func (c *council) stalemate() bool {
	failed := func(n *night) bool { return n.kills > 0 && n.dead == 0 }
	return c.lastNight >= 2 && failed(&c.nights[c.lastNight]) && failed(&c.nights[c.lastNight-1])
}

// alike is a gap between two chances that only rounding could make.
const alike = 1e-9

// merit is a seat's chance of being in a team, less what the town would lose beyond a life if it were not.
func (c *council) merit(seat sim.Seat) float64 {
	p := c.odds.of[seat]
	if c.claimants.Has(seat) && !c.critical {
		return p / (p + times(1-p, 1+times(0.3, c.worth[c.roles[seat]])))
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
