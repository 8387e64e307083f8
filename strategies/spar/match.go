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
	"github.com/bansha/bansha/sim/study/spar"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// A match says which partners play a scenario, and for how long.
type match struct {
	runner     sim.Runner
	only       *regexp.Regexp
	games      sim.Span
	training   int64
	weightsDir string
}

// A bout is a partner's, with what is known of the partner.
type bout struct {
	spar.Bout
	forbidden, learned bool
}

func (m match) play(ctx context.Context, setup sim.Setup) (bouts []bout, err error) {
	learners, err := m.train(ctx, setup)
	if err != nil {
		return nil, err
	}
	written := slices.DeleteFunc(sparring.Partners(setup), func(p sparring.Partner) bool { return !m.wants(setup, p.Faction(), p.Bot.Profile().Name) })
	partners, bots := slices.Concat(written, learners), []sim.Bot(nil)
	for _, partner := range partners {
		bots = append(bots, partner.Bot)
	}
	played, err := spar.Play(ctx, m.runner, setup, bots, m.games)
	for _, b := range played {
		p := partners[slices.IndexFunc(partners, func(p sparring.Partner) bool {
			return p.Faction() == b.Faction() && p.Bot.Profile().Name == b.Partner.Profile().Name
		})]
		bouts = append(bouts, bout{b, p.Forbidden, p.Weights != nil})
	}
	return bouts, err
}

func (m match) wants(setup sim.Setup, faction sim.Faction, name string) bool {
	return m.only.MatchString(setup.Game().Factions[faction].Key + "/" + name)
}

// train returns a learner of each form for each faction.
func (m match) train(ctx context.Context, setup sim.Setup) (learners []sparring.Partner, err error) {
	for _, faction := range setup.Contenders() {
		for _, t := range sparring.Forms(setup.Game()) {
			t.Games, t.Seed = m.training, m.games.Seed
			if t.Games == 0 || !m.wants(setup, faction, t.Name) {
				continue
			}
			learner, err := sparring.Learn(ctx, m.runner, setup, faction, t)
			if err == nil && m.weightsDir != "" {
				file := fmt.Sprintf("%.80s.%s.%s.csv", url.PathEscape(setup.Name()), setup.Game().Factions[faction].Key, t.Name)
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
