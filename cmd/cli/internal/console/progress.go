package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/bansha/bansha/sim"
)

// redrawEvery is also the delay before the bar appears, so that a quick command shows none.
const redrawEvery = 150 * time.Millisecond

// ProgressBar returns a [sim.Runner]'s Progress, nil unless standard error is a terminal, and a function that
// erases the bar.
func (a *App) ProgressBar() (progress func(played, expected int64), erase func()) {
	file, ok := a.Stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil, func() {}
	}
	bar := progressbar.NewOptions64(1,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetWidth(24),
		progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString(sim.T("games", "局").In(a.Lang)),
	)
	drawn := time.Now()
	progress = func(played, expected int64) {
		if time.Since(drawn) < redrawEvery {
			return
		}
		drawn = time.Now()
		// A full bar never moves again, and a study may yet ask for more games.
		if end := expected + 1; end != bar.GetMax64() {
			bar.ChangeMax64(end)
		}
		_ = bar.Set64(played) // a bar that cannot be drawn is no reason to stop
	}
	return progress, func() { _ = bar.Clear() }
}
