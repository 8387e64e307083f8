package league

import (
	"math"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A fixture is one faction of one anchor, with every bot that has been found or written to beat the experts there.
type fixture struct {
	setup     sim.Setup
	faction   sim.Faction
	guests    []*guest
	lastRival *policy.Weights
}

type guest struct {
	// Bot returns the guest. A written one leaves all but its trick to the expert.
	bot       func(expert sim.Bot) sim.Bot
	form      float64 // its share of wins lately
	tried     bool
	headStart float64
}

func (l *league) addFixtures() error {
	for _, anchor := range l.Anchors {
		setup, err := newSetup(anchor)
		if err != nil {
			return err
		}
		for _, faction := range setup.Contenders() {
			f := &fixture{setup: setup, faction: faction}
			f.add(l.Bot("guest", l.Model.Untrained().Brain(), faction))
			for i, partner := range sparring.Around(l.Bot("expert", l.Trained)) {
				if partner.Faction() == faction && !partner.Forbidden {
					f.guests = append(f.guests, &guest{headStart: l.WrittenHeadStart, bot: func(expert sim.Bot) sim.Bot { return sparring.Around(expert)[i].Bot }})
				}
			}
			l.fixtures = append(l.fixtures, f)
		}
	}
	return nil
}

func (f *fixture) add(bot sim.Bot) {
	f.guests = append(f.guests, &guest{bot: func(sim.Bot) sim.Bot { return bot }})
}

// invite draws a guest, by how well each has done lately. Now and then it takes any, since an old hole can reopen.
func (f *fixture) invite(dice *sim.Rand) *guest {
	const anyone = 0.2
	total := 0.0
	for _, g := range f.guests {
		if total += g.appeal(); !g.tried {
			return g
		}
	}
	if dice.Chance(anyone) {
		return oneOf(dice, f.guests...)
	}
	point := total * dice.Float64()
	for _, g := range f.guests[1:] {
		if point -= g.appeal(); point < 0 {
			return g
		}
	}
	return f.guests[0]
}

func (g *guest) appeal() float64 {
	const spread = 0.025
	return math.Exp((g.form + g.headStart) / spread)
}

func (g *guest) note(wins float64) {
	const memory = 0.6
	if g.tried {
		wins = memory*g.form + (1-memory)*wins
	}
	g.form, g.tried = wins, true
}
