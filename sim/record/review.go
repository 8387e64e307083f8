package record

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// ReviewGames is enough for each moment of a review.
const ReviewGames = 2000

// A Review is each side's chances through a game.
type Review struct {
	Moments []Moment // one for the deal, and one for each phase that has ended
}

// A Moment is how the game stood as a phase ended.
type Moment struct {
	Phase sim.Phase
	Tally sim.Tally // of the games that bots played on from it
	sim.Standing
}

// Review plays on from the end of every phase. It is empty for a player until the game is over, since it gives the roles away.
func (p *Position) Review(ctx context.Context, runner sim.Runner, viewer sim.Seat, games sim.Span) (review Review, err error) {
	if viewer != sim.NoSeat && !p.Over {
		return review, nil
	}
	setup := runner.WarmUp(ctx, p.Setup)
	var jobs []sim.Job
	for _, phase := range p.Phases {
		if phase == p.Phase() && !p.Over {
			break
		}
		then, err := p.after(phase)
		if err != nil {
			return review, err
		}
		job := then.sequel(sim.Job{Setup: setup, Games: games})
		jobs, review.Moments = append(jobs, job), append(review.Moments, Moment{Phase: phase, Standing: then.Standing})
	}
	results, err := runner.Run(ctx, jobs...)
	for i, result := range results {
		review.Moments[i].Tally = result.Tally
	}
	return review, err
}

// A Turn is a phase in which a side's chances rose sharply.
type Turn struct {
	Before, After *Moment
	Faction       sim.Faction
}

// Rise returns by how much they did.
func (t Turn) Rise() float64 {
	return t.After.Tally.Wins(t.Faction).Rate() - t.Before.Tally.Wins(t.Faction).Rate()
}

// Turns returns the phases that moved the chances most, in the order of play: at most three, and none by under 15 points.
func (r Review) Turns(factions []sim.Faction) (turns []Turn) {
	const most, least = 3, 0.15
	for i := 1; i < len(r.Moments); i++ {
		best := Turn{&r.Moments[i-1], &r.Moments[i], factions[0]}
		for _, faction := range factions {
			if turn := (Turn{best.Before, best.After, faction}); turn.Rise() > best.Rise() {
				best = turn
			}
		}
		turns = append(turns, best)
	}
	bar := least
	if sharpest := slices.SortedFunc(slices.Values(turns), func(a, b Turn) int { return cmp.Compare(b.Rise(), a.Rise()) }); len(sharpest) >= most {
		bar = math.Max(bar, sharpest[most-1].Rise())
	}
	return slices.DeleteFunc(turns, func(t Turn) bool { return t.Rise() < bar })
}
