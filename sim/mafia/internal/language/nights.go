package language

import (
	"fmt"
	"strconv"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/typing"
)

// A Schedule is the numbers of some nights: from the first to the last, in steps.
type Schedule struct{ First, Last, Step uint8 }

// Open is the Last of a schedule that has no end.
const Open = 255

// The schedules that have names.
var (
	EveryNight = Schedule{1, Open, 1}
	Odd        = Schedule{1, Open, 2}
	Even       = Schedule{2, Open, 2}
)

// Has reports whether the number is in the schedule.
func (s Schedule) Has(number uint8) bool {
	return s.First <= number && number <= s.Last && (s.Step == 1 || (number-s.First)%2 == 0)
}

// Meets reports whether two schedules have a number in common.
func (s Schedule) Meets(other Schedule) bool {
	first := max(s.First, other.First)
	return s.Has(first) && other.Has(first) || s.Has(first+1) && other.Has(first+1)
}

// Schedule returns the value of a `self`, or of an `only`, which is every night if the node is missing.
func (n Node) Schedule() Schedule { return scheduleOf(n.Number(int(EveryNight.value()))) }

func (s Schedule) value() sim.Value {
	return sim.Value(int(s.First)<<16 | int(s.Last)<<8 | int(s.Step))
}
func scheduleOf(v int) Schedule { return Schedule{uint8(v >> 16), uint8(v >> 8), uint8(v)} }

// nights is the domain of schedules.
type nights struct{}

var namedSchedules = []sim.Term{sim.NewTerm("odd", "odd", "奇数"), sim.NewTerm("even", "even", "偶数")}

func (d nights) Parse(typed string) (sim.Value, error) {
	switch key, _ := find(typed, namedSchedules); key {
	case "odd":
		return Odd.value(), nil
	case "even":
		return Even.value(), nil
	}
	text := typing.Narrow(typed)
	from, to, isRange := typing.CutRange(text)
	if !isRange {
		from, to = text, text
	}
	first, err := sim.Count{Min: 1, Max: sim.MaxDays}.Parse(from)
	last := sim.Value(Open)
	if err == nil && to != "" {
		last, err = sim.Count{Min: int(first), Max: sim.MaxDays}.Parse(to)
	}
	if err != nil {
		return 0, sim.T("%.40q is not %s", "%.40q 不是 %s").With(typed, d.Describe())
	}
	return Schedule{uint8(first), uint8(last), 1}.value(), nil
}

func (nights) Format(v sim.Value) string {
	switch s := scheduleOf(int(v)); {
	case s == Odd:
		return "odd"
	case s == Even:
		return "even"
	case s.Last == Open:
		return fmt.Sprint(s.First, "..")
	case s.Last == s.First:
		return strconv.Itoa(int(s.First))
	default:
		return fmt.Sprint(s.First, "..", s.Last)
	}
}

// Label is Format in both languages.
func (d nights) Label(v sim.Value) sim.Text {
	if i, err := sim.Lookup(d.Format(v), sim.Text{}, namedSchedules); err == nil {
		return namedSchedules[i].Name
	}
	return sim.Verbatim(d.Format(v))
}

func (nights) Describe() sim.Text {
	return sim.T("`odd`, `even`, a night such as `2`, or a range such as `1..3` or `3..`",
		"`odd`（奇数）、`even`（偶数）、某一夜（如 `2`）或范围（如 `1..3`、`3..`）")
}

// someNights is the domain of a key that is false, true, or true on some nights.
type someNights struct{ nights }

var yesAndNo = []sim.Term{sim.NewTerm("false", "no", "否"), sim.NewTerm("true", "yes", "是")}

func (d someNights) Parse(typed string) (sim.Value, error) {
	switch key, _ := find(typed, yesAndNo); key {
	case "false":
		return 0, nil
	case "true":
		return EveryNight.value(), nil
	}
	v, err := d.nights.Parse(typed)
	if err != nil {
		return 0, sim.T("%.40q is not %s", "%.40q 不是 %s").With(typed, d.Describe())
	}
	return v, nil
}

func (d someNights) Format(v sim.Value) string {
	if v == 0 || v == EveryNight.value() {
		return strconv.FormatBool(v != 0)
	}
	return d.nights.Format(v)
}

func (d someNights) Label(v sim.Value) sim.Text {
	if v == 0 || v == EveryNight.value() {
		return yesAndNo[min(1, int(v))].Name
	}
	return d.nights.Label(v)
}

func (d someNights) Describe() sim.Text {
	return sim.T("`true`, `false`, %s", "`true`（是）、`false`（否）、%s").With(d.nights.Describe())
}
