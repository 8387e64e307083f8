package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/agree"
	"github.com/bansha/bansha/strategies/internal/belief"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A deduction is the odds that anyone could work out from the thread, and the vote that they point to. All experts at
// a table share one, and so agree without having to trust one another. What it makes of the host's announcements is in
// evidence.go, of the players' words in testimony.go, and of their roles in roles.go.
type deduction struct {
	thread
	forecast *forecast
	deal     []float64 // the odds of each number of killers
	even     posterior.Leanings
	counted  [][sim.MaxPlayers][2]facts
	// Settled has the clues that are weighed for good, and current those too that later news may change.
	settled, current, scratch *posterior.Worlds
	odds                      posterior.Odds
	cases                     posterior.Odds              // scratch
	byFree                    [sim.MaxPlayers / 2]float64 // scratch, as is the next
	byLiars                   [8][8]float64
	judge                     belief.Judge[fact]
	lots                      agree.Lots

	reasoning
}

// reasoning is what a new game clears.
type reasoning struct {
	thoughtAt int // 1 more than the items that were published by then
	polls     star.Cursor
	roles     [roleClaims]roleRecord
	night     night

	massClaim bool // the table has agreed that every power claims
	declaring bool // players other than the chair declare their votes
	unruly    bool // the last vote was scattered
	offPlan   bool // it was not, and fell on another than the plan
	pinned    bool // the killers' critical point has been announced

	hearing     sim.Seats // whose statements are being weighed, against the odds as they were before the first
	uncredited  sim.Seats // who has just spoken, if they may gain nothing by it
	suspicionOf float64   // and their odds before

	reckoned int // the thread's news when the next few were worked out
	facts    facts
	killers  int     // the likeliest number alive
	highest  float32 // of the living players' odds
	plan     sim.Seat
	cuedAt   int
	cues     [publicCues]sim.Seats

	thisDay
}

// thisDay is what each dawn clears.
type thisDay struct {
	dawned     facts                  // none until the day has begun
	chair      sim.Seat               // who speaks for the table
	blocked    sim.Seats              // on whom the plan has fallen
	worth      [claimKinds][2]float32 // of keeping a claimant, by whether the claim is contested; 0 until it is drawn
	quiet      sim.Seats              // who have claimed nothing on the block
	quietWorth float32
	hushed     bool // the table has agreed that no cop or doctor claims today
	explained  bool
}

func newDeduction(rules star.Rules) *deduction {
	const room = 512 // for every team of 3 among 15
	settled := posterior.New(rules.Players(), rules.Dealt[star.Killer], room)
	d := &deduction{thread: *newThread(rules), settled: settled, current: settled.Twin(), scratch: settled.Twin()}
	d.deal = make([]float64, rules.Dealt[star.Killer]+1)
	d.deal[len(d.deal)-1] = 1
	for seat := range d.even {
		d.even[seat] = 1
	}
	d.reader, d.forecast = d, newForecast(&d.rules)
	d.counted = countedFactsOf(d.forecast)
	return d
}

// Reset implements [sim.Resetter].
func (d *deduction) Reset() {
	d.thread.Reset()
	d.settled.Begin(d.everyone, 0, d.deal, &d.even)
	d.judge.Reset()
	d.reasoning = reasoning{}
}

// think brings the public odds and the day's plan up to date.
func (d *deduction) think(public star.Public) {
	if d.thoughtAt != 1+public.Published() || d.lookedOn != public.Phase() {
		d.thinkAnew(public)
	}
}

func (d *deduction) thinkAnew(public star.Public) {
	d.thoughtAt = 1 + public.Published()
	if d.dawned == 0 && d.day == 0 {
		d.beginDay(public)
	}
	d.catchUp(public)
	d.reckon()
}

func (d *deduction) beginDay(public star.Public) {
	d.thisDay = thisDay{dawned: d.dawnFacts()}
	d.lots.Roll(public.Dice(), d.alive)
	lot := d.lots.For(chairLot, 0)
	d.chair = d.alive.Pick(&lot)
	d.considerHush()
}

// What the day's dice decide, beside the vote.
const (
	chairLot = iota
	massClaimLot
	hushLot
	worthLot
	quietLot
	nightLot
	survivalLot
	betrayalLot
	accompliceLot
	coverUpLot
	listLot
	listedLot
	claimLot
	taleLot = claimLot + uint64(claimKinds)
)

// suspect draws the factor of a suspicion.
func (d *deduction) suspect(s suspicion, lot sim.Rand) float64 { return d.judge.Factor(s, &lot) }

// believe draws one of the beliefs that are learned from wins.
func (d *deduction) believe(b policy.Belief[fact], s policy.Situation, facts facts, matter uint64, about sim.Seat) float64 {
	lot := d.lots.For(matter, about)
	return b.Try(d.judge.Policy, s, facts, &lot)
}

func (d *deduction) reckon() {
	if d.reckoned != d.news {
		d.reckonAnew()
	}
}

func (d *deduction) reckonAnew() {
	d.reckoned, d.hearing = d.news, 0
	d.weighOpenClues()
	if d.current.Reckon(&d.odds); d.takeCreditBack() {
		d.current.Reckon(&d.odds)
	}
	highest, killers := d.odds.Summary(d.alive)
	d.highest, d.killers = highest, d.likeliestCount(killers)
	d.facts = d.tableFacts()
	if d.chosen|d.saved == 0 {
		d.plan = d.choose(d.alive)
		d.blocked = d.blocked.With(d.plan)
	}
}

// weighOpenClues makes the current worlds of the settled ones.
func (d *deduction) weighOpenClues() {
	toll, roles := d.tollClue(), d.rolesClue()
	d.settled.Name(toll.about | roles.about)
	d.current.Derive(d.settled, func(killers sim.Seats) float64 { return d.tollAt(&toll, killers) * d.rolesAt(&roles, killers) })
}

// likeliestCount returns the best guess at how many killers are left, when so many are expected.
func (d *deduction) likeliestCount(expected float32) int {
	return min(max(1, int(expected+0.5)), d.rules.Dealt[star.Killer])
}

// choose returns the candidate whom the town should vote for: the likeliest killer, allowing for what the town loses
// with a true cop, doctor or ★. Among equals it is the first that the day's dice point to.
func (d *deduction) choose(candidates sim.Seats) sim.Seat {
	const equal = 0.98
	cases := &d.odds
	highest, star := d.highest, d.dayStar()
	if (d.powers()|d.claimed[star]|d.quiet)&candidates != 0 {
		d.cases, cases = d.odds, &d.cases
		d.discount(copClaim, candidates)
		d.discount(doctorClaim, candidates)
		d.discount(star, candidates)
		for seat := range (d.quiet & candidates).All() {
			d.cases[seat] /= d.quietWorth
		}
	}
	if cases != &d.odds || candidates != d.alive {
		highest, _ = cases.Summary(candidates)
	}
	return d.lots.First(cases.AtLeast(candidates, equal*highest))
}

// discount weakens the case against each of the candidates who has made the claim.
func (d *deduction) discount(kind claim, candidates sim.Seats) {
	if claimants := d.claimed[kind] & candidates; claimants != 0 {
		worth := d.worthOf(kind)
		for claimant := range claimants.All() {
			d.cases[claimant] /= worth
		}
	}
}

func (d *deduction) worthOf(kind claim) float32 {
	contested := d.claimed[kind].Len() > d.roomFor(kind)
	worth := &d.worth[kind][policy.If[uint8](0, contested)]
	if *worth == 0 {
		*worth = max(1, float32(d.believe(keep, policy.Situation(kind), d.facts|policy.If(counters, contested), worthLot, sim.Seat(kind))))
	}
	return *worth
}

// reckonAs works out the odds as a town player in the seat sees them, with what is in the diary.
func (d *deduction) reckonAs(seat sim.Seat, diary *diary, odds *posterior.Odds) {
	worlds := d.current
	if diary.killers != 0 {
		worlds = d.scratch
		worlds.Copy(d.current)
		for killer := range diary.killers.All() {
			worlds.Suspect(killer, 1/impossible)
		}
	}
	if !worlds.ReckonGiven(odds, diary.town.With(seat)) {
		worlds.Reckon(odds)
	}
}

// impossible is the likelihood of what no sound player of the town would say or do. It is far below any pile of
// unlikely things that the killers could do on purpose.
const impossible = 1e-14
