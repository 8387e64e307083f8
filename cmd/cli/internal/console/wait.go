package console

import (
	"time"

	"github.com/bansha/bansha/sim"
)

// Progress returns a [sim.Runner]'s Progress, and a function that takes it off the screen. A terminal gets a bar. Anywhere, a
// command that will take over a minute says so once, with what would shorten it.
func (a *App) Progress(shorten sim.Text) (progress func(played, expected int64), erase func()) {
	bar, erase := a.progressBar()
	began, told := time.Now(), false
	return func(played, expected int64) {
		if left, long := longWait(time.Since(began), played, expected); long && !told {
			told = true
			erase()
			a.Tell(sim.T("this will take about %s more; %s", "预计还需约 %s；%s").With(roughly(left), shorten))
		}
		bar(played, expected)
	}, erase
}

// longWait returns the time left, and whether that is worth a notice: the pace is known, the whole will take over a minute,
// and it is not too late to start again.
func longWait(elapsed time.Duration, played, expected int64) (left time.Duration, long bool) {
	const warmUp = 2 * time.Second
	left = timeLeft(elapsed, played, expected)
	return left, elapsed >= warmUp && played > 0 && elapsed+left > time.Minute && left > elapsed
}

// timeLeft goes by the pace of the whole run, since some setups cost many times as much as others.
func timeLeft(elapsed time.Duration, played, expected int64) time.Duration {
	const longest = 1000 * time.Hour
	return time.Duration(min(float64(elapsed)*float64(expected-played)/float64(max(1, played)), float64(longest)))
}

// roughly words a time no more exactly than a forecast deserves.
func roughly(d time.Duration) sim.Text {
	switch {
	case d < 100*time.Second:
		return sim.T("%.0f seconds", "%.0f 秒").With(d.Round(10 * time.Second).Seconds())
	case d < 100*time.Minute:
		return sim.T("%.0f minutes", "%.0f 分钟").With(d.Minutes())
	}
	return sim.T("%.0f hours", "%.0f 小时").With(d.Hours())
}
