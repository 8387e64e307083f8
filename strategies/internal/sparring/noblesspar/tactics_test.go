package noblesspar

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
	"github.com/bansha/bansha/strategies/internal/sparring/spartest"
)

// A table is what the players leave for the test to read once a game is over.
type table struct {
	views    [11]nobles.View
	dealt    [nobles.Noble + 1]sim.Seats
	partners learners.Links // on day 1
	happy    sim.Seats      // likewise
}

// A gossip plays at random, and tells its partners on day 1.
type gossip struct {
	nobles.Random
	*table
}

func (g *gossip) Sit(v nobles.View) {
	if v.Phase().Number > 0 {
		return
	}
	if v.Seat() == 0 {
		*g.table = table{}
	}
	g.views[v.Seat()], g.dealt[v.Role()] = v, g.dealt[v.Role()].With(v.Seat())
}

func (g *gossip) Talk(v nobles.View, floor nobles.Floor) {
	if v.Phase().Number == 1 && floor.Round() == 0 && !floor.LastWords() {
		g.partners.Set(v.Seat(), v.Partners())
		g.happy |= learners.If(inLove(v), v.Seat().Set())
		floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: v.Partners()})
	}
}

// used returns what the seat did in the night, and to whom it did the last of it.
func (t *table) used(seat sim.Seat, night uint8) (used nobles.Abilities, target sim.Seat) {
	for e := range t.views[seat].Notices(new(nobles.Cursor)) {
		if e.Kind == nobles.Did && e.Actor == seat && e.Phase.Number == night {
			used, target = used.With(e.Ability), e.Target
		}
	}
	return used, target
}

func (t *table) ballots(day int) learners.Links {
	if polls := slices.Collect(t.views[0].Polls(new(nobles.Cursor))); day <= len(polls) {
		return learners.Ballots(&polls[day-1])
	}
	return learners.Links{}
}

func (t *table) readsBallots(want func(bool)) {
	ballots := t.ballots(1)
	if used, target := t.used(t.dealt[nobles.Noble].First(), 1); used != 0 {
		want(ballots.Naming(t.partners.Named()).Has(target))
	}
}

func (t *table) keepsPact(want func(bool)) {
	for seat := range (t.dealt[nobles.Renegade] &^ t.happy).Without(10).All() {
		first, _ := t.used(seat, 1)
		second, target := t.used(seat, 2)
		want(t.views[seat].TrueLove() == seat^1 && first.Without(nobles.Breakup) == 0)
		if second.Has(nobles.Elope) && t.views[seat].Listed().Has(seat^1) {
			want(target == seat^1)
		}
	}
}

func (t *table) walksOut(want func(bool)) {
	ballots := t.ballots(1)
	want(ballots.From()&^ballots.Naming(^sim.Seats(0)) == learners.If(ballots.From() != 0, t.dealt[nobles.Renegade]&^t.happy))
}

func (t *table) checks() map[string]spartest.Check {
	return map[string]spartest.Check{
		"ballot_reader": {Game: t.readsBallots},
		"volunteer": {Game: func(want func(bool)) {
			t.readsBallots(want)
			want(slices.ContainsFunc(slices.Collect(t.views[0].Board(new(nobles.Cursor))), func(p nobles.Post) bool {
				return p.Statement.Topic == nobles.VoteMeOut && t.dealt[nobles.Noble].Has(p.Speaker)
			}))
		}},
		"guardian_bloc": {Changes: "rules.guardians_win_from=1", Game: func(want func(bool)) {
			ballots, guardians := t.ballots(1), t.dealt[nobles.Guardian]
			target := ballots.Leaders(ballots.NamedBy(guardians))
			for leader := range target.All() { // only that couple's own guardians may vote elsewhere
				if backers := ballots.Naming(leader.Set()) & guardians; backers.Len() > 2 {
					want(guardians&^backers&^t.partners.NamedBy(leader.Set()).With(leader) == 0)
				}
			}
			want(ballots.NamedBy(guardians).Len() <= 2)
		}},
		"first_test": {Game: func(want func(bool)) {
			for seat := range t.dealt[nobles.Guardian].All() {
				first, _ := t.used(seat, 1)
				if second, _ := t.used(seat, 2); first|second != 0 {
					want(first == 0 && second.Has(nobles.Hold))
				}
			}
		}},
		"pact":    {Game: t.keepsPact},
		"walkout": {Game: t.walksOut},
		"pact_walkout": {Game: func(want func(bool)) {
			t.keepsPact(want)
			t.walksOut(want)
		}},
	}
}

func TestEachTacticDoesWhatItSays(t *testing.T) {
	seen := new(table)
	inner := nobles.Bot{Name: "gossip", New: func(nobles.Seating) nobles.Player { return &gossip{table: seen} }}
	spartest.Run(t, nobles.Game(), "roles.renegade=5 roles.guardian=5 roles.noble=1", inner, slices.Concat(Written(inner)), seen.checks())
}
