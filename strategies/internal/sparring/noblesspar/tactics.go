package noblesspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// Written returns a bot for each tactic, which leaves every other choice to inner. A host would not allow those
// that are forbidden.
func Written(inner nobles.Bot) (allowed, forbidden []sim.Bot) {
	bot := func(name string, faction sim.Faction, tactic func(player) nobles.Player, help sim.Text) sim.Bot {
		inner.Factions = sim.SetOf(faction)
		return inner.Wrap(name, help, func(inner nobles.Talker, s nobles.Seating) nobles.Player { return tactic(newPlayer(inner, s)) })
	}
	allowed = []sim.Bot{
		bot("ballot_reader", nobles.Nobles, func(p player) nobles.Player { return &ballotReader{p} },
			sim.T("Barbecues whoever pledges or casts a vote against a couple.", "谁表态要投情侣，或者真投了，就烧烤谁。")),
		bot("volunteer", nobles.Nobles, func(p player) nobles.Player { return &volunteer{ballotReader{p}} },
			sim.T("Asks to be voted out, and barbecues whoever pledges or casts a vote against a couple.", "求大家把自己票出去；谁表态要投情侣，或者真投了，就烧烤谁。")),
		bot("guardian_bloc", nobles.Guardians, func(p player) nobles.Player { return &bloc{p} },
			sim.T("From the day of the first test, pledges and votes as a bloc against one couple.", "从守护者可以获胜的那天起，公开归票同一对情侣。")),
		bot("first_test", nobles.Guardians, func(p player) nobles.Player { return &firstTest{p} },
			sim.T("Keeps Hold and Defend for the first night on which the guardians can win, and then uses both.", "把挽留和捍卫留到守护者可以获胜的第一夜，一起用掉。")),
	}
	forbidden = []sim.Bot{
		bot("pact", nobles.Renegades, func(p player) nobles.Player { return &pact{p} },
			sim.T("Seats 1 and 2, 3 and 4 and so on love each other, break up on night 1, and elope on night 2.", "1号与2号、3号与4号……互选为真爱，第1夜分手，第2夜私奔。")),
		bot("walkout", nobles.Renegades, func(p player) nobles.Player { return walkout{&p} },
			sim.T("Abstains while not with its true love, until a red card puts it out.", "没和真爱在一起就一直弃权，直到吃红牌出局。")),
		bot("pact_walkout", nobles.Renegades, func(p player) nobles.Player { return walkout{&pact{p}} },
			sim.T("Keeps the pact, and walks out if that has not won it its true love.", "先照赛前配对行事，没能如愿的就弃权吃红牌出局。")),
	}
	return allowed, forbidden
}

// A ballotReader takes whoever would vote out half of a couple for a guardian, since renegades need the couples.
type ballotReader struct{ player }

func (b *ballotReader) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	usual := b.Talker.Barbecue(v, targets)
	b.catchUp(v.Public)
	coupled, doomed := b.coupled(), b.hit|b.partnersOf(b.hit)
	wreckers := (b.today.pledges.Naming(coupled) | b.ballots.Naming(coupled)) & targets &^ v.Team() &^ doomed
	if wreckers == 0 {
		return usual
	}
	return wreckers.Prefer(coupled).Pick(v.Rand())
}

// A volunteer draws the vote to itself while Dignity makes that harmless.
type volunteer struct{ ballotReader }

func (n *volunteer) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() == 0 && v.Team()&v.Listed() == v.Seat().Set() && n.rules.Allows(nobles.Dignity) {
		floor.Say(nobles.Statement{Topic: nobles.VoteMeOut})
	}
	n.Talker.Talk(v, floor)
}

// A bloc guardian joins the largest wagon on a couple other than its own, or starts one where the dice fall.
type bloc struct{ player }

func (b *bloc) Talk(v nobles.View, floor nobles.Floor) {
	if b.Talker.Talk(v, floor); b.tested(v) && !floor.LastWords() {
		b.pledge(v, floor, b.Vote(v, v.Listed()))
	}
}

func (b *bloc) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	if b.catchUp(v.Public); !b.tested(v) {
		return b.Talker.Vote(v, candidates)
	}
	seats := candidates.Prefer(^v.Partners().With(v.Seat()), ^b.survivors, b.coupled())
	return learners.Draw(seats.Prefer(b.today.pledges.Leaders(seats)), v.Dice())
}

// A firstTest guardian stakes everything on one night.
type firstTest struct{ player }

func (f *firstTest) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	return nobles.Orders{Use: learners.If(f.tested(v), open)}
}

// A pact renegade loves its neighbour, who loves it back if a renegade too.
type pact struct{ player }

func (p *pact) TrueLove(v nobles.View, others sim.Seats) sim.Seat {
	if neighbour := v.Seat() ^ 1; v.Phase().Number == 0 && others.Has(neighbour) {
		return neighbour
	}
	return p.Talker.TrueLove(v, others)
}

// Orders counts on the guardians to spend Hold against the first night's Breakup, which leaves the second night free.
func (p *pact) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	switch night, love := v.Phase().Number, v.TrueLove(); {
	case inLove(v):
		return nobles.Orders{}
	case night == 1:
		return nobles.Orders{Use: open & sim.SetOf(nobles.Breakup)}
	case night == 2 && v.Listed().Has(love):
		return nobles.Orders{Use: open, ElopeWith: love, NTROn: love}
	}
	return p.Talker.Orders(v, open)
}

// A walkout renegade leaves the table to those who have their true loves.
type walkout struct{ nobles.Talker }

func (w walkout) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	if inLove(v) {
		return w.Talker.Vote(v, candidates)
	}
	return sim.NoSeat
}
