package sim

import "strings"

// Reads is the [Domain] of how well a table reads people. Take one member of a hidden team and one other player: it is
// the chance that a day's talk makes the member look the worse. That holds from the third day on, and the first
// two days tell less.
type Reads struct{}

// The ends of [Reads].
const (
	NoReads   = 0.5 // a coin would do as well
	MostReads = 0.9
)

// ReadsSetting is `table.reads`. A setup's [Crowd] supplies its value, unless the scenario gives one.
var ReadsSetting = Setting{
	Key: "reads", Kind: TableChance, Domain: Reads{}, Default: NoReads, Wording: &Wording{Chinese: "抿人准度"},
	Help: T("How well the table reads people: the chance that a day's talk makes one of a hidden team look worse than another player",
		"抿人有多准：任取一名隐藏阵营的成员和一名其他玩家，一天的发言里前者显得更可疑的概率"),
}

var noReads = called("none", "无")

// Parse implements [Domain].
func (r Reads) Parse(typed string) (Value, error) {
	x, ok := parseNumber(typed)
	switch {
	case indexOf(typed, []Term{noReads}) == 0:
		return NoReads, nil
	case ok && x >= NoReads && x <= MostReads:
		return Value(x), nil
	case ok && x >= 100*NoReads && x <= 100*MostReads && !strings.HasSuffix(narrow(typed), "%"):
		return 0, lacksPercent(typed, r, x)
	}
	return 0, outside(typed, r)
}

// Format implements [Domain].
func (r Reads) Format(v Value) string { return r.Label(v).In(English) }

// Label returns a value in a word.
func (Reads) Label(v Value) Text {
	if v == NoReads {
		return noReads.Name
	}
	return Verbatim(formatPercent(float64(v)))
}

// Describe implements [Domain].
func (Reads) Describe() Text {
	return T("a chance from 50% to 90%, or `none`, which is 50%", "50% 到 90% 的概率或 `none`（即 50%）")
}

// Impressions is how each seat has come across in all the days' talk so far: how many times likelier that is of a member
// of a hidden team than of another player. Each is 1 before the first day, and at a table with no reads.
type Impressions [MaxPlayers]float32

// Worst returns those of the seats who look the worst.
func (m *Impressions) Worst(among Seats) (worst Seats) {
	var most float32
	for seat := range among.All() {
		if m[seat] > most {
			worst, most = 0, m[seat]
		}
		if m[seat] == most {
			worst = worst.With(seat)
		}
	}
	return worst
}

// Over returns those of the seats who look worse than the bar.
func (m *Impressions) Over(among Seats, bar float32) (over Seats) {
	for seat := range among.All() {
		if m[seat] > bar {
			over = over.With(seat)
		}
	}
	return over
}
