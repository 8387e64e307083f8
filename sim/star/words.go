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
	case IHoldStar:
		return sim.T("I hold the ★.", "★在我这里。")
	case IHeldStar:
		return sim.T("I have held the ★, and passed it on.", "我当过★，已经传出去了。")
	case IWasDealtStar:
		return sim.T("I started with the ★.", "开局的★是我。")
	case IsTown:
		return sim.T("On %s I investigated %s: town.", "%s我侦查了%s：平民方。").With(s.Phase, s.Target)
	case IsKiller:
		return sim.T("On %s I investigated %s: a killer!", "%s我侦查了%s：是杀手！").With(s.Phase, s.Target)
	case SawVisit:
		return sim.T("On %s I tracked %s, who named %s.", "%s我追踪了%s，其行动目标是 %s。").With(s.Phase, s.Target, seats)
	case SawTrigger:
		return sim.T("On %s the ★ was triggered by %s.", "%s触发★的是 %s。").With(s.Phase, seats)
	case SawOrder:
		if s.Ability == NoAbility {
			return sim.T("On %s the ★ watched %s, who gave no order.", "%s★盯着被横置的%s，没有任何行动。").With(s.Phase, s.Actor)
		}
		return sim.T("On %s the ★ saw %s use %s on %s.", "%[1]s★收到通报：%[2]s对%[4]s用了%[3]s。").With(s.Phase, s.Actor, ability, s.Target)
	case AreBound:
		return sim.T("I have seen the ★'s list. Bound: %s.", "我看过★的名单，已定身：%s。").With(seats)
	case WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case AskHeal:
		return sim.T("Doctor, please Heal %s.", "请医生对%s用青囊。").With(s.Target)
	case MyHeir:
		return sim.T("On %s I held the ★. My heir is %s.", "%s★在我这里，我传给了%s。").With(s.Phase, s.Target)
	case WillBind:
		return sim.T("I hold the ★, and will Bind %s.", "★在我这里，我要定身%s。").With(s.Target)
	case SawNoHarm:
		return sim.T("On %s the ★ watched %s: no Knife, Poison or Seal.", "%s★盯着被横置的 %s：没有刀杀、毒杀或封印。").With(s.Phase, seats)
	case AskClaims:
		return sim.T("Everyone with a power: claim it now.", "有身份的现在全部跳出来。")
	}
	return sim.T("Somebody trigger the ★ tonight, please.", "今晚请有人触发一下★。")
}
