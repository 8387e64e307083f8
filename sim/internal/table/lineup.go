package table

import "github.com/bansha/bansha/sim"

// A Lineup is the players of one worker. It builds, once, a player of each of the setup's bots for each seat,
// and seats some of them for each game.
type Lineup[Player any] struct {
	Commons sim.Commons
	Talkers sim.Seats // the seats whose players talk

	teams  []team[Player]
	seated [sim.MaxPlayers]Player
	from   [sim.MaxPlayers]uint16 // by seat, the number of its player's bench
	bots   []sim.Term             // by bench number
	asked  sim.Seat
}

type team[Player any] struct {
	benches []bench[Player]
	draw    sim.Draw
	drawn   *bench[Player] // who plays the whole faction this game; nil if each player is drawn separately
}

// A bench is one bot's players for one faction.
type bench[Player any] struct {
	number  uint16
	share   float64
	talks   bool
	players []Player // by seat
}

// Build fills the benches. Those players talk that implement Talker.
func Build[Player, Talker any](l *Lineup[Player], setup sim.Setup, newPlayer func(sim.Faction, sim.Member) Player) {
	l.Commons.Habits = setup.Habits()
	for faction := range setup.Game().Factions {
		described := setup.Team(sim.Faction(faction))
		t := team[Player]{draw: described.Draw}
		for _, member := range described.Mix {
			b := newBench[Player, Talker](member, setup.Players(), func() Player { return newPlayer(sim.Faction(faction), member) })
			b.number = uint16(len(l.bots))
			key := member.Bot.Profile().Name
			t.benches, l.bots = append(t.benches, b), append(l.bots, sim.Term{Key: key, Name: setup.BotName(key)})
		}
		l.teams = append(l.teams, t)
	}
}

func newBench[Player, Talker any](member sim.Member, seats int, newPlayer func() Player) bench[Player] {
	b := bench[Player]{share: member.Share, talks: true}
	defer func() {
		if recovered := recover(); recovered != nil {
			panic(sim.T("bot `%s` could not be built: %v", "无法创建机器人 `%s`：%v").With(member.Bot.Profile().Name, recovered))
		}
	}()
	for range seats {
		player := newPlayer()
		_, talks := any(player).(Talker)
		b.players, b.talks = append(b.players, player), b.talks && talks
	}
	return b
}

// Reset empties the table for a new game.
func (l *Lineup[Player]) Reset(dice *Dice) {
	l.Talkers, l.asked = 0, sim.NoSeat
	l.Commons.Reset()
	for i := range l.teams {
		t := &l.teams[i]
		if len(t.benches) == 1 || t.draw == sim.PerGame {
			t.drawn = t.pick(dice)
		}
	}
}

// Seat gives the seats to the faction's bots, in place of whoever had them.
func (l *Lineup[Player]) Seat(faction sim.Faction, seats sim.Seats, dice *Dice) {
	t := &l.teams[faction]
	if t.drawn != nil {
		l.seatFrom(t.drawn, seats)
		return
	}
	for seat := range seats.All() {
		l.seatFrom(t.pick(dice), seat.Set())
	}
}

func (l *Lineup[Player]) seatFrom(b *bench[Player], seats sim.Seats) {
	for seat := range seats.All() {
		l.seated[seat], l.from[seat] = b.players[seat], b.number
	}
	l.Talkers &^= seats
	if b.talks {
		l.Talkers |= seats
	}
}

func (t *team[Player]) pick(dice *Dice) *bench[Player] {
	i := 0
	if len(t.benches) > 1 {
		for x := dice.Lineup.Float64(); i < len(t.benches)-1 && x >= t.benches[i].share; i++ {
			x -= t.benches[i].share
		}
	}
	return &t.benches[i]
}

// Ask returns the seat's player, and notes who is to blame if what follows goes wrong.
func (l *Lineup[Player]) Ask(seat sim.Seat) Player {
	l.asked = seat
	return l.seated[seat]
}

// Asked returns the seat that was last asked in this game, and its bot, if any was.
func (l *Lineup[Player]) Asked() (seat sim.Seat, bot string) {
	if l.asked == sim.NoSeat {
		return sim.NoSeat, ""
	}
	return l.asked, l.bots[l.from[l.asked]].Key
}

// Built returns how many players were built before the seat's, at a table of that size.
func (l *Lineup[Player]) Built(seat sim.Seat, players int) int {
	return int(l.from[seat])*players + int(seat)
}
