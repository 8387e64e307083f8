package mafiabots

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/agree"
	"github.com/bansha/bansha/strategies/internal/belief"
	"github.com/bansha/bansha/strategies/internal/endgame"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A council is the reasoning that any expert can do from the thread alone. All experts at a table share one, and so agree
// without having to trust one another. This file says when it thinks, and whom it asks to speak.
type council struct {
	thread
	traits                     policy.Traits
	hunts                      []mafia.Condition
	byParity                   bool // a lone team wins by being half of the living
	guards, rescuers, avengers mafia.Roles
	roleCues                   [roleFactCount]sim.Seats // by fact, sets of roles

	judge    belief.Judge[fact]
	lots     agree.Lots
	solver   *endgame.Solver
	worlds   *posterior.Worlds
	leanings posterior.Leanings // scratch

	sight
	sights [sim.MaxDays + 2]sight // by night
	census census
	guilt  [sim.MaxPlayers]float64 // how much likelier all that a seat has done alone is of a team than of the town
	ties   [sim.MaxPlayers]ties
	hiding [maxRoles]float64 // the chance that a card that is due has not been claimed
	reasoning
}

// reasoning is all of a council that a new game clears at once.
type reasoning struct {
	polls                       mafia.Cursor
	claimsHeard, testimonyHeard int
	nightsHeard                 uint8
	quietNights                 int
	seenNights                  sim.Set[uint8]
	reckoned                    int       // the thread's news when the odds were
	members                     int       // the likeliest number alive
	judged                      sim.Seats // whose odds are worked out

	discredited                 sim.Seats // who have claimed out of turn
	murdered                    sim.Seats // who are taken for town
	mentioned, accused, cleared sim.Seats // in a report
	strays, blocked             sim.Seats // in any vote; on whom any verdict has fallen
	unruly                      bool      // the last vote was scattered

	// The holders of the roles that are due must claim, and have had their turn once those are answered.
	due, answered mafia.Roles
	massClaim     bool
	overhearing   bool // see overhear

	thisDay
	thisTalk
}

type thisDay struct {
	rolledOn uint8
	verdicts sim.Seats         // all today's
	pleaded  sim.Seats         // who have said under the vote that they are plain
	worth    [kinds][2]float32 // see keep; by whether the claim is contested; 0 until it is drawn
	skipOn   facts             // when the next was decided
	skips    bool
}

type thisTalk struct {
	verdict sim.Seat // the vote that is agreed, which may be Skip, or NoSeat at night

	// The table waits while everyone has a turn to speak, and reckons once, when the floor is back with the chair.
	waiting   bool
	chair     sim.Seat
	answerBy  uint8 // the last round of that wait
	newsRound uint8 // of the latest claim or verdict
	reviewed  bool  // as the vote opened
	explained bool  // in a replay
}

// What the day's dice decide.
const (
	claimLot = iota
	callLot
	answerLot
	keepLot
	skipLot
	pileLot
	poserLot
)

// lastRound is the round of talk after which nobody can answer.
const lastRound = 5

func newCouncil(rules *mafia.Rules) *council {
	c := &council{thread: *newThread(rules)}
	c.hunts, c.solver = c.huntsOf(), endgame.NewSolver(c.plainForm(), c.Players())
	c.worlds = posterior.New(c.Players(), c.MostDealt(c.dealt&^c.town), worldRoom)
	c.byParity = !c.teams.Several() && slices.Contains(c.Factions[c.teams.First()].Wins, mafia.Condition{Test: mafia.Parity})
	c.guards, c.rescuers, c.avengers = c.doing(protect, intercept, watch)&c.town, c.doing(rescue)&c.town, c.doing(lastShot)
	for f, roles := range c.factsOfRoles() {
		c.roleCues[f] = sim.Seats(roles)
	}
	c.traits = c.traitsOfRules()
	return c
}

// Reset implements [sim.Resetter].
func (c *council) Reset() {
	c.thread.Reset()
	c.judge.Reset()
	for seat := range c.everyone.Len() {
		c.guilt[seat], c.ties[seat] = 1, ties{}
	}
	c.sight, c.census = sight{}, census{}
	c.reasoning = reasoning{thisDay: thisDay{rolledOn: sim.MaxDays + 1}, thisTalk: thisTalk{verdict: sim.NoSeat}}
}

// follow reads what is new.
func (c *council) follow(p mafia.Public) {
	if !c.isBehind(p) {
		return
	}
	for poll := range p.Polls(&c.polls) {
		if c.verdict != sim.NoSeat && poll.Round == 0 && poll.Day == c.phase.Number {
			c.weighBallots(&poll)
		}
	}
	if c.hearHost(p) {
		c.openTalk(p)
	}
	c.readBoard(p)
	c.weighWords()
}

// overhear reads a talk that people held. They knew none of the council's ways, so nobody was called on, spoke out of turn or
// strayed from a verdict.
func (c *council) overhear(p mafia.Public) {
	c.overhearing = true
	c.convene(p)
	c.overhearing, c.verdict, c.waiting = false, sim.NoSeat, false
}

// inTalk reports whether everyone alive has the floor in turn.
func (c *council) inTalk() bool {
	return !c.phase.Night && !c.electing && c.candidates == 0 && !c.voted
}

func (c *council) openTalk(p mafia.Public) {
	for ; c.nightsHeard < c.buried; c.nightsHeard++ {
		c.weighNight(&c.nights[c.nightsHeard+1])
	}
	c.answered, c.thisTalk = c.due, thisTalk{verdict: sim.NoSeat, chair: sim.NoSeat}
	dawn := c.inTalk() && c.rolledOn != c.phase.Number
	if dawn || c.rolledOn > sim.MaxDays {
		c.thisDay = thisDay{rolledOn: uint8(when(dawn, float64(c.phase.Number)))}
		c.lots.Roll(p.Dice(), c.alive)
	}
	if c.reckoned == 0 || c.inTalk() || c.electing && c.candidates != 0 {
		c.deliberate(p)
	}
	if c.waiting = c.inTalk() && c.claimable != 0; dawn && !c.overhearing {
		c.noteLuck()
		c.considerCalls()
	}
}

// deliberate brings the odds and the verdict up to date.
func (c *council) deliberate(p mafia.Public) {
	if c.reckoned == c.news {
		return
	}
	if c.reckoned == 0 { // there must be odds to weigh words by
		testimony := c.testimony
		c.testimony, c.reckoned = c.testimony[:0], -1
		c.deliberate(p)
		c.testimony = testimony
	}
	c.weighWords()
	c.reckoned = c.news
	c.reckon()
	c.count(&c.odds, &c.census)
	var free, held mafia.Roles
	for role := range c.claimable.All() {
		free, held = free|policy.If(role, c.census.hidden[role] < 0.35 && !c.filled.Has(role)), held|policy.If(role, c.census.hidden[role] > 0.85)
	}
	c.roleCues[likelyFree], c.roleCues[surelyHeld] = sim.Seats(free), sim.Seats(held)
	c.look(p.Sheriff())
	if !c.phase.Night && !c.electing && !c.voted {
		c.decide()
	}
}

// convene is for a choice that cannot wait. It leaves the talk as it stands, since a wrapper may only be asking for advice.
func (c *council) convene(p mafia.Public) {
	c.follow(p)
	c.deliberate(p)
	if night := c.phase.Number; c.phase.Night && c.townDoes != 0 && !c.seenNights.Has(night-1) {
		_, c.cues[mostSuspect] = c.odds.Extremes(c.alive)
		c.sights[night], c.seenNights = c.sight, c.seenNights.With(night-1)
	}
}

// sightOf returns the table as it was on a night, if anybody looked, and otherwise as it is.
func (c *council) sightOf(night uint8) *sight {
	if c.seenNights.Has(night - 1) {
		return &c.sights[night]
	}
	return &c.sight
}

// giveFloor starts a seat's turn.
func (c *council) giveFloor(p mafia.Public, seat sim.Seat, round uint8) {
	if c.follow(p); c.waiting && (seat == c.chair || round > c.answerBy) {
		c.waiting, c.answered, c.newsRound = false, c.due, round
	}
	c.keepPace(p, round)
}

// keepPace deliberates, unless the table is waiting.
func (c *council) keepPace(p mafia.Public, round uint8) {
	if !c.waiting && c.reckoned != c.news && c.inTalk() {
		c.deliberate(p)
		c.newsRound = round
	}
}

// considerCalls decides, at dawn, who must claim today.
func (c *council) considerCalls() {
	if lot := c.lots.For(callLot, 0); c.hiddenRoles() != 0 && callAll.Whether(c.judge.Policy, 0, c.facts|gainFacts(c.claimingGain()), &lot) {
		c.massClaim = true
		c.call(c.claimable, 0)
	}
	for seat := range (c.claimants &^ c.known &^ c.inTeam).All() {
		c.considerAnswer(seat, c.claimFacts(seat).With(pastNight), 0)
	}
}

// hiddenRoles returns those that a silent player may yet claim.
func (c *council) hiddenRoles() mafia.Roles { return c.claimable & c.unseen &^ c.due }

// considerAnswer decides whether those who know that a claim is false are to say so today. To wait keeps a true holder hidden.
func (c *council) considerAnswer(claimant sim.Seat, facts facts, by uint8) {
	role := c.roles[claimant]
	if lot := c.lots.For(answerLot, claimant); (c.filled &^ c.due).Has(role) && answer.Whether(c.judge.Policy, policy.Situation(c.kinds[role]), facts, &lot) {
		c.call(c.filled, by)
	} else if c.fellows.Has(role) && c.answered.Has(role) { // they have spoken once, and must again
		c.answered = c.answered.Without(role)
		c.call(0, by)
	}
}

// call has the holders of the roles claim by that round.
func (c *council) call(roles mafia.Roles, by uint8) {
	const lapse = 0.02
	graves := float64(c.graves().Len())
	for role := range (roles &^ c.due).All() {
		c.hiding[role] = min(1, lapse+c.Absence+graves/max(1, graves+float64(c.census.silent)))
	}
	c.due, c.waiting, c.chair, c.answerBy = c.due|roles, true, sim.NoSeat, by
	c.news++
}
