// Package warmup lets the expert of Custom Mafia practise a host's setup before the games that count. Its weights serve all
// setups at once, and in an unusual one they may trust a claim that is cheap to fake, or leave a good lie untold.
//
// The experts play about 40,000 games among themselves and against the written partners, and adjust the weights on which those
// games are clear. The seed is fixed, so the habits depend on the roles and rules alone. The built-in boards have practised
// 25 times as long, and their habits are stored. After a change to a rule or to the expert, store them anew:
//
//	go test ./strategies/internal/warmup -run Stored -update -timeout 30m
package warmup

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

// Mafia is the warm-up of Custom Mafia's expert.
var Mafia sim.WarmUp = newWarmUp(sparring.MafiaExpert, short)

const (
	mostPlayers = 24 // a larger table plays cold, since its warm-up would take longer than its run
	remembered  = 16 // warm-ups; a search has fewer finalists
)

type warmUp struct {
	expert sparring.Expert
	length length

	turn   chan struct{}    // is held by one caller at a time, who has all the workers
	recent []*policy.Habits // the newest first
}

func newWarmUp(expert sparring.Expert, l length) *warmUp {
	return &warmUp{expert: expert, length: l, turn: make(chan struct{}, 1)}
}

// Practise implements [sim.WarmUp].
func (w *warmUp) Practise(ctx context.Context, runner sim.Runner, setup sim.Setup) (sim.Habits, error) {
	if setup.Players() > mostPlayers {
		return sim.NoHabits, nil
	}
	select {
	case w.turn <- struct{}{}:
		defer func() { <-w.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	id := idOf(setup)
	if at := slices.IndexFunc(w.recent, func(h *policy.Habits) bool { return h.ID() == id }); at >= 0 {
		return w.recent[at], nil
	}
	shift, err := stored(ctx, runner, w.expert, setup)
	if shift == nil && err == nil {
		shift, err = practise(ctx, runner, w.expert, setup, w.length)
	}
	if err != nil {
		return nil, err
	}
	w.recent = slices.Insert(w.recent[:min(len(w.recent), remembered-1)], 0, w.expert.Trained.Habits(id, shift))
	return w.recent[0], nil
}

// idOf returns a digest of the setup's roles and rules.
func idOf(setup sim.Setup) string {
	table, digest := withReads(setup, sim.NoReads), sha256.New()
	for _, setting := range table.Game().Settings {
		fmt.Fprintln(digest, setting.Path(), table.Value(setting))
	}
	writeEntries(digest, table.Game().Definition.Entries())
	return string(digest.Sum(nil))
}

func writeEntries(w io.Writer, entries []sim.Entry) {
	for _, entry := range entries {
		fmt.Fprintf(w, "%q %q {", entry.Key, entry.Value)
		writeEntries(w, entry.Under)
		fmt.Fprint(w, "}")
	}
}
