package mafiaspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// decisions is all that a learner learns.
type decisions struct {
	listen, pledges, claim, testify, acts       policy.Menu[fact]
	pledge, accuse, clear, vote, killer, victim policy.Pick[cue]
	target                                      [mafia.Link + 1]policy.Pick[cue] // by an ability's first effect
}

var effectNames = [...]string{"kill", "protect", "intercept", "block", "inspect", "track", "watch", "link"}

// Learner returns one for the faction that is advised by inner, and starts out trusting it so far, in log odds.
func Learner(inner mafia.Bot, faction sim.Faction, trust float64) learners.Learner {
	m := learners.NewModel(mafia.Game(), faction, situations, cueEnd, factEnd, trust)
	d := &decisions{
		listen: m.Whether("let_adviser_talk"), pledges: m.Menu("pledges", "player", "skip"), acts: m.Whether("acts"),
		claim: m.Menu("claim", "own_or_best", "another", "plainest"), testify: m.Menu("testify", "accuse", "clear"),
		pledge: m.Pick("pledge"), accuse: m.Pick("accuse"), clear: m.Pick("clear"),
		vote: m.Pick("vote"), killer: m.Pick("killer"), victim: m.Pick("victim"),
	}
	for effect, name := range effectNames {
		d.target[effect] = m.Pick(name)
	}
	inner.Factions = sim.SetOf(faction)
	return m.Learner(func(name string, help sim.Text, policyFor learners.PolicyFor) sim.Bot {
		return inner.Wrap(name, help, func(inner mafia.Talker, s mafia.Seating) mafia.Player {
			l := &learner{player: newPlayer(inner, s), decide: d}
			l.mind.Policy, l.mind.Cues = policyFor(s.Commons), l.cues[:]
			return l
		})
	})
}

// A learner makes every choice from learned weights, with the wrapped player's choice as advice.
type learner struct {
	player
	decide *decisions
	mind   learners.Mind[cue, fact]
	cues   [cueEnd]sim.Seats
	memory
}

// memory is all that a new game clears.
type memory struct {
	notices          mafia.Cursor
	guilty, innocent sim.Seats
	listening        bool     // the wrapped player may talk today
	promise          sim.Seat // its own pledge, until the vote that follows the talk
}

// The streams of the day's dice, for the choices that a faction makes as one.
const (
	voteStream = iota
	listenStream
	pledgeStream
)

// talkRounds is how many of a day's rounds the learner adds to. The wrapped player has them all.
const talkRounds = 3

func (l *learner) Sit(v mafia.View) {
	l.Talker.Sit(v)
	l.memory = memory{promise: sim.NoSeat}
}

func (l *learner) Talk(v mafia.View, floor mafia.Floor) {
	if round := floor.Round(); round < talkRounds {
		l.look(v)
		l.mind.Note(firstRound, round == 0)
		l.mind.Note(lateRound, round == talkRounds-1)
		l.speak(v, floor)
		l.plan(v, round)
	}
	if l.listening {
		l.Talker.Talk(v, floor)
	}
	l.pledge(v, floor, l.promise)
}

// speak may claim a role. The town claims only the truth, so that it cannot make a password of a lie.
func (l *learner) speak(v mafia.View, floor mafia.Floor) {
	const ownOrBest, another, plainest, accuse, clear = 1, 2, 3, 1, 2
	open := learners.If(!l.claimants.Has(v.Seat()), sim.SetOf[policy.Option](ownOrBest)|learners.If(l.inTeam, sim.SetOf[policy.Option](another, plainest)))
	last := len(l.guises) - 1
	switch option := l.mind.Choose(l.decide.claim, open.With(0), 0, v.Rand()); {
	case option != 0 && !l.inTeam:
		l.claim(v, floor, v.Role())
	case option != 0:
		l.claim(v, floor, l.guises[[...]int{ownOrBest: 0, another: min(last, 1+v.Rand().IntN(max(0, last-1))), plainest: last}[option]])
	}
	if !l.inTeam || !l.mayTestify(v) {
		return
	}
	switch others := v.Alive().Without(v.Seat()); l.mind.Choose(l.decide.testify, sim.SetOf[policy.Option](0, accuse, clear), 0, v.Rand()) {
	case accuse:
		l.testify(v, floor, l.mind.Pick(l.decide.accuse, others, sim.NoSeat, v.Rand()), v.Role())
	case clear:
		l.testify(v, floor, l.mind.Pick(l.decide.clear, others, sim.NoSeat, v.Rand()), l.guises[last])
	}
}

// plan decides whether the wrapped player talks today, and may promise a vote.
func (l *learner) plan(v mafia.View, round int) {
	const aPlayer, aSkip = 1, 2
	if dice := learners.Together(v.Dice(), listenStream); round == 0 {
		l.listening = l.mind.Whether(l.decide.listen, true, &dice)
	}
	dice := learners.Together(v.Dice(), pledgeStream+round)
	switch l.mind.Choose(l.decide.pledges, sim.SetOf[policy.Option](0, aPlayer)|learners.If(!l.rules.NoSkip, sim.SetOf[policy.Option](aSkip)), 0, &dice) {
	case aPlayer:
		l.promise = l.mind.Pick(l.decide.pledge, v.Alive(), l.Talker.Vote(v, v.Alive()), &dice)
	case aSkip:
		l.promise = mafia.Skip
	}
	if l.promise == v.Seat() {
		l.promise = sim.NoSeat
	}
}

// Vote holds the town to its word, since to agree on any other vote would be a secret sign: it votes as it has pledged,
// or with the pledges that it has let stand, or else as advised.
func (l *learner) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	advice, promise := l.Talker.Vote(v, candidates), l.promise
	l.promise = sim.NoSeat
	l.look(v)
	switch leaders := l.pledges.Leaders(candidates); {
	case promise == mafia.Skip || candidates.Has(promise):
		advice = promise
	case !l.inTeam && leaders != 0 && !leaders.Has(advice) && l.pledges.Naming(leaders).Len() > l.skippers.Len() && !l.onTheBlock(v).Has(v.Seat()):
		advice = leaders.First()
	}
	if !l.inTeam || !candidates.Has(advice) {
		return advice
	}
	dice := learners.Together(v.Dice(), voteStream)
	return l.mind.Pick(l.decide.vote, candidates, advice, &dice)
}

func (l *learner) Kill(v mafia.View, killers sim.Seats) (killer, victim sim.Seat) {
	killer, victim = l.Talker.Kill(v, killers)
	l.look(v)
	killer = l.mind.Pick(l.decide.killer, killers, killer, v.Rand())
	return killer, l.mind.Pick(l.decide.victim, v.Alive().Without(killer).Prefer(^v.Team()), victim, v.Rand())
}

func (l *learner) Order(v mafia.View, open mafia.Abilities) mafia.Order {
	return l.use(v, open, l.Talker.Order(v, open))
}

func (l *learner) Trigger(v mafia.View, open mafia.Abilities) mafia.Order {
	return l.use(v, open, l.Talker.Trigger(v, open))
}

func (l *learner) use(v mafia.View, open mafia.Abilities, advice mafia.Order) mafia.Order {
	advised := advice.Ability != mafia.NoAbility
	if l.look(v); !l.mind.Whether(l.decide.acts, advised, v.Rand()) {
		return mafia.Order{}
	}
	if !advised {
		advice = mafia.Order{Ability: open.Pick(v.Rand()), Target: sim.NoSeat}
	}
	effect := l.rules.Cards[v.Role()].Powers[advice.Ability].Do.First()
	return mafia.Order{Ability: advice.Ability, Target: l.mind.Pick(l.decide.target[effect], v.Targets(advice.Ability), advice.Target, v.Rand())}
}
