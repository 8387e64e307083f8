package web

import (
	"fmt"
	"slices"

	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// A desk is the one screen of a real game.
type desk struct {
	lang    sim.Lang
	Plain   bool
	Version string

	Title, Stage sim.Text
	Step         string // differs from one wait to the next
	Over, Dealt  bool
	CanUndo      bool
	Warnings     []sim.Text

	Done      sim.Text // what came of the action, if it was done
	Lines     []string // that it entered or undid
	corrected bool
	Mistakes  []string // or why it was not
	Typed     string

	Changes   []change
	Unsettled bool // the changes are not yet accepted

	news
	Repeated              bool  // the action has added nothing to the news
	Open, Private         []row // the questions
	Awaited, AwaitedAside int   // how many of each
	Drawing               bool  // they are the host's draws
	Players               []seatRow
	Rulings, Claims       []ruling

	Record                 string
	Broken, RecordMistakes []string
	WouldChange            []change
}

// news is what to copy.
type news struct {
	Posts              []string
	Letters, Questions []letter
}

type letter struct{ To, Text string }

type change struct {
	Phase sim.Phase
	Lines []sim.Text
}

func changesOf(g *record.Game) (changes []change) {
	for _, c := range g.Changes {
		changes = append(changes, change{c.Phase, host.ChangeLines(c)})
	}
	return changes
}

type seatRow struct {
	Number      int
	Player      record.Player
	Role, State sim.Text
	Listed      bool
}

// A ruling is an entry that nobody asks for.
type ruling struct {
	Word  string
	Name  sim.Text
	Needs string // "target", "name" or nothing
}

func (d *desk) lay(g *record.Game) {
	d.Title, d.Stage, d.Over, d.Dealt = scenarios.Title(g.Setup), host.Stage(g.Position).Capitalized(), g.Over, g.Dealt()
	d.CanUndo, d.Changes, d.Warnings = g.Undoable() != nil, changesOf(g), slices.Concat(host.Warnings(g.Position), host.Dropped(g))
	for i, player := range g.Table() {
		seat := sim.Seat(i)
		d.Players = append(d.Players, seatRow{i + 1, player, host.Role(g.Position, seat).Name, host.State(g.Position, seat), g.Listed.Has(seat)})
	}
	if d.Step = fmt.Sprint(g.Phase(), g.Steps(), g.Over); d.Unsettled {
		return
	}
	mail := host.Latest(g)
	d.news = newsOf(g.Position, mail, d.Plain, d.lang)
	if d.Repeated = mail.Repeated && d.Done != (sim.Text{}); d.Done != (sim.Text{}) && d.Lines == nil && !d.corrected {
		d.Lines = g.LastLines(d.lang)
	}
	reader := g.NewReader()
	for _, ask := range g.Asks {
		rows, count := &d.Private, &d.AwaitedAside
		if ask.Public {
			rows, count = &d.Open, &d.Awaited
		}
		if *rows = append(*rows, rowOf(g.Position, reader, &ask, d.lang)); ask.Awaited() {
			*count, d.Drawing = *count+1, ask.IsDraw()
		}
	}
	for _, verb := range g.Rulings() {
		r := ruling{Word: reader.Word(verb, d.lang), Name: verb.Name}
		if verb.Names {
			r.Needs = "target"
		} else if record.Renames(verb) {
			r.Needs = "name"
		}
		if verb.Kind == sim.Claim {
			d.Claims = append(d.Claims, r)
		} else {
			d.Rulings = append(d.Rulings, r)
		}
	}
}

func newsOf(p *record.Position, mail host.Mail, plain bool, lang sim.Lang) (n news) {
	if mail.Public != nil {
		n.Posts, _ = mail.Post().ToPaste(!plain, lang)
	}
	toCopy := func(messages []record.Message) (letters []letter) {
		for _, m := range messages {
			parts, _ := host.Letter(p, m).ToPaste(!plain, lang)
			for _, text := range parts {
				letters = append(letters, letter{p.Names()[m.To], text})
			}
		}
		return letters
	}
	n.Letters, n.Questions = toCopy(mail.Letters), toCopy(mail.Questions)
	return n
}
