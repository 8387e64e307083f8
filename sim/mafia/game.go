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

	// By seat. Each entry is set at the deal, or counts only while a set in state says so.
	roles     [sim.MaxPlayers]Role
	usesLeft  [sim.MaxPlayers][maxNames + 1]uint8
	vestsLeft [sim.MaxPlayers]uint8
	orders    [sim.MaxPlayers]Order // of those who ordered tonight
	earlier   [sim.MaxPlayers]Order // of those who ordered last night

	queue [sim.MaxPlayers + 1]sim.Seats // of those who went out at once, waiting to use their triggers

	table.Table[Player, Event, Statement]
}

// state is all that a deal clears.
type state struct {
	standing
	phase     sim.Phase
	drawn     int   // the place of the deal
	days      uint8 // begun
	killsLeft [factionCount]uint8

	able, voters, heavy, pardonable, linked sim.Seats // with an ability, a vote, several, a pardon, a fate shared
	roleKnown, factionKnown, orderedEarlier sim.Seats

	thisPhase
}

// thisPhase is all that a new phase clears.
type thisPhase struct {
	absent, doomed, silenced  sim.Seats // silenced by a kill that nothing stops
	ordered, blocked, victims sim.Seats
	told                      sim.Seats // of the victims
	strikes                   [factionCount]strike
}

// A strike is a team's kill.
type strike struct{ killer, victim sim.Seats }

// longGame is the size of table whose logs have room for 64 days at a small one.
const longGame = 16

func newGame(d *definition, setup sim.Setup) *game {
	g := &game{rules: d.rules(setup), names: d.cast, about: setup.Game()}
	g.SetUp(setup, 1, longGame, g.post) // a table that skips and saves can go on for very long
	table.Build[Player, Talker](&g.Lineup, setup, func(faction sim.Faction, m sim.Member) Player {
		return m.Bot.(Bot).New(Seating{Faction: faction, Rules: &g.rules, Dials: m.Dials, Commons: &g.Lineup.Commons})
	})
	return g
}

// Play implements [sim.Engine].
func (g *game) Play(id sim.GameID) sim.Outcome {
	g.deal(id)
	for {
		if outcome, over := g.playPhase(); over {
			return g.Lineup.Commons.Finish(outcome)
		}
	}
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
	g.start()
}

func (g *game) clear(id sim.GameID) {
	g.state = state{phase: sim.Phase{Number: 1, Night: g.rules.NightFirst}}
	g.alive = g.Seats
	for team := Mafia; team <= Rival; team++ {
		g.killsLeft[team] = uint8(g.rules.Factions[team].Kills)
	}
	g.Reset(id)
}

// give deals the role to the seats.
func (g *game) give(role Role, seats sim.Seats) {
	card := &g.rules.Cards[role]
	g.hold(&g.rules, role, seats)
	for seat := range seats.All() {
		g.roles[seat], g.vestsLeft[seat] = role, uint8(card.Vests)
		for ability := range card.Abilities.All() {
			g.usesLeft[seat][ability] = uint8(card.Powers[ability].Uses)
		}
	}
	g.able |= only(card.Abilities != 0, seats)
	g.voters |= only(card.Votes > 0, seats)
	g.heavy |= only(card.Votes > 1, seats)
	g.pardonable |= only(card.Pardon, seats)
	g.linked |= only(card.DieTogether, seats)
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
	for faction, members := range g.members {
		g.Lineup.Seat(sim.Faction(faction), members, &g.Dice)
	}
	g.note(Event{Kind: dealt})
	g.factionKnown = g.roleKnown
	for rest := g.roleKnown; rest != 0; {
		role := g.roles[rest.First()]
		g.announce(Event{Kind: Revealed, Role: role, Seats: g.holders[role]})
		rest &^= g.holders[role]
	}
	for seat := range sim.Seat(g.Seats.Len()) {
		g.Lineup.Ask(seat).Sit(g.view(seat))
	}
}

// playPhase plays the day or night that is due, and moves the calendar on.
func (g *game) playPhase() (outcome sim.Outcome, over bool) {
	g.absent = g.alive.Sample(&g.Dice.Host, g.rules.Absence) // M2
	if !g.phase.Night {
		g.Reads.BeginDay(g.alive, ^g.members[Town])
	}
	g.note(Event{Kind: phaseBegan, Seats: g.absent})
	if g.phase.Night {
		g.playNight()
	} else {
		g.playDay()
	}
	g.goOut()
	if outcome, over = g.outcome(); !over {
		g.thisPhase = thisPhase{}
		if g.phase.Night = !g.phase.Night; g.phase.Night == g.rules.NightFirst {
			g.phase.Number++
		}
	}
	return outcome, over
}

func (g *game) present() sim.Seats { return g.alive &^ g.absent }

func (g *game) cardAt(seat sim.Seat) *Card { return &g.rules.Cards[g.roles[seat]] }

// team returns those who know all that the seat does.
func (g *game) team(seat sim.Seat) sim.Seats {
	if g.members[Town].Has(seat) {
		return seat.Set()
	}
	return g.members[g.cardAt(seat).Faction]
}

// spend takes one from a number of uses, unless they are unlimited.
func spend(left *uint8) {
	if *left != sim.Unlimited {
		*left--
	}
}

func (g *game) announce(e Event) {
	e.Phase = g.phase
	g.Announce(e)
}

// tell tells the event's actor, and so their team.
func (g *game) tell(e Event) {
	e.Phase = g.phase
	g.Tell(g.team(e.Actor), e)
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
