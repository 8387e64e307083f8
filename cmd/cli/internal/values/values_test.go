package values

import (
	"math"
	"strconv"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/strategies"
)

func TestGames(t *testing.T) {
	for _, typed := range []string{"100000", "100k", "100K", "0.1m", "1e5", "1E+5", "100_000", "100,000", "10万", "10萬", "１００，０００", "１００ｋ", " 0100000 "} {
		if n, err := Games(typed); n != 100_000 || err != nil {
			t.Errorf("%q is %d, %v", typed, n, err)
		}
	}
	for _, typed := range []string{"", "0", "-5", "1.5", "1,5", "1.0005k", "0x10", "5%", "k", "1__0", "1e13", "1e999", "1e9999999", "NaN"} {
		if n, err := Games(typed); err == nil {
			t.Errorf("%q is %d", typed, n)
		}
	}
}

func TestSeedsAreExact(t *testing.T) {
	if n, err := Seed("18446744073709551615"); n != math.MaxUint64 || err != nil {
		t.Errorf("the largest seed is %d, %v", n, err)
	}
	if n, err := Seed("18446744073709551616"); err == nil {
		t.Errorf("the next is %d", n)
	}
}

func FuzzFlagValues(f *testing.F) {
	for _, typed := range []string{"100k", "1,000", "１０万", "0.1%", "a＝b", "1e12", "２／８", "0%..20%:5%", "1,3..5"} {
		f.Add(typed)
	}
	setup, err := scenarios.Load(strategies.Catalog(), "star")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if n, err := Games(typed); err == nil {
			if back, _ := Games(strconv.FormatInt(n, 10)); back != n || n < 1 || n > sim.MaxGames {
				t.Errorf("%q is %d games, which reads back as %d", typed, n, back)
			}
		}
		if margin, err := Margin(typed); err == nil && !(margin >= sim.MinPrecision && margin < 1) {
			t.Errorf("%q is a margin of %v", typed, margin)
		}
		if change, err := Change(typed); err == nil && change.Path == "" {
			t.Errorf("%q changes no path", typed)
		}
		if s, err := ParseShard(typed); err == nil && (s.Number < 1 || s.Number > s.Of || s.Of > shards.MaxShards) {
			t.Errorf("%q is shard %d of %d", typed, s.Number, s.Of)
		}
		for _, path := range []string{"roles.killer", "table.absence", "rules.without", "bots.town.dials.cop_claims"} {
			if axis, err := sweep.ParseAxis(setup, path, typed); err == nil && (len(axis.Values) == 0 || len(axis.Values) > sweep.MaxSetups) {
				t.Errorf("%s=%q has %d values", path, typed, len(axis.Values))
			}
		}
	})
}
