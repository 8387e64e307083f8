package warmup

import (
	"context"
	"errors"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A length is that of a warm-up.
type length struct {
	steps int
	games int64 // of a lesson
}

// A step has two lessons in which the experts play each other, and one for each faction in which a guest has its seats.
var (
	short = length{steps: 80, games: 125}
	long  = length{steps: 1000, games: 250}
)

const (
	ownLessons        = 2
	rate, temperature = 0.25, 0.002
	// usualReads is near every crowd's. Every other step has none, so that one warm-up serves both kinds of table.
	usualReads = 0.59
)

// A practice is one warm-up under way.
type practice struct {
	sparring.Expert
	*policy.Adjuster
	runner sim.Runner
	dice   sim.Rand
}

// A table is the setup with some reads. A trick that pays at one may not at another, so each has guests of its own.
type table struct {
	sim.Setup
	guests []sparring.Guests // of each faction that is dealt
}

func (p *practice) newTable(setup sim.Setup, reads float64) table {
	t := table{Setup: withReads(setup, reads)}
	for _, faction := range t.Contenders() {
		t.guests = append(t.guests, p.WrittenGuests(faction, 0))
	}
	return t
}

// practise returns the shift of the expert's weights that the setup calls for. It is the mean of the later steps, since the
// factions circle each other.
func practise(ctx context.Context, runner sim.Runner, expert sparring.Expert, setup sim.Setup, l length) (*policy.Weights, error) {
	p := practice{Expert: expert, Adjuster: policy.NewAdjuster(expert.Trained, temperature), runner: runner, dice: sim.NewRand(1)}
	tables, mean := [...]table{p.newTable(setup, sim.NoReads), p.newTable(setup, usualReads)}, expert.Model.Untrained()
	for step := range l.steps {
		err := p.play(ctx, tables[step%len(tables)], l.games)
		if _, failed := errors.AsType[*sim.BotError](err); failed {
			break // if it is the expert's fault, the games that count will show it
		} else if err != nil {
			return nil, err
		}
		if p.Step(rate); step >= l.steps/2 {
			mean.Blend(p.Shift, 1/float32(1+step-l.steps/2))
		}
	}
	return mean, nil
}

// play plays the lessons of one step. The guests get the deals of the first, beside which their gains show with less luck.
func (p *practice) play(ctx context.Context, t table, games int64) error {
	lesson := func(seed uint64) sim.Job {
		return sim.Job{Setup: t.WithBot(p.Bot("pupil", p.Pupil())), Games: sim.Span{Seed: seed, From: sim.MaxGames, To: sim.MaxGames + games}}
	}
	var jobs []sim.Job
	for range ownLessons {
		jobs = append(jobs, lesson(p.dice.Uint64()))
	}
	var invited sparring.Guests
	for _, guests := range t.guests {
		guest, job := guests.Invite(&p.dice), lesson(jobs[0].Games.Seed)
		job.Setup = job.Setup.WithBot(guest.Bot(p.Bot("expert", p.Pupil().Frozen())))
		invited, jobs = append(invited, guest), append(jobs, job)
	}
	results, err := p.runner.Run(ctx, jobs...)
	if err != nil {
		return err
	}
	for i, faction := range t.Contenders() {
		invited[i].Note(results[ownLessons+i].Tally.Wins(faction).Rate() - results[0].Tally.Wins(faction).Rate())
	}
	return nil
}

// withReads returns the setup's roles and rules with those reads, and with no mix of bots or moved dial.
func withReads(setup sim.Setup, reads float64) sim.Setup {
	setup, _ = setup.PlayedBy(sim.Crowd{Reads: reads}) // which seats the default bot, as every new setup does
	return setup.WithHabits(sim.NoHabits)
}
