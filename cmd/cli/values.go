package cli

import (
	"math"
	"math/big"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"github.com/bansha/bansha/sim"
)

var (
	// Commas must part thousands, so that "1,5" is not taken for 15.
	wholeNumber = regexp.MustCompile(`^((?:\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.\d+)?(?:e\+?\d{1,3})?)(k|m|万|亿)?$`)
	multipliers = map[string]int64{"": 1, "k": 1e3, "m": 1e6, "万": 1e4, "亿": 1e8}
	ungrouped   = strings.NewReplacer(",", "", "_", "")
)

// whole returns a parser of whole numbers from least to most, such as 100000, 100k, 1e5, 100,000 or 10万.
func whole[N int | int64 | uint64](least, most N) func(string) (N, error) {
	return func(typed string) (N, error) {
		n, ok := parseWhole(typed)
		switch {
		case ok && (!n.IsUint64() || n.Uint64() > uint64(most)):
			return 0, sim.T("%.40q is over the limit of %d", "%.40q 超过了上限 %d").With(typed, most)
		case !ok || n.Uint64() < uint64(least):
			return 0, sim.T("%.40q is not a whole number from %d to %d", "%.40q 不是 %d 到 %d 的整数").With(typed, least, most)
		}
		return N(n.Uint64()), nil
	}
}

func parseWhole(typed string) (*big.Int, bool) {
	m := wholeNumber.FindStringSubmatch(strings.ToLower(strings.TrimSpace(width.Fold.String(typed))))
	if m == nil {
		return nil, false
	}
	x, ok := new(big.Rat).SetString(ungrouped.Replace(m[1]))
	if !ok {
		return nil, false
	}
	x.Mul(x, big.NewRat(multipliers[m[2]], 1))
	return x.Num(), x.IsInt()
}

var (
	parseGames = whole[int64](1, sim.MaxGames)
	parseSeed  = whole[uint64](0, math.MaxUint64)
)

// parseMargin reads how far an interval may reach from its rate.
func parseMargin(typed string) (float64, error) {
	const widest = 0.25
	margin, err := sim.Chance{}.Parse(typed)
	if err != nil || margin < sim.MinPrecision || margin > widest {
		return 0, sim.T("%.40q is not a margin within the limits of %s and %s; write one such as `0.1%%`",
			"%.40q 不是 %s 到 %s 之间的误差范围；请写成 `0.1%%` 这样").
			With(typed, sim.Chance{}.Format(sim.MinPrecision), sim.Chance{}.Format(widest))
	}
	return float64(margin), nil
}

// parseChange reads PATH=VALUE.
func parseChange(typed string) (sim.Change, error) {
	at := strings.IndexAny(typed, "=＝")
	if at <= 0 {
		return sim.Change{}, sim.T("%.40q is not PATH=VALUE, such as `table.absence=5%%`",
			"%.40q 不是“路径=值”的形式，例如 `table.absence=5%%`").With(typed)
	}
	return sim.Change{Path: typed[:at], Value: string([]rune(typed[at:])[1:])}, nil
}

// choose returns the key that was typed, in any case or width.
func choose[K ~string](typed string, noun sim.Text, keys ...K) (K, error) {
	terms := make([]sim.Term, len(keys))
	for i, key := range keys {
		terms[i].Key = string(key)
	}
	i, err := sim.Lookup(typed, noun, terms)
	return keys[i], err
}

// nonEmpty reads a name or a path. An empty one is usually a script's unset variable.
func nonEmpty(typed string) (string, error) {
	if typed == "" {
		return "", sim.T("the value is empty", "值为空")
	}
	return typed, nil
}
