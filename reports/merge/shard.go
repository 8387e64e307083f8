package merge

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
)

// AsShard marks the report of a run or a sweep as one shard of a split.
func AsShard(r reports.Report, split shards.Split, number int) reports.Report {
	return restamped(r, schema.Origin{Version: sim.Version, Splits: []schema.Split{schema.Split(split)}}, sim.T(
		"This is shard %d of %d. Save every shard as JSON, and add them up with `bansha merge`.",
		"这是 %[2]d 个分片中的第 %[1]d 个。请把各分片存为 JSON，再用 `bansha merge` 合并。").With(number, split.Shards))
}

// restamped says where the report's games came from, and puts notices under its title.
func restamped(r reports.Report, from schema.Origin, notices ...sim.Text) reports.Report {
	if out, ok := r.JSON.(schema.Mergeable); ok {
		out.Keep(from)
	}
	for _, notice := range slices.Backward(notices) {
		r.Document = slices.Insert(r.Document, 1, doc.Block(doc.Paragraph(notice)))
	}
	return r
}

// missingShards names the shards that a split lacks.
func missingShards(split shards.Split, numbers []int) sim.Text {
	var runs []sim.Text
	one := len(numbers) == 1
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		if n > 2 {
			runs = append(runs, sim.T("%d–%d", "%d~%d").With(numbers[0], numbers[n-1]))
		} else {
			n, runs = 1, append(runs, sim.Verbatim("%d").With(numbers[0]))
		}
		numbers = numbers[n:]
	}
	phrase := sim.T("Shards %s of %d are missing or cut short (%s, seed %d).", "%[2]d 个分片中，缺少或未跑完的是第 %[1]s 个（共 %[3]s，种子 %[4]d）。")
	if one {
		phrase = sim.T("Shard %s of %d is missing or cut short (%s, seed %d).", "%[2]d 个分片中，第 %[1]s 个缺少或未跑完（共 %[3]s，种子 %[4]d）。")
	}
	return phrase.With(sim.List(runs...), split.Shards, words.Games(split.Games), split.Seed)
}
