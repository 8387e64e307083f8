package spar

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/strategies"
)

type panicker struct{ star.Random }

func (*panicker) Vote(star.View, sim.Seats) sim.Seat { panic("no vote") }

// A gym offers the town an idle partner, a broken one and a strong one. The strong one is also what the killers learn.
type gym struct{}

func expertAs(faction sim.Faction) sim.Bot {
	bots := strategies.Catalog().Bots
	bot := bots[slices.IndexFunc(bots, func(b sim.Bot) bool { return b.Profile().Game == "star" && b.Profile().Name == "expert" })].(star.Bot)
	bot.Factions = sim.SetOf(faction)
	return bot
}

func (gym) Partners(sim.Setup) []sim.Bot {
	town := sim.SetOf(star.Town)
	return []sim.Bot{
		star.Bot{Name: "idle", Factions: town, New: func(star.Seating) star.Player { return &star.Random{} }},
		star.Bot{Name: "broken", Factions: town, New: func(star.Seating) star.Player { return &panicker{} }},
		expertAs(star.Town),
	}
}

func (gym) Learners(_ context.Context, _ sim.Runner, _ sim.Setup, faction sim.Faction, _ uint64, _ int64) ([]sim.Bot, error) {
	if faction == star.Killers {
		return []sim.Bot{expertAs(faction)}, nil
	}
	return nil, nil
}

func TestPlayDropsAnIdlePartnerAndReportsABrokenOne(t *testing.T) {
	setup := studytest.RandomSetup(t, "star")
	bouts, err := Play(t.Context(), sim.Runner{}, setup, gym{}.Partners(setup), sim.Span{Seed: 1, To: 500})
	if _, failed := errors.AsType[*sim.BotError](err); !failed || len(bouts) != 1 || bouts[0].Gain.Low < 0.4 || bouts[0].After.Tally.Games != 500 {
		t.Errorf("%d bouts, and the error %v", len(bouts), err)
	}
}

func TestScreenMeasuresOnGamesThatDidNotChoose(t *testing.T) {
	var last int64
	runner := sim.Runner{Progress: func(played, _ int64) {
		if played < last {
			t.Errorf("progress fell from %d to %d", last, played)
		}
		last = played
	}}
	for bots, want := range map[string]int{"random": 1, "expert": 0} {
		games := sim.Span{Seed: 1, To: 2400}
		base, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: studytest.RandomSetup(t, "star", "bots="+bots), Games: games, Record: true})
		if err != nil {
			t.Fatal(err)
		}
		last = 0
		bouts, err := Screen(t.Context(), runner, gym{}, &base[0])
		if err != nil || len(bouts) != want || want > 0 && bouts[0].After.Played[0].From < games.To {
			t.Errorf("against %s: %d bouts, and the error %v", bots, len(bouts), err)
		}
	}
}

func TestAllTakesInTheLearners(t *testing.T) {
	bouts, err := All(t.Context(), sim.Runner{}, gym{}, studytest.RandomSetup(t, "star"), sim.Span{Seed: 1, To: 500}, 1)
	if best := Best(bouts); err != nil || len(best) != 2 || best[0].Faction() != star.Town || best[1].Gain.Low <= 0 {
		t.Errorf("%d bouts, and the error %v", len(bouts), err)
	}
}
