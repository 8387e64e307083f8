package mafia

import "testing"

const (
	runOff  = "rules: {tie: runoff}"
	sheriff = "rules: {sheriff: elected, tie: runoff}"
)

func TestM16ATieIsVotedOnAgainByTheOthers(t *testing.T) {
	s := deal(t, "goon t1 t2 t3 t4 t5", runOff)
	s.day("t1 vote t2; t2 vote t1; t3 vote - t2").Want("announced", "tied t1 t2; chosen t2; out t2")
	s.Offered("t3", "vote", "goon t1 t2 t4 t5 | t1 t2")
	s.Offered("t1", "vote", "goon t2 t3 t4 t5")
	s.Offered("t1,t2", "talk", "turn | turn")
	s.Offered("t3", "talk", "turn")
	for moves, want := range map[string]string{
		"t1 vote t2; t2 vote t1; t3 vote - t2; t4 vote - t1": "tied t1 t2; chosen -; out -",
		"t1 vote t2; t2 vote t1":                             "tied t1 t2; chosen -; out -",
		"t1 vote t2; t2 vote t1; t3 vote - skip":             "tied t1 t2; chosen -; out -",
		"t1 vote t2; t2 vote t1; t3 vote - t4":               "tied t1 t2; chosen -; out -",
		"t1 vote t2; t2 vote t1; t3 vote skip":               "chosen -; out -",
	} {
		s.again().day(moves).Want("announced", want)
	}
}

func TestM17TheElection(t *testing.T) {
	s := deal(t, "goon t1 t2 t3 t4 idiot", "define: {idiot: {votes: 3}} | "+sheriff)
	for moves, want := range map[string]string{
		"":            "stood -; elected -",
		"t1 stand":    "stood t1; elected t1",
		"t1,t2 stand": "stood t1 t2; t1 backed by -; t2 backed by -; elected -",
		"all stand":   "stood goon t1 t2 t3 t4 idiot; goon backed by -; t1 backed by -; t2 backed by -; t3 backed by -; t4 backed by -; idiot backed by -; elected -",
		"t1,t2 stand; t3,t4 elect t1; idiot elect t2": "stood t1 t2; t1 backed by t3 t4; t2 backed by idiot; elected t1",
		"t1,t2,t3 stand; t4 elect t1; idiot elect t2; t3 elect t2": "stood t1 t2 t3; t1 backed by t4; t2 backed by idiot; t3 backed by -; " +
			"tied t1 t2; t1 backed by t4; t2 backed by t3 idiot; elected t2",
		"t1,t2 stand; t3 elect t1; t4 elect t2": "stood t1 t2; t1 backed by t3; t2 backed by t4; tied t1 t2; t1 backed by t3; t2 backed by t4; elected -",
	} {
		s.again().day(moves).Want("announced", want+"; chosen -; out -")
	}
}

func TestM17TheBadgeWeighsAHalfAndIsPassedOn(t *testing.T) {
	s := deal(t, "goon t1 t2 t3 t4 t5 t6", sheriff)
	s.day("t1 stand; t1 vote t2; t2 vote t3").Want("out", "t2")
	s.night("goon kill t1; t1 heir t3").Want("announced", "out t1; badge to t3")
	s.day("t3 vote goon; t4,t5 vote t3; t3 heir -").Want("announced", "chosen t3; out t3; badge to -")
	s.again().day("t1 stand")
	s.night("goon kill t1; t1 absent").Want("announced", "out t1; badge to -")
}

func TestM17AHunterKilledOnNightOneWinsTheElection(t *testing.T) {
	s := deal(t, "goon hunter t1 t2 t3", "rules: {sheriff: elected, first_phase: night, last_words: usual}")
	s.night("goon kill hunter; hunter,t1 stand; t2 elect hunter; hunter heir t3; hunter revenge t3; t3 heir t2")
	s.Want("announced", "stood hunter t1; hunter backed by t2; t1 backed by -; elected hunter; out hunter; badge to t3; hunter names t3; out t3; badge to t2")
	s.Offered("hunter", "talk", "turn | last")
	s.day("").Want("announced", "chosen -; out -")
	s.again().night("goon kill hunter; hunter stand; hunter revenge goon").Want("result", "town town_wins 0")
}

func TestM19LastWords(t *testing.T) {
	for rule, want := range map[string][3]string{"none": {"", "turn", ""}, "usual": {"last", "turn | last", ""}, "all": {"last", "turn | last", "last"}} {
		s := deal(t, "goon t1 t2 t3 t4 t5 t6", "rules: {first_phase: night, last_words: "+rule+"}")
		s.night("goon kill t1").Offered("t1", "talk", want[0])
		s.day("t3 vote t2").Offered("t2", "talk", want[1])
		s.night("goon kill t3").Offered("t3", "talk", want[2])
		s.again().night("goon kill t1; t1 absent").Offered("t1", "talk", "")
	}
}
