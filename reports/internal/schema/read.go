package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/shards"
	"github.com/bansha/bansha/sim/study/sweep"
)

// A Saved is a result as it is read back. A sweep has all the keys of a run, and others are passed over.
type Saved Sweep

var errNoResult = sim.T("this is not a result of `run` or `sweep`; save one with `-o FILE.json` or `--format json`",
	"这不是 `run` 或 `sweep` 的模拟结果；请用 `-o 文件名.json` 或 `--format json` 保存")

// Damaged says that a result's key does not hold what bansha writes.
func Damaged(key string) error {
	return sim.T("the result is damaged at `%.60s`; play it again, and leave the file as it is written",
		"结果文件的 `%.60s` 已损坏；请重新模拟，不要改动写出的文件").With(key)
}

// Read yields each result in a file. There are several if the outputs of several commands were run together.
func Read(data []byte) iter.Seq2[*Saved, error] {
	return func(yield func(*Saved, error) bool) {
		rest, err := scenarios.UTF8(data)
		if err != nil {
			yield(nil, err)
			return
		}
		for {
			var saved *Saved
			if saved, rest, err = readResult(rest); !yield(saved, err) || len(bytes.TrimSpace(rest)) == 0 {
				return
			}
		}
	}
}

// readResult reads the result that text starts with.
func readResult(text []byte) (saved *Saved, rest []byte, err error) {
	text, rest, whole := cutValue(text)
	// The format comes first, since a later one may give the other keys any shape.
	var head struct {
		Format   int
		Position json.RawMessage // odds have the keys of a run, and are not games of their scenario
	}
	switch err := json.Unmarshal(text, &head); {
	case !whole:
		return nil, nil, sim.T("the file is empty or cut short; play it again", "文件是空的或不完整；请重新模拟")
	case err != nil || head.Format < 1 || head.Position != nil:
		return nil, nil, errNoResult
	case head.Format > Today.Format:
		return nil, nil, sim.T("the result is in format %d, and bansha %s reads only up to format %d; use a newer bansha",
			"这个结果是第 %d 版格式，而 bansha %s 最高只能读第 %d 版；请升级 bansha").With(head.Format, sim.Version, Today.Format)
	}
	saved = new(Saved)
	if err := json.Unmarshal(text, saved); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, nil, Damaged(wrong.Field[strings.LastIndex(wrong.Field, ".")+1:])
		}
		return nil, nil, Damaged("seed") // the one number in a string
	}
	return saved, rest, saved.check()
}

// cutValue parts the JSON value that text starts with from the rest. A [json.Decoder] would copy it.
func cutValue(text []byte) (value, rest []byte, whole bool) {
	stop, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(struct{})))
	switch {
	case ok && stop.Offset > 0 && json.Valid(text[:stop.Offset-1]):
		return text[:stop.Offset-1], text[stop.Offset-1:], true
	case ok && stop.Offset == int64(len(text)):
		return nil, nil, false
	}
	return text, nil, true
}

func (s *Saved) check() error {
	impossible := func(split Split) bool {
		return split.Shards < 1 || split.Shards > shards.MaxShards || split.Games < int64(split.Shards) || split.Games > sim.MaxGames
	}
	switch {
	case len(s.Setups) == 0 || s.Version == "":
		return errNoResult
	case len(s.Setups) > sweep.MaxSetups:
		return sim.T("the result is over the limit of %d setups", "结果里的配置超过了 %d 个的上限").With(sweep.MaxSetups)
	case slices.ContainsFunc(s.Splits, impossible):
		return Damaged("splits")
	}
	return nil
}

// AllSharded reports whether every game belongs to one of the result's splits.
func (s *Saved) AllSharded() bool {
	return !slices.ContainsFunc(s.Setups[0].Played, func(span Span) bool {
		return !slices.ContainsFunc(s.Splits, func(split Split) bool { return split.Seed == span.Seed })
	})
}

// Result is the inverse of [NewSetup]. It reads the integers alone, and sees that they agree.
func (s *Setup) Result(setup sim.Setup) (sim.Result, error) {
	r := sim.Result{Setup: setup, Tally: sim.Tally{Games: s.Games}}
	var played []int64
	for _, span := range s.Played {
		if span.From < 0 || span.To < span.From || span.To > sim.MaxGames {
			return r, Damaged("played")
		}
		r.Played, played = append(r.Played, sim.Span(span)), append(played, span.To-span.From)
	}
	switch game := setup.Game(); {
	case played == nil || !addUp(played, s.Games):
		return r, Damaged("games")
	case !s.readDays(game, &r.Tally):
		return r, Damaged("days")
	case !s.readEndings(game, &r.Tally):
		return r, Damaged("endings")
	case !s.winsAgree(game, &r.Tally):
		return r, Damaged("wins")
	}
	return r, nil
}

func (s *Setup) readDays(game *sim.Game, tally *sim.Tally) bool {
	var all []int64
	for faction, term := range words.Winners(game) {
		copy(tally.Days[faction][:], s.Days.Get(term.Key))
		all = append(all, tally.Days[faction][:]...)
	}
	var listed []int64 // with any that a tally has no place for
	for _, m := range s.Days {
		listed = append(listed, m.Value...)
	}
	return addUp(all, s.Games) && addUp(listed, s.Games)
}

func (s *Setup) readEndings(game *sim.Game, tally *sim.Tally) bool {
	for ending, term := range game.Endings {
		tally.Endings[ending] = s.Endings.Get(term.Key)
	}
	var listed []int64
	for _, m := range s.Endings {
		listed = append(listed, m.Value)
	}
	return addUp(tally.Endings[:], s.Games) && addUp(listed, s.Games)
}

func (s *Setup) winsAgree(game *sim.Game, tally *sim.Tally) bool {
	for faction, term := range game.Factions {
		if s.Factions.Get(term.Key).Wins != tally.Wins(sim.Faction(faction)).Count {
			return false
		}
	}
	return s.NoWinner == tally.Wins(sim.NoWinner).Count
}

// addUp reports whether the counts are the parts of a number of games.
func addUp(counts []int64, games int64) bool {
	left := games
	for _, n := range counts {
		if n < 0 || n > left {
			return false
		}
		left -= n
	}
	return left == 0 && games <= sim.MaxGames
}
