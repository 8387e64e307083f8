package shards

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
)

// Merge adds to sum more games of the same setup. Results give the same sum in any order, and the shards of a split
// give the unsplit result. It refuses to count a game twice, and then leaves sum as it was.
func Merge(sum, more *sim.Result) error {
	if sum.Tally.Games+more.Tally.Games > sim.MaxGames {
		return sim.T("the games add up to more than the limit of %d", "局数之和超过了上限 %d").With(int64(sim.MaxGames))
	}
	played, err := join(slices.Concat(sum.Played, more.Played))
	if err != nil {
		return err
	}
	sum.Played = played
	sum.Tally.Add(&more.Tally)
	return nil
}

// join puts spans in order, and makes one of those that meet. It keeps an empty span only to name the seed of a
// result that has no games.
func join(spans []sim.Span) (joined []sim.Span, err error) {
	slices.SortFunc(spans, func(a, b sim.Span) int { return cmp.Or(cmp.Compare(a.Seed, b.Seed), cmp.Compare(a.From, b.From)) })
	for _, span := range spans {
		switch last := len(joined) - 1; {
		case span.Len() == 0:
		case last < 0 || joined[last].Seed != span.Seed || joined[last].To < span.From:
			joined = append(joined, span)
		case joined[last].To == span.From:
			joined[last].To = span.To
		default:
			return nil, sim.T(
				"games %d to %d of seed %d would be counted twice; give each shard once, and each repeated run a --seed of its own",
				"种子 %[3]d 的第 %[1]d 到 %[2]d 局会被重复计入；每个分片只能给一次，重复模拟时请各用不同的 --seed").
				With(span.From, min(span.To, joined[last].To)-1, span.Seed)
		}
	}
	if joined == nil {
		return spans[:min(1, len(spans))], nil
	}
	return joined, nil
}
