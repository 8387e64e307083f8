package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A thread is the public record of a game. It is read once for the whole table.
type thread struct {
	*lore
	record
	deals     []deal                     // the lore's, less the roles announced
	roles     [sim.MaxPlayers]mafia.Role // of those who are known or have claimed
	guilt     [sim.MaxPlayers]float64    // how much likelier all that a seat has done is of a team than of the town
	looks     sim.Impressions
	nights    [sim.MaxDays + 2]night // by number
	claims    []claim
	testimony []testimony
	backers   [mafia.Skip + 1]sim.Seats // today's pledges, by choice
}

// A record is all of a thread that a new game clears.
type record struct {
	board, announcements mafia.Cursor
	news                 int // counts all that could change the odds
	phase                sim.Phase
	lastNight            uint8 // whose results are out
	buried               uint8 // the last night whose deaths are
	electing             bool
	candidates, satOut   sim.Seats              // the second of the election
	move                 mafia.Event            // a day move whose deaths are yet to be heard
	kills                [mafia.Rival + 1]uint8 // the nights on which each team has been due to kill

	alive, voteless           sim.Seats
	known, inTown, inTeam     sim.Seats // by role, and by side
	claimants, plainClaimants sim.Seats
	allClaim                  bool      // the experts think it time for all to claim
	paroled                   sim.Seats // whose claims the experts leave unanswered for today
	plainTalkers              sim.Seats // who have claimed the plain role without being pressed
	askedOn                   uint8     // the first day on which all were asked to claim
	answerBy                  uint8     // and the round by which to answer
	rushed                    bool      // today's latest claim came too late to be answered
	pledged                   sim.Seats
	choices                   sim.Seats // the players for whom anybody has pledged today
	frontSince                uint8     // the round in which the front became so
	front                     sim.Seat  // the choice with the most pledges
}

// A night is what was announced of one.
type night struct {
	alive, dead sim.Seats
	kills       int // that the teams were due to make
	killers     int // the most who could have made them
}

// caught is the guilt of one who has said what the town never would.
const caught = 1e4

func newThread(rules *mafia.Rules) *thread {
	l := newLore(rules)
	return &thread{lore: l, deals: make([]deal, len(l.deals)), claims: make([]claim, 0, l.players), testimony: make([]testimony, 0, 8*l.players)}
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() {
	t.clearPledges()
	t.record = record{alive: sim.FirstSeats(t.players), front: sim.NoSeat, news: 1}
	t.claims, t.testimony = t.claims[:0], t.testimony[:0]
	copy(t.deals, t.lore.deals)
	for seat := range t.players {
		t.guilt[seat], t.roles[seat] = 1, noRole
	}
}

func (t *thread) catchUp(p mafia.Public) {
	if phase := p.Phase(); phase != t.phase || p.Alive() != t.alive || t.hasCandidates && (p.Electing() != t.electing || p.Candidates() != t.candidates) {
		t.phase, t.rushed, t.looks = phase, false, p.Impressions()
		if t.electing, t.candidates = p.Electing(), p.Candidates(); t.electing && phase.Night {
			t.lastNight, t.nights[phase.Number] = phase.Number, night{alive: t.alive}
		}
		t.clearPledges()
		t.hear(p)
	}
	for post := range p.Board(&t.board) {
		t.read(&post)
	}
}

// hear reads the announcements. Those that matter come with a change of the phase, the living or the candidates.
func (t *thread) hear(p mafia.Public) {
	t.news++
	for e := range p.Announcements(&t.announcements) {
		switch e.Kind {
		case mafia.WentOut:
			t.bury(e)
		case mafia.Pardoned:
			t.voteless = t.voteless.With(e.Target)
		case mafia.Stood:
			t.satOut = t.alive &^ e.Seats
		case mafia.Bequeathed:
			t.readBadge(e)
		case mafia.Moved:
			t.narrow(e.Actor, t.movers)
			t.move = e
		case mafia.Triggered:
			t.narrow(e.Actor, t.triggering())
		case mafia.FoundFaction, mafia.FoundRole:
			t.narrow(e.Actor, t.public)
			t.note(testimony{speaker: sim.NoSeat, Event: e, subject: e.Target})
		}
	}
	t.inTown |= p.KnownIn(mafia.Town)
	t.inTeam |= p.KnownIn(mafia.Mafia) | p.KnownIn(mafia.Rival)
	for role := range t.dealt.All() {
		for seat := range (p.Known(role) &^ t.known).All() {
			t.learn(seat, role)
		}
		if t.Cards[role].Revealed {
			t.ruleOutMore(role)
		}
	}
}

func (t *thread) bury(e mafia.Event) {
	if t.move.Kind == mafia.Moved {
		t.judgeMove(e.Seats)
	}
	if e.Phase.Night && e.Phase.Number > t.buried { // and so not by a trigger
		n := night{alive: t.alive, dead: e.Seats, killers: t.teamsAtMost()}
		for team := mafia.Mafia; team <= mafia.Rival; team++ {
			if t.dueToKill(team, e.Phase.Number) {
				n.kills++
				t.kills[team]++
			}
		}
		t.lastNight, t.buried, t.nights[e.Phase.Number] = e.Phase.Number, e.Phase.Number, n
		for seat := range e.Seats.All() {
			t.guilt[seat] *= t.guiltOfAVictim(n)
		}
		t.doubtSurvivors(n)
	}
	t.alive &^= e.Seats
}

// doubtSurvivors holds it against a claimant that the teams killed a lesser player, unless they are counting kinds of victim.
func (t *thread) doubtSurvivors(n night) {
	const spared = 0.25                    // the chance that a team leaves a strong role alive, to cast doubt on it
	if t.LastWords == mafia.AllLastWords { // a victim reports all the same, so a team has less cause to hurry
		return
	}
	lost := 0.0
	for seat := range (n.dead & t.claimants).All() {
		lost = max(lost, t.worth[t.roles[seat]])
	}
	for seat := range (t.claimants & n.alive &^ n.dead &^ t.known).All() {
		if role := t.roles[seat]; n.kills > 0 && n.dead != 0 && !t.powersHunted && t.Cards[role].Vests == 0 && t.worth[role] > max(lost, strong) {
			t.guilt[seat] /= spared + times(1-spared, t.sheltered(role))
		}
	}
}

// sheltered returns the chance that a true holder of the role is left alive because somebody can protect or block it.
func (t *thread) sheltered(role mafia.Role) float64 {
	shelters := (t.having(sim.SetOf(mafia.Protect, mafia.Intercept)) & t.town).Without(role) | t.having(sim.SetOf(mafia.Block))&^t.town
	with, all := 0.0, tiny
	for i := range t.deals {
		if d := &t.deals[i]; d.left[role] > 0 {
			all += d.odds
			for other := range shelters.All() {
				if d.left[other] > 0 {
					with += d.odds
					break
				}
			}
		}
	}
	return with / all
}

// guiltOfAVictim allows for all who could have killed one of a team.
func (t *thread) guiltOfAVictim(n night) float64 {
	switch {
	case n.dead.Len() > n.kills:
		return 0.8
	case t.teams > 1:
		return 0.5
	case t.townDoes.Has(mafia.Kill):
		return 0.1
	}
	return 0.01
}

// dueToKill reports whether the team must kill that night, if it has a member left.
func (t *thread) dueToKill(team sim.Faction, night uint8) bool {
	side := &t.Factions[team]
	if int(t.kills[team]) >= side.Kills || !side.KillNights.Has(night) {
		return false
	}
	roles := t.RolesOf(team) & t.dealt
	return t.teams == 1 && roles != 0 || t.mayRemain(roles)
}

func (t *thread) triggering() (roles mafia.Roles) {
	for role := range t.dealt.All() {
		if t.onExit[role] != 0 {
			roles = roles.With(role)
		}
	}
	return roles
}

// narrow records that the seat has shown one of the roles.
func (t *thread) narrow(seat sim.Seat, roles mafia.Roles) {
	switch {
	case t.known.Has(seat):
	case !roles.Several():
		t.learn(seat, roles.First())
	case roles&^t.town == 0:
		t.inTown = t.inTown.With(seat)
	case roles&t.town == 0:
		t.inTeam = t.inTeam.With(seat)
	}
}

// nearTheEnd reports whether one wrong vote may lose the town the game, for all that has been announced.
func (t *thread) nearTheEnd() bool { return t.alive.Len() <= 2*t.teamsAtMost()+2 }
