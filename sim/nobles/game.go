package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A game is one worker's engine. It is built once, and dealt afresh for each game.
type game struct {
	state
	seats  [sim.MaxPlayers]seatState
	heldOn [sim.MaxDays + 1]sim.Seats // by night, so far: who used Hold
	rules  Rules

	table.Table[Player, Event, Statement]
}

// state is what a deal clears, beside each seatState.
type state struct {
	holders  [roleCount]sim.Seats // by role now, living or not
	alive    sim.Seats
	listed   sim.Seats // as living (N14)
	coupled  sim.Seats // in at least one couple
	withLove sim.Seats // in a couple with their true love
	defended sim.Seats
	absent   sim.Seats // in this phase
	outByDay sim.Seats // and not yet announced

	marks   marks
	spent   byAbility
	resting sim.Seats // who must wait to Hold again

	lost    sim.Set[sim.Faction]
	phase   sim.Phase
	intakes uint8 // how often players have joined the nobles
	over    bool
	outcome sim.Outcome // once it is over
}

type seatState struct {
	partners sim.Seats
	suitors  sim.Seats // who offer NTR tonight

	love        sim.Seat
	elopeWith   sim.Seat // tonight, if eloping
	accepted    sim.Seat // tonight, if accepting
	intake      uint8    // a noble's: 0 if dealt, and later ones higher
	blueCards   uint8
	yellowCards uint8
}

func newGame(setup sim.Setup) *game {
	g := &game{rules: readRules(setup)}
	g.SetUp(setup, 1, 0, g.post)
	table.Build[Player, Talker](&g.Lineup, setup, func(faction sim.Faction, m sim.Member) Player {
		return m.Bot.(Bot).New(Seating{Faction: faction, Rules: g.rules, Dials: m.Dials, Commons: &g.Lineup.Commons})
	})
	g.NoteRandom(func(p Player) bool { _, is := p.(*Random); return is })
	return g
}

// Play implements [sim.Engine].
func (g *game) Play(id sim.GameID) sim.Outcome {
	g.deal(id)
	for !g.over {
		g.playDay()
		if !g.over {
			g.playNight()
		}
	}
	return g.Lineup.Commons.Finish(g.outcome)
}

// deal is N1 to N3.
func (g *game) deal(id sim.GameID) {
	g.clear(id)
	deck := g.Seats
	g.holders[Noble] = g.Dice.Deal(&deck, g.rules.Dealt[Noble])
	g.holders[Renegade] = g.Dice.Deal(&deck, g.rules.Dealt[Renegade])
	g.holders[Guardian] = deck
	if g.Script != nil {
		g.Script.Deal([][]int{g.rules.Dealt[:]}, 0, g.holders[:])
	}
	g.start()
	g.pairOff(g.Seats &^ g.nobles())
	g.partnersChanged(g.coupled)
	g.judge()
}

// pairOff is N3.
func (g *game) pairOff(singles sim.Seats) {
	if singles.Len()%2 == 1 {
		singles = singles.Without(g.Drew(leftSingle, sim.NoSeat, singles, singles.Pick(&g.Dice.Host)))
	}
	for singles != 0 {
		a, others := singles.First(), singles.Rest()
		b := g.Drew(paired, a, others, others.Pick(&g.Dice.Host))
		g.couple(a, b, NoAbility)
		singles = others.Without(b)
	}
}

func (g *game) clear(id sim.GameID) {
	g.state = state{alive: g.Seats, listed: g.Seats}
	for seat := range g.Seats.Len() {
		g.seats[seat] = seatState{love: sim.NoSeat}
	}
	g.Reset(id)
}

// start seats the players, once the roles are dealt, and asks the renegades whom they love (N2).
func (g *game) start() {
	if !g.Shortcut {
		for role := range roleCount {
			g.Lineup.Seat(role.Faction(), g.holders[role], &g.Dice)
		}
		g.note(dealt, Deed{}, 0)
		g.sit(g.Seats)
	}
	for rest := g.holders[Renegade]; rest != 0; rest = rest.Rest() {
		g.askTrueLove(rest.First())
	}
}

func (g *game) sit(seats sim.Seats) {
	for ; seats != 0; seats = seats.Rest() {
		seat := seats.First()
		g.Lineup.Ask(seat).Sit(g.view(seat))
	}
}

func (g *game) askTrueLove(renegade sim.Seat) {
	if others := g.listed.Without(renegade); others != 0 {
		love := table.Must(g.Lineup.Ask(renegade).TrueLove(g.view(renegade), others), others, &aTrueLove)
		g.seats[renegade].love = love
		g.reckonLove(renegade)
		g.tell(Loves, Deed{Actor: renegade, Target: love}, 0)
	}
}

// beginPhase moves the calendar on, and draws who misses the phase (N23). By day, a removal by the host may end the game.
func (g *game) beginPhase(phase sim.Phase) {
	g.phase = phase
	g.absent = g.alive.Sample(&g.Dice.Host, g.rules.Absence)
	if g.Script != nil {
		g.absent = g.OpenPhase(phase, g.alive, g.absent)
	}
	g.note(phaseBegan, Deed{}, g.absent)
	if g.Script != nil && !phase.Night {
		g.removePlayers()
	}
}

func (g *game) nobles() sim.Seats { return g.holders[Noble] }

func (g *game) living(role Role) sim.Seats { return g.holders[role] & g.alive }

func (g *game) roleAt(seat sim.Seat) Role {
	role := Renegade
	for role < Noble && !g.holders[role].Has(seat) {
		role++
	}
	return role
}

func (g *game) announce(kind EventKind, seats sim.Seats) {
	if !g.Shortcut {
		g.Announce(Event{kind, g.phase, Deed{}, seats})
	}
}

// tell tells the deed's actor in private.
func (g *game) tell(kind EventKind, deed Deed, seats sim.Seats) {
	if !g.Shortcut {
		g.Tell(deed.Actor.Set(), Event{kind, g.phase, deed, seats})
	}
}

// tellEach tells each of the actors the same of themselves. One entry in the log serves them all.
func (g *game) tellEach(actors sim.Seats, kind EventKind, ability Ability) {
	if g.Shortcut {
		return
	}
	e := Event{kind, g.phase, Deed{Ability: ability}, 0}
	g.Notices.Add(actors, e)
	if g.Observer != nil {
		g.observeEach(actors, e)
	}
}

func (g *game) observeEach(actors sim.Seats, e Event) {
	for e.Actor = range actors.All() {
		g.Observer.Event(e.Actor.Set(), e)
	}
}

// note tells no player.
func (g *game) note(kind EventKind, deed Deed, seats sim.Seats) {
	if g.Observer != nil {
		g.observe(kind, deed, seats)
	}
}

// observe stands apart so that note inlines to a single test.
//
//go:noinline
func (g *game) observe(kind EventKind, deed Deed, seats sim.Seats) {
	g.Observer.Event(0, Event{kind, g.phase, deed, seats})
}
