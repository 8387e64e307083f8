package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
)

var expertBot = Expert("expert", Trained)

// Expert returns the expert under another name and with another brain, for training.
func Expert(name string, brain *policy.Brain) mafia.Bot {
	return mafia.Bot{
		Name: name,
		Help: sim.T("Keeps odds on who is in a team, and has learned from millions of games of all kinds how to use each ability, when a lie pays, and when to believe one.",
			"推算每个人的阵营；从各种配置的数百万局里学会了技能怎么用、何时该骗、何时该信。"),
		Dials: []sim.Dial{claimClears, massClaim, doubtClaims, fakeClaim, counterclaim, boldClaim, riskKill},
		New: func(s mafia.Seating) mafia.Player {
			c := sim.Shared(s.Commons, func() *council { return newCouncil(s.Rules) })
			if s.Faction != mafia.Town && !c.teams.Has(s.Faction) { // it is never seated
				return &mafia.Random{}
			}
			e := expert{diary: diary{t: &c.thread}, c: c, policy: brain.Policy(s.Commons, s.Faction, c.traits, leans(s.Dials)...)}
			if s.Faction == mafia.Town {
				e.usualTown = e.policy
				return &townie{e}
			}
			e.usualTown = brain.Frozen().Policy(s.Commons, mafia.Town, c.traits)
			return &member{expert: e}
		},
	}
}

// An expert is what the two sides have in common: all that an onlooker can see, and the use of powers.
type expert struct {
	diary
	c                 *council
	policy, usualTown *policy.Policy
	cues              cues // as it last looked

	occasion prompt      // on which it last thought of claiming
	prey     mafia.Roles // for a member, the group whose end is nearest to winning
}

// A prompt is what a player has in mind when it thinks of claiming. It thinks again only when that changes, so that nobody can
// wear it down by keeping the thread busy.
type prompt struct {
	talk     int
	occasion occasion
	cause    uint64
}

func (e *expert) sit(v mafia.View) {
	e.open(v)
	e.occasion, e.prey = prompt{}, 0
}

func (e *expert) convene(v mafia.View) {
	e.c.convene(v.Public)
	e.update(v)
}

// Listen implements [mafia.Listener].
func (e *expert) Listen(v mafia.View) { e.c.overhear(v.Public) }

// takeFloor starts a turn, and returns a mark of what has been said.
func (e *expert) takeFloor(v mafia.View, floor mafia.Floor) int {
	c := e.c
	if c.giveFloor(v.Public, e.me, uint8(floor.Round())); e.occasion.talk != c.talks {
		e.update(v)
	}
	mark := c.readTo
	if c.massClaim && !c.asked {
		floor.Say(mafia.Statement{Topic: mafia.AskClaims})
	}
	return mark
}

// isPrompted reports whether the player has a new occasion to think of claiming. It is alarmed if it knows that the verdict is a bad one.
func (e *expert) isPrompted(o occasion, alarmed bool) bool {
	c := e.c
	now := prompt{c.talks, o, 0}
	switch {
	case o == called:
		now.cause = uint64(c.due) + uint64(c.answerBy)<<maxRoles
	case o == election:
		now.cause = uint64(c.claimants)
	case o == unprompted && !c.waiting && alarmed:
		now.cause = 1 + uint64(c.verdict)
	case o == unprompted && e.occasion.talk == c.talks:
		return false
	}
	fresh := now != e.occasion
	e.occasion = now
	return fresh
}

// declare ends a turn. The first to speak while the table waits takes the chair, and posts so that the floor comes back. So does
// the player on the block, and the chair again to open the pledges. Enough pledge to show the way, and keep up to date.
func (e *expert) declare(v mafia.View, floor mafia.Floor, mark int, vote func() sim.Seat) {
	c := e.c
	if c.follow(v.Public); !c.inTalk() || !c.alive.Has(e.me) || !c.alive.Several() {
		return
	}
	c.keepPace(v.Public, uint8(floor.Round()))
	holdsFloor := c.waiting && c.verdict == e.me && !c.spoken().Has(e.me)
	if c.waiting && c.chair == sim.NoSeat {
		c.chair, holdsFloor = e.me, true
	} else if !c.waiting && c.chair == e.me {
		c.chair, holdsFloor = sim.NoSeat, !c.isWagon(c.verdict)
	}
	switch {
	case holdsFloor && c.readTo == mark:
		floor.Say(willVote(vote()))
	case c.reckoned != c.news || c.voteless.Has(e.me) || c.pledges.Backers(c.verdict).Has(e.me):
	case c.pledges.Voters.Has(e.me) || !c.isWagon(c.verdict) && c.verdict != e.me:
		if choice := vote(); !c.pledges.Backers(choice).Has(e.me) {
			floor.Say(willVote(choice))
		}
	}
}

// pleasMatter reports whether to say that one is plain could tell the table anything.
func (c *council) pleasMatter() bool { return c.plain != noRole && c.hiddenRoles() != 0 }

// Elect implements [mafia.Elector].
func (e *expert) Elect(v mafia.View, candidates sim.Seats) sim.Seat {
	e.convene(v)
	e.seePersona(&e.c.sight)
	return e.pick(v, e.usualTown, elect, 0, &e.c.sight, candidates)
}

// order returns the first use of an open ability that the player finds worth it. Its facts are those of the table as it knows it.
func (e *expert) order(v mafia.View, open mafia.Abilities, table facts) mafia.Order {
	c, side := e.c, deeds[min(e.c.Cards[e.role].Faction, mafia.Mafia)]
	e.see()
	table |= c.roleFacts(e.role) | policy.If(hasClaimed, c.claimants.Has(e.me)) |
		policy.If(inDanger, e.me == c.verdict || !e.inTeam && e.struck.Has(e.me) || e.inTeam && c.cues[over40].Has(e.me))
	for _, ability := range c.abilities[e.role] {
		if !open.Has(ability) {
			continue
		}
		open = open.Without(ability)
		power, targets := &c.Cards[e.role].Powers[ability], v.Targets(ability)
		action := actionOf(power)
		if e.inTeam && action.saves() {
			targets &= e.team
		} else if e.inTeam {
			targets &^= e.team
		}
		if e.cues[backfires] = 0; power.BackfiresOn&c.town != 0 {
			e.cues[backfires] = c.holders(power.BackfiresOn)
		}
		target := e.pick(v, e.policy, side[action].aim, 0, &c.sight, targets)
		if target == sim.NoSeat {
			continue
		}
		facts := table&^sim.SetOf(fewUses, provable) | e.aboutTarget(&c.sight, target) | gainFacts(e.gain(power, action, target)) |
			policy.If(fewUses, v.UsesLeft(ability) <= 2) | policy.If(provable, power.Public) | policy.If(hasAnother, open != 0) |
			policy.If(backfiresOnTown, power.BackfiresOn&c.town != 0) | policy.If(backfiresOnTeam, power.BackfiresOn&c.dealt&^c.town != 0)
		if side[action].use.Whether(e.policy, 0, facts, v.Rand()) {
			return mafia.Order{Ability: ability, Target: target}
		}
	}
	return mafia.Order{}
}

func (e *expert) aboutTarget(s *sight, seat sim.Seat) facts {
	return s.about(seat) | policy.If(subjectIsFriend, (e.cues[friend]|e.cues[myself]).Has(seat)) | policy.If(subjectIsFoe, e.cues[foe].Has(seat))
}

// gain returns how much a shot, or a kill that is stopped, raises the side's chance by the count of heads.
func (e *expert) gain(power *mafia.Power, a action, target sim.Seat) float64 {
	c, members := e.c, e.c.members
	if e.inTeam && !c.teams.Several() {
		members = (e.team & c.alive).Len()
	}
	if a > rescue && a <= watch {
		return 0
	}
	heads, now := c.heads(members)
	spared, next := heads, c.solver.After(now)
	if power.When == mafia.AtNight && (e.struck != 0 || !e.inTeam && c.dueToKill(c.teams.First(), now.Number)) {
		heads = heads.Killed(1)
	}
	holding, hits := c.solver.Chance(heads, next), float64(c.odds[target])
	switch {
	case e.inTeam:
		return when(a >= link, holding-c.solver.Chance(heads.Killed(1), next))
	case a < link:
		return c.solver.Chance(spared, next) - holding
	case e.cues[foe].Has(target):
		hits = 1
	case e.cues[friend].Has(target):
		hits = 0
	}
	if power.MissesOn&c.town != 0 && power.BackfiresOn&c.town == 0 { // a miss costs nothing
		return hits * (c.solver.Shoot(heads, next, 1) - holding)
	}
	return c.solver.Shoot(heads, next, hits) - holding
}
