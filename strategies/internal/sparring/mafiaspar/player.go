// Package mafiaspar holds the sparring partners of the game whose roles the host defines: written tactics, and a
// learner. Each wraps another bot, of which it knows only what the game's interface shows.
package mafiaspar

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// A thread is the board, as far as the partners read it.
type thread struct {
	board                      mafia.Cursor
	day                        uint8
	roles                      [sim.MaxPlayers]mafia.Role // of the claimants
	claimants, today, reported sim.Seats                  // the last two start afresh each day
	accuses, vouches, pledges  learners.Links
	skippers                   sim.Seats
	asked                      bool
}

// Reset implements [sim.Resetter].
func (t *thread) Reset() { *t = thread{} }

func (t *thread) catchUp(p mafia.Public) {
	if day := p.Phase().Number; day != t.day && !p.Phase().Night {
		t.day, t.today, t.reported, t.pledges, t.skippers = day, 0, 0, learners.Links{}, 0
	}
	for post := range p.Board(&t.board) {
		switch s, speaker := post.Statement, post.Speaker; s.Topic {
		case mafia.IAm:
			t.claimants, t.today, t.roles[speaker] = t.claimants.With(speaker), t.today.With(speaker), s.Role
		case mafia.AskClaims:
			t.asked = true
		case mafia.WillVote:
			t.pledges.Set(speaker, s.Target.Set())
			t.skippers = t.skippers.Without(speaker) | learners.If(s.Target == mafia.Skip, speaker.Set())
		case mafia.INoticed:
			t.reported = t.reported.With(speaker)
			guilty, innocent := verdictOf(s.Event)
			t.accuses.Add(speaker, guilty)
			t.vouches.Add(speaker, innocent)
		}
	}
}

// verdictOf returns whom a notice points at, and whom it speaks for.
func verdictOf(e mafia.Event) (guilty, innocent sim.Seats) {
	switch {
	case e.Kind == mafia.Watched:
		return e.Seats, 0
	case e.Kind < mafia.FoundFaction || e.Kind > mafia.Tracked:
		return 0, 0
	case e.Faction != mafia.Town || e.Seats != 0:
		return e.Target.Set(), 0
	}
	return 0, e.Target.Set()
}

// A player is a wrapped player, and the notes that its wrapper keeps.
type player struct {
	mafia.Talker
	*thread
	rules  *mafia.Rules
	inTeam bool
	guises []mafia.Role // the town's roles, those that do most first
}

func newPlayer(inner mafia.Talker, s mafia.Seating) player {
	p := player{Talker: inner, thread: sim.Shared(s.Commons, func() *thread { return new(thread) }), rules: s.Rules, inTeam: s.Faction != mafia.Town}
	p.guises = slices.Collect((s.Rules.Dealt() & s.Rules.RolesOf(mafia.Town)).All())
	slices.SortStableFunc(p.guises, func(a, b mafia.Role) int { return cmp.Compare(p.rank(b), p.rank(a)) })
	return p
}

// rank is 2 for a role that inspects, 1 for another with an ability or a passive, and 0 for a plain one.
func (p *player) rank(role mafia.Role) int {
	card := &p.rules.Cards[role]
	if p.inspection(role) != mafia.NoAbility {
		return 2
	}
	if card.Abilities != 0 || card.Vests > 0 || card.Pardon || card.KnowEachOther || card.Votes > 1 {
		return 1
	}
	return 0
}

// inspection returns the role's ability to inspect by night, if it has one.
func (p *player) inspection(role mafia.Role) mafia.Ability {
	card := &p.rules.Cards[role]
	for ability := range card.Abilities.All() {
		if power := &card.Powers[ability]; power.Do.Has(mafia.Inspect) && power.When == mafia.AtNight {
			return ability
		}
	}
	return mafia.NoAbility
}

// claiming returns the claimants of a role of that rank.
func (p *player) claiming(rank int) (seats sim.Seats) {
	for seat := range p.claimants.All() {
		seats |= learners.If(p.rank(p.roles[seat]) == rank, seat.Set())
	}
	return seats
}

func (p *player) onTheBlock(v mafia.View) sim.Seats { return p.pledges.Leaders(v.Alive()) }

// lastVote reports whether one wrong vote may lose the town the game.
func (p *player) lastVote(v mafia.View) bool {
	members := p.rules.Players() - (v.KnownIn(mafia.Mafia) | v.KnownIn(mafia.Rival)).Len()
	for role := range p.rules.RolesOf(mafia.Town).All() {
		if int(role) < len(p.rules.Deals[0]) {
			members -= p.rules.Deals[0][role]
		}
	}
	if p.inTeam {
		members = (v.Team() & v.Alive()).Len()
	}
	return v.Alive().Len() <= 2*members+2
}

func (p *player) claim(v mafia.View, floor mafia.Floor, role mafia.Role) {
	if p.catchUp(v.Public); !p.claimants.Has(v.Seat()) {
		floor.Say(mafia.Statement{Topic: mafia.IAm, Event: mafia.Event{Role: role, Seats: v.Holders(role).Without(v.Seat()) & learners.If(!p.inTeam, ^sim.Seats(0))}})
		p.catchUp(v.Public)
	}
}

// mayTestify reports whether the player claims to inspect, and has last night still to report on.
func (p *player) mayTestify(v mafia.View) bool {
	return p.claiming(2).Has(v.Seat()) && !p.reported.Has(v.Seat()) && p.lastNight(v) > 0
}

func (p *player) lastNight(v mafia.View) uint8 {
	if p.rules.NightFirst {
		return v.Phase().Number
	}
	return v.Phase().Number - 1
}

// testify makes up last night's result, which is that the target has the role.
func (p *player) testify(v mafia.View, floor mafia.Floor, target sim.Seat, role mafia.Role) {
	ability := p.inspection(p.roles[v.Seat()])
	e := mafia.Event{Kind: mafia.FoundFaction, Phase: sim.Phase{Number: p.lastNight(v), Night: true},
		Order: mafia.Order{Ability: ability, Target: target}, Role: role, Faction: p.rules.Cards[role].Faction}
	if p.rules.Cards[p.roles[v.Seat()]].Powers[ability].LearnsRole {
		e.Kind = mafia.FoundRole
	}
	if target != sim.NoSeat {
		floor.Say(mafia.Statement{Topic: mafia.INoticed, Event: e})
	}
}

// pledge says for what the player will vote, unless that is on record.
func (p *player) pledge(v mafia.View, floor mafia.Floor, choice sim.Seat) {
	p.catchUp(v.Public)
	if choice != sim.NoSeat && !p.pledges.NamedBy(v.Seat().Set()).Has(choice) && (choice != mafia.Skip || !p.skippers.Has(v.Seat())) {
		floor.Say(mafia.Statement{Topic: mafia.WillVote, Event: mafia.Event{Order: mafia.Order{Target: choice}}})
	}
}

// twins returns those who claim a power that another claims too.
func (p *player) twins() (seats sim.Seats) {
	for seat := range (p.claimants &^ p.claiming(0)).All() {
		for other := range p.claimants.Without(seat).All() {
			seats |= learners.If(p.roles[seat] == p.roles[other], seat.Set())
		}
	}
	return seats
}
