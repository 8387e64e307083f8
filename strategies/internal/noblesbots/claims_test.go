package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

func seats(members ...sim.Seat) sim.Seats { return sim.SetOf(members...) }

func TestAPlayersLatestWordOnACoupleStandsAndChangesNobodyElses(t *testing.T) {
	var c claims
	for _, step := range []struct {
		what                      string
		do                        func()
		paired, confirmed, single sim.Seats
	}{
		{"one side claims", func() { c.claimPartners(0, seats(1)) }, seats(0, 1), 0, 0},
		{"the other agrees", func() { c.claimPartners(1, seats(0)) }, seats(0, 1), seats(0, 1), 0},
		{"one denies it", func() { c.claimPartners(1, 0) }, seats(0), 0, seats(1)},
		{"the other insists", func() { c.claimPartners(0, seats(1)) }, seats(0), 0, seats(1)},
		{"one moves on", func() { c.claimPartners(1, seats(2)) }, seats(0, 1, 2), 0, 0},
		{"the one in the middle goes out", func() { c.bury(seats(1)) }, 0, 0, 0},
	} {
		step.do()
		if c.paired() != step.paired || c.confirmed != step.confirmed || c.single != step.single {
			t.Fatalf("%s: paired %b, confirmed %b, single %b; want %b, %b, %b",
				step.what, c.paired(), c.confirmed, c.single, step.paired, step.confirmed, step.single)
		}
	}
}

func TestTheFirstClaimOfARoleStands(t *testing.T) {
	var c claims
	c.claimRole(3, nobles.Renegade)
	c.claimRole(3, nobles.Guardian)
	if want := [roleCount]sim.Seats{nobles.Renegade: seats(3)}; c.roles != want {
		t.Errorf("the claims are %b, want %b", c.roles, want)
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

func TestAnEngagementTakesBothSidesAndIsFinal(t *testing.T) {
	var p promises
	for _, proposal := range [][2]sim.Seat{{0, 1}, {2, 1}, {1, 2}, {1, 0}, {3, 3}} {
		s := elope(proposal[1])
		p.hear(proposal[0], &s)
	}
	if p.engaged != seats(1, 2) || p.proposals.of(1) != 2 {
		t.Errorf("engaged %b, and seat 1 to seat %d; want 110 and 2", p.engaged, p.proposals.of(1))
	}
}

func TestPreferSkipsAWishThatLeavesNobody(t *testing.T) {
	if got := seats(1, 2, 3).Prefer(seats(2, 3, 4), seats(1), seats(3)); got != seats(3) {
		t.Errorf("got %b, want 1000", got)
	}
}
