package sim_test

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestReplayTellsTheGameThatARunCounts(t *testing.T) {
	setup := toySetup(t, "")
	for n := range int64(20) {
		story, err := sim.Replay(setup, sim.GameID{Seed: 4, Number: n}, 1)
		if err != nil {
			t.Fatal(err)
		}
		tally := mustRun(t, sim.Runner{}, sim.Job{Setup: setup, Games: sim.Span{Seed: 4, From: n, To: n + 1}})[0].Tally
		if tally.Days[story.Outcome.Winner][story.Outcome.Days] != 1 || story.Lines[0].Text.In(sim.English) != "seen by #2" {
			t.Errorf("game %d is told as %+v", n, story)
		}
	}
}

func TestReplayRefuses(t *testing.T) {
	_, err := sim.Replay(toySetup(t, ""), sim.GameID{}, 3)
	wantError(t, err, "no seat 4 at a table of 3")
	_, err = sim.Replay(toySetup(t, "roles.cat=0"), sim.GameID{}, sim.NoSeat)
	wantError(t, err, "no cat")
}

func TestFindGivesTheFirstGameWithTheEnding(t *testing.T) {
	setup := toySetup(t, "")
	engine := toy.NewEngine(setup)
	for seed := range uint64(12) {
		const from = 123
		want := sim.GameID{Seed: seed, Number: from}
		for engine.Play(want).Ending != rareEnding {
			want.Number++
		}
		runner := sim.Runner{Workers: workerCounts[seed%3]}
		for _, to := range []int64{want.Number, want.Number + 1, sim.MaxGames} {
			got, found, err := runner.Find(t.Context(), setup, sim.Span{Seed: seed, From: from, To: to}, ended(rareEnding))
			if err != nil || found != (to > want.Number) || found && got != want {
				t.Errorf("before game %d: got %v, %v, %v; the first is %v", to, got, found, err, want)
			}
		}
	}
	if id, found, err := (sim.Runner{}).Find(t.Context(), setup, sim.Span{To: 5000}, ended(unseenEnding)); found || err != nil {
		t.Errorf("an ending that never comes: got %v, %v, %v", id, found, err)
	}
}

func ended(ending sim.Ending) func(*sim.Tally) int64 {
	return func(t *sim.Tally) int64 { return t.Endings[ending] }
}
