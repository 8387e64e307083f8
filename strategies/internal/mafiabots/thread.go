package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/agree"
	"github.com/bansha/bansha/strategies/internal/policy"
)

// A thread is the public record of a game. It is read once for all the seats of a bot. What it makes of each post is in posts.go.
type thread struct {
	*lore
	record
	deals     []deal                     // those of the lore's that are still possible
	roles     [sim.MaxPlayers]mafia.Role // of those who are known or have claimed
	words     [sim.MaxPlayers]words
	looks     sim.Impressions
	nights    [sim.MaxDays + 2]night // by number
	claims    []claim
	testimony []testimony
	pledges   agree.Pledges

	movers, triggering, inspectingOpenly mafia.Roles // each of which shows when it acts
}

// A record is all of a thread that a new game clears.
type record struct {
	board, announcements mafia.Cursor
	readTo               int // 1 more than the items that were published by then
	news                 int // counts all that could change a mind
	talks                int // counts the changes of scene, each of which may bring a new talk

	phase              sim.Phase
	lastNight          uint8 // whose results are out
	buried             uint8 // the last night whose deaths are
	electing, voted    bool
	candidates, satOut sim.Seats              // the second of the election
	move               mafia.Event            // a day move whose deaths are yet to be heard
	kills              [mafia.Rival + 1]uint8 // the nights on which each team has been due to kill
	votedOut           sim.Seats              // by the last vote

	alive, voteless       sim.Seats
	known, inTown, inTeam sim.Seats // by role, and by side
	hadLastWords          sim.Seats
	unseen                mafia.Roles // with a card that may be dealt, and is not announced
	mostMembers           int         // of the teams, who can be alive
	foundGuilty           likelihood  // by an inspection

	claimed   [noRole + 1]sim.Seats // by role, those whose role is not announced
	claimants sim.Seats             // of a role other than the plain one
	liars     sim.Seats             // who have said what the rules make impossible
	vouched   sim.Seats             // whom a claimant has named as a fellow
	filled    mafia.Roles           // see findDisputes
	asked     bool                  // for everyone to claim
}

// A night is what was announced of one.
type night struct {
	alive, dead, votedOut sim.Seats // the last on the day before
	kills                 int       // that the teams were due to make
	killers               int       // the most who could have made them
}

func newThread(rules *mafia.Rules) *thread {
	l := newLore(rules)
	return &thread{
		lore: l, claims: make([]claim, 0, l.Players()), testimony: make([]testimony, 0, 8*l.Players()), deals: make([]deal, len(l.deals)),
		movers:           l.doing(duel),
		triggering:       l.having(func(p *mafia.Power) bool { return p.When.IsTrigger() }),
		inspectingOpenly: l.having(func(p *mafia.Power) bool { return p.Public }),
	}
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() {
	for seat := range t.everyone.Len() {
		t.roles[seat] = noRole
	}
	t.record = record{alive: t.everyone, news: 1}
	t.claims, t.testimony, t.deals = t.claims[:0], t.testimony[:0], append(t.deals[:0], t.lore.deals...)
	t.pledges.Clear()
	t.takeStock()
}

// isBehind reports whether there is anything to read, and takes it that the caller will.
func (t *thread) isBehind(p mafia.Public) bool {
	before := t.readTo
	t.readTo = 1 + p.Published()
	return t.readTo != before || t.phase != p.Phase()
}

func (t *thread) catchUp(p mafia.Public) {
	if t.isBehind(p) {
		t.hearHost(p)
		t.readBoard(p)
	}
}

// hearHost reads the announcements, and reports whether the scene has changed.
func (t *thread) hearHost(p mafia.Public) bool {
	changed := t.phase != p.Phase()
	if changed {
		t.phase, t.voted = p.Phase(), false
	}
	for e := range p.Announcements(&t.announcements) {
		changed = true
		t.hear(p, e)
	}
	if !changed {
		return false
	}
	t.news, t.talks, t.looks = t.news+1, t.talks+1, p.Impressions()
	if t.electing, t.candidates = p.Electing(), p.Candidates(); t.electing && t.phase.Night {
		t.lastNight, t.nights[1] = 1, night{alive: t.alive}
	}
	t.pledges.Clear()
	return true
}

func (t *thread) hear(p mafia.Public, e mafia.Event) {
	switch e.Kind {
	case mafia.Revealed:
		t.learnAnnounced(p)
		t.dropDeals(func(d *deal) bool { return d.left[e.Role] > 0 })
	case mafia.Chosen:
		t.voted, t.votedOut = e.Phase == t.phase, e.Target.Set()
	case mafia.Pardoned:
		t.voteless, t.votedOut = t.voteless.With(e.Target), 0
		t.learnAnnounced(p)
	case mafia.WentOut:
		t.bury(e)
		t.learnAnnounced(p)
	case mafia.SelfDestructed:
		t.voted = e.Phase == t.phase
	case mafia.Stood:
		t.satOut = t.alive &^ e.Seats
	case mafia.Bequeathed:
		t.readBadge(e)
	case mafia.Moved:
		t.shows(e.Actor, t.movers)
		t.move = e
	case mafia.Triggered:
		t.shows(e.Actor, t.triggering)
	case mafia.FoundFaction, mafia.FoundRole, mafia.FoundAlike, mafia.FoundUnlike:
		t.shows(e.Actor, t.inspectingOpenly)
		t.note(testimony{Event: e, speaker: sim.NoSeat, subject: e.Target})
	}
}

func (t *thread) learnAnnounced(p mafia.Public) {
	t.inTeam |= p.KnownIn(mafia.Mafia) | p.KnownIn(mafia.Rival)
	t.inTown = (t.inTown | p.KnownIn(mafia.Town)) &^ t.inTeam
	for role := range t.dealt.All() {
		for seat := range (p.Known(role) &^ t.known).All() {
			t.learn(seat, role)
			t.voteless |= policy.If(seat, t.Cards[role].Votes == 0)
		}
	}
	t.takeStock()
}

func (t *thread) bury(e mafia.Event) {
	if t.move.Kind == mafia.Moved {
		t.judgeMove(e.Seats)
	}
	if e.Phase.Night && e.Phase.Number > t.buried { // and so not by a trigger
		n := night{alive: t.alive, dead: e.Seats, votedOut: t.votedOut, killers: t.mostMembers}
		for team := range t.teams.All() {
			if t.dueToKill(team, e.Phase.Number) {
				n.kills++
				t.kills[team]++
			}
		}
		t.lastNight, t.buried, t.nights[e.Phase.Number], t.votedOut = e.Phase.Number, e.Phase.Number, n, 0
	}
	if t.LastWords == mafia.AllLastWords || t.LastWords == mafia.UsualLastWords && (!e.Phase.Night || e.Phase.Number == 1) {
		t.hadLastWords |= e.Seats
	}
	if seat := (e.Seats & t.votedOut & t.claimants &^ t.known).First(); seat != sim.NoSeat && t.Cards[t.roles[seat]].Pardon {
		t.convict(seat)
	}
	t.alive &^= e.Seats
}

// dueToKill reports whether the team's kill is open that night, if it has a member left.
func (t *thread) dueToKill(team sim.Faction, night uint8) bool {
	side := &t.Factions[team]
	return int(t.kills[team]) < side.Kills && side.KillNights.Has(night) && (!t.teams.Several() || t.mayRemain(t.RolesOf(team)))
}

// judgeMove learns the target's side from who died of a day move, as of a duel.
func (t *thread) judgeMove(dead sim.Seats) {
	actor, target := t.move.Actor, t.move.Target
	t.move = mafia.Event{}
	var possible mafia.Roles
	for role := range t.movers.All() {
		for _, ability := range t.abilities[role] {
			switch power := &t.Cards[role].Powers[ability]; {
			case power.When != mafia.ByDay:
			case dead.Has(target) && !dead.Has(actor):
				possible |= ^power.MissesOn
			case dead == actor.Set():
				possible |= power.BackfiresOn
			}
		}
	}
	t.shows(target, possible&t.dealt)
}

// readBadge takes the heir of one who claimed to be a seer for a player whom they have cleared.
func (t *thread) readBadge(e mafia.Event) {
	if t.kinds[t.roles[e.Actor]] == seer && t.claimants.Has(e.Actor) && e.Target != sim.NoSeat && !t.words[e.Actor].subjects.Has(e.Target) {
		e.Kind = mafia.FoundFaction
		t.note(testimony{Event: e, speaker: e.Actor, subject: e.Target, as: t.roles[e.Actor]})
	}
}

// shows records that the seat has shown itself to have one of the roles, if there are any.
func (t *thread) shows(seat sim.Seat, roles mafia.Roles) {
	if roles != 0 && !roles.Several() && !t.known.Has(seat) {
		t.learn(seat, roles.First())
		t.takeStock()
	} else if roles != 0 {
		t.narrow(seat, roles)
	}
}

func (t *thread) narrow(seat sim.Seat, roles mafia.Roles) {
	t.inTeam |= policy.If(seat, roles&t.town == 0)
	t.inTown = (t.inTown | policy.If(seat, roles&^t.town == 0)) &^ t.inTeam
}

// spoken returns those who have claimed any role.
func (t *thread) spoken() sim.Seats { return t.claimants | t.claimed[t.plain] }

// silent returns those, living or not, who may hold any card of the town's.
func (t *thread) silent() sim.Seats { return t.everyone &^ t.spoken() &^ t.known &^ t.inTeam }

// nearTheEnd reports whether one wrong vote may lose the town the game, for all that has been announced.
func (t *thread) nearTheEnd() bool { return t.alive.Len() <= 2*t.mostMembers+2 }
