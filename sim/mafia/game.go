package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A game is one worker's engine. It is built once, and dealt afresh for each game.
type game struct {
	state
	rules Rules
	names *cast // for replays and fouls alone
	about *sim.Game

	optionals []optional // of each player, in the order of building

	// By seat. Each entry is set at the deal, or counts only while a set in state says so.
	roles     [sim.MaxPlayers]Role
	usesLeft  [sim.MaxPlayers][maxNames + 1]uint8
	vestsLeft [sim.MaxPlayers]uint8
	earlier   [sim.MaxPlayers]Order    // of those who ordered last night
	linkedTo  [sim.MaxPlayers]sim.Seat // of the linkers
	inspected [sim.MaxPlayers]sim.Seat // by the inspectors, last

	actions []action                      // this phase's, in the order of giving
	queue   [sim.MaxPlayers + 1]sim.Seats // of those who went out at once, waiting for their turns

	table.Table[Player, Event, Statement]
}

// state is all that a deal clears.
type state struct {
	standing
	phase     sim.Phase
	drawn     int   // the place of the deal
	days      uint8 // begun
	killsLeft [factionCount]uint8

	outcome sim.Outcome
	over    bool

	able, voters, heavy, pardonable, fated            sim.Seats // with an ability, a vote, several, a pardon, a fate shared
	roleKnown, factionKnown, pardoned, orderedEarlier sim.Seats
	movers, triggering, sharing, linkers, inspectors  sim.Seats
	sheriff, justVotedOut                             sim.Seats // one seat or none

	thisPhase
}

// thisPhase is all that a new phase clears.
type thisPhase struct {
	absent, doomed, blocked sim.Seats
	silenced                sim.Seats // whose `out` trigger does not fire
	victims, knifed         sim.Seats // of the teams' kills, and of those that are not blocked
	told                    sim.Seats // of the victims
	destroyed               sim.Seats // by themselves
	candidates, offeredTo   sim.Seats
	offer                   Abilities // those that are open to the one who is being asked
	effects                 Effects   // of all tonight's actions
	electing                bool
	round                   uint8 // of the election or run-off
}

// longGame is the size of table whose logs have room for 64 days at a small one.
const longGame = 16

func newGame(d *definition, setup sim.Setup) *game {
	g := &game{rules: d.rules(setup), names: d.cast, about: setup.Game()}
	g.actions = make([]action, 0, 2*setup.Players()+int(factionCount)) // an order or a move, and a trigger
	g.SetUp(setup, int(g.rules.rounds()), longGame, g.post)            // a table that skips and saves can go on for very long
	table.Build[Player, Talker](&g.Lineup, setup, func(faction sim.Faction, m sim.Member) Player {
		player := m.Bot.(Bot).New(Seating{Faction: faction, Rules: &g.rules, Dials: m.Dials, Commons: &g.Lineup.Commons})
		g.optionals = append(g.optionals, optionalOf(player))
		return player
	})
	g.NoteRandom(func(player Player) bool { _, is := player.(*Random); return is })
	return g
}

// Play implements [sim.Engine].
func (g *game) Play(id sim.GameID) sim.Outcome {
	g.deal(id)
	for !g.over {
		g.playPhase()
	}
	return g.Lineup.Commons.Finish(g.outcome)
}

// deal is M1.
func (g *game) deal(id sim.GameID) {
	g.clear(id)
	g.drawn = g.Dice.Host.IntN(len(g.rules.Deals))
	deck, counts := g.Seats, g.rules.Deals[g.drawn]
	last := len(counts) - 1
	for role, n := range counts[:last] {
		if n > 0 {
			g.give(Role(role), g.Dice.Deal(&deck, n))
		}
	}
	g.give(Role(last), deck)
	if g.Script != nil {
		g.dealAsScripted()
	}
	g.start()
}

func (g *game) clear(id sim.GameID) {
	g.clearState()
	g.Reset(id)
}

func (g *game) clearState() {
	g.state = state{phase: sim.Phase{Number: 1, Night: g.rules.NightFirst}}
	g.alive = g.Seats
	for team := Mafia; team <= Rival; team++ {
		g.killsLeft[team] = uint8(g.rules.Factions[team].Kills)
	}
}

// give deals the role to the seats.
func (g *game) give(role Role, seats sim.Seats) {
	card := &g.rules.Cards[role]
	g.hold(&g.rules, role, seats)
	for seat := range seats.All() {
		g.roles[seat], g.vestsLeft[seat] = role, uint8(card.Vests)
		for ability := range card.Abilities.All() {
			g.usesLeft[seat][ability] = uint8(card.Powers[ability].Uses)
			g.movers |= only(card.Powers[ability].When == ByDay, seats)
			g.triggering |= only(card.Powers[ability].When.IsTrigger(), seats)
			g.sharing |= only(card.Powers[ability].Shared, seats)
		}
	}
	g.able |= only(card.Abilities != 0, seats)
	g.voters |= only(card.Votes > 0, seats)
	g.heavy |= only(card.Votes > 1, seats)
	g.pardonable |= only(card.Pardon, seats)
	g.movers |= only(g.rules.SelfDestruct && card.Faction != Town, seats)
	g.fated |= only(card.DieTogether, seats)
	g.roleKnown |= only(card.Revealed, seats)
}

// only returns the seats if something holds, and otherwise none.
func only(holds bool, seats sim.Seats) sim.Seats {
	if holds {
		return seats
	}
	return 0
}

// start seats the players, once the roles are dealt.
func (g *game) start() {
	for faction := 0; faction < len(g.members) && !g.Shortcut; faction++ {
		g.Lineup.Seat(sim.Faction(faction), g.members[faction], &g.Dice)
	}
	g.note(Event{Kind: dealt})
	g.factionKnown = g.roleKnown
	for rest := g.roleKnown; rest != 0; {
		role := g.roles[rest.First()]
		g.announce(Event{Kind: Revealed, Role: role, Seats: g.holders[role]})
		rest &^= g.holders[role]
	}
	if g.rules.peeks {
		g.peek()
	}
	for seat := range only(!g.Shortcut, g.Seats).All() {
		g.Lineup.Ask(seat).Sit(g.view(seat))
	}
}

// peek tells each holder of a `peek` of one other who appears as town.
func (g *game) peek() {
	var innocent sim.Seats
	for seat := range g.Seats.All() {
		innocent |= only(g.appearsIn(seat) == Town, seat.Set())
	}
	for seat := range g.Seats.All() {
		if others := innocent.Without(seat); g.cardAt(seat).Peek && others != 0 {
			g.tell(Event{Kind: Peeked, Actor: seat, Order: Order{Target: g.Drew(drawnPeek, seat, others, others.Pick(&g.Dice.Host))}})
		}
	}
}

// playPhase plays the day or night that is due, and moves the calendar on.
func (g *game) playPhase() {
	g.absent, g.actions = g.alive.Sample(&g.Dice.Host, g.rules.Absence), g.actions[:0] // M2
	if g.Script != nil {
		g.absent = g.OpenPhase(g.phase, g.alive, g.absent)
	}
	if !g.phase.Night && !g.dayHasOpened() {
		g.Reads.BeginDay(g.alive, ^g.members[Town])
	}
	g.note(Event{Kind: phaseBegan, Seats: g.absent})
	if g.Script != nil {
		if g.removePlayers(); g.over {
			return
		} else if g.phase.Night && !g.dayHasOpened() { // then its claims are the election's
			g.PostClaims(0)
		}
	}
	if g.phase.Night {
		g.playNight()
	} else {
		g.playDay()
	}
	if !g.over && g.days == sim.MaxDays {
		g.end(sim.NoWinner, unfinished)
	}
	if !g.over {
		g.thisPhase = thisPhase{}
		if g.phase.Night = !g.phase.Night; g.phase.Night == g.rules.NightFirst {
			g.phase.Number++
		}
	}
}

// dayHasOpened reports whether the day that is due began with an election before the night's end.
func (g *game) dayHasOpened() bool { return g.rules.Sheriff && g.rules.NightFirst && g.days == 0 }

// askOptional is Lineup.Ask, for a choice that a player need not make.
func (g *game) askOptional(seat sim.Seat) *optional {
	g.Lineup.Ask(seat)
	return &g.optionals[g.Lineup.Built(seat, g.Seats.Len())]
}

func (g *game) present() sim.Seats { return g.alive &^ g.absent }

func (g *game) cardAt(seat sim.Seat) *Card { return &g.rules.Cards[g.roles[seat]] }

func (g *game) appearsIn(seat sim.Seat) sim.Faction {
	return g.rules.Cards[g.cardAt(seat).AppearsAs].Faction
}

// team returns those who know all that the seat does.
func (g *game) team(seat sim.Seat) sim.Seats {
	if g.members[Town].Has(seat) {
		return seat.Set()
	}
	return g.members[g.cardAt(seat).Faction]
}

// sharers returns the seat, and any others with whom it has the ability.
func (g *game) sharers(seat sim.Seat, ability Ability) sim.Seats {
	if g.sharing.Has(seat) && g.cardAt(seat).Powers[ability].Shared {
		return g.holders[g.roles[seat]]
	}
	return seat.Set()
}

// spend takes one from a number of uses, unless they are unlimited.
func spend(left *uint8) {
	if *left != sim.Unlimited {
		*left--
	}
}

func (g *game) announce(e Event) {
	if !g.Shortcut {
		e.Phase = g.phase
		g.Announce(e)
	}
}

// tell tells the event's actor, and so their team, and the living who share the ability.
func (g *game) tell(e Event) {
	if !g.Shortcut {
		e.Phase = g.phase
		g.Tell(g.team(e.Actor)|g.sharers(e.Actor, e.Ability)&g.alive, e)
	}
}

// note tells no player.
func (g *game) note(e Event) {
	if g.Observer != nil {
		g.observe(e)
	}
}

// observe stands apart so that note inlines to a single test.
//
//go:noinline
func (g *game) observe(e Event) {
	e.Phase = g.phase
	g.Observer.Event(0, e)
}
