package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

type (
	pick = policy.Pick[cue]
	menu = policy.Menu[fact]
)

// decisions is all that a learner learns.
type decisions struct {
	listen, pledges, claimRole, claimStar, testify, tell menu
	pledge, accuse, clear                                pick

	order, miracle, possesses, binds menu
	vote, possess, bind, heir        pick
	target                           [star.Pray + 1]pick // by ability
}

var abilityNames = [...]string{
	star.Knife: "knife", star.Poison: "poison", star.Seal: "seal",
	star.Investigate: "investigate", star.Track: "track", star.Heal: "heal", star.Pray: "pray",
}

// Learner returns one for the faction that is advised by inner, and starts out trusting it so far, in log odds.
func Learner(inner star.Bot, faction sim.Faction, trust float64) learners.Learner {
	m := learners.NewModel(star.Game(), faction, situations, cueEnd, factEnd, trust)
	d := &decisions{
		listen: m.Whether("let_adviser_talk"), pledges: m.Whether("pledges"), tell: m.Menu("tell", "results", "reports"),
		claimRole: m.Menu("claim_role", "cop", "doctor", "townie"), claimStar: m.Menu("claim_star", "holds", "held", "dealt"),
		testify: m.Menu("testify", "accuse", "clear"), pledge: m.Pick("pledge"), accuse: m.Pick("accuse"), clear: m.Pick("clear"),

		order: m.Menu("order", "knife_investigate_heal", "poison_track_pray", "seal"), miracle: m.Menu("miracle", "save", "story"),
		possesses: m.Whether("possesses"), binds: m.Whether("binds"),
		vote: m.Pick("vote"), possess: m.Pick("possess"), bind: m.Pick("bind"), heir: m.Pick("heir"),
	}
	for ability := star.Knife; ability <= star.Pray; ability++ {
		d.target[ability] = m.Pick(abilityNames[ability])
	}
	inner.Factions = sim.SetOf(faction)
	return m.Learner(func(name string, help sim.Text, policyFor learners.PolicyFor) sim.Bot {
		return inner.Wrap(name, help, func(inner star.Talker, s star.Seating) star.Player {
			l := &learner{player: newPlayer(inner, s), decide: d, promise: sim.NoSeat}
			l.mind.Policy, l.mind.Cues = policyFor(s.Commons), l.cues[:]
			return l
		})
	})
}

// A learner makes every choice from learned weights, with the wrapped player's choice as advice. What it says is in
// learner_talk.go.
type learner struct {
	player
	decide *decisions
	mind   learners.Mind[cue, fact]
	cues   [cueEnd]sim.Seats

	listening bool     // the wrapped player may talk today
	promise   sim.Seat // its own pledge, until the vote that follows the talk
}

// The streams of the day's dice, for the choices that a faction makes as one.
const (
	voteStream = iota
	listenStream
	pledgeStream
)

// Vote holds the town to its word: it votes as it has pledged, or with the pledges that it has let stand, or else as
// advised, and so chooses its vote by pledging. To agree on any other vote would be a secret sign, which marks whoever
// does not know it, and the killers, who were dealt their roles after the agreement, would know it.
func (l *learner) Vote(v star.View, candidates sim.Seats) sim.Seat {
	advice, promise := l.Talker.Vote(v, candidates), l.promise
	l.promise = sim.NoSeat
	l.catchUp(v)
	switch leaders := l.pledges.Leaders(candidates); {
	case candidates.Has(promise):
		advice = promise
	case v.Role() != star.Killer && leaders != 0 && !leaders.Has(advice) && !leaders.Has(v.Seat()):
		advice = leaders.First()
	}
	if advice == sim.NoSeat || v.Role() != star.Killer {
		return advice
	}
	l.look(v)
	dice := learners.Together(v.Dice(), voteStream)
	return l.mind.Pick(l.decide.vote, candidates, advice, &dice)
}

func (l *learner) Order(v star.View, open star.Abilities) star.Order {
	advice := l.Talker.Order(v, open)
	l.look(v)
	first := [...]star.Ability{star.Killer: star.Knife, star.Cop: star.Investigate, star.Doctor: star.Heal}[v.Role()]
	ability := l.use(v, l.decide.order, first, open, advice.Ability)
	if ability == star.NoAbility {
		return star.Order{}
	}
	if advice.Ability == star.NoAbility {
		advice.Target = sim.NoSeat
	}
	return star.Order{Ability: ability, Target: l.mind.Pick(l.decide.target[ability], v.Targets(ability), advice.Target, v.Rand())}
}

func (l *learner) Miracle(v star.View, chosen sim.Seat, open star.Abilities) star.Ability {
	advice := l.Talker.Miracle(v, chosen, open)
	l.look(v)
	l.consider(v, chosen)
	return l.use(v, l.decide.miracle, star.Miracle, open, advice)
}

// use returns one of the open abilities or none, by a menu that lists them in order from the first.
func (l *learner) use(v star.View, d menu, first star.Ability, open star.Abilities, advice star.Ability) star.Ability {
	before := first - 1
	option := l.mind.Choose(d, policy.Options(open>>before).With(0), policy.Option(max(advice, before)-before), v.Rand())
	if option == 0 {
		return star.NoAbility
	}
	return before + star.Ability(option)
}

func (l *learner) Possess(v star.View, targets sim.Seats) sim.Seat {
	return l.aim(v, l.decide.possesses, l.decide.possess, targets, l.Talker.Possess(v, targets))
}

func (l *learner) Bind(v star.View, targets sim.Seats) sim.Seat {
	return l.aim(v, l.decide.binds, l.decide.bind, targets, l.Talker.Bind(v, targets))
}

// aim returns one of the targets, or NoSeat.
func (l *learner) aim(v star.View, whether menu, whom pick, targets sim.Seats, advice sim.Seat) sim.Seat {
	l.look(v)
	target := l.mind.Pick(whom, targets, advice, v.Rand())
	if l.consider(v, target); !l.mind.Whether(whether, advice != sim.NoSeat, v.Rand()) {
		return sim.NoSeat
	}
	return target
}

func (l *learner) Heir(v star.View, others sim.Seats) sim.Seat {
	advice := l.Talker.Heir(v, others)
	l.look(v)
	return l.mind.Pick(l.decide.heir, others, advice, v.Rand())
}
