package host

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

func awaited(p *record.Position) (d doc.Document) {
	var owed, open doc.List
	for _, ask := range p.Asks {
		line := sim.T("%s: %s", "%s：%s").With(Whom(p, &ask), choices(p, &ask))
		if ask.Awaited() {
			owed = append(owed, line)
		} else if ask.Answer == nil && ask.Silence == sim.Waives {
			open = append(open, line)
		}
	}
	if owed != nil {
		d.Add(doc.Heading(sim.T("Awaited", "还在等")), owed)
	}
	if open != nil {
		d.Add(doc.Subheading(sim.T("Allowed before the vote ends, and not waited for", "投票结束前可以做，但不用等")), open)
	}
	return d
}

// Whom names those who may answer a question.
func Whom(p *record.Position, ask *record.Ask) sim.Text {
	switch all := p.Names(); {
	case ask.Seat == sim.NoSeat:
		return sim.T("The host's draw", "导演抽签")
	case ask.Or != 0:
		return sim.T("%s (or %s)", "%s（或%s）").With(all[ask.Seat], names(all, ask.Or))
	default:
		return sim.Verbatim(all[ask.Seat])
	}
}

// choices lists the answers to a question. It spares a long list of targets where that is everybody.
func choices(p *record.Position, ask *record.Ask) sim.Text {
	var options []sim.Text
	for _, option := range ask.Options {
		targets := names(p.Names(), option.Targets)
		switch {
		case !option.Verb.Names:
			options = append(options, option.Verb.Name)
			continue
		case option.Targets.Len() <= 3:
		case option.Targets == p.Listed:
			targets = sim.T("anyone still in", "任一存活玩家")
		case option.Targets == p.Listed.Without(ask.Seat):
			targets = sim.T("anyone else still in", "任一其他存活玩家")
		}
		options = append(options, sim.T("%s (%s)", "%s（%s）").With(option.Verb, targets))
	}
	list := sim.T("; ", "；").Join(options...)
	if ask.Several && len(options) > 2 {
		return sim.T("%s (several may be used)", "%s（可以同时用多项）").With(list)
	}
	return list
}
