package cli

import (
	"bytes"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/check"
)

// update centres each file's bands on today's figures, and publishes a check of the new bands. No file is touched
// until every game is played.
func (c *checker) update(ctx context.Context, paths []string, setups []sim.Setup) error {
	if _, err := c.rewrite(paths, setups); err != nil { // a rehearsal, so that no game is played in vain
		return err
	}
	for _, path := range paths {
		if err := c.Claim(path, console.Scenario); err != nil {
			return err
		}
	}
	setups, checked, err := c.centre(ctx, setups)
	if console.Interrupted(err) {
		c.Tell(sim.T("no file was changed", "没有改动任何文件"))
	}
	if err != nil {
		return c.scenario.WithReplay(err, paths...)
	}
	if err := c.save(paths, setups); err != nil {
		return err
	}
	unsaved := func(change sim.Change) bool { return !strings.HasPrefix(setups[0].Canonical(change.Path), "bands.") }
	if slices.ContainsFunc(c.scenario.Changes(), unsaved) {
		c.Warn(sim.T("only the bands are saved; give `check` the same --crowd, --bots, --set and --players", "只保存了目标范围；`check` 时请加上同样的 --crowd、--bots、--set 和 --players"))
	}
	switch rates, days := undecided(checked); {
	case days && !rates:
		c.Warn(sim.T("the new band of mean_days cannot be decided within %d games; give `check` more --games",
			"平均天数的新目标范围在 %d 局之内无法判定；`check` 时请加大 --games").With(c.play.Games))
	case rates:
		c.Warn(sim.T("the new bands are too narrow to pass within %d games; give `check` more --games, or update with a wider --margin",
			"新的目标范围太窄，%d 局之内无法通过；`check` 时请加大 --games，或用更大的 --margin 重新生成").With(c.play.Games))
	}
	return c.output.Publish(c.report(paths, checked, false))
}

// undecided reports which kinds of band did not pass. --margin sets the width of only the first.
func undecided(checked []check.Checked) (rates, days bool) {
	for i := range checked {
		for _, band := range checked[i].Bands {
			open, isDays := band.Verdict() != check.Inside, band.Band.Measure == sim.MeanDaysTerm
			rates, days = rates || open && !isDays, days || open && isDays
		}
	}
	return rates, days
}

// centre returns the setups with their new bands, and a check of those.
func (c *checker) centre(ctx context.Context, setups []sim.Setup) ([]sim.Setup, []check.Checked, error) {
	runner, done := c.play.Runner()
	defer done()
	centred, err := check.CentreBands(ctx, runner, setups, c.play.Span(), c.margin)
	if err != nil {
		return nil, nil, err
	}
	checked, err := check.Run(ctx, runner, centred, c.play.Span(), c.confidence)
	return centred, checked, err
}

// rewrite returns each file as it is now, with its setup's bands in it.
func (c *checker) rewrite(paths []string, setups []sim.Setup) (contents [][]byte, err error) {
	contents = make([][]byte, len(paths))
	for i, path := range paths {
		if contents[i], err = scenarios.WithBands(c.Catalog, path, setups[i].Bands()); err != nil {
			return nil, err
		}
	}
	return contents, nil
}

func (c *checker) save(paths []string, setups []sim.Setup) error {
	contents, err := c.rewrite(paths, setups)
	if err != nil {
		return err
	}
	for i, path := range paths {
		if old, _ := os.ReadFile(path); bytes.Equal(old, contents[i]) {
			c.Tell(sim.T("%s is up to date", "%s 无需更新").With(path))
			continue
		}
		if err := files.Write(path, contents[i]); err != nil {
			return err
		}
		c.Tell(sim.T("updated %s", "已更新 %s").With(path))
	}
	return nil
}
