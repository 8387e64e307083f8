package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/typing"
)

// A Player is a nickname, and the other accounts (马甲) or short names of the same person.
type Player struct {
	Name    string
	Aliases []string
}

// String spells the player as [ParsePlayers] reads them.
func (p Player) String() string { return strings.Join(p.names(), " = ") }

func (p Player) names() []string { return slices.Concat([]string{p.Name}, p.Aliases) }

const longestName = 60

// ParsePlayers reads a list with a player on each line: `NAME`, or `NAME = ALIAS, ALIAS`. If every line has its number, the
// numbers are left out.
func ParsePlayers(list string) ([]Player, error) {
	var players []Player
	var mistakes Mistakes
	lines := unnumbered(linesOf(list))
	for _, line := range lines {
		player := parsePlayer(line.text)
		if err := checkNames(player, sim.NoSeat, players); err != nil {
			mistakes = append(mistakes, Mistake{line.number, sim.Explain(err)})
		}
		if players = append(players, player); len(players) > sim.MaxPlayers {
			return nil, Mistakes{{line.number, sim.T("a table has at most %d players", "一桌最多 %d 人").With(sim.MaxPlayers)}}
		}
	}
	if players == nil {
		return nil, sim.T("the list has no names; put one player on each line", "名单是空的；请每行写一名玩家")
	}
	return players, mistakes.orNil()
}

// A line is one that is not blank.
type line struct {
	number int
	text   string
	opens  bool // a paragraph
}

var lineEnd = regexp.MustCompile("\r\n?|\n")

func linesOf(text string) (lines []line) {
	opens := true
	for i, typed := range lineEnd.Split(text, -1) {
		if typed = clean(typed); typed != "" {
			lines = append(lines, line{i + 1, typed, opens})
		}
		opens = typed == ""
	}
	return lines
}

// clean leaves one space between words, and drops what cannot be seen, but for the joiner that holds an emoji together.
func clean(typed string) string {
	const joiner = '\u200D'
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) || r == joiner {
			return r
		}
		return -1
	}, typed)), " ")
}

var numbering = regexp.MustCompile(`^[#(（]?([0-9０-９]+)(?:[号號楼][.．、:：]? ?|[.．、:：)）] ?| )(.+)$`)

func unnumbered(lines []line) []line {
	bare := slices.Clone(lines)
	for i := range bare {
		parts := numbering.FindStringSubmatch(bare[i].text)
		if parts == nil || strings.TrimLeft(typing.Narrow(parts[1]), "0") != strconv.Itoa(i+1) {
			return lines
		}
		bare[i].text = parts[2]
	}
	return bare
}

var (
	looseEquals = regexp.MustCompile(` [=＝] `)
	equals      = regexp.MustCompile(`[=＝]`)
	commas      = regexp.MustCompile(` ?[,，、] ?`)
)

// parsePlayer takes a sign with nothing on one side, as in =w=, for a part of the name.
func parsePlayer(typed string) Player {
	parts := looseEquals.Split(typed, -1)
	if tight := equals.Split(typed, -1); len(parts) == 1 && !slices.Contains(tight, "") {
		parts = tight
	}
	player := Player{Name: strings.TrimSpace(parts[0])}
	for _, part := range parts[1:] {
		for _, alias := range commas.Split(strings.TrimSpace(part), -1) {
			if alias != "" && !slices.Contains(player.names(), alias) {
				player.Aliases = append(player.Aliases, alias)
			}
		}
	}
	return player
}

// checkNames refuses a name that is too long, or is that of a player in another seat than this.
func checkNames(player Player, seat sim.Seat, table []Player) error {
	for _, name := range player.names() {
		if utf8.RuneCountInString(name) > longestName {
			return sim.T("a name has at most %d characters; put one player on each line", "名字最多 %d 个字；请每行写一名玩家").With(longestName)
		}
		for other, taken := range table {
			if sim.Seat(other) != seat && slices.Contains(taken.names(), name) {
				return sim.T("%q is the name of another player, in seat %d", "%q 已经是 %d 号玩家的名字").With(name, other+1)
			}
		}
	}
	return nil
}

// Renames reports whether the verb takes a new name.
func Renames(verb *sim.Verb) bool { return verb == sim.Replace || verb == sim.Alias }

// renamed returns the table after an entry. A name stays with its seat, since the others go on using it.
func renamed(table []Player, e *Entry) []Player {
	if !Renames(e.Verb) {
		return table
	}
	table = slices.Clone(table)
	first, second := table[e.Seat], e.Newcomer
	if e.Verb == sim.Replace {
		first, second = second, first
	}
	table[e.Seat] = Player{first.Name, slices.Concat(first.Aliases, second.names())}
	return table
}

// Table returns the players by seat as they are now.
func (r Record) Table() []Player {
	table := r.Players
	for i := range r.Entries {
		table = renamed(table, &r.Entries[i])
	}
	return table
}

// Names returns the players' names by seat as they are now.
func (r Record) Names() []string { return namesOf(r.Table()) }

func namesOf(table []Player) (names []string) {
	for _, player := range table {
		names = append(names, player.Name)
	}
	return names
}
