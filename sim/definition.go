package sim

import (
	"slices"
	"strings"
)

// A Definition is the part of a game that a scenario writes itself, under `define`, `factions` and `one_of`. It never
// changes: each change gives another [Game]. A path is given in parts, as they were typed.
type Definition interface {
	// With returns the game once a path of the definition is set. For "roles.ROLE" it returns one that has the role,
	// which may cost it one that the setup does not deal; or for [Deleted], one that need not have it.
	With(setup Setup, path []string, typed string) (*Game, error)
	// Canonical returns the one spelling of such a path.
	Canonical(path []string) []string
	// Entries returns the whole definition, as a scenario holds it.
	Entries() []Entry
	// Keys returns the fixed keys that can stand under a path. One that takes other than a value from a fixed range
	// has no Domain.
	Keys(path []string) []Setting
	// Groups returns the names that stand for several roles at once.
	Groups() []Term
	// Condition words the goal at a path, for the roles that the setup deals.
	Condition(setup Setup, path string) Text
	// Library returns the roles that can be dealt without being defined.
	Library() []Role
}

// An Entry is a key of a definition, with either a value or entries under it.
type Entry struct {
	Key    string // in a list, its number from 1
	Value  string
	Domain Domain // of the value; nil for a name
	Under  []Entry
	List   bool // whether the entries under it are a list
	Remark Text // for a comment beside it
}

// The values that shape a definition, in place of setting one value.
const (
	Deleted = "null" // takes a key out, also one that the library has
	AnyKeys = "{…}"  // makes a key one that has keys under it
	NoKeys  = "{}"   // likewise, and takes away all of a role's abilities
	NoItems = "[]"   // empties a list

	// WholeRole, followed by any `like`, comes before a file's definition of a role that has a `faction` or a `like`.
	WholeRole = "{whole}"
)

var definedSections = []Term{called("define", "自定义"), called("factions", "阵营"), called("one_of", "随机配置")}

// Defines reports whether the path is in the game's [Definition].
func (s Setup) Defines(path string) bool {
	return s.game != nil && s.game.Definition != nil && indexOf(splitPath(path)[0], definedSections) >= 0
}

// shapesGame reports whether the path is one that the game's [Definition] reads.
func (s Setup) shapesGame(path string) bool {
	parts := splitPath(path)
	return s.Defines(path) || s.game != nil && s.game.Definition != nil && parts[0] == RoleCount.Section() && len(parts) == 2
}

// typedParts is splitPath for a path with the host's own names in it, which keep their spelling.
func typedParts(path string) []string {
	parts := strings.Split(narrow(path), ".")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	parts[0] = splitPath(path)[0]
	return parts
}

// define sets a path that shapes the game.
func (s *Setup) define(path, typed string) error {
	game, err := s.game.Definition.With(*s, typedParts(path), typed)
	if err != nil {
		return err
	}
	s.moveTo(game)
	if s.Defines(path) {
		return nil
	}
	if typed == Deleted { // the game keeps a role that it needs for more than this count
		typed = "0"
	}
	count, err := Count{Max: MaxPlayers}.Parse(typed)
	if row := game.row(s.Canonical(path)); row >= 0 && err == nil {
		s.values[row] = count
	}
	return err
}

// moveTo carries the values and bands over to another form of the game.
func (s *Setup) moveTo(game *Game) {
	values := make([]Value, len(game.Settings))
	for row, setting := range game.Settings {
		values[row] = setting.Default
		if old := s.game.row(setting.Path()); old >= 0 && setting.Kind != Defined {
			values[row] = carried(s.values[old], s.game.Settings[old].Domain, setting.Domain)
		}
	}
	for i, band := range s.bands {
		s.bands[i].Measure = game.measures()[slices.Index(s.game.measures(), band.Measure)]
	}
	s.game, s.values = game, values
}

// carried returns the value that means the same in another domain. Only a subset's members can have moved.
func carried(v Value, from, to Domain) Value {
	old, isSubset := from.(Subset)
	if !isSubset {
		return v
	}
	var members Set[uint8]
	for i, term := range to.(Subset) {
		if slices.Contains(old.Keys(v), term.Key) {
			members = members.With(uint8(i))
		}
	}
	return Value(members)
}

// row returns the place of the setting with that path, or -1.
func (g *Game) row(path string) int {
	return slices.IndexFunc(g.Settings, func(s Setting) bool { return s.Path() == path })
}

// A Limit is how often something can be used: a whole number from Min, or "all".
type Limit struct{ Min int }

// Unlimited is the value of "all".
const Unlimited = 255

// Parse implements [Domain].
func (l Limit) Parse(typed string) (Value, error) {
	if indexOf(typed, []Term{called("all", "不限")}) == 0 {
		return Unlimited, nil
	}
	n, err := Count{l.Min, MaxDays}.Parse(typed)
	if err != nil {
		return 0, outside(typed, l)
	}
	return n, nil
}

// Format implements [Domain].
func (Limit) Format(v Value) string {
	if v == Unlimited {
		return "all"
	}
	return Count{}.Format(v)
}

// Describe implements [Domain].
func (l Limit) Describe() Text {
	return T("%s, or `all`", "%s或 `all`（不限）").With(Count{l.Min, MaxDays}.Describe())
}
