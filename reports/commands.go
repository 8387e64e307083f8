package reports

import (
	"github.com/bansha/bansha/reports/internal/check"
	"github.com/bansha/bansha/reports/internal/fit"
	"github.com/bansha/bansha/reports/internal/list"
	"github.com/bansha/bansha/reports/internal/post"
	"github.com/bansha/bansha/reports/internal/replay"
	"github.com/bansha/bansha/reports/internal/review"
	"github.com/bansha/bansha/reports/internal/rulings"
	"github.com/bansha/bansha/reports/internal/run"
	"github.com/bansha/bansha/reports/internal/solve"
	"github.com/bansha/bansha/reports/internal/sweep"
	"github.com/bansha/bansha/reports/internal/tune"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
	studyfit "github.com/bansha/bansha/sim/study/fit"
)

// Run reports who wins each setup, how and how soon. Setups of one game stand side by side, each compared with
// the first. Partial says that the games were interrupted.
func Run(results []sim.Result, partial bool) Report { return Report{run.Report(results, partial)} }

// Sweep reports how the win rates move over a grid, given a result for each of its setups.
func Sweep(grid study.Grid, results []sim.Result, partial bool) Report {
	return Report{sweep.Report(grid, results, partial)}
}

// Tune reports which setup to use at each size of table, and its runners-up.
func Tune(found study.Tuning, partial bool) Report { return Report{tune.Report(found, partial)} }

// Rulings reports which changes to a setup move its result, and ends with the rulings that its host should state.
func Rulings(s study.Sensitivity, partial bool) Report { return Report{rulings.Report(s, partial)} }

// Solve reports the balance once every side has adapted, how each then plays, and what each could still gain.
func Solve(solution *study.Solution, partial bool) Report {
	return Report{solve.Report(solution, partial)}
}

// Review puts every study of one setup on one page, which ends with the command that makes it again. If the studies
// were interrupted, the page has the parts that were finished.
func Review(reviewed *study.Reviewed, command string, partial bool) Report {
	return Report{review.Report(reviewed, command, partial)}
}

// Check reports whether scenarios are inside their bands. It can be had as [JUnit] too.
func Check(scenarios []check.CheckedScenario, confidence float64, partial bool) Report {
	return Report{check.Report(scenarios, confidence, partial)}
}

// Replay reports the story of one game as the viewer knew it, or as the host did for [sim.NoSeat]. Partial says
// that the story broke off before the game ended.
func Replay(setup sim.Setup, id sim.GameID, viewer sim.Seat, story sim.Story, partial bool) Report {
	return Report{replay.Report(setup, id, viewer, story, partial)}
}

// Post writes the opening post for exactly this setup, and then each role's private message. It fails only for a game
// that has no [sim.Game.Rulebook].
func Post(setup sim.Setup, hideCounts bool) (Report, error) {
	parts, err := post.Report(setup, hideCounts)
	return Report{parts}, err
}

// Fit reports how well a forum reads people. So many of its games had no winner.
func Fit(e studyfit.Estimate, undecided int64) Report { return Report{fit.Report(e, undecided)} }

// List reports the built-in scenarios, the catalog's bots with their dials, and each game's plans.
func List(catalog sim.Catalog) Report { return Report{list.Report(catalog)} }

// A CheckedScenario is a checked setup, and how the user can get at it.
type CheckedScenario = check.CheckedScenario
