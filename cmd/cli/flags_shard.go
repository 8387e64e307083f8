package cli

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// A shard is the value of --shard.
type shard struct{ number, of int }

func parseShard(typed string) (shard, error) {
	first, second, _ := strings.Cut(width.Fold.String(typed), "/")
	of, ofErr := whole(1, study.MaxShards)(second)
	number, numberErr := whole(1, of)(first)
	if ofErr != nil || numberErr != nil {
		return shard{}, sim.T("%.40q is not I/N, such as `2/8`; I counts from 1 to N, and the limit of N is %d",
			"%.40q 不是 I/N 的形式，例如 `2/8`；I 从 1 数到 N，N 的上限是 %d").With(typed, study.MaxShards)
	}
	return shard{number, of}, nil
}

// orShard offers --shard. The command must pass its report through [playFlags.mark].
func (f *playFlags) orShard() *playFlags {
	c := f.command
	c.flag("--shard I/N", sim.T("play only the I-th of N parts of the games, for merge to add up",
		"只模拟 N 份对局中的第 I 份，之后用 merge 合并"), into(&f.shard, parseShard))
	c.excludes("shard", "precision")
	c.before(func() error {
		if int64(f.shard.of) > f.games {
			return sim.T("%d shards are more than the %d games; ask for fewer shards, or more games",
				"%d 个分片比 %d 局还多；请减少分片，或增加局数").With(f.shard.of, f.games)
		}
		return nil
	})
	return f
}

func (f *playFlags) split() study.Split {
	return study.Split{Seed: f.seed, Games: f.games, Shards: f.shard.of}
}

// mark says in the report that it is a shard, if it is.
func (f *playFlags) mark(report reports.Report) reports.Report {
	if f.shard.of <= 1 {
		return report
	}
	return report.AsShard(f.split(), f.shard.number)
}
