package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/typing"
)

// dealing returns, by role, the verb for being dealt it.
func dealing(game *sim.Game) (verbs []*sim.Verb) {
	for code, role := range game.Roles {
		en, zh := role.In(sim.English), role.In(sim.Chinese)
		term := sim.Term{Key: sim.DealtPrefix + role.Key, Name: sim.T(en, "身份是"+zh)}
		verbs = append(verbs, &sim.Verb{Term: term, Also: []string{role.Key, zh, "is " + en, "是" + zh, "是 " + zh}, Kind: sim.Lot, Code: uint8(code)})
	}
	return verbs
}

func deals(verb *sim.Verb) bool {
	return verb.Kind == sim.Lot && strings.HasPrefix(verb.Key, sim.DealtPrefix)
}

// Rulings returns the verbs that nobody asks for: incidents and claims.
func (r Record) Rulings() []*sim.Verb {
	return slices.DeleteFunc(r.verbs(), func(v *sim.Verb) bool { return v.Kind != sim.Incident && v.Kind != sim.Claim || v == sim.Later })
}

// verbs returns all that the record can say.
func (r Record) verbs() []*sim.Verb {
	game := r.Setup.Game()
	return slices.Concat(sim.CommonVerbs, game.Verbs(r.Setup), dealing(game))
}

// A dictionary is the words that a line can be made of, under one way of spelling them.
type dictionary struct {
	spell func(string) string
	verbs map[string]word
	seats map[string]sim.Seats
}

// A word is all the verbs that one spelling may mean.
type word struct {
	verbs []*sim.Verb
	owner *sim.Verb // whose key or Chinese name it is, if anybody's; it comes first
}

// loosely is the spelling that is blind to case, width and traditional characters.
func loosely(typed string) string {
	return strings.ReplaceAll(typing.Simplify(typing.Fold(typed)), "_", " ")
}

func exactly(typed string) string { return typed }

var anyPass = []string{"pass", "passes", "none", "nothing", "过", "不用", "不动", "不行动", "放弃", "无", "无行动", "不发动"}

func newDictionary(spell func(string) string, verbs []*sim.Verb) *dictionary {
	d := &dictionary{spell: spell, verbs: map[string]word{}}
	add := func(verb, owner *sim.Verb, spellings ...string) {
		for _, spelling := range spellings {
			spelling = spell(clean(spelling))
			if w := d.verbs[spelling]; spelling != "" && !slices.Contains(w.verbs, verb) {
				d.verbs[spelling] = word{append(w.verbs, verb), cmp.Or(w.owner, owner)}
			}
		}
	}
	for _, verb := range verbs {
		add(verb, verb, verb.Key, spaced(verb.Key))
	}
	for _, verb := range verbs {
		add(verb, verb, verb.In(sim.Chinese))
	}
	for _, verb := range verbs {
		add(verb, nil, verb.In(sim.English))
		if add(verb, nil, verb.Also...); verb.Passes {
			add(verb, nil, anyPass...)
		}
	}
	return d
}

func spaced(key string) string { return strings.ReplaceAll(key, "_", " ") }

// seat enters the players' names, and with numbers those of their seats. A bare number is none if a name could be taken for it.
func (d *dictionary) seat(table []Player, numbers bool) {
	d.seats = map[string]sim.Seats{}
	bare := true
	for seat, player := range table {
		for _, name := range player.names() {
			d.seats[d.spell(name)] |= sim.Seat(seat).Set()
			_, err := strconv.Atoi(loosely(name))
			bare = bare && err != nil
		}
	}
	for seat := range sim.FirstSeats(len(table)).All() {
		for _, form := range []string{"#%d", "%d号", "%d"} {
			if numbers && (bare || form != "%d") {
				d.seats[fmt.Sprintf(form, seat+1)] |= seat.Set()
			}
		}
	}
}

// whoIs asks about a name that fits no player, or several.
func (d *dictionary) whoIs(typed string) sim.Text {
	if fits := d.seats[d.spell(typed)]; fits.Several() {
		return sim.T("who is %q? It fits %s; type the name exactly", "%q 是谁？%s都对得上；请写出准确的名字").With(typed, seatList(fits))
	}
	near := d.near(typed)
	if near == 0 {
		return sim.T("who is %q? No player has that name or alias", "%q 是谁？没有玩家叫这个名字或马甲").With(typed)
	}
	return sim.T("who is %q? No player has that name; is it %s?", "%q 是谁？没有玩家叫这个名字；是不是%s？").
		With(typed, sim.T(" or ", "或").Join(seatNames(near)...))
}

// near returns the players of whose names this is a part, or a slip of the hand away.
func (d *dictionary) near(typed string) (near sim.Seats) {
	name := d.spell(typed)
	for known, seats := range d.seats {
		if strings.Contains(known, name) && len(name) > 1 || levenshtein.ComputeDistance(known, name) <= len([]rune(name))/3 {
			near |= seats
		}
	}
	return near
}

func seatNames(seats sim.Seats) (names []sim.Text) {
	for seat := range seats.All() {
		names = append(names, sim.Verbatim("%s").With(seat))
	}
	return names
}

func seatList(seats sim.Seats) sim.Text { return sim.List(seatNames(seats)...) }
