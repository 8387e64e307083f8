package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// A game is one worker's engine. It is built once, and dealt afresh for each game.
type game struct {
	state
	rules        Rules
	table        sim.Seats
	usableOnSelf Abilities

	// By seat. Each entry counts only while a set in state says so, which spares clearing them.
	orders     [sim.MaxPlayers]Order     // of those who ordered or are praying
	usedOn     [sim.MaxPlayers]sim.Seats // whom each killer has sealed, and each doctor healed
	responses  [sim.MaxPlayers]response  // of those who responded
	remembered [sim.MaxPlayers]cards     // by former holders of a ★

	dice          host.Dice
	lineup        host.Lineup[Player]
	polls         host.Polls
	forum         host.Forum[Statement]
	announcements host.Log[Event]
	notices       host.Log[Event]
	observer      observer // nil unless a game is being watched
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

// An observer sees all that happens, and who was told. Nobody is told of what only the host knows.
type observer interface {
	event(audience sim.Seats, e Event)
	post(audience sim.Seats, p Post)
}

func newGame(setup sim.Setup) *game {
	players := setup.Players()
	g := &game{
		rules:         readRules(setup),
		table:         sim.FirstSeats(players),
		polls:         host.NewPolls(1 + runOffs),
		forum:         host.NewForum[Statement](players),
		announcements: host.NewLog[Event](players),
		notices:       host.NewLog[Event](players),
	}
	if g.usableOnSelf = sim.SetOf(Pray, Heal); g.rules.NoSelfHeal {
		g.usableOnSelf = sim.SetOf(Pray)
	}
	host.Build[Player, Talker](&g.lineup, setup, func(faction sim.Faction, m sim.Member) Player {
		return m.Bot.(Bot).New(Seating{faction, g.rules, m.Dials, &g.lineup.Commons})
	})
	return g
}

// Play implements [sim.Engine].
func (g *game) Play(id sim.GameID) sim.Outcome {
	g.deal(id)
	for {
		if ending, over := g.playPhase(); over {
			return g.lineup.Commons.Finish(sim.Outcome{Winner: winners[ending], Ending: ending, Days: g.days})
		}
	}
}

// Asked implements [sim.Engine].
func (g *game) Asked() (sim.Seat, string) { return g.lineup.Asked() }

// deal is S1.
func (g *game) deal(id sim.GameID) {
	g.clear(id)
	deck := g.table
	for role := range Townie {
		g.holders[role] = g.dice.Deal(&deck, g.rules.Dealt[role])
	}
	g.holders[Townie] = deck
	g.start(g.dice.Deal(&deck, g.rules.Stars))
}

func (g *game) clear(id sim.GameID) {
	g.state = state{alive: g.table}
	if g.rules.NightFirst {
		g.phase = sim.Phase{Number: 1, Night: true}
	}
	players := g.table.Len()
	clear(g.usedOn[:players])
	g.dice.Seed(id, players)
	g.lineup.Reset(&g.dice)
	g.polls.Reset()
	g.forum.Reset()
	g.announcements.Reset()
	g.notices.Reset()
}

// start seats the players, once the roles are dealt.
func (g *game) start(stars sim.Seats) {
	g.lineup.Seat(Town, g.table&^g.killers(), &g.dice)
	g.lineup.Seat(Killers, g.killers(), &g.dice)
	g.note(dealt, Deed{}, 0)
	for seat := range stars.All() {
		g.giveStar(seat)
	}
	g.armCriticalPoints(g.townLead())
	for seat := range sim.Seat(g.table.Len()) {
		g.lineup.Ask(seat).Sit(g.view(seat))
	}
}

// playPhase plays the day or night that is due, and moves the calendar on.
func (g *game) playPhase() (ending sim.Ending, over bool) {
	g.absent = g.alive.Sample(&g.dice.Host, g.rules.Absence)
	g.note(phaseBegan, Deed{}, g.absent)
	if g.phase.Night {
		g.playNight()
	} else {
		g.playDay()
	}
	if ending, over = g.endPhase(); over {
		return ending, true
	}
	g.note(phaseEnded, Deed{}, 0)
	g.thisPhase = thisPhase{}
	if g.phase.Night = !g.phase.Night; g.phase.Night {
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

// announce tells everyone.
func (g *game) announce(kind EventKind, deed Deed, seats sim.Seats) {
	e := Event{kind, g.phase, deed, seats}
	g.announcements.Add(host.Everyone, e)
	if g.observer != nil {
		g.observer.event(host.Everyone, e)
	}
}

// tell tells the audience in private.
func (g *game) tell(audience sim.Seats, kind EventKind, deed Deed, seats sim.Seats) {
	e := Event{kind, g.phase, deed, seats}
	g.notices.Add(audience, e)
	if g.observer != nil {
		g.observer.event(audience, e)
	}
}

// note tells no player.
func (g *game) note(kind EventKind, deed Deed, seats sim.Seats) {
	if g.observer != nil {
		g.observe(kind, deed, seats)
	}
}

// observe stands apart so that note inlines to a single test.
//
//go:noinline
func (g *game) observe(kind EventKind, deed Deed, seats sim.Seats) {
	g.observer.event(0, Event{kind, g.phase, deed, seats})
}
