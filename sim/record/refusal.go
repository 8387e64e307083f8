package record

import (
	"slices"

	"github.com/bansha/bansha/sim"
)

// refusal says why an answer does not count, and by which rule.
func (p *Position) refusal(e *Entry) sim.Text {
	var own []Ask
	for _, ask := range p.asksIn(e.Phase) {
		if ask.Seat == e.Seat || ask.Or.Has(e.Seat) {
			own = append(own, ask)
		}
	}
	for _, ask := range slices.Backward(own) {
		if verb := e.meaningIn(&ask.Question); verb != nil && !deals(verb) {
			return p.citing(verb, p.whyNotThat(e, &ask, verb))
		}
	}
	standing := p.standingIn(e.Phase)
	switch {
	case e.role() >= 0:
		return sim.T("%s cannot be dealt the role of %s: the scenario has no more of those", "不能给%s发%s：方案里没有更多这个身份了").
			With(e.Seat, p.Setup.Game().Roles[e.role()].Term)
	case e.IsDrawn() && e.Phase == p.Phase() && !p.Over && p.Asks[0].IsDraw():
		due := p.Asks[0]
		if due.Seat == sim.NoSeat {
			return sim.T("that draw is not due yet; first enter “%s”", "还没轮到这项抽签；请先录入“%s”").With(due.Options[0].Verb)
		}
		return sim.T("that draw is not due yet; first enter the one for %s", "还没轮到这项抽签；请先录入%s的").With(due.Seat)
	case e.IsDrawn():
		return sim.T("no such draw is due in %s: %s", "%s不需要这项抽签：%s").With(e.Phase, e.Verb)
	case !standing.Listed.Has(e.Seat):
		return sim.T("%s is out", "%s已经出局").With(e.Seat)
	case !standing.Alive.Has(e.Seat):
		return sim.T("%s is out, though that is not yet announced, so the order does nothing; leave it out", "%s已经出局（尚未公示），行动无效；请不要录入").With(e.Seat)
	case p.has(e.Phase, e.Seat, func(v *sim.Verb) bool { return v == sim.Absent }):
		return sim.T("%s counts as absent in %s", "%s在%s已记为缺席").With(e.Seat, e.Phase)
	}
	who := sim.Verbatim("%s").With(e.Seat)
	if role := standing.RoleAt(e.Seat); role >= 0 {
		who = sim.T("%s (%s)", "%s（%s）").With(e.Seat, p.Setup.Game().Roles[role].Term)
	}
	if open := p.openTo(e.Seat.Set()); e.Phase == p.Phase() && open != nil {
		return p.citing(e.Verb, sim.T("%s cannot choose “%s” now, but only: %s", "%s现在不能“%s”，只能：%s").With(who, e.Verb, verbList(open)))
	}
	return p.citing(e.Verb, sim.T("%s is not asked for “%s” at this point of %s", "%[3]s此时没有轮到%[1]s“%[2]s”").With(who, e.Verb, e.Phase))
}

// whyNotNow says why an incident cannot befall its player, or nothing if it can.
func (p *Position) whyNotNow(e *Entry) sim.Text {
	switch {
	case e.Verb.Kind != sim.Incident || e.Verb == sim.Alias:
	case e.Verb.OfTheOut && p.Listed.Has(e.Seat):
		return sim.T("“%s” is for a player who is out, and %s is not", "“%s”只用于已出局的玩家，而%s还在场").With(e.Verb, e.Seat)
	case e.Verb.OfTheOut:
	case !p.Listed.Has(e.Seat):
		return sim.T("%s is out", "%s已经出局").With(e.Seat)
	case !p.Alive.Has(e.Seat):
		return sim.T("%s is out, though that is not yet announced", "%s已经出局（尚未公示）").With(e.Seat)
	case e.Verb == sim.Absent && p.Phase() == sim.TheDeal:
		return sim.T("nobody can be absent from the deal; end the wait, and the host draws for them", "发牌阶段不能记缺席；请直接截止，由导演代抽")
	}
	return sim.Text{}
}

// whyNotThat says what is wrong with the answer to a question that was put.
func (p *Position) whyNotThat(e *Entry, ask *Ask, verb *sim.Verb) sim.Text {
	option, _ := ask.Option(verb)
	targets := option.TargetsFor(e.Seat)
	switch {
	case ask.Held:
		return sim.T("%s is asked for “%s” only after “%s”", "要先录入“%[3]s”，才轮到%[1]s“%[2]s”").With(e.Seat, verb, ask.After)
	case !p.standingIn(e.Phase).Listed.Has(e.Target) && !targets.Has(e.Target):
		return sim.T("“%s” cannot name %s, who is out", "“%s”不能指定%s，他已经出局").With(verb, e.Target)
	}
	return sim.T("“%s” cannot name %s, but only: %s", "“%s”不能指定%s，只能指定：%s").With(verb, e.Target, seatList(targets))
}

func (p *Position) citing(verb *sim.Verb, cause sim.Text) sim.Text {
	rules := p.Setup.Game().Rulebook(p.Setup).Rules[verb.Key]
	if rules == nil {
		return cause
	}
	return sim.T("%s. The rule: %s", "%s。规则：%s").With(cause, sim.T(" ", "").Join(rules...))
}

// standingIn returns how the game stood at the last step that had begun by the end of a phase.
func (p *Position) standingIn(phase sim.Phase) sim.Standing {
	for _, step := range slices.Backward(p.referee.steps) {
		if p.rank(step.phase) <= p.rank(phase) {
			return step.standing
		}
	}
	return p.Standing
}

// has reports whether the record has such an entry of the seat's in a phase.
func (r Record) has(phase sim.Phase, seat sim.Seat, such func(*sim.Verb) bool) bool {
	return slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Phase == phase && e.Seat == seat && such(e.Verb) })
}

// openTo returns the verbs of the questions that any of the seats may answer now. With no seats, those are the table's draws.
func (p *Position) openTo(seats sim.Seats) (verbs []*sim.Verb) {
	for _, ask := range p.Asks {
		for _, option := range ask.Options {
			if asked := ask.Or.With(ask.Seat); asked&seats != 0 || asked == seats {
				verbs = append(verbs, option.Verb)
			}
		}
	}
	return verbs
}

func verbList(verbs []*sim.Verb) sim.Text {
	names := make([]sim.Text, len(verbs))
	for i, verb := range verbs {
		names[i] = verb.Name
	}
	return sim.List(names...)
}
