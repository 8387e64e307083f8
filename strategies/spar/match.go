package main

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/league"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A match says which partners play a scenario, and for how long.
type match struct {
	catalog    sim.Catalog
	runner     sim.Runner
	only       *regexp.Regexp
	games      sim.Span
	training   int64
	weightsDir string
}

// A bout is the same deals, played without a partner and with it.
type bout struct {
	sparring.Partner
	before, after *sim.Result
}

func (m match) play(ctx context.Context, setup sim.Setup) (bouts []bout, err error) {
	learners, err := m.train(ctx, setup)
	if err != nil {
		return nil, err
	}
	written := slices.DeleteFunc(sparring.Partners(setup.Game()), func(p sparring.Partner) bool {
		return !m.wants(setup, p.Faction(), p.Bot.Profile().Name)
	})
	partners, jobs := slices.Concat(written, learners), []sim.Job{{Setup: setup, Games: m.games}}
	for _, partner := range partners {
		seated, err := partner.Seat(m.catalog, setup)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, sim.Job{Setup: seated, Games: m.games})
	}
	results, err := m.runner.Run(ctx, jobs...)
	if err != nil {
		return nil, err
	}
	for i, partner := range partners {
		bouts = append(bouts, bout{partner, &results[0], &results[1+i]})
	}
	return bouts, nil
}

func (m match) wants(setup sim.Setup, faction sim.Faction, name string) bool {
	return m.only.MatchString(setup.Game().Factions[faction].Key + "/" + name)
}

// train returns a learner of each form for each faction.
func (m match) train(ctx context.Context, setup sim.Setup) (learners []sparring.Partner, err error) {
	const retrained = "retrained_expert"
	forms := sparring.Forms(setup.Game())
	course, untrained := league.CourseOf(setup.Game().Key)
	if untrained == nil {
		forms = append(forms, sparring.Training{Name: retrained})
	}
	for _, faction := range setup.Contenders() {
		for _, t := range forms {
			t.Games, t.Seed = m.training, m.games.Seed
			if t.Games == 0 || !m.wants(setup, faction, t.Name) {
				continue
			}
			learn := sparring.Learn
			if t.Name == retrained {
				learn = course.Retrain
			}
			learner, err := learn(ctx, m.runner, m.catalog, setup, faction, t)
			if err == nil && m.weightsDir != "" {
				file := fmt.Sprintf("%s.%s.%s.csv", url.PathEscape(setup.Name()), setup.Game().Factions[faction].Key, t.Name)
				err = os.WriteFile(filepath.Join(m.weightsDir, file), learner.Weights.Encode(), 0o666)
			}
			if err != nil {
				return nil, err
			}
			learners = append(learners, learner)
		}
	}
	return learners, nil
}
