package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// words returns the statement as its speaker would post it.
func (s Statement) words() sim.Text {
	seats, ability := host.SeatList(s.Seats), abilities[s.Ability]
	switch s.Topic {
	case IAm:
		return sim.T("I am a %s.", "我是%s。").With(roles[s.Role].Term)
	case IHeldStar:
		return sim.T("I have held the ★.", "我当过★。")
	case IDid:
		return sim.T("On %s I used %s on %s.", "%[1]s我对%[3]s用了%[2]s。").With(s.Phase, ability, s.Target)
	case IsTown:
		return sim.T("On %s I investigated %s: town.", "%s我侦查了%s：平民方。").With(s.Phase, s.Target)
	case IsKiller:
		return sim.T("On %s I investigated %s: a killer!", "%s我侦查了%s：是杀手！").With(s.Phase, s.Target)
	case SawVisit:
		return sim.T("On %s I tracked %s, who named %s.", "%s我追踪了%s，其行动目标是 %s。").With(s.Phase, s.Target, seats)
	case SawTrigger:
		return sim.T("On %s the ★ was triggered by %s.", "%s触发★的是 %s。").With(s.Phase, seats)
	case SawOrder:
		return sim.T("On %s the ★ saw %s use %s on %s.", "%[1]s★收到通报：%[2]s对%[4]s用了%[3]s。").With(s.Phase, s.Actor, ability, s.Target)
	case AreTapped:
		return sim.T("The ★ has tapped %s.", "★已横置 %s。").With(seats)
	case AreBound:
		return sim.T("The ★ has bound %s.", "★已定身 %s。").With(seats)
	case WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case WillUse:
		return sim.T("I will use %s on %s.", "我要对%[2]s用%[1]s。").With(ability, s.Target)
	case AskHeal:
		return sim.T("Doctor, please Heal %s.", "请医生对%s用青囊。").With(s.Target)
	}
	return sim.T("Somebody trigger the ★, please.", "请有人触发一下★。")
}
