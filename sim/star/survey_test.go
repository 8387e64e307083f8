package star

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// survey starts the scene again under a surveyor.
func (s *scene) survey() *surveyor {
	watcher := &surveyor{g: s.g, CensusTaker: table.CensusTaker[Ability]{Census: new(sim.Census)}}
	s.g.Observer = watcher
	s.again()
	return watcher
}

func TestSurveyCreditsOnlyWhatWorked(t *testing.T) {
	type uses = map[Ability]sim.Share
	for name, test := range map[string]struct {
		night string
		want  uses
	}{
		"a Heal stops one Knife":    {"k1 knife t1; k2 knife t2; d1 heal t1; d2 heal t3", uses{Knife: {Count: 1, Of: 2}, Heal: {Count: 1, Of: 2}}},
		"a sealed Heal saves none":  {"k1 knife t1; k2 seal d1; k3 seal t2; d1 heal t1; d2 heal t1", uses{Knife: {Of: 1}, Seal: {Count: 1, Of: 2}, Heal: {Count: 1, Of: 2}}},
		"Poison works a day later":  {"k1 poison t1; k2 poison t6", uses{Poison: {Count: 1, Of: 2}}},
		"Investigate finds":         {"cop investigate k1", uses{Investigate: {Count: 1, Of: 1}}},
		"Investigate clears":        {"cop investigate t1", uses{Investigate: {Of: 1}}},
		"Track sees nothing":        {"cop track k1", uses{Track: {Of: 1}}},
		"Pray works the next night": {"d1 pray t1; d2 pray t6", uses{Pray: {Count: 1, Of: 2}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := deal(t, "k1 k2 k3 cop d1 d2 t1 t2 t3 t4 t5 t6", nightFirst)
			watcher := s.survey()
			s.night(test.night)
			s.day("all vote t6")
			s.night("")
			for ability := range Ability(len(skills)) {
				if got := watcher.Census.Skills[ability].Worked; got != test.want[ability] {
					t.Errorf("%s: %+v, want %+v", abilities[ability].Key, got, test.want[ability])
				}
			}
		})
	}
}

func TestSurveyFollowsEachRoleAndTheStar(t *testing.T) {
	s := deal(t, "k cop doc s t1 t2 t3 t4", "")
	watcher := s.survey()
	s.day("all vote doc")
	s.night("k knife cop; cop investigate t1")
	s.day("all vote s")
	s.night("")
	s.day("all vote k")
	watcher.Finish(sim.Outcome{})

	census := watcher.Census
	for role, want := range map[Role]struct{ day, idle int64 }{Doctor: {1, 1}, Cop: {1, 0}, Townie: {2, 1}, Killer: {3, 0}} {
		if fate := census.Fates[role]; fate.Out[want.day] != 1 || fate.IdleOut != want.idle {
			t.Errorf("%s: %+v, want one out on day %d", roles[role].Key, fate, want.day)
		}
	}
	if census.Measures[starDays].Count != 2 || census.Measures[starGone].Count != 1 {
		t.Errorf("measures %v", census.Measures)
	}
}
