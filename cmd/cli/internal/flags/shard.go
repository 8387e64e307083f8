package flags

import (
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/merge"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
)

// OrShard offers --shard. The command must pass its report through [Play.Mark].
func (f *Play) OrShard() *Play {
	c := f.command
	c.Flag("--shard I/N", sim.T("play only the I-th of N parts of the games, for merge to add up",
		"只模拟 N 份对局中的第 I 份，之后用 merge 合并"), values.Into(&f.shard, values.ParseShard))
	c.Excludes("shard", "precision")
	c.Before(func() error {
		if int64(f.shard.Of) > f.Games {
			return sim.T("%d shards are more than the %d games; ask for fewer shards, or more games",
				"%d 个分片比 %d 局还多；请减少分片，或增加局数").With(f.shard.Of, f.Games)
		}
		return nil
	})
	return f
}

func (f *Play) split() shards.Split {
	return shards.Split{Seed: f.Seed, Games: f.Games, Shards: f.shard.Of}
}

// Mark says in the report that it is a shard, if it is.
func (f *Play) Mark(report reports.Report) reports.Report {
	if f.shard.Of <= 1 {
		return report
	}
	return merge.AsShard(report, f.split(), f.shard.Number)
}
