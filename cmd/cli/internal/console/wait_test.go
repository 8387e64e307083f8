package console

import (
	"testing"
	"time"

	"github.com/bansha/bansha/sim"
)

func TestOnlyALongWaitIsAnnounced(t *testing.T) {
	for _, c := range []struct {
		name             string
		elapsed          time.Duration
		played, expected int64
		want             string
	}{
		{"under a minute", 2 * time.Second, 1000, 29_000, ""},
		{"over a minute", 2 * time.Second, 1000, 37_000, "70 seconds"},
		{"minutes", 3 * time.Second, 1000, 101_000, "5 minutes"},
		{"all but endless", 2 * time.Second, 1000, sim.MaxGames, "1000 hours"},
		{"too early to know", time.Second, 1000, 1_000_000, ""},
		{"no pace yet", 5 * time.Second, 0, 1000, ""},
		{"found out late", 20 * time.Second, 1000, 4000, "60 seconds"},
		{"mostly over", 50 * time.Second, 3000, 4000, ""},
	} {
		got := ""
		if left, long := longWait(c.elapsed, c.played, c.expected); long {
			got = roughly(left).In(sim.English)
		}
		if got != c.want {
			t.Errorf("%s: %q, want %q", c.name, got, c.want)
		}
	}
}
