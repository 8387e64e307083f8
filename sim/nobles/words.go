package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// words returns the statement as its speaker would post it.
func (s Statement) words() sim.Text {
	role := roles[s.Role].Term
	use := sim.T("%s", "用%s").With(abilities[s.Ability])
	if s.Ability.takesTarget() {
		use = sim.T("%s on %s", "对%[2]s用%[1]s").With(abilities[s.Ability], s.Target)
	}
	switch s.Topic {
	case IAm:
		return sim.T("I am a %s.", "我跳%s。").With(role)
	case MyPartners:
		if s.Seats == 0 {
			return sim.T("I am single.", "我单身。")
		}
		return sim.T("I am with %s.", "我的情侣是%s。").With(table.SeatList(s.Seats))
	case MyLove:
		return sim.T("My true love is %s.", "我的真爱是%s。").With(s.Target)
	case Accuse:
		return sim.T("%s is a %s.", "我看%s是%s。").With(s.Target, role)
	case WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case WillUse:
		if s.Ability == Elope {
			return sim.T("%s, Elope with me tonight.", "%s，今晚一起私奔吧。").With(s.Target)
		}
		if s.Ability == NTR {
			return sim.T("Tonight I will use NTR on %s.", "%s，今晚我 NTR 你。").With(s.Target)
		}
		return sim.T("Tonight I will use %s.", "今晚我要%s。").With(use)
	case WillAccept:
		return sim.T("Tonight I will accept NTR from %s.", "%s今晚来 NTR，我就同意。").With(s.Target)
	case AskUse:
		return sim.T("Everyone who can: use %s tonight.", "今晚能动的都%s。").With(use)
	}
	return sim.T("Vote me out.", "把我票出去吧。")
}

func (a Ability) takesTarget() bool { return a == Elope || a == NTR || a == Barbecue }
