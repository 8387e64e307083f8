package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// A member is the expert in a team. In public it runs the code of the role that it poses as, until a lie or a bloc pays.
// Its lies are in lies.go.
type member struct {
	expert
	census census
	plot
}

// plot is all of a member that a new game clears.
type plot struct {
	counted    int        // the council's reckoning when it took its census
	standingAs mafia.Role // in the election
	hasAccused bool       // in a false report
	telling    occasion   // of its reports, or occasions once they come day by day
}

func (m *member) Sit(v mafia.View) {
	m.sit(v)
	m.plot = plot{standingAs: noRole}
	m.c.judge.SeatTeam(m.team, m.policy, m.usualTown)
}

// consider returns the facts of the table, as the team knows them.
func (m *member) consider() facts {
	c := m.c
	living := m.team & c.alive
	members, census := living.Len(), &c.census
	if c.teams.Several() {
		members = max(members, c.members)
	}
	if c.hunts != nil {
		census = m.countPrey()
	}
	return c.facts&^countedFacts | c.countFacts(members, census) | policy.If(alone, !living.Several()) | policy.If(verdictIsFriend, living.Without(m.me).Has(c.verdict)) |
		policy.If(mateHasClaimed, living.Without(m.me)&c.claimants != 0) | policy.If(hasClaimed, c.claimants.Has(m.me))
}

// countPrey takes the team's own census, and finds the group whose end is nearest.
func (m *member) countPrey() *census {
	if m.counted == m.c.reckoned {
		return &m.census
	}
	m.counted = m.c.reckoned
	var truth posterior.Odds
	for mate := range m.team.All() {
		truth[mate] = 1
	}
	m.c.count(&truth, &m.census)
	fewest := float32(sim.MaxPlayers)
	for _, goal := range m.c.hunts {
		if left := m.census.of(goal.Group) - float32(goal.Count); left < fewest {
			fewest, m.prey = left, goal.Group
		}
	}
	return &m.census
}

// together returns a lot that every member draws alike, and nobody else can foresee.
func (m *member) together(matter uint64) sim.Rand {
	lot := m.c.lots.For(matter, 0)
	return sim.NewRand(lot.Uint64() + uint64(m.team)*0x9e3779b97f4a7c15)
}

func (m *member) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	m.c.openVote(v)
	return m.vote(v, candidates, true)
}

// vote returns what the others are about to choose, or else the outsider on whom the team piles. Among experts it gives no
// warning of that until the talk is over.
func (m *member) vote(v mafia.View, candidates sim.Seats, final bool) sim.Seat {
	c, outsiders := m.c, m.c.alive&^m.team
	lead, usual := m.lead(final)
	vote := lead
	if usual || lead != mafia.Skip && !candidates.Has(lead) {
		vote = c.stance(m.me, candidates)
	}
	if outsiders.Has(lead) || candidates&outsiders == 0 || usual && !final {
		return vote
	}
	var votes [mafia.Skip + 1]int8 // in halves
	for seat := range (c.alive &^ c.voteless &^ c.candidates).All() {
		choice := sim.NoSeat // for the team's own
		switch {
		case m.team.Has(seat):
		case usual:
			choice = c.stance(seat, c.alive.Prefer(c.candidates).Without(seat))
		case c.pledges.Voters.Has(seat):
			choice = c.pledges.Of(seat)
		case lead == sim.NoSeat:
			continue
		default:
			choice = lead
		}
		votes[choice] += 2 + int8((c.cues[hasBadge] & seat.Set()).Len())
	}
	backed := candidates & outsiders
	for seat := range backed.All() {
		if most := votes[backed.First()]; votes[seat] > most {
			backed &^= seat.Set() - 1
		} else if votes[seat] < most {
			backed = backed.Without(seat)
		}
	}
	prey := c.choose(backed)
	margin := int(votes[sim.NoSeat]) + int(votes[prey]) - int(when(lead != sim.NoSeat, float64(votes[lead])))
	facts := m.consider() | policy.If(unruly, !usual) | policy.If(subjectOnBlock, m.team.Has(lead)) | policy.If(countFavours, margin > 0) | policy.If(countOpposes, margin < 0)
	facts = facts&^sim.SetOf(verdictIsFriend, mateHasClaimed, hasClaimed) | policy.If(countDecides, margin > 0 && facts.Has(lastChance))
	if lot := m.together(pileLot); pile.Whether(m.policy, 0, facts, &lot) {
		v.Explain(func() sim.Text {
			return sim.T("Together we may carry the vote against %s.", "我们冲票，有机会把%s票出去。").With(prey)
		})
		return prey
	}
	return vote
}

// lead returns what most of the others will vote for, if that can be told, and whether they vote as experts would.
func (m *member) lead(final bool) (choice sim.Seat, usual bool) {
	c, pledges := m.c, &m.c.pledges
	pledged := pledges.Voters &^ m.team
	if pledged == 0 && c.unruly { // until then, a silent town may yet vote as one, and see who strays
		return sim.NoSeat, false
	}
	front, strayed := c.verdict, false
	for seat := range (pledged &^ pledges.Backers(c.verdict)).All() {
		choice := pledges.Of(seat)
		if (pledges.Backers(choice) & pledged).Len() > (pledges.Backers(front) & pledged).Len() {
			front = choice
		}
		strayed = strayed || choice != mafia.Skip && !c.verdicts.Has(choice) && !(c.verdicts|c.claimants|c.accused).Has(seat)
	}
	// Pledges lag behind a verdict that has just moved.
	if strayed || final && c.newsRound < lastRound-1 && front != c.verdict {
		return front, false
	}
	return c.verdict, !c.unruly
}

func (m *member) Kill(v mafia.View, killers sim.Seats) (sim.Seat, sim.Seat) {
	c := m.c
	m.convene(v)
	facts := m.consider()
	m.see()
	by, targets := m.pick(v, m.policy, killer, 0, &c.sight, killers), c.alive&^m.team
	if c.MayHoldFire && holdFire.Whether(m.policy, 0, facts|gainFacts(m.restingGain()), v.Rand()) {
		v.Explain(func() sim.Text {
			return sim.T("A kill tonight would do more for the town than for us.", "今晚刀人反而对好人有利，空刀。")
		})
		return by, sim.NoSeat
	}
	if facts.Has(rescueMayCome) && targets != 0 { // one who is rescued looks innocent
		targets = c.alive.Without(by)
	}
	if c.unruly { // such a table believes a claim that experts would doubt
		targets = targets.Prefer(c.claimants &^ m.team &^ m.cues[saysVested] &^ m.cues[contested])
	}
	var situation policy.Situation
	if facts.Has(guardMayLive) {
		situation += guarded
	}
	if facts&sim.SetOf(lastChance, powersShort, plainShort) != 0 {
		situation += nearTheEnd
	}
	return by, m.pick(v, m.policy, victim, situation, &c.sight, targets)
}

// The situations of victim are sums of these.
const guarded, nearTheEnd policy.Situation = 1, 2

// restingGain returns what the team gains by killing nobody tonight, by the count of heads.
func (m *member) restingGain() float64 {
	c := m.c
	heads, now := c.heads((m.team & c.alive).Len())
	return c.solver.Chance(heads.Killed(1), c.solver.After(now)) - c.solver.Chance(heads, c.solver.After(now))
}

func (m *member) Order(v mafia.View, open mafia.Abilities) mafia.Order {
	m.convene(v)
	return m.order(v, open, m.consider())
}

func (m *member) Trigger(v mafia.View, open mafia.Abilities) mafia.Order { return m.Order(v, open) }

// Move implements [mafia.Mover].
func (m *member) Move(v mafia.View, open mafia.Abilities, maySelfDestruct bool) mafia.Move {
	c := m.c
	if m.convene(v); open != 0 {
		if order := m.Order(v, open); order.Ability != mafia.NoAbility {
			return mafia.Move{Order: order}
		}
	}
	exit := c.exitOf(m.role)
	if !maySelfDestruct || !(m.team & c.alive).Several() || !m.team.Has(c.verdict) && exit != setsOff {
		return mafia.Move{}
	}
	facts := m.consider() | c.about(m.me) | policy.If(inDanger, c.verdict == m.me)
	return mafia.Move{SelfDestruct: selfDestruct.Whether(m.policy, policy.Situation(exit), facts, v.Rand())}
}
