package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// people is what the persons at one table share.
type people struct {
	g          *game
	uses       []*sim.Verb // by ability, less one
	roleClaims []*sim.Verb
}

// Follow implements [sim.Follower].
func (g *game) Follow(script sim.Script) {
	all, built := &people{g, g.names.uses(), table.ClaimsOf(g.about.Roles)}, 0
	wrap := func(bot Player) Player {
		p := &person{all, bot, g.optionals[built]}
		g.optionals[built], built = optional{p, p}, built+1
		return p
	}
	g.SeatPeople(script, table.People[Player, Statement]{Person: wrap, Say: all.asStatement, Listen: g.listen})
}

func (g *game) listen(seat sim.Seat) {
	if listener, listens := g.Lineup.Ask(seat).(*person).Player.(Listener); listens {
		listener.Listen(g.view(seat))
	}
}

// Standing implements [sim.Follower].
func (g *game) Standing() sim.Standing {
	return sim.Standing{Alive: g.alive, Listed: g.alive, Holders: slices.Clone(g.holders[:len(g.about.Roles)])}
}

// dealAsScripted lets the script overrule the deal.
func (g *game) dealAsScripted() {
	holders := slices.Clone(g.holders[:len(g.rules.Deals[0])])
	drawn := g.Script.Deal(g.rules.Deals, g.drawn, holders)
	g.clearState()
	g.drawn = drawn
	for role, seats := range holders {
		g.give(Role(role), seats)
	}
}

// removePlayers puts out those whom the host has removed. They count as absent, and so have no last words, use nothing on
// the way out, and tear up a badge.
func (g *game) removePlayers() {
	if gone := g.Script.Befell(sim.Remove, g.alive, 0, true); gone != 0 {
		g.absent |= gone
		g.note(Event{Kind: removed, Seats: gone})
		g.goOut(gone, gone)
		g.actions = g.actions[:0]
	}
}

// A person makes the choices that the script has for a seat, and leaves the rest to a bot.
type person struct {
	*people
	Player
	bots optional
}

func (p *person) Talk(v View, floor Floor) {
	p.g.NoteClaims(func() { p.Player.(Talker).Talk(v, floor) }, p.asClaim)
}

func (p *person) Vote(v View, candidates sim.Seats) sim.Seat {
	round := p.g.Polls.Round()
	q := table.Poll(round, v.Seat(), candidates)
	if round == 0 && !p.g.rules.NoSkip {
		q.Options = slices.Insert(q.Options, 1, sim.Option{Verb: skips})
	}
	choice := p.g.AskOne(q, func() (*sim.Verb, sim.Seat) {
		if vote := p.Player.Vote(v, candidates); vote != Skip {
			return q.Options[0].Verb, vote
		}
		return skips, sim.NoSeat
	})
	if choice.Verb == skips {
		return Skip
	}
	return choice.Target
}

const nightOrders = "orders"

func (p *person) Kill(v View, killers sim.Seats) (killer, victim sim.Seat) {
	g := p.g
	q := sim.Question{Step: nightOrders, Seat: v.Seat(), Or: killers.Without(v.Seat()), Silence: sim.Misses}
	if q.Options = []sim.Option{{Verb: strikes, Targets: g.alive &^ only(q.Or == 0, killers), Usual: g.alive &^ v.Team()}}; g.rules.MayHoldFire || g.alive&^v.Team() == 0 {
		q.Options, q.Silence = append(q.Options, sim.Option{Verb: holdsFire}), sim.Passes
	}
	choice := g.Ask(q, func() []sim.Deed {
		killer, victim := p.Player.Kill(v, killers)
		return []sim.Deed{{Seat: killer, Verb: strikes, Target: victim}}
	})[0]
	return choice.Seat, choice.Target
}

func (p *person) Order(v View, open Abilities) Order {
	q := sim.Question{Step: nightOrders, Seat: v.Seat(), Or: p.sharing(v, open), Options: p.options(v, open, table.Rest)}
	if victims := p.g.victims; p.g.told.Has(v.Seat()) {
		q.After, q.Message = strikes, func() sim.Text {
			return sim.T("Tonight's victim: %s.", "今夜的刀口：%s。").With(table.SeatList(victims))
		}
	}
	return p.order(q, func() Order { return p.Player.Order(v, open) })
}

// sharing returns the others who may give the order, if all that is open is shared with them.
func (p *person) sharing(v View, open Abilities) sim.Seats {
	others := p.g.present().Without(v.Seat())
	for ability := range open.All() {
		others &= p.g.sharers(v.Seat(), ability)
	}
	return others
}

func (p *person) Trigger(v View, open Abilities) Order {
	q := sim.Question{Seat: v.Seat(), Options: p.options(v, open, noTrigger), Message: func() sim.Text {
		return sim.T("You are out, and may use an ability as you go.", "你已出局，可以发动出局技能。")
	}}
	return p.order(q, func() Order { return p.Player.Trigger(v, open) })
}

func (p *person) Move(v View, open Abilities, maySelfDestruct bool) Move {
	q := sim.Question{Step: table.Ballots[0].Vote.Key, Seat: v.Seat(), Options: p.options(v, open), Silence: sim.Waives}
	if maySelfDestruct {
		q.Options = append(q.Options, sim.Option{Verb: destructs})
	}
	choice := p.g.AskOne(q, func() (*sim.Verb, sim.Seat) {
		if move := p.bots.Move(v, open, maySelfDestruct); !move.SelfDestruct {
			return p.verbFor(move.Ability), move.Target
		}
		return destructs, sim.NoSeat
	})
	if choice.Verb == destructs {
		return Move{SelfDestruct: true}
	}
	return Move{Order: orderOf(choice)}
}

func (p *person) Stand(v View) bool {
	q := sim.Question{Step: stands.Key, Seat: v.Seat(), Options: []sim.Option{{Verb: stands}, {Verb: sitsOut}}, Public: true}
	return p.g.AskOne(q, func() (*sim.Verb, sim.Seat) {
		if p.bots.Stand(v) {
			return stands, sim.NoSeat
		}
		return nil, sim.NoSeat
	}).Verb != nil
}

func (p *person) Elect(v View, candidates sim.Seats) sim.Seat {
	return p.g.AskSeat(elections[p.g.round].Question(v.Seat(), candidates, sim.Passes), func() sim.Seat { return p.bots.Elect(v, candidates) })
}

func (p *person) Heir(v View) sim.Seat {
	q := sim.Question{Seat: v.Seat(), Options: []sim.Option{{Verb: passesOn, Targets: p.g.alive}, {Verb: tearsBadge}}, Public: true}
	q.Message = func() sim.Text {
		return sim.T("You are out, and must pass the badge on or tear it up.", "你已出局，请移交或撕掉警徽。")
	}
	return p.g.AskSeat(q, func() sim.Seat { return p.bots.Heir(v) })
}

func (p *people) options(v View, open Abilities, others ...*sim.Verb) (all []sim.Option) {
	for ability := range open.All() {
		all = append(all, sim.Option{Verb: p.verbFor(ability), Targets: p.g.targets(v.Seat(), ability)})
	}
	for _, verb := range others {
		all = append(all, sim.Option{Verb: verb})
	}
	return all
}

func (p *people) order(q sim.Question, bot func() Order) Order {
	return orderOf(p.g.AskOne(q, func() (*sim.Verb, sim.Seat) {
		order := bot()
		return p.verbFor(order.Ability), order.Target
	}))
}

func (p *people) verbFor(ability Ability) *sim.Verb {
	switch {
	case ability == NoAbility:
		return nil
	case int(ability) > len(p.uses):
		return &sim.Verb{Code: uint8(ability)} // for the engine to refuse
	}
	return p.uses[ability-1]
}

func orderOf(choice sim.Deed) Order {
	if choice.Verb == nil {
		return Order{}
	}
	return Order{Ability(choice.Verb.Code), choice.Target}
}

func isCheck(s *Statement) bool { return s.Topic == INoticed && s.Kind == FoundFaction }

// asStatement fills in what a record leaves out of a claim. A check that was really made has its own night.
func (p *people) asStatement(claim sim.Deed) Statement {
	g := p.g
	if role := Role(claim.Verb.Code); !claim.Verb.Names {
		return Statement{IAm, Event{Role: role, Seats: p.fellowsOf(claim.Seat, role)}}
	}
	nights := g.phase.Number
	if !g.rules.NightFirst && !g.phase.Night || g.phase.Night && !g.electing && g.Forum.Leaving == 0 { // this one is still to come
		nights--
	}
	e := Event{Kind: FoundFaction, Phase: g.NextCheck(claim.Seat, nights, isCheck), Actor: claim.Seat, Order: Order{p.inspection(claim.Seat), claim.Target}}
	for told := range g.view(claim.Seat).Notices(new(Cursor)) {
		if told.Kind == FoundFaction && told.Target == claim.Target && g.members[Town].Has(claim.Seat) {
			e.Phase, e.Ability = told.Phase, told.Ability
		}
	}
	if claim.Verb == table.Accuses {
		e.Faction = Mafia
	}
	return Statement{INoticed, e}
}

// fellowsOf returns whom a claimant is taken to name, if the role's holders know each other: those of their own kind who have
// claimed it too. A true holder of a role that shares nothing has no reason to hide the others.
func (p *people) fellowsOf(seat sim.Seat, role Role) (fellows sim.Seats) {
	g, card := p.g, &p.g.rules.Cards[role]
	if !card.KnowEachOther {
		return 0
	}
	fellows = only(!card.Shares(), g.holders[role])
	for post := range g.History().Board(new(Cursor)) {
		fellows |= only(post.Statement.Topic == IAm && post.Statement.Role == role, post.Speaker.Set())
	}
	if g.roles[seat] == role {
		return fellows.Without(seat) & g.holders[role]
	}
	return fellows.Without(seat) & g.team(seat)
}

// inspection returns the ability by which the seat claims to check: that of a role that they have claimed, or else anybody's.
func (p *people) inspection(seat sim.Seat) Ability {
	inspects := func(power *Power) bool { return power.Do.Has(Inspect) }
	roles := p.g.rules.Having(p.g.rules.Dealt(), inspects)
	for post := range p.g.History().Board(new(Cursor)) {
		if post.Speaker == seat && post.Statement.Topic == IAm {
			roles = roles.Prefer(sim.SetOf(post.Statement.Role))
		}
	}
	for role := range roles.All() {
		card := &p.g.rules.Cards[role]
		for ability := range card.Abilities.All() {
			if inspects(&card.Powers[ability]) {
				return ability
			}
		}
	}
	return NoAbility
}

func (p *people) asClaim(post Post) sim.Deed {
	claim := sim.Deed{Seat: post.Speaker, Target: sim.NoSeat}
	switch s := &post.Statement; {
	case s.Topic == IAm && int(s.Role) < len(p.roleClaims):
		claim.Verb = p.roleClaims[s.Role]
	case isCheck(s) && s.Faction == Town:
		claim.Verb, claim.Target = table.Clears, s.Target
	case isCheck(s):
		claim.Verb, claim.Target = table.Accuses, s.Target
	}
	return claim
}
