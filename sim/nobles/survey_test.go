package nobles

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

func TestSurveyCreditsOnlyWhatWorked(t *testing.T) {
	type uses = map[Ability]sim.Share
	worked, failed := sim.Share{Count: 1, Of: 1}, sim.Share{Of: 1}
	for moves, want := range map[string]uses{
		"r1 breakup; g2 hold":                      {Breakup: worked, Hold: failed},
		"r1 breakup; g1 hold":                      {Breakup: failed, Hold: worked},
		"r0 elope r2; r2 elope r0; r1 elope r0":    {Elope: {Count: 2, Of: 3}},
		"r0 ntr g2; g2 accept r0; r0 elope g2":     {NTR: worked, Elope: failed},
		"r0 ntr g2; g2 accept r0; g3 hold":         {NTR: failed, Hold: worked},
		"g1 defend; g2 defend; n barbecue r1":      {Defend: {Count: 1, Of: 2}},
		"g1 defend; n barbecue g2; r2,r3 breakup ": {Defend: failed, Barbecue: worked, Breakup: {Count: 2, Of: 2}},
	} {
		s := deal(t, "r0 r1+g1 r2+r3 g2+g3 n", "", "")
		watcher := &surveyor{g: s.g, CensusTaker: table.CensusTaker[Ability]{Census: new(sim.Census)}}
		s.g.Observer = watcher
		s.again().skipTo(moves)
		want[Barbecue] = sim.Share{Count: want[Barbecue].Count, Of: 1} // there is one every night
		for ability := range Ability(len(skills)) {
			if got := watcher.Census.Skills[ability].Worked; got != want[ability] {
				t.Errorf("%s: %s is %+v, want %+v", moves, abilities[ability].Key, got, want[ability])
			}
		}
	}
}
