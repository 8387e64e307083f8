// Command train teaches the killers whether to vote together, by playing against a random town. It is the example of
// training in docs/writing-a-bot.md.
package main

import (
	"context"
	"fmt"
	"log"
	"sync/atomic"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

// A lesson counts one round's wins, over all the workers.
type lesson struct{ wins, winsTogether atomic.Int64 }

// notes is what one worker's pupils have done in this game.
type notes struct {
	*lesson
	decided, together bool
}

func (n *notes) Reset() { n.decided, n.together = false, false }

func (n *notes) Finish(outcome sim.Outcome) {
	if n.decided && outcome.Winner == star.Killers {
		n.wins.Add(1)
		if n.together {
			n.winsTogether.Add(1)
		}
	}
}

// A pupil votes with its team in some games, and at random in the rest.
type pupil struct {
	star.Random
	*notes
	chance float64 // of voting together
}

func (p *pupil) Vote(v star.View, candidates sim.Seats) sim.Seat {
	dice := v.Dice()
	if roll := dice.Float64(); !p.decided {
		p.decided, p.together = true, roll < p.chance
	}
	if p.together {
		return (candidates &^ v.Team()).Pick(&dice)
	}
	return p.Random.Vote(v, candidates)
}

// train plays one round. The next round is to vote together as often as the winners of this one did.
func train(ctx context.Context, runner sim.Runner, chance float64, round uint64) (wins sim.Share, next float64, err error) {
	var l lesson
	bot := star.Bot{Name: "pupil", Factions: sim.SetOf(star.Killers), New: func(s star.Seating) star.Player {
		return &pupil{notes: sim.Shared(s.Commons, func() *notes { return &notes{lesson: &l} }), chance: chance}
	}}
	setup, err := scenarios.Load(strategies.Catalog().With(bot), "classic",
		sim.Change{Path: "bots.killers", Value: "pupil"}, sim.Change{Path: "bots.town", Value: "random"})
	if err != nil {
		return wins, 0, err
	}
	results, err := runner.Run(ctx, sim.Job{Setup: setup, Games: sim.Span{Seed: round, To: 2000}})
	if err != nil {
		return wins, 0, err
	}
	return results[0].Tally.Wins(star.Killers), float64(l.winsTogether.Load()) / float64(l.wins.Load()), nil
}

const (
	rounds      = 12
	firstChance = 0.2
)

func main() {
	chance := firstChance
	for round := range uint64(rounds) {
		wins, next, err := train(context.Background(), sim.Runner{}, chance, round)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("voting together in %.0f%% of games, the killers win %.1f%%\n", 100*chance, 100*wins.Rate())
		chance = next
	}
}
