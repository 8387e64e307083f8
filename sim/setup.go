package sim

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Setup is a game with every choice made: role counts, rules, table chances and bots. It never changes;
// [Setup.With] derives another. Get the first from [Catalog.NewSetup].
type Setup struct {
	game       *Game
	bots       []Bot // those that can be named
	botNames   []Term
	defaultBot string
	crowds     []Crowd // those that can be named

	crowd    Crowd
	ownBots  Set[Faction] // whose bots the scenario has chosen, in place of the crowd's
	ownReads bool         // likewise

	name   string
	values []Value // by place in game.Settings
	teams  []Team  // by faction
	bands  []Band
	habits Habits // nil unless they were given
}

// Game returns the game that is played.
func (s Setup) Game() *Game { return s.game }

// Name returns what the user calls the setup, which may be any text.
func (s Setup) Name() string { return s.name }

// Value returns the value of one of the game's settings. One that another scenario has defined is at its default.
func (s Setup) Value(setting Setting) Value {
	row := slices.IndexFunc(s.game.Settings, func(row Setting) bool { return row.Kind == setting.Kind && row.Key == setting.Key })
	if row < 0 {
		return setting.Default
	}
	return s.values[row]
}

// Reads returns how well the table reads people.
func (s Setup) Reads() float64 { return float64(s.Value(ReadsSetting)) }

// Dealt returns how many players are dealt each of the game's roles, beside those of [Game.OneOf].
func (s Setup) Dealt() []int {
	counts := make([]int, len(s.game.Roles))
	for i := range counts {
		counts[i] = int(s.values[i])
	}
	return counts
}

// Players returns the size of the table.
func (s Setup) Players() (n int) {
	for _, count := range s.Dealt() {
		n += count
	}
	for role := 0; s.game.OneOf != nil && role < len(s.game.Roles); role++ {
		n += s.game.OneOf[0][role]
	}
	return n
}

// Deals reports whether the role at that place is dealt, in some games at least.
func (s Setup) Deals(role int) bool {
	return s.values[role] > 0 || slices.ContainsFunc(s.game.OneOf, func(counts []int) bool { return counts[role] > 0 })
}

// ForPlayers returns the setup at a table of the size that was typed. The game's plain role makes up the number.
func (s Setup) ForPlayers(typed string) (Setup, error) {
	size, err := Count{1, MaxPlayers}.Parse(typed)
	if err != nil {
		return s, err
	}
	plain := s.game.PlainRole()
	others := s.Players() - s.Dealt()[plain]
	if int(size) < others {
		return s, T("the other roles take %d players already, which is more than %d; deal fewer of them",
			"其他身份已经占了 %d 人，超过了 %d 人；请减少这些身份").With(others, int(size))
	}
	s.values = slices.Clone(s.values)
	s.values[plain] = size - Value(others)
	return s, nil
}

// Contenders returns the factions that are dealt a player.
func (s Setup) Contenders() []Faction {
	var dealt Set[Faction]
	for role := range s.game.Roles {
		if s.Deals(role) {
			dealt = dealt.With(s.game.Roles[role].Faction)
		}
	}
	return slices.Collect(dealt.All())
}

// A Change sets one path of a setup, both written as a user would type them. The paths are:
//
//	name  crowd
//	roles.ROLE  rules.KEY  table.KEY  plans.PLAN
//	bots  bots.FACTION  bots.FACTION.bot  bots.FACTION.dials.DIAL  bots.FACTION.draw
//	bots.FACTION.mix  (as "casual:70%+expert:30%")
//	bots.FACTION.mix.N.bot  bots.FACTION.mix.N.share  bots.FACTION.mix.N.dials.DIAL  (N from 1)
//	bands.MEASURE  (as "45%..55%")
//	define.…  factions.…  one_of.…  (in a game with a [Definition])
type Change struct{ Path, Value string }

// With returns the setup with the changes made. Definitions go first, then role counts and the crowd, shorter paths, and dials
// last, so that a role is defined before it is dealt, and a bot chosen before its dials are moved; otherwise the last change to a path wins. If some changes are wrong, it makes the
// rest and returns [Problems] too. It does not ask whether the result can be played: [Setup.Validate] does.
func (s Setup) With(changes ...Change) (Setup, error) {
	s.values, s.teams, s.bands = slices.Clone(s.values), slices.Clone(s.teams), slices.Clone(s.bands)
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(a.turn(), b.turn()) })
	var problems Problems
	for _, change := range changes {
		if err := s.change(change); err != nil {
			problems = append(problems, Problem{s.Canonical(change.Path), Explain(err)})
		}
	}
	return s, problems.orNil()
}

func (s *Setup) change(c Change) error {
	if s.shapesGame(c.Path) {
		return s.define(c.Path, c.Value)
	}
	return s.set(splitPath(c.Path), c.Value)
}

// turn ranks a change among those that are made together.
func (c Change) turn() int {
	const longestPath = 6
	path := splitPath(c.Path)
	switch {
	case path[0] == Defined.Section():
		return -2
	case path[0] == RoleCount.Section(), path[0] == CrowdPath, indexOf(path[0], definedSections) >= 0:
		return -1
	case slices.Contains(path, "dials"):
		return longestPath + len(path)
	}
	return len(path)
}

// splitPath returns the parts of a path, the first as its key.
func splitPath(path string) []string {
	parts := strings.Split(fold(path), ".")
	if i := indexOf(parts[0], allSections); i >= 0 {
		parts[0] = allSections[i].Key
	}
	return parts
}

// Canonical returns the one spelling of a path: in lower case, with keys in place of Chinese names.
func (s Setup) Canonical(path string) string {
	if s.shapesGame(path) {
		return strings.Join(s.game.Definition.Canonical(typedParts(path)), ".")
	}
	parts := splitPath(path)
	if len(parts) > 1 {
		terms := s.termsUnder(parts[0])
		if i := indexOf(parts[1], terms); i >= 0 {
			parts[1] = terms[i].Key
		}
	}
	return strings.Join(parts, ".")
}

// termsUnder returns what can be named in a section of a scenario.
func (s Setup) termsUnder(section string) (terms []Term) {
	switch section {
	case "bots":
		return s.game.Factions
	case "bands":
		return s.game.measures()
	case RoleCount.Section():
		for _, role := range s.game.Roles {
			terms = append(terms, role.Term)
		}
		return terms
	}
	for _, setting := range s.game.Settings {
		if setting.Kind.Section() == section {
			terms = append(terms, setting.Term())
		}
	}
	return terms
}

var sections = []Term{
	called("name", "名称"), called("game", "游戏"), called("roles", "身份"), called("rules", "规则"),
	called(CrowdPath, "玩家群体"), called("table", "场外"), called("plans", "套路"), called("bots", "机器人"), called("bands", "目标范围"),
}

var allSections = slices.Concat(sections, definedSections)

func (s *Setup) set(path []string, value string) error {
	known := sections
	if s.game.Definition != nil {
		known = allSections
	}
	if _, err := Lookup(path[0], T("key", "设置项"), known); err != nil {
		return s.misplaced(path[0], err)
	}
	section, rest := path[0], path[1:]
	switch {
	case section == "bots":
		return s.setBots(rest, value)
	case section == CrowdPath && len(rest) == 0:
		return s.setCrowd(value)
	case section == "name" && len(rest) == 0:
		s.name = value
		return nil
	case section == "game" && len(rest) == 0:
		if indexOf(value, []Term{s.game.Term}) < 0 {
			return T("a scenario's game cannot be changed; start from a scenario of that game",
				"不能更换方案的游戏；请从该游戏的方案改起")
		}
		return nil
	case section == "name" || section == "game" || section == CrowdPath:
		return takesOneValue(section)
	case len(rest) == 0:
		return T("say which one to set, from %s", "请指明要设置哪一项，可选：%s").With(keyList(s.termsUnder(section)))
	case section == "bands":
		return s.setBand(rest, value)
	}
	return s.setSetting(section, rest, value)
}

func (s *Setup) setSetting(section string, path []string, typed string) error {
	noun := T("setting", "设置项")
	if section == RoleCount.Section() {
		noun = T("role", "身份")
	}
	terms := s.termsUnder(section)
	i, err := Lookup(path[0], noun, terms)
	if err != nil {
		return s.misplaced(path[0], err)
	}
	if len(path) > 1 {
		return takesOneValue(terms[i].Key)
	}
	row := s.game.row(section + "." + terms[i].Key)
	value, err := s.game.Settings[row].Parse(typed)
	if err == nil {
		s.values[row], s.ownReads = value, s.ownReads || s.game.Settings[row].Path() == ReadsSetting.Path()
	}
	return err
}

// misplaced improves on err if the unknown key belongs to another section.
func (s Setup) misplaced(key string, err error) error {
	for _, kind := range []SettingKind{RoleCount, Ruling, TableChance, Convention} {
		if section := kind.Section(); indexOf(key, s.termsUnder(section)) >= 0 {
			return T("`%[1]s` belongs under `%[2]s`: indent it there, or in a flag write `%[2]s.%[1]s`",
				"`%[1]s` 应写在 `%[2]s` 之下：文件里请缩进到它下面，命令行里写 `%[2]s.%[1]s`").With(key, section)
		}
	}
	return err
}

func takesOneValue(key string) error {
	return T("`%s` takes one value, and has no keys under it", "`%s` 只接受一个值，下面不能再有设置项").With(key)
}

// Validate returns nil if the setup can be played, and otherwise [Problems].
func (s Setup) Validate() error {
	var problems Problems
	if n := s.Players(); n > MaxPlayers {
		problems = append(problems, Problem{"roles",
			T("%d players are over the limit of %d", "%d 名玩家超过了 %d 人的上限").With(n, MaxPlayers)})
	}
	problems = append(problems, s.game.Validate(s)...)
	for faction, team := range s.teams {
		if err := team.checkShares(); err != nil {
			problems = append(problems, Problem{"bots." + s.game.Factions[faction].Key + ".mix", Explain(err)})
		}
	}
	return problems.orNil()
}

// Warnings returns what a host seldom means, in a setup that can be played.
func (s Setup) Warnings() (warnings Problems) {
	if size := sizeInName.FindStringSubmatch(narrow(s.name)); size != nil && size[1] != strconv.Itoa(s.Players()) {
		warnings = Problems{{"name", T("the title says %s players, and there are %d", "标题写的是 %s 人，实际是 %d 人").With(size[1], s.Players())}}
	}
	if s.game.Warnings == nil {
		return warnings
	}
	return append(warnings, s.game.Warnings(s)...)
}

var sizeInName = regexp.MustCompile(`(\d+)\s*(?:人[局场板]|人$|-?(?i:players?)\b)`)
