package sim

import (
	"math"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim/internal/typing"
)

// A Setting is one row of a game's table: something that a scenario can set.
type Setting struct {
	Key     string
	Kind    SettingKind
	Help    Text
	Domain  Domain
	Default Value
	Wording *Wording // nil if the keys must do
}

// A SettingKind says what sort of decision a setting is.
type SettingKind uint8

// The kinds of setting.
const (
	RoleCount   SettingKind = iota // how many players are dealt a role
	Ruling                         // a reading of what the game's post leaves open
	HouseRule                      // a change to the posted game
	TableChance                    // how often real life gets in the way
	Convention                     // whether a faction follows a [Plan]
	Defined                        // a number in a [Definition], whose default is what that says
)

// Section returns the part of a scenario that holds settings of this kind.
func (k SettingKind) Section() string {
	switch k {
	case RoleCount:
		return "roles"
	case TableChance:
		return "table"
	case Convention:
		return "plans"
	case Defined:
		return "define"
	}
	return "rules"
}

// Path returns the setting's full name, such as "rules.reveal".
func (s Setting) Path() string { return s.Kind.Section() + "." + s.Key }

// A Value is what a setting is set to. Its [Domain] gives it meaning.
type Value float64

// A Domain is the values that a setting can take: a [Choice], a [Subset], a [Count], a [Chance], a [Range], a [Limit],
// [Reads], or one of a game's own.
type Domain interface {
	// Parse reads a value as a user typed it.
	Parse(typed string) (Value, error)
	// Format writes a value so that Parse reads it back.
	Format(Value) string
	// Describe says in a few words which values are allowed.
	Describe() Text
}

// A Choice is one of a few options, whose names are whole sentences that a host could post.
// Its value is the option's place.
type Choice []Term

// Parse implements [Domain].
func (c Choice) Parse(typed string) (Value, error) {
	i, err := Lookup(typed, T("option", "选项"), c)
	return Value(i), err
}

// Format implements [Domain].
func (c Choice) Format(v Value) string { return c[int(v)].Key }

// Describe implements [Domain].
func (c Choice) Describe() Text { return T("one of %s", "%s 之一").With(keyList(c)) }

// A Subset is any number of a game's abilities, typed as "a,b", "a+b" or "none".
// Its value has bit i set for the i-th.
type Subset []Term

// Parse implements [Domain].
func (s Subset) Parse(typed string) (Value, error) {
	if name := typing.Simplify(fold(typed)); name == "none" || name == "无" {
		return 0, nil
	}
	var members uint64
	var unknown []Text
	for _, item := range splitList(typed) {
		i, err := Lookup(item, T("ability", "技能"), s)
		if err != nil {
			unknown = append(unknown, Explain(err))
		}
		members |= 1 << i
	}
	if unknown != nil {
		return 0, T("; ", "；").Join(unknown...)
	}
	return Value(members), nil
}

// Keys returns the keys of the members of v.
func (s Subset) Keys(v Value) []string {
	keys := []string{}
	for i := range Set[uint8](v).All() {
		keys = append(keys, s[i].Key)
	}
	return keys
}

// Format implements [Domain].
func (s Subset) Format(v Value) string {
	if v == 0 {
		return "none"
	}
	return strings.Join(s.Keys(v), "+")
}

// Describe implements [Domain].
func (s Subset) Describe() Text { return T("any of %s", "%s 中的任意几项").With(keyList(s)) }

// A Count is a whole number from Min to Max.
type Count struct{ Min, Max int }

// Parse implements [Domain].
func (c Count) Parse(typed string) (Value, error) {
	x, ok := parseNumber(typed)
	if !ok || strings.HasSuffix(narrow(typed), "%") || x != math.Trunc(x) || x < float64(c.Min) || x > float64(c.Max) {
		return 0, outside(typed, c)
	}
	return Value(x), nil
}

// Format implements [Domain].
func (Count) Format(v Value) string { return strconv.Itoa(int(v)) }

// Describe implements [Domain].
func (c Count) Describe() Text {
	return T("a whole number from %d to %d", "%d 到 %d 的整数").With(c.Min, c.Max)
}

// A Chance is a probability, typed as "5%" or "0.05".
type Chance struct{}

// Parse implements [Domain].
func (c Chance) Parse(typed string) (Value, error) {
	x, ok := parseNumber(typed)
	switch {
	case ok && x >= 0 && x <= 1:
		return Value(x), nil
	case ok && x > 1 && x <= 100 && !strings.HasSuffix(narrow(typed), "%"):
		return 0, lacksPercent(typed, c, x)
	}
	return 0, outside(typed, c)
}

// Format implements [Domain].
func (Chance) Format(v Value) string { return formatPercent(float64(v)) }

// Describe implements [Domain].
func (Chance) Describe() Text { return T("a chance from 0% to 100%", "0% 到 100% 的概率") }

// A Range is any number from Min to Max.
type Range struct{ Min, Max float64 }

// Parse implements [Domain].
func (r Range) Parse(typed string) (Value, error) {
	x, ok := parseNumber(typed)
	if !ok || x < r.Min || x > r.Max {
		return 0, outside(typed, r)
	}
	return Value(x), nil
}

// Format implements [Domain].
func (Range) Format(v Value) string { return formatNumber(float64(v)) }

// Describe implements [Domain].
func (r Range) Describe() Text {
	return T("a number from %s to %s", "%s 到 %s 的数").With(formatNumber(r.Min), formatNumber(r.Max))
}

func outside(typed string, d Domain) Text {
	return T("%q is not %s", "%q 不是 %s").With(clip(typed), d.Describe())
}

func lacksPercent(typed string, d Domain, x float64) Text {
	return T("%s; did you mean `%s%%`?", "%s；是不是想写 `%s%%`？").With(outside(typed, d), formatNumber(x))
}
