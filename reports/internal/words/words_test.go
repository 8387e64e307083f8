package words_test

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/reports/internal/reporttest"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
)

func TestVerdict(t *testing.T) {
	for _, c := range []struct {
		scenario string
		wins     []int64
		want     string
	}{
		{"star", []int64{3000, 7000}, "This setup strongly favours the killers, who win 70.0% of games, 20.0 points above an equal share (50.0%)."},
		{"star", []int64{30, 70}, "This setup favours the killers"},
		{"star", []int64{5200, 4800}, "slightly favours the town"},
		{"star", []int64{52, 48}, "Too close to call: the town won 52.0% of games and the killers 48.0%, and over 100 games"},
		{"star", []int64{1, 0}, "Too close to call"},
		{"star", []int64{4500, 3000, 2500}, "45.0% of games, 5.0 points below an equal share (50.0%). Nobody wins 25.0% of games."},
		{"star", []int64{0, 0, 10}, "No faction won"},
		{"star", nil, "No game was finished"},
		{"nobles", []int64{0, 501, 499}, "This setup is hardest for the renegades, who win 0.0% of games, 33.3 points below an equal share (33.3%). " +
			"The lead is too close to call: the guardians won 50.1% and the nobles 49.9%."},
		{"nobles", []int64{2100, 5806, 2094}, "58.1% of games, 24.8 points above"},
	} {
		r := reporttest.ResultOf(t, c.scenario, "", c.wins...)
		if got := words.Verdict(&r).In(sim.English); !strings.Contains(got, c.want) {
			t.Errorf("%v: got %q, want %q in it", c.wins, got, c.want)
		}
	}
}

func TestDigitsFollowThePrecision(t *testing.T) {
	for share, want := range map[sim.Share]string{
		{Count: 35_210, Of: 100_000}:         "35.2% (34.9–35.5%)",
		{Count: 352_100, Of: 1_000_000}:      "35.21% (35.12–35.30%)",
		{Count: 35_210_000, Of: 100_000_000}: "35.210% (35.201–35.219%)",
		{Count: 0, Of: 100_000}:              "0.0% (0.0–0.1%)",
		{Count: 1, Of: 100_000}:              "<0.1% (0.0–0.1%)",
		{Count: 99_999, Of: 100_000}:         ">99.9% (99.9–100.0%)",
		{}:                                   "- (0.0–100.0%)",
	} {
		if got := words.DecimalsFor(share.Of).Estimate(share).In(sim.English); got != want {
			t.Errorf("%v: got %q, want %q", share, got, want)
		}
	}
}
