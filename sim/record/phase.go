package record

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/bansha/bansha/sim"
)

var (
	numberedPhase = regexp.MustCompile(`^(?:(day|night|d|n) ?(\d{1,2})|第? ?(\d{1,2}|[一二三四五六七八九十]) ?(日|天|天?白天|夜|晚|天晚上))$`)
	numerals      = []rune("零一二三四五六七八九十")
)

// ParsePhase reads a phase, such as "night 2", "n2", "第2夜" or "deal".
func ParsePhase(typed string) (sim.Phase, error) {
	word := loosely(clean(typed))
	if word == "deal" || word == "the deal" || word == "发牌" {
		return sim.TheDeal, nil
	}
	if parts := numberedPhase.FindStringSubmatch(word); parts != nil {
		number, _ := strconv.Atoi(parts[2] + parts[3])
		for n, numeral := range numerals {
			if parts[3] == string(numeral) {
				number = n
			}
		}
		if phase := (sim.Phase{Number: uint8(number), Night: strings.ContainsAny(parts[1]+parts[4], "n夜晚")}); phase != sim.TheDeal {
			return phase, nil
		}
	}
	return sim.Phase{}, sim.T("%q is no phase; write `deal`, `day 1` or `night 2`", "%q 不是阶段；请写成 `发牌`、`第1日` 或 `第2夜`").With(typed)
}
