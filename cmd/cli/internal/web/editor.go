package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

// An editor is the fields of one role's definition.
type editor struct {
	part
	Abilities  []part
	AddAbility []edit
	Added      field // the name of the ability that those edits add
}

// A part is the fields of a role itself, or of one ability.
type part struct {
	Name           field
	Foremost, Rest []field
	Faulty         bool // some mistake is among the rest
	Remove         []edit
}

// foremost are the keys that are not folded away.
var foremost = []string{"faction", "do", "when", "uses"}

func (d *draft) editor(role sim.Role, lang sim.Lang) *editor {
	path := rolePath(role.Key)
	e := &editor{part: d.part(path, role.Name.In(lang))}
	e.Remove = slices.Insert(e.Remove, 0, edit{"roles." + role.Key, sim.Deleted})
	for _, key := range d.under(path + ".abilities") {
		term, _ := find(role.Abilities, key)
		e.Abilities = append(e.Abilities, d.part(path+".abilities."+key, term.In(lang)))
	}
	// Abilities of one key share a name, so a new one must differ from those of every role.
	key := unused(sim.T("New ability", "新技能").In(lang), func(key string) bool {
		return slices.ContainsFunc(d.under("define"), func(role string) bool { return d.entry(rolePath(role)+".abilities."+key).Key != "" })
	})
	e.AddAbility = []edit{{path + ".abilities." + key + ".do", d.effects()[0].Key}}
	e.Added = field{Path: path + ".abilities." + key + ".name"}
	return e
}

func (d *draft) part(path, name string) part {
	p := part{Remove: []edit{{path, sim.Deleted}}}
	p.Name = d.fill(field{Path: path + ".name", Label: sim.T("Name", "名字"), Control: textBox, Value: name})
	for _, key := range d.keys(path) {
		if key.Key == "while" {
			p.Rest = append(p.Rest, d.whileFields(path+".while")...)
			p.Faulty = p.Faulty || slices.ContainsFunc(p.Rest, func(f field) bool { return f.Mistakes != nil })
		}
		f, ok := d.keyField(path, key)
		if !ok || isDetail(f.Path) && !d.applies(f) {
			continue
		}
		if f = d.fill(f); slices.Contains(foremost, key.Key) {
			p.Foremost = append(p.Foremost, f)
		} else {
			p.Rest, p.Faulty = append(p.Rest, f), p.Faulty || f.Mistakes != nil
		}
	}
	// What is wrong with the whole is the lack of its first key: a faction, or an effect.
	first := &p.Foremost[0]
	first.Mistakes = append(first.Mistakes, d.take(func(at string) bool { return at == path })...)
	return p
}

// whileFields returns the group of a condition, and its bounds once it has a group.
func (d *draft) whileFields(path string) (fields []field) {
	for _, key := range d.keys(path) {
		if f, _ := d.keyField(path, key); fields == nil || d.entry(path).Under != nil {
			fields = append(fields, d.fill(f))
		}
	}
	return fields
}

// completing returns the edits for one, so that ticking the first of a condition's group makes it whole, and unticking the last removes it.
func (d *draft) completing(e edit) []edit {
	condition, isGroup := strings.CutSuffix(e.Path, ".while.left")
	if !isGroup {
		return []edit{e}
	}
	switch d.readEntries(); {
	case e.Value == sim.NoItems:
		return []edit{{condition + ".while", sim.Deleted}}
	case d.entry(condition+".while").Under == nil:
		return []edit{e, {condition + ".while.at_least", "1"}}
	}
	return []edit{e}
}

// isDetail reports whether the path is that of an ability's key which suits only some abilities.
func isDetail(path string) bool {
	parts := strings.Split(path, ".")
	return len(parts) == strings.Count(anyAbility, ".")+2 && parts[0] == "define" && !slices.Contains(foremost, parts[len(parts)-1]) && parts[len(parts)-1] != "while"
}

// applies asks the game whether it would let the field be changed.
func (d *draft) applies(f field) bool {
	other := slices.IndexFunc(f.Options, func(o option) bool { return !o.Chosen })
	if other < 0 {
		return d.suits(edit{f.Path, f.Value + f.Unit})
	}
	return d.suits(edit{f.Path, f.Options[other].Key})
}

func (d *draft) suits(detail edit) bool {
	tried, _ := d.With(sim.Change(detail))
	return !slices.ContainsFunc(problemsOf(tried.Validate()), func(p sim.Problem) bool { return p.Path == detail.Path })
}

// parkStrayKeys takes out the details that no longer suit their ability, as their fields leave the form, and puts back those that
// suit it again. So trying an option loses nothing.
func (d *draft) parkStrayKeys() {
	for _, detail := range slices.Clone(d.parked) {
		if d.suits(detail) {
			d.make(detail)
		}
	}
	for _, p := range problemsOf(d.Validate()) {
		if isDetail(p.Path) {
			d.readEntries()
			e := d.entry(p.Path)
			d.make(edit{p.Path, sim.Deleted})
			d.parked = append(d.parked, edit{p.Path, cmp.Or(e.Value, strings.Join(items(e), "+"), sim.NoItems)})
		}
	}
}

// unused returns the name, with a number if need be.
func unused(name string, taken func(string) bool) string {
	key := name
	for n := 2; taken(key); n++ {
		key = name + " " + strconv.Itoa(n)
	}
	return key
}
