package sim

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/sim/internal/typing"
)

// The measures that every game has, beside its factions' win rates and its endings' shares.
var (
	NoWinnerTerm = NewTerm("no_winner", "no winner", "无人获胜")
	MeanDaysTerm = NewTerm("mean_days", "mean days", "平均天数")
)

// measures returns all that a band can bound.
func (g *Game) measures() []Term {
	return slices.Concat(g.Factions, []Term{NoWinnerTerm}, g.Endings, []Term{MeanDaysTerm})
}

// A Band is the range in which a scenario's author expects a measure to stay.
type Band struct {
	Measure   Term // a faction, an ending, NoWinnerTerm or MeanDaysTerm
	Low, High float64
}

// String returns the range as a scenario spells it, such as "45%..55%".
func (b Band) String() string {
	return b.domain().Format(Value(b.Low)) + ".." + b.domain().Format(Value(b.High))
}

func (b Band) domain() Domain {
	if b.Measure == MeanDaysTerm {
		return Range{0, MaxDays}
	}
	return Chance{}
}

// Bands returns the setup's bands, in the order given.
func (s Setup) Bands() []Band { return slices.Clone(s.bands) }

// WithoutBands returns the setup with none, as a start for one that they would not describe.
func (s Setup) WithoutBands() Setup {
	s.bands = nil
	return s
}

func (s *Setup) setBand(path []string, typed string) error {
	measures := s.game.measures()
	i, err := Lookup(path[0], T("measure", "指标"), measures)
	if err != nil {
		return err
	}
	if len(path) > 1 {
		return takesOneValue(measures[i].Key)
	}
	band, err := ParseBand(measures[i], typed)
	if err != nil {
		return err
	}
	if old := slices.IndexFunc(s.bands, func(b Band) bool { return b.Measure == band.Measure }); old >= 0 {
		s.bands[old] = band
	} else {
		s.bands = append(s.bands, band)
	}
	return nil
}

// ParseBand reads a range of the measure, such as "45%..55%", "45-55%" or "4~7".
func ParseBand(measure Term, typed string) (Band, error) {
	band := Band{Measure: measure}
	from, to, ok := typing.CutRange(narrow(typed))
	if !ok || strings.HasPrefix(to, ".") { // "0%...55%" must not end at .55%
		return band, T("%q is not a range, such as `45%%..55%%` or `4..7`", "%q 不是范围，应形如 `45%%..55%%` 或 `4..7`").
			With(clip(typed))
	}
	if measure == MeanDaysTerm && strings.Contains(from+to, "%") {
		return band, T("%q is a range of days, and takes no `%%`", "%q 是天数的范围，不带 `%%`").With(clip(typed))
	}
	from, to = typing.InPercentOf(to, from), typing.InPercentOf(from, to)
	low, err := band.domain().Parse(from)
	if err != nil {
		return band, err
	}
	high, err := band.domain().Parse(to)
	if err != nil {
		return band, err
	}
	if low > high && typing.IsFraction(from) && strings.Contains(to, "%") {
		return band, T("in %q, `%[2]s` is %[3]s; did you mean `%[2]s%%`?", "%q 里的 `%[2]s` 表示 %[3]s；是不是想写 `%[2]s%%`？").
			With(clip(typed), from, Chance{}.Format(low))
	}
	if low > high {
		return band, T("the range %q runs backwards; put the lower end first", "范围 %q 写反了；请把较小的一端写在前面").
			With(clip(typed))
	}
	band.Low, band.High = float64(low), float64(high)
	return band, nil
}
