package web

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tune"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// A suggestion is one of the finalists of `bansha tune`.
type suggestion struct {
	verdict
	Rules     []sim.Text // those that it changes
	Unchanged bool
	State     state
}

// tune offers the setups that `bansha tune` finds, the one to use first.
func (a *app) tune(r *request, setup sim.Setup) (err error) {
	key := stateOf(setup, r.lang).Scenario
	suggestions, found := a.suggestions.find(key)
	if !found {
		if suggestions, err = a.suggest(r, setup); err != nil {
			return err
		}
		a.suggestions.put(key, suggestions)
	}
	return r.show("tune", suggestions)
}

func (a *app) suggest(r *request, setup sim.Setup) (suggestions []suggestion, _ error) {
	options := tune.Options{Start: setup, Games: a.Games, Rules: true}
	options.Target, _ = options.Aim() // only shares that are given can be wrong
	found, err := tune.Run(r.ctx, a.runner(r), options)
	if err != nil {
		return nil, err
	}
	for _, finalist := range found.Shortlists[0].Finalists {
		tweaks := tweaks.Between(setup, finalist.Setup)
		next := suggestion{verdict: newVerdict(setup, finalist), Unchanged: tweaks == nil, State: stateOf(finalist.Setup, r.lang)}
		for _, tweak := range tweaks {
			if tweak.Setting.Kind != sim.RoleCount {
				next.Rules = append(next.Rules, sentence(setup.Game(), tweak.Setting, tweak.To))
			}
		}
		suggestions = append(suggestions, next)
	}
	return suggestions, nil
}
