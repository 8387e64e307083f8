package sim_test

import (
	"errors"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestABotIsBlamedForTheFirstGameThatItSpoils(t *testing.T) {
	for cause, misplay := range map[string]func() sim.Seat{
		"chose #6 for a call":           func() sim.Seat { return 5 },
		"chose nobody":                  func() sim.Seat { return sim.NoSeat },
		"panicked at boterror_test.go:": func() sim.Seat { panic("oops") },
		"nil pointer":                   func() sim.Seat { return *(*sim.Seat)(nil) },
	} {
		// The later chunks fail at their first game, so before this one does.
		first := sim.GameID{Seed: 9, Number: 2999}
		setup := toySetup(t, "bots.cats=clumsy", calling("clumsy", func(id sim.GameID) sim.Seat {
			if id.Number >= first.Number {
				return misplay()
			}
			return 0
		}))
		wantBlame := func(err error) {
			t.Helper()
			wantError(t, err, cause)
			if blame, ok := errors.AsType[*sim.BotError](err); !ok || blame.Bot != "clumsy" || blame.Seat != 2 || blame.Game != first {
				t.Errorf("got %v, want clumsy in seat #3 of %v", err, first)
			}
		}
		for _, workers := range workerCounts {
			_, err := sim.Runner{Workers: workers}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{Seed: 9, To: sim.MaxGames}})
			wantBlame(err)
		}
		story, err := sim.Replay(setup, first, sim.NoSeat)
		wantBlame(err)
		if len(story.Lines) == 0 {
			t.Error("the story so far was lost")
		}
	}
}

func TestAFailurePastAnEarlyStopDoesNotCount(t *testing.T) {
	setup := toySetup(t, "bots=late", calling("late", func(id sim.GameID) sim.Seat { return sim.Seat(min(id.Number/1000, 9)) }))
	for _, workers := range workerCounts {
		job := sim.Job{Setup: setup, Games: sim.Span{To: sim.MaxGames}, Need: func(*sim.Tally) int64 { return 2000 }}
		wantPrefix(t, &mustRun(t, sim.Runner{Workers: workers}, job)[0], job, 2000)
	}
}

func TestABotThatCannotBeBuiltIsNamed(t *testing.T) {
	setup := toySetup(t, "bots.dogs=broken", toyBot{name: "broken", build: func() caller { panic("no parts") }})
	const want = "bot `broken` could not be built: no parts"
	for _, workers := range workerCounts {
		_, err := sim.Runner{Workers: workers}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{To: sim.MaxGames}})
		wantError(t, err, want)
	}
	_, err := sim.Replay(setup, sim.GameID{}, sim.NoSeat)
	wantError(t, err, want)
}

func TestAFailureNamesItsJob(t *testing.T) {
	sound := sim.Job{Setup: toySetup(t, ""), Games: sim.Span{To: 2500}}
	spoilt := sim.Job{Setup: toySetup(t, "bots=clumsy", calling("clumsy", func(sim.GameID) sim.Seat { return 5 })), Games: sound.Games}
	for _, workers := range workerCounts {
		_, err := sim.Runner{Workers: workers}.Run(t.Context(), sound, sound, spoilt, spoilt)
		if failure, ok := errors.AsType[*sim.BotError](err); !ok || failure.Job != 2 {
			t.Errorf("got %#v, want a failure in job 2", err)
		}
	}
}
