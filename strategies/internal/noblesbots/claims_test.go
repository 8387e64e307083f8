package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

func seats(members ...sim.Seat) sim.Seats { return sim.SetOf(members...) }

func TestTheLatestWordOnACoupleStands(t *testing.T) {
	var c claims
	for _, step := range []struct {
		what                       string
		do                         func()
		coupled, confirmed, single sim.Seats
	}{
		{"one side claims", func() { c.claimPartners(0, seats(1)) }, seats(0, 1), 0, 0},
		{"the other agrees", func() { c.claimPartners(1, seats(0)) }, seats(0, 1), seats(0, 1), 0},
		{"one denies it", func() { c.claimPartners(1, 0) }, 0, 0, seats(0, 1)},
		{"the other insists", func() { c.claimPartners(0, seats(1)) }, seats(0, 1), 0, 0},
		{"one moves on", func() { c.claimPartners(1, seats(2)) }, seats(1, 2), 0, seats(0)},
		{"a partner goes out", func() { c.bury(seats(2)) }, 0, 0, seats(0, 1, 2)},
	} {
		step.do()
		if c.coupled != step.coupled || c.confirmed != step.confirmed || c.single != step.single {
			t.Fatalf("%s: coupled %b, confirmed %b, single %b; want %b, %b, %b",
				step.what, c.coupled, c.confirmed, c.single, step.coupled, step.confirmed, step.single)
		}
	}
}

func TestAChangedPledgeCountsOnce(t *testing.T) {
	var p promises
	p.pledge(0, 5)
	p.pledge(1, 5)
	p.pledge(2, 6)
	p.pledge(0, 6)
	for among, want := range map[sim.Seats]sim.Seat{seats(5, 6): 6, seats(4, 5): 5, seats(4): sim.NoSeat} {
		if got := p.frontRunner(among); got != want {
			t.Errorf("front-runner among %b is %d, want %d", among, got, want)
		}
	}
}

func TestAnEngagementTakesBothSides(t *testing.T) {
	var p promises
	for _, proposal := range [][2]sim.Seat{{0, 1}, {2, 1}, {1, 2}} {
		p.hear(proposal[0], nobles.Statement{Topic: nobles.WillUse, Ability: nobles.Elope, Target: proposal[1]})
	}
	if p.engaged != seats(1, 2) || p.engagedWithin(seats(0, 1)) != 0 {
		t.Errorf("engaged %b, and %b among the first two seats; want 110 and 0", p.engaged, p.engagedWithin(seats(0, 1)))
	}
}

func TestPreferSkipsAWishThatLeavesNobody(t *testing.T) {
	if got := prefer(seats(1, 2, 3), seats(2, 3, 4), seats(1), seats(3)); got != seats(3) {
		t.Errorf("got %b, want 1000", got)
	}
}
