package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var claims = [roleCount]sim.Text{
	Killer: sim.T("I am a killer.", "我自爆，我是杀手。"),
	Cop:    sim.T("I am a cop.", "我跳警。"),
	Doctor: sim.T("I am a doctor.", "我跳医生。"),
	Townie: sim.T("I am a townie.", "我是平民。"),
}

// words returns the statement as its speaker would post it.
func (s Statement) words(speaker sim.Seat) sim.Text {
	seats, ability := table.SeatList(s.Seats), abilities[s.Ability]
	switch s.Topic {
	case IAm:
		return claims[s.Role]
	case IHoldStar:
		return sim.T("I hold the ★.", "★在我这里。")
	case IHeldStar:
		return sim.T("I have held the ★, and passed it on.", "我当过★，已经传出去了。")
	case IWasDealtStar:
		return sim.T("I started with the ★.", "开局的★是我。")
	case IsTown:
		return sim.T("On %s I investigated %s: town.", "%s验了%s，金水。").With(s.Phase, s.Target)
	case IsKiller:
		return sim.T("On %s I investigated %s: a killer!", "%s验了%s，查杀！").With(s.Phase, s.Target)
	case SawVisit:
		if s.Seats == 0 {
			return sim.T("On %s I tracked %s, who named nobody.", "%s跟了%s，他没动。").With(s.Phase, s.Target)
		}
		return sim.T("On %s I tracked %s, who named %s.", "%s跟了%s，他找的是%s。").With(s.Phase, s.Target, seats)
	case SawTrigger:
		return sim.T("On %s the ★ was triggered by %s.", "%s触发★的是%s。").With(s.Phase, seats)
	case SawOrder:
		if s.Ability == NoAbility {
			return sim.T("On %s the ★ watched %s, who gave no order.", "%s★盯的是%s，他没动。").With(s.Phase, s.Actor)
		}
		return sim.T("On %s the ★ saw %s use %s on %s.", "%[1]s★看到%[2]s对%[4]s用了%[3]s。").With(s.Phase, s.Actor, ability, s.Target)
	case AreBound:
		return sim.T("I have seen the ★'s list. Bound: %s.", "我看过★的名单，已定身：%s。").With(seats)
	case WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case AskHeal:
		if s.Target == speaker {
			return sim.T("Doctor, please Heal me.", "医生保我。")
		}
		return sim.T("Doctor, please Heal %s.", "医生今晚保%s。").With(s.Target)
	case MyHeir:
		return sim.T("On %s I held the ★. My heir is %s.", "%s★在我这里，我传给了%s。").With(s.Phase, s.Target)
	case WillBind:
		return sim.T("I hold the ★, and will Bind %s.", "★在我这里，我要定身%s。").With(s.Target)
	case SawNoHarm:
		return sim.T("On %s the ★ watched %s: no killer's order.", "%s★盯的是%s，没见动手。").With(s.Phase, seats)
	case AskClaims:
		return sim.T("Everyone with a power: claim it now.", "神职都跳出来吧。")
	}
	return sim.T("Somebody trigger the ★ tonight, please.", "今晚来个人触发一下★。")
}
