package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/host"
)

// playNight is S7 to S14, and the story's dawn (S23).
func (g *game) playNight() {
	g.answerPrayers()
	g.starsRespond()
	sealed := g.takeOrders()
	knives, poisons := g.carryOutOrders(sealed)
	g.strike(knives, poisons)
	g.fallInStory()
}

// answerPrayers resolves last night's prayers (S7).
func (g *game) answerPrayers() {
	for ; g.praying != 0; g.praying = g.praying.Rest() {
		target := g.orders[g.praying.First()].Target
		if (g.alive &^ g.everStar).Has(target) && g.dice.Host.IntN(1+g.stars.Len()) == 0 {
			g.giveStar(target)
		} else {
			g.note(prayerFailed, Deed{Target: target}, 0)
		}
	}
}

// takeOrders asks everyone who can act (S8), and returns those who are sealed (S9).
func (g *game) takeOrders() (sealed sim.Seats) {
	able := g.alive &^ g.flipped &^ g.absent
	for role := range Townie {
		open := nightAbilities[role] &^ g.rules.Without
		for rest := g.holders[role] & able; rest != 0 && open != 0; rest = rest.Rest() {
			order := g.takeOrder(rest.First(), open)
			if order.Ability == Seal {
				sealed = sealed.With(order.Target)
			}
			if role == Killer && order.Ability != NoAbility {
				open = g.leftToOtherKillers(open, order.Ability)
			}
		}
	}
	return sealed
}

func (g *game) takeOrder(actor sim.Seat, open Abilities) Order {
	order := g.lineup.Ask(actor).Order(g.view(actor), open)
	if order.Ability != NoAbility {
		mustBeOpen(order.Ability, open)
		host.Must(order.Target, g.targets(actor, order.Ability), &abilities[order.Ability])
		g.orders[actor], g.ordered = order, g.ordered.With(actor)
		g.tell(actor.Set(), Did, Deed{actor, order.Ability, order.Target}, 0)
	}
	return order
}

// leftToOtherKillers returns what stays open to the rest, once a killer has used an ability.
func (g *game) leftToOtherKillers(open Abilities, used Ability) Abilities {
	switch {
	case g.rules.KillerActions == OneOrder:
		return 0
	case g.rules.KillerActions == OneKill && used != Seal:
		return open.Without(Knife).Without(Poison)
	}
	return open
}

// targets returns those whom the actor's order may name (S8).
func (g *game) targets(actor sim.Seat, ability Ability) sim.Seats {
	if ability == Pray || ability == Heal && !g.rules.NoSelfHeal {
		return g.alive
	}
	return g.alive.Without(actor)
}

// blows counts the Knives or Poisons aimed at each seat, as far as a shield cares.
type blows struct{ once, twice sim.Seats }

func (b blows) and(target sim.Seat) blows {
	return blows{b.once.With(target), b.twice | b.once&target.Set()}
}

// carryOutOrders is S9 to S14, short of the blows landing.
func (g *game) carryOutOrders(sealed sim.Seats) (knives, poisons blows) {
	for rest := g.ordered; rest != 0; rest = rest.Rest() {
		actor := rest.First()
		deed := Deed{actor, g.orders[actor].Ability, g.orders[actor].Target}
		if sealed.Has(actor) && deed.Ability != Seal {
			g.note(sealedOff, deed, 0)
			continue
		}
		triggers := true
		switch deed.Ability {
		case Knife:
			knives, triggers = knives.and(deed.Target), false
		case Poison:
			poisons = poisons.and(deed.Target)
		case Seal:
			triggers = g.useAgain(deed)
		case Heal:
			g.shielded, triggers = g.shielded.With(deed.Target), g.useAgain(deed)
		case Investigate:
			g.investigate(deed)
			triggers = false
		case Track:
			g.tell(actor.Set(), Tracked, deed, g.namedBy(deed.Target))
		case Pray:
			g.praying = g.praying.With(actor)
			g.flip(actor)
		}
		if triggers {
			g.triggers = g.triggers.With(actor)
		}
		if (g.cards.tapped &^ sealed).Has(actor) && g.stars != 0 {
			g.tell(g.stars, Reported, deed, 0)
		}
	}
	return knives, poisons
}

// useAgain records a Seal or a Heal, and reports whether its user had used it on that target before (S14).
func (g *game) useAgain(deed Deed) bool {
	before := g.usedOn[deed.Actor]
	g.usedOn[deed.Actor] = before.With(deed.Target)
	return before.Has(deed.Target)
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
		evaders := victims.Sample(&g.dice.Host, chance*chance) &^ g.muted
		g.talkingDead |= evaders
		g.note(evaded, Deed{}, evaders)
	}
}

// fallInStory mutes those who fall in the story this dawn (S23).
func (g *game) fallInStory() {
	fallen := (g.alive &^ g.muted).Sample(&g.dice.Host, g.rules.StoryDefeat)
	g.muted |= fallen
	g.note(muted, Deed{}, fallen)
}
