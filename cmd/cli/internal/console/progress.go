package console

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/rivo/uniseg"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/bansha/bansha/sim"
)

// redrawEvery is also the delay before the bar appears, so that a quick command shows none.
const redrawEvery = 150 * time.Millisecond

// progressBar returns functions that draw and erase a bar, and do nothing unless standard error is a terminal.
func (a *App) progressBar() (progress func(played, expected int64), erase func()) {
	file, ok := a.Stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return func(_, _ int64) {}, func() {}
	}
	bar := progressbar.NewOptions64(1,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetWidth(24),
		progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString(sim.T("games", "局").In(a.Lang)),
	)
	began, drawn := time.Now(), time.Now()
	progress = func(played, expected int64) {
		if time.Since(drawn) < redrawEvery {
			return
		}
		drawn = time.Now()
		// A full bar never moves again, and a study may yet ask for more games.
		if end := expected + 1; end != bar.GetMax64() {
			bar.ChangeMax64(end)
		}
		left := timeLeft(time.Since(began), played, expected).Round(time.Second)
		bar.Describe(sim.T("%v left at this pace", "照此速度还需 %v").With(left).In(a.Lang))
		_ = bar.Set64(played) // a bar that cannot be drawn is no reason to stop
	}
	// The bar's own Clear only returns the carriage on Windows.
	return progress, func() {
		if line := bar.String(); line != "" {
			fmt.Fprint(file, "\r", strings.Repeat(" ", uniseg.StringWidth(line)+slack), "\r")
		}
	}
}

// slack is how much wider an earlier line of the bar may have been.
const slack = 3
