package mafia

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

func TestSurveyCreditsOnlyWhatWorked(t *testing.T) {
	type uses = map[string]sim.Share
	worked, failed := sim.Share{Count: 1, Of: 1}, sim.Share{Of: 1}
	s := deal(t, "goon godfather cop doctor bodyguard vigilante hunter roleblocker tracker"+townies, nightFirst)
	for moves, want := range map[string]uses{
		"cop investigate goon; tracker follow goon":                  {"investigate": worked, "follow": worked},
		"cop investigate godfather; tracker follow t1":               {"investigate": failed, "follow": failed},
		"doctor heal t9; bodyguard shield t9":                        {"heal": worked, "shield": failed},
		"doctor heal t9; roleblocker seal goon":                      {"heal": failed, "seal": worked},
		"vigilante shoot t1; roleblocker seal t1":                    {"shoot": failed, "seal": failed},
		"vigilante shoot goon; goon kill hunter; hunter revenge t1":  {"shoot": worked, "revenge": failed},
		"goon kill hunter; hunter revenge goon; bodyguard shield t1": {"revenge": worked, "shield": failed},
	} {
		census := new(sim.Census)
		s.g.Observer = &surveyor{g: s.g, CensusTaker: table.CensusTaker[skill]{Census: census}}
		s.again().night(moves)
		for i, skill := range s.g.about.Skills {
			if got := census.Skills[i].Worked; got != want[skill.Key] {
				t.Errorf("%s: %s has %+v, want %+v", moves, skill.Key, got, want[skill.Key])
			}
		}
	}
}
