package mafia

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// testBots returns a silent bot and a talking one that make any legal choice, however foolish, in a game whose roles
// are invented at random. Before each choice they show their view to probe, unless it is nil.
func testBots(probe func(View)) sim.Catalog {
	return gametest.Catalog(inventiveGame(),
		Bot{Name: "silent", New: func(s Seating) Player { return wild{probe, s.Rules} }},
		Bot{Name: "babbling", New: func(s Seating) Player { return babbler{wild{probe, s.Rules}} }})
}

type wild struct {
	probe func(View)
	rules *Rules
}

func (w wild) look(v View) *sim.Rand {
	if w.probe != nil {
		w.probe(v)
	}
	return v.Rand()
}

func (w wild) Sit(v View) { w.look(v) }

func (w wild) Vote(v View, seats sim.Seats) sim.Seat {
	if w.look(v).Chance(0.1) && !w.rules.NoSkip {
		return Skip
	}
	return gametest.OrNobody(seats, v.Rand())
}

func (w wild) Kill(v View, killers sim.Seats) (killer, victim sim.Seat) {
	killer = killers.Pick(w.look(v))
	if w.rules.MayHoldFire && v.Rand().Chance(0.2) {
		return killer, sim.NoSeat
	}
	return killer, v.Alive().Without(killer).Pick(v.Rand())
}

func (w wild) Order(v View, open Abilities) Order {
	ability := open.With(NoAbility).Pick(w.look(v))
	return Order{ability, v.Targets(ability).Pick(v.Rand())}
}

func (w wild) Trigger(v View, open Abilities) Order { return w.Order(v, open) }

func (w wild) Stand(v View) bool                      { return w.look(v).Chance(0.3) }
func (w wild) Elect(v View, seats sim.Seats) sim.Seat { return gametest.OrNobody(seats, w.look(v)) }
func (w wild) Heir(v View) sim.Seat                   { return gametest.OrNobody(v.Alive(), w.look(v)) }

func (w wild) Move(v View, open Abilities, maySelfDestruct bool) Move {
	if w.look(v).Chance(0.1) && maySelfDestruct {
		return Move{SelfDestruct: true}
	}
	return Move{Order: w.Order(v, open)}
}

type babbler struct{ wild }

func (b babbler) Talk(v View, floor Floor) {
	r, table := b.look(v), sim.FirstSeats(b.rules.Players())
	if r.IntN(2+table.Len()) > 0 {
		return
	}
	statement := Statement{Topic(1 + r.IntN(int(topicEnd-1))), Event{
		Kind: FoundFaction + EventKind(r.IntN(int(Did-FoundFaction+1))), Phase: sim.Phase{Number: uint8(r.IntN(sim.MaxDays + 1)), Night: r.Chance(0.5)},
		Actor: table.Pick(r), Order: Order{b.rules.Cards[v.Role()].Abilities.With(NoAbility).Pick(r), table.Pick(r)},
		Role: Role(r.IntN(len(b.rules.Cards))), Faction: sim.Faction(r.IntN(int(factionCount))), Seats: table.Sample(r, 0.2),
	}}
	if b.rules.Cards[v.Role()].Faction != Town && r.Chance(0.5) {
		floor.Whisper(statement)
	} else {
		floor.Say(statement)
	}
}

func inventiveGame() *sim.Game {
	game := *Game()
	game.Definition = inventor{game.Definition}
	return &game
}

type inventor struct{ sim.Definition }

// Invent implements [gametest.Inventor].
func (inventor) Invent(dice *sim.Rand, players int) string {
	d := &draft{Rand: dice}
	own := []string{"a", "乙", "Cc"}[:1+d.IntN(3)]
	d.roles = slices.Concat(own, []string{d.any("goon godfather mafia_roleblocker wolf_king white_wolf_king wolf_beauty serial_killer"),
		d.any("townie witch hunter jailkeeper idiot mason jack knight parity_cop gravedigger")})
	for _, key := range own {
		d.role("define." + key)
	}
	drawn := d.IntN(3)
	d.deal("roles", players-drawn)
	for entry := 1; drawn > 0 && entry <= 2; entry++ {
		d.deal(fmt.Sprint("one_of.", entry), drawn)
	}
	for _, faction := range []string{"town", "mafia", "rival"} {
		d.faction("factions."+faction, faction != "town")
	}
	return d.changes
}

// A draft is a random definition being written.
type draft struct {
	*sim.Rand
	roles   []string
	changes string
}

func (d *draft) any(words string) string {
	all := strings.Fields(words)
	return all[d.IntN(len(all))]
}

// set gives the path one of the values.
func (d *draft) set(path, values string) string {
	value := d.any(values)
	d.changes += " " + path + "=" + value
	return value
}

func (d *draft) maybe(applies bool, path, values string) {
	if applies && d.IntN(4) == 0 {
		d.set(path, values)
	}
}

const someNights = "odd even 1 2..3 2.."

func (d *draft) group() string {
	return "town mafia+rival powers " + d.roles[0] + "+" + d.roles[len(d.roles)-1]
}

func (d *draft) role(path string) {
	d.set(path+".faction", "town town town mafia rival")
	d.maybe(true, path+".vests", "1 2 all")
	d.maybe(true, path+".votes", "0 2 9")
	d.maybe(true, path+".appears_as", "a townie godfather")
	for _, key := range []string{"pardon", "revealed", "know_each_other", "die_together", "peek"} {
		d.maybe(true, path+"."+key, "true")
	}
	for _, key := range []string{"x", "seal"}[:d.IntN(3)] {
		d.ability(path + ".abilities." + key)
	}
}

func (d *draft) ability(path string) {
	when := d.set(path+".when", "night night night night night night day day out voted_out self_destruct")
	atNight, byDay, effects := when == "night", when == "day", "kill"
	if !byDay {
		effects += " inspect kill+inspect"
	}
	if atNight {
		effects += " protect protect intercept block track watch link block+protect block+kill+track intercept+inspect+watch link+kill"
	}
	do := d.set(path+".do", effects)
	if d.IntN(5) == 0 {
		d.set(path+".while.left", d.group())
		d.set(path+".while."+d.any("at_least at_most"), "1 2 4")
	}
	d.maybe(atNight, path+".shared", "true")
	d.maybe(byDay, path+".ends_day", "true")
	d.maybe(do == "kill", path+".works_on", d.group())
	d.maybe(do == "kill", path+".chance", "0% 50%")
	d.maybe(true, path+".uses", "0 1 2")
	d.maybe(true, path+".only", someNights)
	d.maybe(do == "protect", path+".self", "true 1 odd")
	d.maybe(atNight, path+".repeat", "false")
	d.maybe(atNight, path+".target", "victim")
	d.maybe(atNight && do == "inspect", path+".target", "voted_out")
	d.maybe(atNight || byDay, path+".backfires_on", d.group())
	d.maybe(strings.Contains(do, "inspect"), path+".learns", "role same")
	d.maybe(strings.Contains(do, "inspect"), path+".public", "true")
	d.maybe(strings.Contains(do, "kill"), path+".unstoppable", "true")
}

func (d *draft) deal(path string, players int) {
	counts := make([]int, len(d.roles))
	for range players {
		counts[min(d.IntN(len(counts)+1), len(counts)-1)]++
	}
	for i, n := range counts {
		if n > 0 {
			d.set(path+"."+d.roles[i], fmt.Sprint(n))
		}
	}
}

func (d *draft) faction(path string, team bool) {
	d.maybe(team, path+".kill", "none")
	d.maybe(team, path+".kill.uses", "1 3")
	d.maybe(team, path+".kill.only", someNights)
	if place := path + ".wins.2"; d.IntN(8) == 0 {
		d.set(place+".left", d.group())
		d.set(place+".at_most", "0 1")
	} else if d.IntN(8) == 0 {
		d.set(place+".voted_out", d.group())
		d.set(place+".at_least", "1 2")
	}
}
