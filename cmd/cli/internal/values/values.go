package values

import (
	"math"
	"math/big"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
)

var (
	// Commas must part thousands, so that "1,5" is not taken for 15.
	wholeNumber = regexp.MustCompile(`^((?:\d{1,3}(?:,\d{3})+|\d+(?:_\d+)*)(?:\.\d+)?(?:e\+?\d{1,3})?)(k|m|万|萬|亿|億)?$`)
	multipliers = map[string]int64{"": 1, "k": 1e3, "m": 1e6, "万": 1e4, "萬": 1e4, "亿": 1e8, "億": 1e8}
	ungrouped   = strings.NewReplacer(",", "", "_", "")
)

// Whole returns a parser of whole numbers from least to most, such as 100000, 100k, 1e5, 100,000 or 10万.
func Whole[N int | int64 | uint64](least, most N) func(string) (N, error) {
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
	Games = Whole[int64](1, sim.MaxGames)
	Seed  = Whole[uint64](0, math.MaxUint64)
)

// Margin reads how far an interval may reach from its rate.
func Margin(typed string) (float64, error) {
	const widest = 0.25
	margin, err := sim.Chance{}.Parse(typed)
	if err != nil || margin < sim.MinPrecision || margin > widest {
		return 0, sim.T("%.40q is not a margin within the limits of %s and %s; write one such as `0.1%%`",
			"%.40q 不是 %s 到 %s 之间的误差范围；请写成 `0.1%%` 这样").
			With(typed, sim.Chance{}.Format(sim.MinPrecision), sim.Chance{}.Format(widest))
	}
	return float64(margin), nil
}

// Change reads PATH=VALUE.
func Change(typed string) (sim.Change, error) {
	at := strings.IndexAny(typed, "=＝")
	if at <= 0 {
		return sim.Change{}, sim.T("%.40q is not PATH=VALUE, such as `table.absence=5%%`",
			"%.40q 不是“路径=值”的形式，例如 `table.absence=5%%`").With(typed)
	}
	return sim.Change{Path: typed[:at], Value: string([]rune(typed[at:])[1:])}, nil
}

// Choose returns the key that was typed, in any case or width.
func Choose[K ~string](typed string, noun sim.Text, keys ...K) (K, error) {
	terms := make([]sim.Term, len(keys))
	for i, key := range keys {
		terms[i].Key = string(key)
	}
	i, err := sim.Lookup(typed, noun, terms)
	return keys[i], err
}

// NonEmpty reads a name or a path. An empty one is usually a script's unset variable.
func NonEmpty(typed string) (string, error) {
	if typed == "" {
		return "", sim.T("the value is empty", "值为空")
	}
	return typed, nil
}

// Into returns the setter of a flag that is parsed into a variable.
func Into[V any](variable *V, parse func(typed string) (V, error)) func(string) error {
	return func(typed string) (err error) {
		*variable, err = parse(typed)
		return err
	}
}

// A Shard is the value of --shard.
type Shard struct{ Number, Of int }

// ParseShard reads I/N.
func ParseShard(typed string) (Shard, error) {
	first, second, _ := strings.Cut(width.Fold.String(typed), "/")
	of, ofErr := Whole(1, shards.MaxShards)(second)
	number, numberErr := Whole(1, of)(first)
	if ofErr != nil || numberErr != nil {
		return Shard{}, sim.T("%.40q is not I/N, such as `2/8`; I counts from 1 to N, and the limit of N is %d",
			"%.40q 不是 I/N 的形式，例如 `2/8`；I 从 1 数到 N，N 的上限是 %d").With(typed, shards.MaxShards)
	}
	return Shard{number, of}, nil
}
