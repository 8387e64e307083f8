package tune

import (
	"cmp"
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A racer runs races by successive halving, and shows them all as one job.
type racer struct {
	Options
	runner           sim.Runner
	ledger           *ledger.Ledger
	played, expected int64
}

func newRacer(options Options, runner sim.Runner) *racer {
	return &racer{Options: options, runner: runner, ledger: cmp.Or(options.report, new(ledger.Ledger))}
}

// A heat plays more games of each candidate, and keeps the best.
type heat struct {
	games   sim.Span
	keeping int
}

// firstHeat is the search's games over those of the first heat.
const firstHeat = 50

// heats halves the field until few are left. The survivors' games double each time, up to all of the search's.
func (r *racer) heats(field, few int) (heats []heat) {
	all := r.searchGames()
	start, sofar := all.From, int64(0)
	for total := max(1, all.Len()/firstHeat); field > few; total = min(2*total, all.Len()) {
		field = max(few, (field+1)/2)
		heats = append(heats, heat{sim.Span{Seed: r.Games.Seed, From: start + sofar, To: start + total}, field})
		sofar = total
	}
	return heats
}

// cost returns the games that it takes to narrow a field to so few.
func (r *racer) cost(field, few int) (games int64) {
	for _, h := range r.heats(field, few) {
		games += int64(field) * h.games.Len()
		field = h.keeping
	}
	return games
}

// race returns all the setups, by how long they lasted and then by rank. So far a mean length is given the benefit of
// three standard errors. If it is interrupted, it returns those that have games.
func (r *racer) race(ctx context.Context, setups []sim.Setup, heats []heat) (field []Candidate, err error) {
	const worthACensus = 16 // candidates; among more, merit alone decides
	field = candidates(setups)
	var dropped []Candidate
	planned := len(field)
	for _, h := range heats {
		foreseen := int64(planned) * h.games.Len()
		h.games.From, planned = r.searchGames().From, h.keeping
		err = r.play(ctx, field, sim.Job{Games: h.games, Census: len(field) <= worthACensus}, foreseen)
		if field = r.rank(field, 3); err != nil {
			break
		}
		keeping := r.running(field[:min(h.keeping, len(field))])
		field, dropped = field[:keeping], slices.Concat(field[keeping:], dropped)
	}
	return append(field, dropped...), err
}

func candidates(setups []sim.Setup) (field []Candidate) {
	for _, setup := range setups {
		field = append(field, Candidate{Result: sim.Result{Setup: setup}})
	}
	return field
}

// running returns how many of a ranked field go on to the next heat. A search of the rules has many races, and in those
// it lets go of whoever can be neither the best nor good, and of a winner that is surely good or surely not. A report does not
// wait to part close rivals either, once that is known of the first.
func (r *racer) running(field []Candidate) int {
	const closeEnough = 3.5 * onePoint // as a margin
	if !r.Rules || len(field) == 0 {
		return len(field)
	}
	n, first := len(field), field[0]
	for n > 1 && first.Beats(field[n-1]) && !field[n-1].mayBeGood() {
		n--
	}
	if !first.inDoubt() && (n == 1 || r.report != nil && first.Imbalance.Margin <= closeEnough) {
		return 0
	}
	return n
}

// play gives each candidate the job's result, in place of what it had. So many of the games are among those expected.
func (r *racer) play(ctx context.Context, field []Candidate, job sim.Job, foreseen int64) error {
	const mostRecorded = 2_000_000 // games in all, which bounds memory
	job.Record = int64(len(field))*min(job.Games.Len(), sim.MaxRecorded) <= mostRecorded
	jobs := slices.Repeat([]sim.Job{job}, len(field))
	for i := range field {
		jobs[i].Setup = field[i].Setup
	}
	runner, done := r.part(foreseen)
	defer done()
	results, err := r.ledger.Run(ctx, runner, jobs...)
	for i := range results {
		field[i] = Candidate{Result: results[i]}
	}
	return tweaks.Traced(err, func(job int) []sim.Change { return tweaks.Changes(r.Start, jobs[job].Setup) })
}

// part returns the runner for a part of the search of which so many games were expected, and a function that counts those
// that it really took.
func (r *racer) part(foreseen int64) (runner sim.Runner, done func()) {
	runner, before := r.runner, r.ledger.Played
	if runner.Progress != nil {
		runner.Progress = func(played, _ int64) { r.runner.Progress(r.played+played, max(r.played+played, r.expected)) }
	}
	return runner, func() {
		played := r.ledger.Played - before
		r.played, r.expected = r.played+played, r.expected+played-foreseen
	}
}

func (c Candidate) games() int64 { return c.Tally.Games }
