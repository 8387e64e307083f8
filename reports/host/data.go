package host

import (
	"slices"
	"strconv"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

type hostJSON struct {
	schema.Stamp
	Over     bool          `json:"over"`
	Winner   *string       `json:"winner"` // null until it is over, as is the ending
	Ending   *string       `json:"ending"`
	Days     int           `json:"days"`
	Phase    string        `json:"phase"`
	Players  []playerJSON  `json:"players"`
	Waiting  []waitingJSON `json:"waiting"`
	Public   []textJSON    `json:"public"`
	Messages []messageJSON `json:"messages"`
	Changes  []changeJSON  `json:"changes"`
}

type playerJSON struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases"`
	Role    string   `json:"role"`
	Alive   bool     `json:"alive"`
}

type waitingJSON struct {
	Name    string       `json:"name"` // empty for a draw that is about nobody
	Options []optionJSON `json:"options"`
}

type optionJSON struct {
	Verb    string   `json:"verb"`
	Targets []string `json:"targets"`
}

type textJSON struct {
	English string `json:"en"`
	Chinese string `json:"zh"`
}

type messageJSON struct {
	To    string     `json:"to"`
	Lines []textJSON `json:"lines"`
}

type changeJSON struct {
	Phase string     `json:"phase"`
	Was   []string   `json:"was"`
	Now   []textJSON `json:"now"`
}

func data(g *record.Game, mail Mail) hostJSON {
	out := hostJSON{
		Stamp: schema.Today, Over: g.Over, Days: g.Days(), Phase: g.Phase().In(sim.English),
		Public:   each(mail.Public, func(l sim.Line) textJSON { return textData(l.Text) }),
		Messages: each(slices.Concat(mail.Letters, mail.Questions), func(m record.Message) messageJSON { return messageData(g.Position, m) }),
		Waiting:  each(g.Awaited(), func(a record.Ask) waitingJSON { return waitingData(g.Names(), a) }),
		Changes: each(g.Changes, func(c record.Change) changeJSON {
			return changeJSON{c.Phase.In(sim.English), append([]string{}, c.Was...), each(c.Now, textData)}
		}),
	}
	if g.Over {
		winner, ending := schema.Outcome(g.Setup.Game(), g.Outcome)
		out.Winner, out.Ending, out.Days = &winner, &ending, int(g.Outcome.Days)
	}
	for seat, player := range g.Table() {
		out.Players = append(out.Players, playerJSON{player.Name, append([]string{}, player.Aliases...), Role(g.Position, sim.Seat(seat)).Key, g.Alive.Has(sim.Seat(seat))})
	}
	return out
}

// each never returns nil, which JSON would spell as null.
func each[From, To any](items []From, convert func(From) To) []To {
	out := make([]To, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func textData(t sim.Text) textJSON { return textJSON{t.In(sim.English), t.In(sim.Chinese)} }

func messageData(p *record.Position, m record.Message) messageJSON {
	return messageJSON{p.Names()[m.To], each(m.Lines, textData)}
}

func waitingData(names []string, ask record.Ask) (out waitingJSON) {
	if ask.Seat != sim.NoSeat {
		out.Name = names[ask.Seat]
	}
	out.Options = each(ask.Options, func(o sim.Option) optionJSON {
		targets := []string{}
		for seat := range o.Targets.All() {
			if o.Verb.Names {
				targets = append(targets, names[seat])
			}
		}
		return optionJSON{o.Verb.Key, targets}
	})
	return out
}

func records(p *record.Position) doc.Records {
	rows := [][]string{{"seat", "name", "role", "alive", "awaited"}}
	for i, name := range p.Names() {
		seat := sim.Seat(i)
		awaited := slices.ContainsFunc(p.Awaited(), func(a record.Ask) bool { return a.Seat == seat })
		rows = append(rows, []string{strconv.Itoa(i + 1), name, Role(p, seat).Key, strconv.FormatBool(p.Alive.Has(seat)), strconv.FormatBool(awaited)})
	}
	return doc.Records(slices.Values(rows))
}
