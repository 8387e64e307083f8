package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A deduction is the odds that anyone could work out from the thread. All experts at a table share one, and so
// agree on whom to vote for without having to trust one another.
type deduction struct {
	thread
	worlds         *posterior.Worlds
	firstVoteSpare bool

	polls     star.Cursor
	lastNight night
	exposed   sim.Seats // known to have acted at night, and so to be no townies
	unruly    bool      // the last vote was scattered

	reckoned int // the thread's news when odds and plan were worked out
	odds     posterior.Odds
	plan     sim.Seat
	extra    []posterior.Clue // scratch
}

// A night is evidence that is weighed only at the next dusk, since what it means depends on whom the ★ turns out
// to have bound, and on who dies of Poison.
type night struct {
	pending       bool
	alive         sim.Seats // at dawn
	kills         int
	copWasOut     bool // a declared cop drew the Knives and the Heal
	killersPinned bool // their critical point has been announced, now or before
}

func newDeduction(rules star.Rules) *deduction {
	d := &deduction{
		thread: *newThread(rules),
		worlds: posterior.New(rules.Players(), rules.Dealt[star.Killer]),
		extra:  make([]posterior.Clue, 0, 4*sim.MaxDays),
	}
	d.reader, d.firstVoteSpare = d, d.canSpareFirstVote()
	return d
}

// Reset implements [sim.Resetter].
func (d *deduction) Reset() {
	d.thread.Reset()
	d.worlds.Reset()
	d.polls, d.lastNight, d.exposed, d.unruly, d.reckoned = star.Cursor{}, night{}, 0, false, 0
}

// think brings the public odds and the day's plan up to date.
func (d *deduction) think(public star.Public) {
	if d.catchUp(public); d.reckoned != d.news {
		d.reckoned = d.news
		d.worlds.Reckon(&d.odds, 0, d.nightClues(d.extra[:0]))
		d.plan = d.choose(public, d.alive)
	}
}

// choose returns the candidate whom the town should vote for: the likeliest killer, with ties left to the dice.
func (d *deduction) choose(public star.Public, candidates sim.Seats) sim.Seat {
	// While there is time, two who claim one power both stay: the true one goes on working, and the night tells.
	valued := (d.claimed[copClaim]|d.claimed[doctorClaim])&^d.bound | d.claimed[starClaim]
	if valued != 0 && !d.lastChance(d.livingKillers(&d.odds)) {
		candidates = prefer(candidates, ^valued|d.odds.Above(valued, strongCase))
	}
	dice := public.Dice()
	return d.odds.Highest(candidates, d.tie()).Pick(&dice)
}

// strongCase is the odds at which even a player with a power is voted out.
const strongCase = 0.8

// tie returns the difference in odds that means nothing.
func (d *deduction) tie() float32 {
	if d.worlds.Exact() {
		return 0.002
	}
	return 0.04
}

// reckonAs works out the odds as a town player in the seat sees them, with what is in the diary.
func (d *deduction) reckonAs(seat sim.Seat, diary *diary, odds *posterior.Odds) {
	clues := d.nightClues(d.extra[:0])
	if diary.impostors != 0 {
		clues = append(clues, posterior.AtLeast(diary.impostors.Len(), diary.impostors))
	}
	for i := range diary.untold {
		if clue, ok := d.testimony(seat, &diary.untold[i]); ok {
			clues = append(clues, clue)
		}
	}
	d.worlds.Reckon(odds, diary.town.With(seat), clues)
	// A sample of worlds can miss what the player knows for certain.
	for known := range (diary.killers | diary.impostors).All() {
		odds[known] = 1
	}
	for known := range diary.town.All() {
		odds[known] = 0
	}
}

// livingKillers returns the best guess, by those odds, at how many killers are left.
func (d *deduction) livingKillers(odds *posterior.Odds) int {
	return max(1, int(odds.Sum(d.alive)+0.5))
}

// lastChance reports whether the town loses if it votes out one of its own today, against that many killers.
func (d *deduction) lastChance(killers int) bool { return d.fatal(1, killers, killers) }

// lastChanceNext reports whether tomorrow is the town's last chance, if tonight's kills all land.
func (d *deduction) lastChanceNext(killers int) bool {
	return d.fatal(1+d.toll(killers), killers, killers)
}

// toll returns how many players that many killers can kill in a night.
func (d *deduction) toll(killers int) int {
	if d.rules.KillerActions != star.EachKiller {
		return min(killers, 1)
	}
	return killers
}

// fatal reports whether the town loses, by parity or at its critical point, if it votes out that many of its own,
// and then each of the killers who is free to act kills.
func (d *deduction) fatal(votedOut, killers, free int) bool {
	lead := d.alive.Len() - 2*killers - votedOut - d.toll(free)
	return lead <= 0 || lead == 1 && d.rules.TownCritical == star.TownStrict && killers > 1
}

// miracleLikely reports whether the case against the seat is so thin that a ★ may well save it from today's vote.
func (d *deduction) miracleLikely(public star.Public, seat sim.Seat) bool {
	const thinCase = 0.3
	day := public.Phase().Number
	return d.odds[seat] < thinCase*d.mercy(day) && d.rules.Allows(star.Miracle) && !d.starSeemsLost(day) && !d.unruly
}

// mercy scales the suspicion at which a Miracle is worth a vote. Most days' votes are too few to waste.
func (d *deduction) mercy(day uint8) float32 {
	if day == 0 && d.firstVoteSpare {
		return 1
	}
	return 0.25
}

// canSpareFirstVote reports whether the town can do without day 0's vote, which is blind: if the killers are few, and
// either a cop whom a doctor guards gains a night, or the saved player is a margin at the last vote.
func (d *deduction) canSpareFirstVote() bool {
	dealt := &d.rules.Dealt
	killers := dealt[star.Killer]
	guardedCop := dealt[star.Cop] > 0 && dealt[star.Doctor] > 0
	noMargin := (d.rules.Players()-2*killers)%(1+d.toll(killers)) == 0
	return killers <= 2 && (guardedCop || noMargin)
}
