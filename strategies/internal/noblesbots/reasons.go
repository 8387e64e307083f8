package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

// This file tells a replay's reader what is behind those of the expert's choices that look like mistakes.

func (e *expert) explainProposal(v nobles.View) {
	switch {
	case e.role != nobles.Renegade:
		v.Explain(func() sim.Text {
			return sim.T("I cannot elope, but saying so hides my role, and may waste a renegade's Elope.", "我不能私奔，但这么说可以藏住身份，还可能骗掉变节者的私奔。")
		})
	case inLove(v):
		v.Explain(func() sim.Text {
			return sim.T("I am with my true love and will stay, but saying this hides that.", "我已经和真爱在一起，不会走；这么说是为了不让人看出来。")
		})
	}
}

func (e *expert) explainVolunteering(v nobles.View) {
	switch rules := e.thread.rules; {
	case e.role == nobles.Noble && rules.Allows(nobles.Dignity) && v.Team().Without(v.Seat()) == 0:
		v.Explain(func() sim.Text {
			return sim.T("As the only noble I survive a vote, so it is wasted on me.", "我是唯一的单身贵族，票不死，投我等于白投。")
		})
	case e.role == nobles.Renegade && rules.Allows(nobles.Martyr) && !single(v):
		v.Explain(func() sim.Text {
			return sim.T("If I go out, a guardian who is with me may go too, by Martyr.", "我出局的话，和我在一起的守护者可能跟着殉情。")
		})
	}
}

func explainVote(v nobles.View, c *cues, choice sim.Seat) {
	if c[knownNoble].Has(choice) {
		v.Explain(func() sim.Text {
			return sim.T("%s has survived a vote as a noble, so a vote there should put nobody out.", "%s已经以单身贵族的身份扛过一次票，投他不会有人出局。").With(choice)
		})
	}
}

func explainElope(v nobles.View, c *cues, with sim.Seat) {
	if !c[myLove].Has(with) {
		v.Explain(func() sim.Text {
			return sim.T("%s is not my true love, but a change of partners gives me back my abilities.", "%s不是我的真爱，但换了对象，技能就能恢复。").With(with)
		})
	}
}
