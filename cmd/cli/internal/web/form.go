package web

import (
	"slices"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// A form is a draft, laid out from its game's table of settings.
type form struct {
	Title         sim.Text
	Name, Players field
	Crowd         field
	AboutCrowd    sim.Text
	Roles         []roleRow
	Draws         []sim.Text // the further roles, of which one set is drawn
	Library       *library   // if the game has one
	Goals         goals      // likewise
	Folds         []fold
	Mistakes      []sim.Text // those that belong to no one field
}

// A roleRow is the count of one role.
type roleRow struct {
	field
	Key     string
	Faction int      // picks its colour
	Help    sim.Text // what it does, if it can be changed
	Plain   bool     // it is dealt to everybody else
	Drawn   bool     // some draw has more of it
	Editor  *editor  // if it is being changed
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

// newForm lays out the draft, with the editor of the role that has that key.
func newForm(d *draft, editing string, lang sim.Lang) form {
	f := form{Title: scenarios.Title(d.Setup), Roles: d.roleRows(editing, lang), Draws: draws(d.Game())}
	f.Name = d.fill(field{Path: "name", Label: sim.T("Title", "标题"), Control: textBox, Value: d.Name()})
	if _, builtin := scenarios.BuiltinOf(d.Setup); builtin { // and so no title of the host's
		f.Name.Value = ""
	}
	f.Players = d.fill(fieldOf(playersPath, sim.T("Players signed up", "报名人数"), sim.Count{Min: 1, Max: sim.MaxPlayers}, 0))
	f.Crowd, f.AboutCrowd = d.crowd()
	if d.Game().Definition != nil {
		f.Library, f.Goals = d.library(lang), d.goals()
	}
	for _, section := range folds {
		if fold := d.fold(section); fold.Rules != nil {
			f.Folds = append(f.Folds, fold)
		}
	}
	f.Mistakes = d.take(func(string) bool { return true })
	return f
}

// ownCrowd is the key of the option that stands for a scenario's own bots or reads.
const ownCrowd = "-"

// crowd returns the choice of who is playing, and a sentence about those who are.
func (d *draft) crowd() (field, sim.Text) {
	var crowds []sim.Term
	for _, crowd := range d.Crowds() {
		crowds = append(crowds, crowd.Term)
	}
	chosen, about := d.Crowd().Key, d.Crowd().Help
	if crowds != nil && !d.IsCrowds() {
		chosen, about = ownCrowd, sim.T("This setup has its own bots or reads. Choosing a crowd replaces them.", "这个配置自己指定了机器人或抿人准度；选一类玩家就会换掉它们。")
		crowds = append(crowds, sim.NewTerm(ownCrowd, "as set here", "自定"))
	}
	f := field{Path: sim.CrowdPath, Label: sim.T("Who is playing?", "谁来玩？"), Control: menu}
	if crowds != nil {
		f.Options = optionsOf(crowds, chosen)
	}
	return d.fill(f), about
}

// roleRows puts the plain role last, as what is left.
func (d *draft) roleRows(editing string, lang sim.Lang) (rows []roleRow) {
	game, plain := d.Game(), d.Game().PlainRole()
	for _, role := range game.Roles {
		if d.faultyWithin(rolePath(role.Key)) { // so that no mistake is out of sight
			editing = role.Key
		}
	}
	for i, role := range game.Roles {
		row := roleRow{field: d.field(game.Settings[i]), Key: role.Key, Faction: int(role.Faction), Help: role.Help, Plain: i == plain}
		row.Drawn = slices.ContainsFunc(game.OneOf, func(counts []int) bool { return counts[i] > 0 })
		if row.Plain && d.unseated {
			row.Value = "–"
		}
		if game.Definition != nil && role.Key == editing {
			row.Editor = d.editor(role, lang)
		}
		rows = append(rows, row)
	}
	return slices.Concat(rows[:plain], rows[plain+1:], rows[plain:plain+1])
}

func draws(game *sim.Game) (sets []sim.Text) {
	for _, counts := range game.OneOf {
		var cards []sim.Text
		for role, n := range counts {
			if n > 0 {
				cards = append(cards, sim.T("%s ×%d", "%s×%d").With(game.Roles[role].Term, n))
			}
		}
		sets = append(sets, sim.List(cards...))
	}
	return sets
}

func (d *draft) fold(section sim.Term) fold {
	f := fold{Term: section}
	for _, setting := range d.Game().Settings {
		if setting.Kind.Section() != section.Key {
			continue
		}
		r := rule{d.field(setting), sentence(d.Game(), setting, d.Value(setting)), d.Value(setting) != d.usual(setting)}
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

// usual returns the value that a setting has unless the host changes it.
func (d *draft) usual(setting sim.Setting) sim.Value {
	if setting.Path() == sim.ReadsSetting.Path() {
		return sim.Value(d.Crowd().Reads)
	}
	return setting.Default
}

func (d *draft) field(setting sim.Setting) field {
	return d.fill(fieldOf(setting.Path(), setting.Help, setting.Domain, d.Value(setting)))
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
