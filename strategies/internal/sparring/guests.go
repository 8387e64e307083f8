package sparring

import (
	"math"

	"github.com/bansha/bansha/sim"
)

// A Guest takes over one faction in a lesson, so that the experts learn no habit that only their twin forgives.
type Guest struct {
	// Bot returns the guest. A written one leaves all but its trick to the expert.
	Bot func(expert sim.Bot) sim.Bot

	form      float64 // how it has done lately
	tried     bool
	headStart float64
}

// Guests is those who can play one faction.
type Guests []*Guest

// WrittenGuests returns the faction's written partners that a host would allow. The head start is added to their form.
func (e Expert) WrittenGuests(faction sim.Faction, headStart float64) (guests Guests) {
	for i, partner := range Around(e.Bot("expert", e.Trained)) {
		if partner.Faction() == faction && !partner.Forbidden {
			guests = append(guests, &Guest{headStart: headStart, Bot: func(expert sim.Bot) sim.Bot { return Around(expert)[i].Bot }})
		}
	}
	return guests
}

// Add adds a bot that needs no expert.
func (guests *Guests) Add(bot sim.Bot) {
	*guests = append(*guests, &Guest{Bot: func(sim.Bot) sim.Bot { return bot }})
}

// Invite draws a guest, by how well each has done lately. Now and then it takes any, since an old hole can reopen.
func (guests Guests) Invite(dice *sim.Rand) *Guest {
	const anyone = 0.2
	total := 0.0
	for _, g := range guests {
		if total += g.appeal(); !g.tried {
			return g
		}
	}
	if dice.Chance(anyone) {
		return guests[dice.IntN(len(guests))]
	}
	point := float64(total * dice.Float64())
	for _, g := range guests[1:] {
		if point -= g.appeal(); point < 0 {
			return g
		}
	}
	return guests[0]
}

func (g *Guest) appeal() float64 {
	const spread = 0.025
	return math.Exp((g.form + g.headStart) / spread)
}

// Note records how the guest did in a lesson: its share of the wins, or what it added to that.
func (g *Guest) Note(wins float64) {
	const memory = 0.6
	if g.tried {
		wins = float64(memory*g.form) + float64((1-memory)*wins)
	}
	g.form, g.tried = wins, true
}
