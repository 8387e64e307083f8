package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies/internal/sparring/learners"
)

// Novice returns a bot that votes with the crowd, and does all else at random. It is the least that a learner can
// start from: a killer whose ballots stand out never wins, and so has nothing to learn by.
func Novice() star.Bot {
	return star.Bot{New: func(s star.Seating) star.Player { return &novice{thread: sharedThread(s)} }}
}

type novice struct {
	star.Random
	thread *thread
}

func (n *novice) Vote(v star.View, candidates sim.Seats) sim.Seat {
	n.thread.catchUp(v.Public)
	return learners.Draw(candidates.Prefer(n.thread.pledges.Leaders(candidates)), v.Dice())
}
