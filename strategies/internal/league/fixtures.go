package league

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A fixture is one faction of one anchor, with every bot that has been found or written to beat the experts there.
type fixture struct {
	setup     sim.Setup
	faction   sim.Faction
	guests    sparring.Guests
	lastRival *policy.Weights
}

func (l *league) addFixtures() error {
	for _, anchor := range l.Anchors {
		setup, err := newSetup(anchor)
		if err != nil {
			return err
		}
		for _, faction := range setup.Contenders() {
			f := &fixture{setup: setup, faction: faction}
			f.guests.Add(l.Bot("guest", l.Model.Untrained().Brain(), faction))
			f.guests = append(f.guests, l.WrittenGuests(faction, l.WrittenHeadStart)...)
			l.fixtures = append(l.fixtures, f)
		}
	}
	return nil
}
