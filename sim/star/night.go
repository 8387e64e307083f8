package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// playNight is S7 to S14, and the story's dawn (S23).
func (g *game) playNight() {
	g.answerPrayers()
	g.starsRespond()
	sealed := g.takeOrders()
	var tonight orders
	g.sortOrders(sealed, &tonight)
	g.carryOut(&tonight, sealed)
	g.strike(tonight.aimed[Knife], tonight.aimed[Poison])
	g.lossLastNight = g.wentOut != 0
	g.fallInStory()
}

// answerPrayers resolves last night's prayers (S7).
func (g *game) answerPrayers() {
	for ; g.praying != 0; g.praying = g.praying.Rest() {
		doctor := g.praying.First()
		target := g.orders[doctor].Target
		if (g.alive &^ g.everStar).Has(target) && g.Tossed(&prayer, doctor, g.Dice.Host.IntN(1+g.stars.Len()) == 0) {
			g.giveStar(target)
		} else {
			g.note(prayerFailed, Deed{Target: target}, 0)
		}
	}
}

// takeOrders asks everyone who can act (S8), and returns those who are sealed (S9).
func (g *game) takeOrders() (sealed sim.Seats) {
	able := g.alive &^ g.flipped &^ g.absent
	open := nightAbilities[Killer] &^ g.rules.Without
	for rest := g.killers() & able; rest != 0 && open != 0; rest = rest.Rest() {
		order := g.takeOrder(rest.First(), open)
		if order.Ability == NoAbility {
			continue
		}
		open &^= barredAfter[g.rules.KillerActions][order.Ability]
		target := order.Target.Set()
		g.namedByKillers |= target
		if order.Ability == Seal {
			sealed |= target
		}
	}
	if g.ordered == 0 && g.rules.HostKills {
		g.knifeForIdleKillers()
	}
	for rest := (g.holders[Cop] | g.holders[Doctor]) & able; rest != 0; rest = rest.Rest() {
		if open := nightAbilities[g.roleAt(rest.First())] &^ g.rules.Without; open != 0 {
			g.takeOrder(rest.First(), open)
		}
	}
	return sealed
}

// knifeForIdleKillers gives the order that no killer gave, if any of them could have.
func (g *game) knifeForIdleKillers() {
	killer := (g.alive & g.killers() &^ g.flipped).First()
	if killer == sim.NoSeat || !g.rules.Allows(Knife) {
		return
	}
	town := g.alive &^ g.killers()
	victim := g.Drew(drawnVictim, sim.NoSeat, town, town.Pick(&g.Dice.Host))
	g.note(victimDrawn, Deed{Target: victim}, 0)
	g.record(killer, Order{Knife, victim})
	g.namedByKillers = victim.Set()
}

// barredAfter is what a killer's order closes to the killers who are asked later.
var barredAfter = [...][Seal + 1]Abilities{
	EachKiller: {},
	OneKill:    {Knife: 1<<Knife | 1<<Poison, Poison: 1<<Knife | 1<<Poison},
	OneOrder:   {Knife: nightAbilities[Killer], Poison: nightAbilities[Killer], Seal: nightAbilities[Killer]},
}

func (g *game) takeOrder(actor sim.Seat, open Abilities) Order {
	order := g.Lineup.Ask(actor).Order(g.view(actor), open)
	if order.Ability != NoAbility {
		if !open.Has(order.Ability) {
			table.IllegalAbility(order.Ability, open, abilities[:])
		}
		table.Must(order.Target, g.targets(actor, order.Ability), &abilities[order.Ability])
		g.record(actor, order)
	}
	return order
}

func (g *game) record(actor sim.Seat, order Order) {
	g.orders[actor], g.ordered = order, g.ordered.With(actor)
	g.tell(actor.Set(), Did, Deed{actor, order.Ability, order.Target}, 0)
}

// targets returns those whom the actor's order may name (S8).
func (g *game) targets(actor sim.Seat, ability Ability) sim.Seats {
	self := actor.Set()
	if g.usableOnSelf.Has(ability) {
		self = 0
	}
	return g.alive &^ self
}

// blows counts the orders of one kind that are aimed at each seat, as far as a shield cares.
type blows struct{ once, twice sim.Seats }

func (b *blows) add(target sim.Seats) {
	b.twice |= b.once & target
	b.once |= target
}

// orders is tonight's orders that no Seal stopped, sorted by ability. Working on whole sets spares a branch for
// each order, which a processor guesses no better than a coin.
type orders struct {
	users   [Pray + 1]sim.Seats
	aimed   [Pray + 1]blows
	repeats sim.Seats // who sealed or healed someone for the second time
}

// sortOrders is S9.
func (g *game) sortOrders(sealed sim.Seats, tonight *orders) {
	for rest := g.ordered; rest != 0; rest = rest.Rest() {
		actor := rest.First()
		order := g.orders[actor]
		if sealed.Has(actor) && order.Ability != Seal {
			g.note(sealedOff, g.deedOf(actor), 0)
			continue
		}
		tonight.users[order.Ability] |= actor.Set()
		tonight.aimed[order.Ability].add(order.Target.Set())
		tonight.repeats |= g.useAgain(actor, order)
	}
}

// useAgain records a Seal or a Heal, and returns its user if they had used it on that target before (S14).
func (g *game) useAgain(actor sim.Seat, order Order) (repeater sim.Seats) {
	const counted Abilities = 1<<Seal | 1<<Heal
	target := order.Target.Set()
	if !counted.Has(order.Ability) {
		target = 0
	}
	if g.usedOn[actor]&target != 0 {
		repeater = actor.Set()
	}
	g.usedOn[actor] |= target
	return repeater
}

// carryOut is S10 to S14, short of the blows landing.
func (g *game) carryOut(tonight *orders, sealed sim.Seats) {
	users := &tonight.users
	g.shielded |= tonight.aimed[Heal].once
	for rest := users[Investigate]; rest != 0; rest = rest.Rest() {
		g.investigate(g.deedOf(rest.First()))
	}
	for rest := users[Track]; rest != 0; rest = rest.Rest() {
		deed := g.deedOf(rest.First())
		g.tell(deed.Actor.Set(), Tracked, deed, g.namedBy(deed.Target))
	}
	g.praying = users[Pray]
	for rest := g.praying; rest != 0; rest = rest.Rest() {
		g.flip(rest.First())
	}
	g.triggers = users[Poison] | users[Track] | users[Pray] | tonight.repeats
	for rest := g.ordered & g.cards.tapped &^ sealed; rest != 0 && g.stars != 0; rest = rest.Rest() {
		g.tell(g.stars, Reported, g.deedOf(rest.First()), 0)
	}
}

func (g *game) deedOf(actor sim.Seat) Deed {
	return Deed{actor, g.orders[actor].Ability, g.orders[actor].Target}
}

// investigate is the first half of S12.
func (g *game) investigate(deed Deed) {
	found := FoundTown
	if g.killers().Has(deed.Target) {
		found = FoundKiller
	}
	g.tell(deed.Actor.Set(), found, deed, 0)
	if g.stars.Has(deed.Target) {
		g.tell(deed.Actor.Set(), FoundStar, deed, 0)
	}
}

// namedBy returns everyone whom the seat named tonight, in an order, a Possess or a Bind (S12).
func (g *game) namedBy(seat sim.Seat) (named sim.Seats) {
	if g.ordered.Has(seat) {
		named = g.orders[seat].Target.Set()
	}
	if g.responded.Has(seat) {
		named |= g.responses[seat].named
	}
	return named
}

// strike lands tonight's blows (S10, S11).
func (g *game) strike(knives, poisons blows) {
	killed := g.pierceShields(knives, knifeStopped)
	g.poisoned = poisons.once
	if g.rules.CurablePoison {
		g.poisoned = g.pierceShields(poisons, poisonStopped)
	}
	if !g.rules.LastingShields {
		g.shielded = 0
	}
	g.note(knifed, Deed{}, killed)
	g.murder(killed)
}

// pierceShields uses up each shield that is struck, and returns the seats that a blow reaches.
func (g *game) pierceShields(b blows, stopped EventKind) (reached sim.Seats) {
	reached = b.twice | b.once&^g.shielded
	g.shielded &^= b.once
	g.note(stopped, Deed{}, b.once&^reached)
	return reached
}

// murder puts out the victims of Knife or Poison, each of whom tries two evasions (S23).
func (g *game) murder(victims sim.Seats) {
	g.putOut(victims)
	if chance := g.rules.StoryEvasion; chance > 0 {
		g.letTalk(g.Befell(evades, victims, victims.Sample(&g.Dice.Host, chance*chance)) &^ g.muted)
	}
}

func (g *game) letTalk(evaders sim.Seats) {
	g.talkingDead |= evaders
	g.note(evaded, Deed{}, evaders)
}

// fallInStory mutes those who fall in the story this dawn (S23).
func (g *game) fallInStory() {
	standing := g.alive &^ g.muted
	g.mute(g.Befell(falls, standing, standing.Sample(&g.Dice.Host, g.rules.StoryDefeat)))
}

func (g *game) mute(fallen sim.Seats) {
	g.muted |= fallen
	g.note(muted, Deed{}, fallen)
}
