package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/posterior"
)

// expertBot is the expert that ships, which goes beyond its training in two ways. Where the town can learn nothing, it
// follows the forecast of when to hold fire, which is exact there. And its killers plead freely to a town that is not expert.
var expertBot = func() star.Bot {
	bot := Expert("expert", Trained)
	learned := bot.New
	bot.New = func(s star.Seating) star.Player {
		if r := &s.Rules; r.HoldFire == sim.PlanAuto && r.Dealt[star.Cop]+r.Dealt[star.Doctor]+r.Stars == 0 {
			r.HoldFire = sim.PlanOn
		}
		player := learned(s)
		if killer, ok := player.(*expertKiller); ok {
			killer.pleadsFreely = s.Dials.Of(fakeClaim) >= fakeClaim.Default
		}
		return player
	}
	return bot
}()

// Expert returns the expert under another name and with another brain, for training.
func Expert(name string, brain *policy.Brain) star.Bot {
	return star.Bot{
		Name: name,
		Help: sim.T("A strong regular: weighs every clue, votes as one with the town, and has learned from millions of games when a lie pays and when to believe one.",
			"老练的高手：权衡每条线索，平民统一归票；从数百万局里学会了何时该骗、何时该信。"),
		Dials: expertDials,
		New: func(s star.Seating) star.Player {
			s.Rules = withUsablePlans(s.Rules)
			traits := traitsOf(&s.Rules)
			e := expert{
				public: sim.Shared(s.Commons, func() *deduction { return newDeduction(s.Rules) }),
				policy: brain.Policy(s.Commons, s.Faction, traits, leans(s.Dials)...),
				diary:  newDiary(),
			}
			if s.Faction == star.Killers {
				return &expertKiller{expert: e, usualTown: brain.Frozen().Policy(s.Commons, star.Town, traits)}
			}
			return &expertTown{expert: e, copClaims: s.Dials.Of(copClaims)}
		},
	}
}

// expert is what the expert's two sides share. Both post and vote by the code in manners.go, so that a killer who tells
// no lie cannot be told from a townie, and both use a ★ by the code here, each with its own weights.
type expert struct {
	public *deduction
	policy *policy.Policy
	diary  diary

	team      sim.Seats // the killers, if it is one
	odds      posterior.Odds
	killers   int // the likeliest number alive, by those
	reckoned  int // the thread's news when its own odds were worked out
	occasion  occasion
	possessed sim.Seats
}

func (e *expert) sit(v star.View, team sim.Seats) {
	e.diary.reset(v)
	e.team, e.reckoned, e.occasion, e.possessed = team, 0, occasion{}, 0
}

// think brings the player up to date, and returns the odds that it goes by. The killers, who know the truth, care
// only how things look, and so must a player who knows nothing more.
func (e *expert) think(v star.View) *posterior.Odds {
	t := e.public
	t.think(v.Public)
	if e.diary.read(v); e.team != 0 || e.diary.town|e.diary.killers == 0 {
		return &t.odds
	}
	if e.reckoned != t.news { // what it learns in private comes with a dawn, and so with news
		e.reckoned = t.news
		t.reckonAs(v.Seat(), &e.diary, &e.odds)
		_, killers := e.odds.Summary(t.alive)
		e.killers = t.likeliestCount(killers)
	}
	return &e.odds
}

// consider returns the facts of the table, as far as the player knows better.
func (e *expert) consider(v star.View, odds *posterior.Odds) facts {
	t := e.public
	killers := (e.team & t.alive).Len()
	switch {
	case e.team != 0:
	case odds == &t.odds:
		killers = t.killers
	default:
		killers = e.killers
	}
	return t.facts&^countedFacts | t.countFacts(max(1, killers), v.Phase().Night) | criticalFacts(v.Public) |
		policy.If(claimedPowerBefore, t.powers().Has(v.Seat())) | policy.If(cardFlipped, v.Flipped().Has(v.Seat()))
}

// pick chooses one of the seats.
func (e *expert) pick(v star.View, d policy.Pick[cue], s policy.Situation, among sim.Seats, odds *posterior.Odds) sim.Seat {
	if !among.Several() {
		return among.First()
	}
	var c cues
	t := e.public
	t.look(&c)
	odds.Grade(t.alive, (*posterior.Grades)(c[over3:]))
	c[leastSuspect], c[mostSuspect] = odds.Extremes(among & t.alive)
	c[myself], c[checked], c[justTapped], c[usedBefore] = v.Seat().Set(), e.diary.checked, e.possessed, e.diary.usedOn
	if e.diary.holders != 0 {
		c[tapped], c[bound] = v.Cards()
	}
	if e.team != 0 {
		e.lookAsKiller(v, &c)
	}
	return d.Among(e.policy, s, among, c[:], v.Rand())
}

func (e *expert) lookAsKiller(v star.View, c *cues) {
	t := e.public
	c[myTeam], c[teamHeldStar], c[namedTonight] = e.team, e.diary.holders, v.Named()
	c[knifedPower] = e.diary.ordersOn(v.Phase()).knifed & t.powers()
	for kind := range claimKinds {
		if t.claimed[kind]&e.team&t.alive != 0 {
			c[rivalOfTeam] |= t.claimed[kind] & c[contested] &^ e.team
		}
	}
	for cop := range t.claimed[copClaim].All() {
		if accused := t.words[cop].accused; e.team.Has(cop) {
			c[accusedByTeam] |= accused
		} else if accused&e.team&t.alive != 0 {
			c[accuserOfTeam] |= cop.Set()
		}
	}
}

// subject returns the facts about the player whom a choice concerns.
func (e *expert) subject(seat sim.Seat, odds *posterior.Odds) facts {
	return subjectFacts(odds[seat]) | policy.If(subjectIsPower, (e.public.powers()|e.public.exposed).Has(seat)) |
		policy.If(subjectIsFriend, (e.team|e.diary.town).Has(seat)) | policy.If(subjectJustTapped, e.possessed.Has(seat))
}

// use chooses one of the abilities that are open, or none. The abilities are the menu's options, in their order.
func (e *expert) use(v star.View, d policy.Menu[fact], facts facts, open star.Abilities, abilities ...star.Ability) star.Ability {
	options := policy.If[policy.Option](0, open.Has(star.NoAbility))
	for i, ability := range abilities {
		options |= policy.If(policy.Option(1+i), open.Has(ability))
	}
	if choice := d.Choose(e.policy, stageOf(facts), options, facts, v.Rand()); choice > 0 {
		return abilities[choice-1]
	}
	return star.NoAbility
}

func (e *expert) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	odds := e.think(v)
	facts := e.consider(v, odds) | e.subject(chosen, odds) | policy.If(onBlock, chosen == v.Seat())
	return e.use(v, miracle, facts, open.With(star.NoAbility), star.StoryMiracle, star.Miracle)
}

func (e *expert) Possess(v star.View, targets sim.Seats) sim.Seat {
	odds := e.think(v)
	target := e.pick(v, possess, stageOf(e.consider(v, odds)), targets, odds)
	e.possessed = target.Set()
	return target
}

// Bind weighs stopping a suspect against watching one, since a card that is only tapped gives its owner away, and
// leaves a cop or a doctor unharmed.
func (e *expert) Bind(v star.View, targets sim.Seats) sim.Seat {
	odds := e.think(v)
	facts := e.consider(v, odds)
	target := e.pick(v, bindWho, stageOf(facts), targets, odds)
	if !bind.Whether(e.policy, stageOf(facts), facts|e.subject(target, odds), v.Rand()) {
		return sim.NoSeat
	}
	return target
}

func (e *expert) Heir(v star.View, others sim.Seats) sim.Seat {
	odds := e.think(v)
	chosen := e.pick(v, heir, stageOf(e.consider(v, odds)), others, odds)
	e.possessed = 0
	return chosen
}
