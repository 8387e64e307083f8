package mafiabots

import (
	"math"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A bookie notes, at each of its votes, the table's odds on its own seat, and the truth.
type bookie struct {
	mafia.Talker
	c     *council
	books *[5]book // by fifths of the odds
}

type book struct{ bets, odds, members float64 }

func (b *bookie) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	vote, odds := b.Talker.Vote(v, candidates), float64(b.c.odds[v.Seat()])
	book := &b.books[min(4, int(5*odds))]
	book.bets, book.odds, book.members = book.bets+1, book.odds+odds, book.members+when(!b.c.town.Has(v.Role()), 1)
	return vote
}

func TestTheOddsMeanWhatTheySay(t *testing.T) {
	for name := range strings.FieldsSeq("matrix6 werewolf sports serial-killer") {
		var books [5]book
		bot := expertBot.Wrap("expert", sim.Text{}, func(inner mafia.Talker, s mafia.Seating) mafia.Player {
			return &bookie{inner, sim.Shared(s.Commons, func() *council { return nil }), &books}
		})
		setup, err := scenarios.Load(sim.Catalog{Games: []*sim.Game{mafia.Game()}, Bots: []sim.Bot{bot}, DefaultBot: "expert"}, name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := (sim.Runner{Workers: 1}).Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{Seed: 1, To: 1500}}); err != nil {
			t.Fatal(err)
		}
		for _, b := range books {
			if said, were := b.odds/b.bets, b.members/b.bets; math.Abs(said-were) > 0.1+1.5/math.Sqrt(b.bets) {
				t.Errorf("%s: of %.0f players given about %.2f, %.2f were in a team", name, b.bets, said, were)
			}
		}
	}
}
