package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// A game is one worker's engine. It is built once, and dealt afresh for each game.
type game struct {
	state
	rules        Rules
	usableOnSelf Abilities

	// By seat. Each entry counts only while a set in state says so, which spares clearing them.
	orders     [sim.MaxPlayers]Order     // of those who ordered or are praying
	usedOn     [sim.MaxPlayers]sim.Seats // whom each killer has sealed, and each doctor healed
	responses  [sim.MaxPlayers]response  // of those who responded
	remembered [sim.MaxPlayers]cards     // by former holders of a ★

	table.Table[Player, Event, Statement]
}

// state is all that a deal clears.
type state struct {
	holders [roleCount]sim.Seats // by role, living or not
	alive   sim.Seats
	phase   sim.Phase
	days    uint8 // begun

	townArmed, killersArmed, killersWereArmed bool
	lossLastNight                             bool

	cards           cards
	flipped         sim.Seats // by Bind or Pray
	abstainedBefore sim.Seats
	shielded        sim.Seats
	poisoned        sim.Seats
	praying         sim.Seats

	stars, triggered, everStar sim.Seats
	muted, talkingDead         sim.Seats

	thisPhase
}

// thisPhase is all that a new phase clears.
type thisPhase struct {
	absent, ordered, namedByKillers, responded, triggers, wentOut sim.Seats
}

// cards is the list that travels with the ★.
type cards struct{ tapped, bound sim.Seats }

func newGame(setup sim.Setup) *game {
	g := &game{rules: readRules(setup)}
	g.SetUp(setup, 1+runOffs, 0, g.post)
	g.usableOnSelf = sim.SetOf(Pray, Heal)
	if g.rules.NoSelfHeal {
		g.usableOnSelf = sim.SetOf(Pray)
	}
	table.Build[Player, Talker](&g.Lineup, setup, func(faction sim.Faction, m sim.Member) Player {
		return m.Bot.(Bot).New(Seating{Faction: faction, Rules: g.rules, Dials: m.Dials, Commons: &g.Lineup.Commons})
	})
	g.NoteRandom(func(p Player) bool { _, is := p.(*Random); return is })
	return g
}

// Play implements [sim.Engine].
func (g *game) Play(id sim.GameID) sim.Outcome {
	g.deal(id)
	for {
		ending, over := g.playPhase()
		if over {
			return g.Lineup.Commons.Finish(sim.Outcome{Winner: winners[ending], Ending: ending, Days: g.days})
		}
	}
}

// deal is S1.
func (g *game) deal(id sim.GameID) {
	g.clear(id)
	deck := g.Seats
	for role := range Townie {
		g.holders[role] = g.Dice.Deal(&deck, g.rules.Dealt[role])
	}
	g.holders[Townie] = deck
	stars := g.Dice.Deal(&deck, g.rules.Stars)
	if g.Script != nil {
		stars = g.dealAsScripted(stars)
	}
	g.start(stars)
}

func (g *game) clear(id sim.GameID) {
	g.state = state{alive: g.Seats}
	if g.rules.NightFirst {
		g.phase = sim.Phase{Number: 1, Night: true}
	}
	clear(g.usedOn[:g.Seats.Len()])
	g.Reset(id)
}

// start seats the players, once the roles are dealt.
func (g *game) start(stars sim.Seats) {
	if !g.Shortcut {
		g.Lineup.Seat(Town, g.Seats&^g.killers(), &g.Dice)
		g.Lineup.Seat(Killers, g.killers(), &g.Dice)
	}
	g.note(dealt, Deed{}, 0)
	for seat := range stars.All() {
		g.giveStar(seat)
	}
	g.armCriticalPoints(g.townLead())
	if g.Shortcut {
		return
	}
	for seat := range sim.Seat(g.Seats.Len()) {
		g.Lineup.Ask(seat).Sit(g.view(seat))
	}
}

// playPhase plays the day or night that is due, and moves the calendar on.
func (g *game) playPhase() (ending sim.Ending, over bool) {
	g.absent = g.alive.Sample(&g.Dice.Host, g.rules.Absence)
	if g.Script != nil {
		g.absent = g.OpenPhase(g.phase, g.alive, g.absent)
	}
	if !g.phase.Night {
		g.Reads.BeginDay(g.alive, g.killers())
	}
	g.note(phaseBegan, Deed{}, g.absent)
	if g.Script != nil {
		if ending, over = g.hostSteps(); over {
			return ending, true
		}
	}
	if g.phase.Night {
		g.playNight()
	} else {
		g.playDay()
	}
	ending, over = g.endPhase()
	if over {
		return ending, true
	}
	g.note(phaseEnded, Deed{}, 0)
	g.thisPhase = thisPhase{}
	g.phase.Night = !g.phase.Night
	if g.phase.Night {
		g.phase.Number++
	}
	return 0, false
}

func (g *game) killers() sim.Seats { return g.holders[Killer] }

func (g *game) roleAt(seat sim.Seat) Role {
	role := Townie
	if g.holders[Killer].Has(seat) {
		role = Killer
	}
	if g.holders[Cop].Has(seat) {
		role = Cop
	}
	if g.holders[Doctor].Has(seat) {
		role = Doctor
	}
	return role
}

// putOut takes those of the seats that are alive out of the game.
func (g *game) putOut(seats sim.Seats) {
	g.wentOut |= seats & g.alive
	g.alive &^= seats
}

func (g *game) announce(kind EventKind, deed Deed, seats sim.Seats) {
	if !g.Shortcut {
		g.Announce(Event{kind, g.phase, deed, seats})
	}
}

func (g *game) tell(audience sim.Seats, kind EventKind, deed Deed, seats sim.Seats) {
	if !g.Shortcut {
		g.Tell(audience, Event{kind, g.phase, deed, seats})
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
