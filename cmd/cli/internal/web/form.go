package web

import (
	"regexp"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

// A form is a draft, laid out from its game's table of settings.
type form struct {
	Game          sim.Term
	Name, Players field
	Roles         []roleRow
	Folds         []fold
	Mistakes      []sim.Text // those that belong to no one field
	Playable      bool
}

// A roleRow is the count of one role.
type roleRow struct {
	field
	Faction int      // picks its colour
	Side    sim.Term // the faction's name
	Plain   bool     // it is dealt to everybody else
}

// A fold is the settings of one section, out of sight until they are wanted.
type fold struct {
	sim.Term
	Rules   []rule
	Changed int
	Faulty  bool
}

// A rule is a setting, shown as its sentence.
type rule struct {
	field
	Sentence sim.Text
	Changed  bool
}

var folds = []sim.Term{
	sim.NewTerm("rules", "Rules", "规则"),
	sim.NewTerm("table", "Real life", "场外因素"),
	sim.NewTerm("plans", "What the players may agree to do", "玩家的套路"),
}

func newForm(d draft) form {
	game := d.Game()
	f := form{Game: game.Term, Playable: d.problems == nil}
	name := d.Name()
	if isBuiltin(name) { // and so no title of the host's
		name = ""
	}
	f.Name = d.fill(field{Path: "name", Label: sim.T("Title", "标题"), Control: textBox, Value: name})
	f.Players = d.fill(fieldOf(playersPath, sim.T("Players signed up", "报名人数"), sim.Count{Min: 1, Max: sim.MaxPlayers}, sim.Value(d.Players())))
	for i, role := range game.Roles {
		f.Roles = append(f.Roles, roleRow{d.field(game.Settings[i]), int(role.Faction), game.Factions[role.Faction], i == game.PlainRole()})
	}
	// The plain role goes last, as what is left.
	plain := game.PlainRole()
	f.Roles = slices.Concat(f.Roles[:plain], f.Roles[plain+1:], f.Roles[plain:plain+1])
	for _, section := range folds {
		if fold := d.fold(section); fold.Rules != nil {
			f.Folds = append(f.Folds, fold)
		}
	}
	for _, p := range d.problems {
		f.Mistakes = append(f.Mistakes, forPage(p.Cause))
	}
	return f
}

func (d *draft) fold(section sim.Term) fold {
	f := fold{Term: section}
	for _, setting := range d.Game().Settings {
		if setting.Kind.Section() != section.Key {
			continue
		}
		r := rule{d.field(setting), sentence(d.Game(), setting, d.Value(setting)), d.Value(setting) != setting.Default}
		if r.Control == checkboxes {
			r.Options = slices.DeleteFunc(r.Options, func(o option) bool { return !o.Chosen && !d.concerns(o.Key) })
		}
		if r.Mistakes == nil && (!d.concerns(r.Path) || r.Control == checkboxes && len(r.Options) == 0) {
			continue
		}
		f.Rules, f.Faulty = append(f.Rules, r), f.Faulty || r.Mistakes != nil
		if r.Changed {
			f.Changed++
		}
	}
	return f
}

// concerns reports whether a setting or an ability could matter at this table.
func (d *draft) concerns(name string) bool {
	game := d.before.Game()
	return game.Concerns == nil || game.Concerns(d.before, name)
}

// sentence returns a value as it would be posted.
func sentence(game *sim.Game, setting sim.Setting, value sim.Value) sim.Text {
	for _, plan := range game.Plans {
		if plan.Setting().Path() == setting.Path() {
			return sim.T("%s: %s", "%s：%s").With(plan.Name, setting.Rule(value))
		}
	}
	abilities, ok := setting.Domain.(sim.Subset)
	if !ok || value == 0 {
		return setting.Rule(value)
	}
	var names []sim.Text
	for i := range sim.Set[uint8](value).All() {
		names = append(names, abilities[i].Name)
	}
	return sim.T("%s: %s.", "%s：%s。").With(setting.Help, sim.List(names...))
}

func (d *draft) field(setting sim.Setting) field {
	return d.fill(fieldOf(setting.Path(), setting.Help, setting.Domain, d.Value(setting)))
}

// fill gives a field what was typed into it, and moves its mistakes there from the draft.
func (d *draft) fill(f field) field {
	if typed, ok := d.typed[f.Path]; ok {
		f.Value = typed
	}
	var others sim.Problems
	for _, p := range d.problems {
		if p.Path == f.Path {
			f.Mistakes = append(f.Mistakes, forPage(p.Cause))
		} else {
			others = append(others, p)
		}
	}
	d.problems = others
	return f
}

var lineToWrite = regexp.MustCompile("(; |；)[^;；]*`[^`]*[:=][^`]*`[^;；]*$")

// forPage leaves out of a mistake the line that would mend a file.
func forPage(mistake sim.Text) sim.Text {
	trim := func(lang sim.Lang) string {
		return strings.ReplaceAll(lineToWrite.ReplaceAllString(mistake.In(lang), ""), "`", "")
	}
	return sim.T(trim(sim.English), trim(sim.Chinese))
}
