package mafia

import (
	"fmt"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestM1TheHostDrawsADealAndSeatsItAtRandom(t *testing.T) {
	setup := parse(t, randomBot, "roles: {goon: 1, townie: 2} | one_of: [{cop: 1}, {doctor: 1}, {cop: 1}]")
	g, number := setup.Game().NewEngine(setup).(*game), int64(0)
	gametest.WantChances(t, map[string]float64{"goon": 1. / 4, "townie": 1. / 2, "cop": 1. / 6, "doctor": 1. / 12}, func() string {
		number++
		g.deal(sim.GameID{Number: number})
		return g.names.roles[g.view(3).Role()].Key
	})
}

func TestM1WhoKnowsWhomAtTheDeal(t *testing.T) {
	s := deal(t, "goon godfather serial_killer1 serial_killer2 mason1 mason2 innocent_child1 innocent_child2 cop1 cop2 t", "")
	s.Want("knows goon,godfather", "goon godfather")
	s.Want("knows serial_killer2", "serial_killer1 serial_killer2")
	s.Want("knows mason1,mason2", "mason1 mason2")
	s.Want("knows cop1", "cop1")
	s.Want("announced", "innocent_child1 innocent_child2: innocent_child")
	s.Want("roles", "innocent_child1 innocent_child2")
	s.Want("factions", "innocent_child1 innocent_child2")

	s.day("goon whisper; serial_killer1 whisper; cop1 say")
	s.Want("chat godfather", "goon")
	s.Want("chat serial_killer2", "serial_killer1")
	s.Want("chat mason1,t", "")
	s.Want("board", "cop1")
	gametest.WantFoul(t, "is in no team", func() { s.again().day("mason1 whisper") })
}

func TestM1PhasesAlternateAndALengthIsTheDaysBegun(t *testing.T) {
	for scenario, want := range map[string]string{"": "day 1, night 1, day 2, night 2, ", nightFirst: "night 1, day 1, night 2, day 2, "} {
		s, got := deal(t, "goon t1 t2", noKill+scenario), ""
		for range 4 {
			got += fmt.Sprint(map[bool]string{true: "night ", false: "day "}[s.g.phase.Night], s.g.phase.Number, ", ")
			s.play(s.g.phase.Night, "")
		}
		if got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
	deal(t, "goon t1 t2", nightFirst).night("").Want("result", "mafia mafia_wins 0")
	deal(t, "goon t1 t2", "").day("").night("").Want("result", "mafia mafia_wins 1")
}

func TestM2EachPlayerMissesEachPhaseByChance(t *testing.T) {
	s := deal(t, "goon t1 t2", noKill+"table: {absence: 20%}")
	gametest.WantChances(t, map[string]float64{"0": 0.512, "1": 0.384, "2": 0.096, "3": 0.008}, func() string {
		return fmt.Sprint(s.again().day("").Unasked("vote").Len())
	})
}

func TestM2TheAbsentDoNothingAndLookLikeAbstainers(t *testing.T) {
	s := deal(t, "goon cop hunter t1 t2 t3", "")
	s.day("cop,hunter absent; all say; t1 vote hunter")
	s.Want("board", "goon t1 t2 t3")
	s.Want("ballots", "goon>- cop>- hunter>- t1>hunter t2>- t3>-")
	s.Offered("cop,hunter", "vote", "")
	s.Offered("hunter", "trigger", "")
	s.night("goon,cop absent")
	s.Offered("cop", "order", "")
	s.Want("announced", "out -")
}

func TestM3AVoteIsForAnotherLivingPlayer(t *testing.T) {
	s := deal(t, "goon t1 t2 t3 t4", noKill).day("t1 vote t4").night("").day("")
	s.Offered("t1", "vote", "goon t2 t3")
	s.Offered("t4", "vote", "")
	for _, vote := range []string{"t1", "t4", "stranger"} {
		gametest.WantFoul(t, "a vote", func() { s.again().day("t1 vote t4").night("").day("t1 vote " + vote) })
	}
	gametest.WantFoul(t, "skip", func() { deal(t, "goon t1 t2", "rules: {skip: barred}").day("t1 vote skip") })
}

const (
	voters  = "goon mayor mute t1 t2 t3 t4"
	weights = "define: {mayor: {faction: town, votes: 3}, mute: {faction: town, votes: 0}} | "
)

func TestM4TheGreatestWeightIsChosen(t *testing.T) {
	const a, b, skip, nobody = "chosen t1; out t1", "chosen t2; out t2", "chosen skip; out -", "chosen -; out -"
	drawn, spared := deal(t, voters, weights), deal(t, voters, weights+"rules: {tie: nobody}")
	for moves, chances := range map[string]map[string]float64{
		"":                                       {nobody: 1},
		"t3 vote t1":                             {a: 1},
		"t3,t4 vote t1; t1 vote t2":              {a: 1},
		"t3,t4 vote t1; mayor vote t2":           {b: 1},
		"goon,t2,t3,t4 vote t1; mayor vote t2":   {a: 1},
		"t3,t4 vote skip; t1 vote t2":            {skip: 1},
		"t3,t4 vote t1; t1 vote skip":            {a: 1},
		"t3,t4 vote t1; mayor vote skip":         {skip: 1},
		"t2,t3,t4 vote t1; mayor vote t2":        {a: 0.5, b: 0.5},
		"t2 vote t1; t1 vote t2":                 {a: 0.5, b: 0.5},
		"t2 vote t1; t1 vote skip":               {a: 0.5, skip: 0.5},
		"t2 vote t1; t1 vote t2; goon vote skip": {a: 1. / 3, b: 1. / 3, skip: 1. / 3},
	} {
		drawn.day(moves).Offered("mute", "vote", "")
		if len(chances) > 1 {
			gametest.WantChances(t, chances, func() string { return drawn.again().day(moves).Fact("announced") })
			spared.day(moves).Want("announced", nobody)
		} else {
			for want := range chances {
				drawn.Want("announced", want)
				spared.day(moves).Want("announced", want)
			}
		}
		drawn.again()
		spared.again()
	}
}

func TestAPollDoesNotShowWhatABallotWeighs(t *testing.T) {
	deal(t, voters, weights).day("t2,t3 vote t1; mayor vote t2").Want("leaders", "t1")
	deal(t, voters, weights).day("t2,t3 vote skip; t1 vote t2").Want("leaders", "")
}

func TestM5APardonIsGoodOnceAndCostsTheVote(t *testing.T) {
	s := deal(t, "goon idiot t1 t2 t3", noKill+"rules: {reveal: none} | define: {idiot: {abilities: {revenge: {do: kill, when: voted_out}}}}")
	s.day("t1 vote idiot")
	s.Want("announced", "chosen idiot; pardoned idiot: idiot; out -")
	s.Want("roles", "idiot")
	s.Want("voted", "")
	s.Offered("idiot", "trigger", "")
	s.night("").day("t1 vote idiot")
	s.Offered("idiot", "vote", "")
	s.Offered("idiot", "trigger", "revenge")
	s.Want("voted", "idiot")
	deal(t, "goon idiot t1 t2", nightFirst).night("goon kill idiot").Want("out", "idiot")
}
