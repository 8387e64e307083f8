// Package ledger spares games: it plays none twice, and no more of a setup than its question needs.
package ledger

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/bansha/bansha/sim"
)

// A Ledger remembers the games that were played of each setup. Its setups must all derive from one scenario. The zero
// value is empty.
type Ledger struct {
	results map[key]entry
	Played  int64 // games in all
}

// An entry is what is kept of a result. A search has thousands, so it leaves out the setup, and a tally that the outcomes give.
type entry struct {
	tally    *sim.Tally
	outcomes []sim.Outcome
	census   *sim.Census
}

func entryOf(r *sim.Result) entry {
	e := entry{outcomes: r.Outcomes, census: r.Census}
	if int64(len(r.Outcomes)) < r.Tally.Games {
		e.tally = new(r.Tally)
	}
	return e
}

func (e entry) games() int64 {
	if e.tally != nil {
		return e.tally.Games
	}
	return int64(len(e.outcomes))
}

// A key names the games of one setup from some number on.
type key struct {
	setup [sha256.Size]byte
	seed  uint64
	from  int64
}

func keyOf(job sim.Job) key {
	setup := sha256.New()
	for _, setting := range job.Setup.Game().Settings {
		fmt.Fprint(setup, setting.Key, "=", job.Setup.Value(setting), " ")
	}
	for faction := range sim.Faction(len(job.Setup.Game().Factions)) {
		team := job.Setup.Team(faction)
		for _, member := range team.Mix {
			fmt.Fprintf(setup, "%q %v %v ", member.Bot.Profile().Name, member.Share, member.Dials)
		}
		fmt.Fprintln(setup, team.Draw)
	}
	if habits := job.Setup.Habits(); habits != nil {
		fmt.Fprint(setup, habits.ID())
	}
	return key{[sha256.Size]byte(setup.Sum(nil)), job.Games.Seed, job.Games.From}
}

// Run returns what the runner would for jobs that have no Need, but plays only the games that are new. A census is of
// all the games of the setup for which one has been asked, which may be more or fewer than the job's.
func (l *Ledger) Run(ctx context.Context, runner sim.Runner, jobs ...sim.Job) ([]sim.Result, error) {
	keys, known, rest := make([]key, len(jobs)), make([]sim.Result, len(jobs)), make([]sim.Job, len(jobs))
	for i, job := range jobs {
		keys[i] = keyOf(job)
		known[i] = startOf(job, l.results[keys[i]])
		job.Games.From += known[i].Tally.Games
		rest[i] = job
	}
	fresh, err := runner.Run(ctx, rest...)
	if fresh == nil {
		return nil, err
	}
	if l.results == nil {
		l.results = map[key]entry{}
	}
	for i := range known {
		l.Played += fresh[i].Tally.Games
		if known[i].Extend(&fresh[i]); known[i].Tally.Games >= l.results[keys[i]].games() {
			l.results[keys[i]] = entryOf(&known[i])
		}
	}
	return known, err
}

// startOf returns as much of the job's result as an earlier one can supply.
func startOf(job sim.Job, earlier entry) sim.Result {
	wanted, recorded, games := job.Games.Len(), int64(len(earlier.outcomes)), earlier.games()
	start := sim.Result{Setup: job.Setup}
	switch {
	case job.Census && earlier.census == nil && games >= wanted: // no game would be left to take one of
	case earlier.tally != nil && games <= wanted && (!job.Record || recorded == sim.MaxRecorded):
		start.Tally, start.Outcomes, start.Census = *earlier.tally, earlier.outcomes, earlier.census
	default:
		start.Outcomes, start.Census = earlier.outcomes[:min(wanted, recorded)], earlier.census
		start.Tally = tallyOf(start.Outcomes)
	}
	start.Played = []sim.Span{job.Games}
	return start
}

func tallyOf(outcomes []sim.Outcome) sim.Tally {
	t := sim.Tally{Games: int64(len(outcomes))}
	for _, o := range outcomes {
		t.Endings[o.Ending]++
		t.Days[o.Winner][o.Days]++
	}
	return t
}
