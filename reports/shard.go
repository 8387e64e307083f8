package reports

import (
	"slices"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// splitJSON is a split of which a result has some shards but not all. Which it has follows from the games played.
type splitJSON struct {
	Seed   uint64 `json:"seed,string"`
	Games  int64  `json:"games"`
	Shards int    `json:"shards"`
}

// AsShard marks the report of a run or a sweep as one shard of a split.
func (r Report) AsShard(split study.Split, number int) Report {
	return r.restamped(Version, []splitJSON{splitJSON(split)}, sim.T(
		"This is shard %d of %d. Save every shard as JSON, and add them up with `bansha merge`.",
		"这是 %[2]d 个分片中的第 %[1]d 个。请把各分片存为 JSON，再用 `bansha merge` 合并。").With(number, split.Shards))
}

// restamped says which release played the games and which splits are incomplete, and puts notices under the title.
func (r Report) restamped(version string, splits []splitJSON, notices ...sim.Text) Report {
	if stamped, ok := r.json.(interface{ head() *stampJSON }); ok {
		stamped.head().Version, stamped.head().Splits = version, splits
	}
	for _, notice := range slices.Backward(notices) {
		r.document = slices.Insert(r.document, 1, doc.Block(doc.Paragraph(notice)))
	}
	return r
}

func (s *stampJSON) head() *stampJSON { return s }

// missingShards names the shards that a split lacks.
func missingShards(split study.Split, numbers []int) sim.Text {
	var runs []sim.Text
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
	return sim.T("Shards missing or cut short: %s of %d (%s, seed %d).", "%[2]d 个分片中，缺少或未跑完的是第 %[1]s 个（共 %[3]s，种子 %[4]d）。").
		With(sim.List(runs...), split.Shards, gameCount(split.Games), split.Seed)
}
