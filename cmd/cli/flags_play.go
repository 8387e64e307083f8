package cli

import (
	"github.com/bansha/bansha/sim"
)

// headlineGames is the default of --games for a figure that a host will quote.
const headlineGames = 100_000

// playFlags is --games, --seed and --workers, and for some commands --precision and --shard: which
// games are played.
type playFlags struct {
	command   *command
	games     int64
	precision float64 // 0 unless given
	seed      uint64
	workers   int   // 0 for every core
	shard     shard // zero unless given
}

// playFlags declares the flags of a command that plays so many games of each setup unless told otherwise.
func (c *command) playFlags(games int64) *playFlags {
	return c.playFlagsWith(games, sim.T("games for each setup, such as 100k or 1e6 (default %d)",
		"每个配置模拟的局数，如 100k、10万（默认 %d）"))
}

// playFlagsWith is playFlags for a command in which --games needs other help, with a %d for the default.
func (c *command) playFlagsWith(games int64, help sim.Text) *playFlags {
	f := &playFlags{command: c, games: games, seed: 1}
	c.flag("--games N", help.With(games), into(&f.games, parseGames))
	c.flag("--seed S", sim.T("the same seed gives the same games (default 1)", "随机种子；种子相同则对局相同（默认 1）"),
		into(&f.seed, parseSeed))
	c.flag("--workers N", sim.T("threads to use; never changes a result (default: every core)",
		"工作线程数，不影响结果（默认用上所有核心）"), into(&f.workers, whole(1, sim.MaxWorkers)))
	return f
}

// orPrecision offers --precision in place of --games.
func (f *playFlags) orPrecision() *playFlags {
	f.command.flag("--precision P", sim.T("in place of --games: play until every win rate is within P, such as 0.1%",
		"代替 --games：一直模拟到各胜率的误差不超过 P，如 0.1%"), into(&f.precision, parseMargin))
	f.command.excludes("games", "precision")
	return f
}

// span returns the games that --games, --seed and --shard ask for.
func (f *playFlags) span() sim.Span {
	if f.shard.of > 0 {
		return f.split().Shard(f.shard.number)
	}
	return sim.Span{Seed: f.seed, To: f.games}
}

// jobs returns the job that the flags ask for, for each setup.
func (f *playFlags) jobs(setups ...sim.Setup) []sim.Job {
	jobs := make([]sim.Job, len(setups))
	for i, setup := range setups {
		jobs[i] = sim.Job{Setup: setup, Games: f.span()}
		if f.precision > 0 {
			jobs[i].Games.To, jobs[i].Need = sim.MaxGames, sim.Precision(f.precision)
		}
	}
	return jobs
}

// runner returns the runner to play with, and a function that takes its progress bar off the screen.
func (f *playFlags) runner() (runner sim.Runner, done func()) {
	runner.Workers = f.workers
	runner.Progress, done = f.command.progressBar()
	return runner, done
}
