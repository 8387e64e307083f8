package sweep

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/typing"
)

// An Axis is a path of a scenario and the values to try for it, as a [sim.Change] spells them.
type Axis struct {
	Path   string
	Values []string
}

// Players is the path of an axis of table sizes. The game's plain role makes up the number.
const Players = "players"

var TableSizes = sim.Count{Min: 1, Max: sim.MaxPlayers}

// ParseAxis reads values such as "2..4", "0%..20%:5%" or "a,b,c" for a path of the setup. It drops repeats.
func ParseAxis(setup sim.Setup, path, values string) (Axis, error) {
	axis := Axis{Path: setup.Canonical(path)}
	if section, _, _ := strings.Cut(axis.Path, "."); slices.Contains([]string{"name", "game", "bands"}, section) {
		return axis, sim.T("`%s` cannot be varied; choose `crowd`, or a path under roles, rules, table or bots",
			"`%s` 不能用来比较；请选 `crowd`，或 roles、rules、table、bots 之下的路径").With(section)
	}
	domain, seen := axis.domain(setup.Game()), map[string]bool{}
	values = punctuation.Replace(width.Fold.String(values))
	for item := range strings.SplitSeq(values, ",") {
		expanded, err := expand(strings.TrimSpace(item), values, domain)
		for i := 0; i < len(expanded) && err == nil; i++ {
			if expanded[i] == sim.Deleted && setup.Defines(axis.Path) {
				continue
			}
			if expanded[i], err = axis.inKeys(setup, expanded[i]); err == nil {
				expanded[i], err = respell(expanded[i], domain)
			}
		}
		if err != nil {
			return axis, sim.Problems{{Path: axis.Path, Cause: sim.Explain(err)}}
		}
		for _, value := range expanded {
			if !seen[value] {
				axis.Values, seen[value] = append(axis.Values, value), true
			}
		}
		if len(axis.Values) > MaxSetups {
			return axis, ErrTooManySetups
		}
	}
	return axis, nil
}

var punctuation = strings.NewReplacer("、", ",", "。", ".")

// setting returns the one that the axis varies, whose Domain is nil if that depends on the bots or is any text.
func (a Axis) setting(game *sim.Game) sim.Setting {
	if a.Path == Players {
		return sim.Setting{Domain: TableSizes}
	}
	if parts := strings.Split(a.Path, "."); game.Definition != nil {
		for _, key := range game.Definition.Keys(parts[:len(parts)-1]) {
			if key.Key == parts[len(parts)-1] {
				return key
			}
		}
		if len(parts) == 2 && parts[0] == sim.RoleCount.Section() || len(parts) == 3 && parts[0] == "one_of" {
			return sim.Setting{Domain: sim.Count{Max: sim.MaxPlayers}}
		}
	}
	for _, setting := range game.Settings {
		if setting.Path() == a.Path {
			return setting
		}
	}
	return sim.Setting{}
}

func (a Axis) domain(game *sim.Game) sim.Domain { return a.setting(game).Domain }

// inKeys returns an option, a crowd or a bot by its key, however it was typed, and any other value as it is.
func (a Axis) inKeys(setup sim.Setup, value string) (string, error) {
	if options, ok := a.domain(setup.Game()).(sim.Choice); ok {
		option, err := a.setting(setup.Game()).Parse(value)
		return options.Format(option), err
	}
	switch seated, err := setup.With(sim.Change{Path: a.Path, Value: value}); {
	case err != nil:
	case a.Path == sim.CrowdPath:
		return seated.Crowd().Key, nil
	case strings.HasPrefix(a.Path, "bots"):
		for faction := range sim.Faction(len(setup.Game().Factions)) {
			if key := seated.Team(faction).Mix[0].Bot.Profile().Name; setup.BotName(key).In(sim.Chinese) == typing.Simplify(value) {
				return key, nil
			}
		}
	}
	return value, nil
}

// respell returns the usual spelling of a value. Without a domain, only the grid can tell whether it is one.
func respell(value string, domain sim.Domain) (string, error) {
	if domain == nil {
		return strings.ToLower(value), nil
	}
	switch v, err := domain.Parse(value); {
	case err == nil:
		return domain.Format(v), nil
	case isCount(value, domain):
		return value, nil
	default:
		return "", err
	}
}

// isValue reports whether the domain takes the text as one value, as some take a range.
func isValue(text string, domain sim.Domain) bool {
	if domain == nil {
		return false
	}
	_, err := domain.Parse(text)
	return err == nil
}

// isCount reports whether the value reads as a count. One that is too large makes an impossible setup, and no slip.
func isCount(value string, domain sim.Domain) bool {
	_, counts := domain.(sim.Count)
	_, err := strconv.ParseUint(value, 10, 64)
	return counts && err == nil
}

// Numbers returns the values as numbers, unless some are names.
func (a Axis) Numbers() (numbers []float64, ok bool) {
	for _, value := range a.Values {
		exact := parseExact(value)
		if reads, err := (sim.Reads{}).Parse(value); a.Path == sim.ReadsSetting.Path() && err == nil { // which may be "none"
			exact = new(big.Rat).SetFloat64(float64(reads))
		}
		if exact == nil {
			return nil, false
		}
		x, _ := exact.Float64()
		numbers = append(numbers, x)
	}
	return numbers, true
}

// usualSteps divides a range of chances or of a dial that is given no step.
const usualSteps = 4

// expand returns the values of a range, or else the item itself, as part of a list. It counts in exact fractions, so
// that ten steps of 0.1 end at 1.
func expand(item, list string, domain sim.Domain) ([]string, error) {
	first, rest, isRange := typing.CutRange(item)
	switch {
	case item == "":
		return nil, sim.T("a value is missing; write values such as `2..4` or `a,b,c`", "缺少取值；请写成 `2..4` 或 `a,b,c` 这样")
	case !isRange || isValue(item, domain):
		return []string{typing.InPercentOf(list, item)}, nil
	}
	last, stride, hasStep := strings.Cut(rest, ":")
	first, last, stride = typing.InPercentOf(list, first), typing.InPercentOf(list, last), typing.InPercentOf(list, stride)
	from, to, step := parseExact(first), parseExact(last), parseExact(stride)
	if from == nil || to == nil || hasStep && (step == nil || step.Sign() <= 0) || strings.HasPrefix(last, ".") {
		return nil, sim.T("%.40q is not a range, such as `2..4` or, in steps of 5%%, `0%%..20%%:5%%`",
			"%.40q 不是范围，应形如 `2..4`，或带步长的 `0%%..20%%:5%%`").With(item)
	}
	for _, end := range []string{first, last} {
		if _, err := respell(end, domain); err != nil {
			return nil, err
		}
	}
	span := new(big.Rat).Sub(to, from)
	_, counts := domain.(sim.Count)
	_, limits := domain.(sim.Limit)
	switch whole := counts || limits; {
	case span.Sign() < 0 && typing.IsFraction(first) && strings.Contains(list, "%"):
		return nil, sim.T("in %.40q, `%[2]s` is a fraction; did you mean `%[2]s%%`?", "%.40q 里的 `%[2]s` 是小数；是不是想写 `%[2]s%%`？").With(item, first)
	case span.Sign() < 0:
		return nil, sim.T("the range %.40q runs backwards; put the lower end first", "范围 %.40q 写反了；请把较小的一端写在前面").With(item)
	case hasStep && span.Sign() > 0 && step.Cmp(span) > 0:
		return nil, sim.T("the step of %.40q is longer than its range; if it is a percentage, give it a `%%`",
			"%.40q 的步长比整个范围还大；如果它是百分数，请加上 `%%`").With(item)
	case hasStep:
	case whole || span.Sign() == 0:
		step = big.NewRat(1, 1)
	default:
		step = span.Quo(span, big.NewRat(usualSteps, 1))
	}
	var values []string
	for x := from; x.Cmp(to) <= 0 && len(values) <= MaxSetups; x.Add(x, step) {
		places, _ := x.FloatPrec()
		values = append(values, x.FloatString(places))
	}
	return values, nil
}

var plainNumber = regexp.MustCompile(`^-?(\d{1,20}(\.\d{1,20})?|\.\d{1,20})$`)

// parseExact reads a decimal or a percentage, and returns nil for anything else.
func parseExact(typed string) *big.Rat {
	digits, percent := strings.CutSuffix(strings.TrimSpace(typed), "%")
	if !plainNumber.MatchString(digits) {
		return nil
	}
	if percent {
		digits += "e-2"
	}
	x, _ := new(big.Rat).SetString(digits)
	return x
}
