package flags

import (
	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/sim"
)

// HeadlineGames is the default of --games for a figure that a host will quote.
const HeadlineGames = 100_000

// Play is --games, --seed and --workers, and for some commands --precision and --shard: which
// Games are played.
type Play struct {
	command   *console.Command
	Games     int64
	precision float64 // 0 unless given
	Seed      uint64
	Workers   int          // 0 for every core
	shard     values.Shard // zero unless given
}

// NewPlay declares the flags of a command that plays so many games of each setup unless told otherwise.
func NewPlay(c *console.Command, games int64) *Play {
	return NewPlayWith(c, games, sim.T("games for each setup, such as 100k or 1e6 (default %d)",
		"每个配置模拟的局数，如 100k、10万（默认 %d）"))
}

// NewPlayWith is [NewPlay] for a command in which --games needs other help, with a %d for the default.
func NewPlayWith(c *console.Command, games int64, help sim.Text) *Play {
	f := &Play{command: c, Games: games, Seed: 1}
	c.Flag("--games N", help.With(games), values.Into(&f.Games, values.Games))
	c.Flag("--seed S", sim.T("the same seed gives the same games (default 1)", "随机种子；种子相同则对局相同（默认 1）"),
		values.Into(&f.Seed, values.Seed))
	c.Flag("--workers N", sim.T("threads to use; never changes a result (default: every core)",
		"工作线程数，不影响结果（默认用上所有核心）"), values.Into(&f.Workers, values.Whole(1, sim.MaxWorkers)))
	return f
}

// OrPrecision offers --precision in place of --games.
func (f *Play) OrPrecision() *Play {
	f.command.Flag("--precision P", sim.T("in place of --games: play until every win rate is within P, such as 0.1%",
		"代替 --games：一直模拟到各胜率的误差不超过 P，如 0.1%"), values.Into(&f.precision, values.Margin))
	f.command.Excludes("games", "precision")
	return f
}

// Span returns the games that --games, --seed and --shard ask for.
func (f *Play) Span() sim.Span {
	if f.shard.Of > 0 {
		return f.split().Shard(f.shard.Number)
	}
	return sim.Span{Seed: f.Seed, To: f.Games}
}

// Jobs returns the job that the flags ask for, for each setup.
func (f *Play) Jobs(setups ...sim.Setup) []sim.Job {
	jobs := make([]sim.Job, len(setups))
	for i, setup := range setups {
		jobs[i] = sim.Job{Setup: setup, Games: f.Span()}
		if f.precision > 0 {
			jobs[i].Games.To, jobs[i].Need = sim.MaxGames, sim.Precision(f.precision)
		}
	}
	return jobs
}

// Runner returns the runner to play with, and a function that takes its progress bar off the screen.
func (f *Play) Runner() (runner sim.Runner, done func()) {
	runner.Workers = f.Workers
	runner.Progress, done = f.command.Progress(f.shorten())
	return runner, done
}

// shorten names the flag that would make the command quicker.
func (f *Play) shorten() sim.Text {
	switch flags := f.command.Flags(); {
	case f.precision > 0:
		return sim.T("twice the --precision would take a quarter of the time", "把 --precision 放宽一倍，用时可缩短到四分之一")
	case flags.Changed("budget"):
		return sim.T("a smaller --budget would shorten it", "调小 --budget 可以缩短用时")
	case flags.Changed("solve"):
		return sim.T("leaving out --solve, or fewer --games than %d, would shorten it", "去掉 --solve 或调小 --games（现为 %d）可以缩短用时").With(f.Games)
	}
	return sim.T("fewer --games than %d would shorten it", "调小 --games（现为 %d）可以缩短用时").With(f.Games)
}
