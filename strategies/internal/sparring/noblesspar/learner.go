package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// An aim is the choice of whether to do a thing, and to whom.
type aim struct {
	whether policy.Menu[fact]
	whom    policy.Pick[cue]
}

// decisions is all that a learner learns.
type decisions struct {
	listen, claimRole, claimPartners, ask policy.Menu[fact]
	lines                                 [len(lines)]aim
	pledge, elope, ntr, accept            aim
	use                                   [nobles.Defend + 1]policy.Menu[fact]
	love, vote, barbecue                  policy.Pick[cue]
}

// Learner returns one for the faction that is advised by inner, and starts out trusting it so far, in log odds.
//
// It learns its words or its deeds, and leaves the others to inner. A faction that learned both would agree on a
// password, by which its members know and spare each other. Real players cannot, since whatever was agreed before the deal
// is known to all.
func Learner(inner nobles.Bot, faction sim.Faction, trust float64, words bool) learners.Learner {
	m := learners.NewModel(nobles.Game(), faction, situations, cueEnd, factEnd, trust)
	newAim := func(name string) aim { return aim{m.Whether(name), m.Pick(name)} }
	d := &decisions{
		listen:        m.Whether("let_adviser_talk"),
		claimRole:     m.Menu("claim_role", "renegade", "guardian"),
		claimPartners: m.Menu("claim_partners", "truly", "single"),
		ask:           m.Menu("ask", "vote_me_out", "hold", "defend"),

		pledge: newAim("pledge"), elope: newAim("elope"), ntr: newAim("ntr"), accept: newAim("accept"),
		love: m.Pick("love"), vote: m.Pick("vote"), barbecue: m.Pick("barbecue"),
	}
	d.use[nobles.Breakup], d.use[nobles.Hold], d.use[nobles.Defend] = m.Whether("breakup"), m.Whether("hold"), m.Whether("defend")
	for i, line := range lines {
		d.lines[i] = newAim(line.name)
	}
	inner.Factions = sim.SetOf(faction)
	return m.Learner(func(name string, help sim.Text, policyFor learners.PolicyFor) sim.Bot {
		return inner.Wrap(name, help, func(inner nobles.Talker, s nobles.Seating) nobles.Player {
			l := &learner{player: newPlayer(inner, s), decide: d}
			l.mind.Policy, l.mind.Cues = policyFor(s.Commons), l.cues[:]
			if words {
				return liar{inner, l}
			}
			return l
		})
	})
}

// A learner picks its votes and orders by learned weights, with the wrapped player's choice as advice.
type learner struct {
	player
	diary  diary
	decide *decisions
	mind   learners.Mind[cue, fact]
	cues   [cueEnd]sim.Seats

	listening bool // the wrapped player may talk today
}

// The streams of the day's dice, for the choices that a faction makes as one.
const (
	voteStream = iota
	pledgeStream
)

func (l *learner) Sit(v nobles.View) {
	l.Talker.Sit(v)
	l.diary, l.listening = diary{}, true
}

// aim returns one of the targets, or NoSeat.
func (l *learner) aim(d aim, targets sim.Seats, advice sim.Seat, r *sim.Rand) sim.Seat {
	target, facts := l.mind.Pick(d.whom, targets, advice, r), l.mind.Facts
	if l.consider(target); !l.mind.Whether(d.whether, advice != sim.NoSeat, r) {
		target = sim.NoSeat
	}
	l.mind.Facts = facts
	return target
}

func (l *learner) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	advice := l.Talker.TrueLove(v, others)
	if v.Phase().Number == 0 { // there is nothing to go by yet but the dice, and that would be a pact
		return advice
	}
	l.look(v)
	return l.mind.Pick(l.decide.love, others, advice, v.Rand())
}

// Vote abstains only on advice, since a host would forbid a walkout.
func (l *learner) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	advice := l.Talker.Vote(v, candidates)
	if advice == sim.NoSeat {
		return advice
	}
	l.look(v)
	dice := learners.Together(v.Dice(), voteStream)
	return l.mind.Pick(l.decide.vote, candidates, advice, &dice)
}

func (l *learner) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	advice := l.Talker.Orders(v, open)
	l.look(v)
	aim := func(d aim, ability nobles.Ability, advised sim.Seat) sim.Seat {
		return l.aim(d, v.Targets(ability), learners.If(advice.Use.Has(ability), advised.Set()).First(), v.Rand())
	}
	for ability := range open.All() {
		var used bool
		switch ability {
		case nobles.Elope:
			orders.ElopeWith = aim(l.decide.elope, ability, advice.ElopeWith)
			used = orders.ElopeWith != sim.NoSeat
		case nobles.NTR:
			orders.NTROn = aim(l.decide.ntr, ability, advice.NTROn)
			used = orders.NTROn != sim.NoSeat
		default:
			used = l.mind.Whether(l.decide.use[ability], advice.Use.Has(ability), v.Rand())
		}
		orders.Use |= learners.If(used, sim.SetOf(ability))
	}
	return orders
}

func (l *learner) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	advice := l.Talker.Barbecue(v, targets)
	l.look(v)
	return l.mind.Pick(l.decide.barbecue, targets, advice, v.Rand())
}

func (l *learner) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	advice := l.Talker.Accept(v, suitors)
	l.look(v)
	return l.aim(l.decide.accept, suitors, advice, v.Rand())
}
