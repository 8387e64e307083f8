package web

import (
	"fmt"
	"slices"

	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// A row is one question. Each of its controls has only legal answers, as the lines that would be typed for them.
type row struct {
	ID            string
	Who           sim.Text
	Awaited, Held bool
	Blank         sim.Text // what a menu says while nothing is chosen
	Menus         []answerMenu
	Ticks         []answer
	Reset         string // the line that clears an earlier answer, if several may be given
}

type answerMenu struct {
	Label  sim.Text
	Groups []answerGroup
}

type answerGroup struct {
	Label   string // empty for answers that stand alone
	Answers []answer
}

type answer struct {
	Line, Label string
	Chosen      bool
}

func rowOf(p *record.Position, reader *record.Reader, ask *record.Ask, lang sim.Lang) row {
	r := row{ID: fmt.Sprintf("ask-%d-%x", ask.Seat, ask.Options[0].Verb.Key), Who: host.Whom(p, ask), Awaited: ask.Awaited(), Held: ask.Held}
	if r.Blank = sim.T("not yet", "还没收到"); ask.Silence == sim.Waives || ask.Several {
		r.Blank = sim.T("not used", "不用")
	} else if ask.IsDraw() {
		r.Blank = sim.T("not yet drawn", "还没抽")
	}
	names := p.Names()
	answerOf := func(deed sim.Deed, label string) answer {
		return answer{reader.Spell(&record.Entry{Deed: deed}, lang), label, slices.Contains(ask.Answer, deed)}
	}
	whole := answerMenu{Label: r.Who}
	for _, option := range ask.Options {
		verb, actors := option.Verb.In(lang), []sim.Seat{ask.Seat}
		if option.Verb.NotSelf { // it matters who does it
			actors = slices.Collect(ask.Or.With(ask.Seat).All())
		} else if len(ask.Answer) > 0 {
			actors[0] = ask.Answer[0].Seat
		}
		var groups []answerGroup
		for _, actor := range actors {
			group := answerGroup{Label: verb}
			if len(actors) > 1 {
				group.Label = sim.T("%s, by %s", "%[2]s%[1]s").With(verb, names[actor]).In(lang)
			}
			for target := range option.Targets.All() {
				if deed := (sim.Deed{Seat: actor, Verb: option.Verb, Target: target}); option.Verb.Names && ask.Allows(deed) {
					group.Answers = append(group.Answers, answerOf(deed, group.Label+" → "+names[target]))
				}
			}
			if !option.Verb.Names {
				group = answerGroup{Answers: []answer{answerOf(sim.Deed{Seat: actor, Verb: option.Verb, Target: sim.NoSeat}, verb)}}
			}
			groups = append(groups, group)
		}
		switch {
		case !ask.Several:
			whole.Groups = append(whole.Groups, groups...)
		case option.Verb.Names:
			r.Menus = append(r.Menus, answerMenu{option.Verb.Name, groups})
		default:
			if r.Ticks = append(r.Ticks, groups[0].Answers[0]); option.Verb.Passes {
				r.Reset = groups[0].Answers[0].Line
			}
		}
	}
	if !ask.Several {
		r.Menus = []answerMenu{whole}
	}
	return r
}
