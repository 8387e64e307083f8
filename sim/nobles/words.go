package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// words returns the statement as its speaker would post it.
func (s Statement) words() sim.Text {
	seats, role := host.SeatList(s.Seats), roles[s.Role].Term
	use := sim.T("%s", "用%s").With(abilities[s.Ability])
	if s.Ability.takesTarget() {
		use = sim.T("%s on %s", "对%[2]s用%[1]s").With(abilities[s.Ability], s.Target)
	}
	switch s.Topic {
	case IAm:
		return sim.T("I am a %s.", "我是%s。").With(role)
	case MyPartners:
		if s.Seats == 0 {
			return sim.T("I am single.", "我单身。")
		}
		return sim.T("I am with %s.", "我的情侣是%s。").With(seats)
	case MyLove:
		return sim.T("My true love is %s.", "我的真爱是%s。").With(s.Target)
	case IUsed:
		return sim.T("Last night I used %s.", "昨晚我%s。").With(use)
	case IWasAsked:
		return sim.T("Last night I had NTR from %s.", "昨晚%s对我用了 NTR。").With(seats)
	case Accuse:
		return sim.T("%s is a %s.", "%s是%s。").With(s.Target, role)
	case WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case WillUse:
		return sim.T("Tonight I will use %s.", "今晚我要%s。").With(use)
	case WillAccept:
		return sim.T("Tonight I will accept NTR from %s.", "今晚我会同意%s的 NTR。").With(s.Target)
	case AskUse:
		if s.Seats == 0 {
			seats = sim.T("Everyone who can", "能用的人")
		}
		return sim.T("%s: use %s tonight.", "%s今晚请%s。").With(seats, use)
	}
	return sim.T("Vote me out.", "把我票出去吧。")
}

func (a Ability) takesTarget() bool { return a == Elope || a == NTR || a == Barbecue }
