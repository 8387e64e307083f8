package warmup

import (
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/policy"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

//go:embed habits
var files embed.FS

// stored returns the shift of the built-in board that plays as the setup does, or nil.
func stored(ctx context.Context, runner sim.Runner, expert sparring.Expert, setup sim.Setup) (*policy.Weights, error) {
	pattern, err := fileName(ctx, runner, expert, setup, "*")
	if _, failed := errors.AsType[*sim.BotError](err); failed {
		return nil, nil
	}
	names, _ := fs.Glob(files, pattern) // the pattern is well formed
	if len(names) == 0 {
		return nil, err
	}
	file, _ := files.ReadFile(names[0])
	return expert.Model.Decode(file)
}

// fileName has the board's name, and a digest of how some of its games end. So a file serves every way of writing the same
// game, and none once the expert or a rule has changed.
func fileName(ctx context.Context, runner sim.Runner, expert sparring.Expert, setup sim.Setup, board string) (string, error) {
	const games = 300
	table := withReads(setup, usualReads).WithBot(expert.Bot("expert", expert.Trained))
	results, err := runner.Run(ctx, sim.Job{Setup: table, Games: sim.Span{Seed: 1, To: games}, Record: true})
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("habits/%s.%.6x.csv", board, sha256.Sum256(fmt.Append(nil, results[0].Outcomes))), nil
}
