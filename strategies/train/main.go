// Train learns an expert's weights from nothing, and writes them to a file. With --reads it takes the weights in the file,
// and learns afresh how they change at a table with reads.
//
//	go run ./strategies/train [flags] GAME FILE
//
// Run without --reads and then with it, it writes the weights that ship with the program, whatever the number of processors.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies/internal/league"
	"github.com/bansha/bansha/strategies/internal/policy"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stderr); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context, args []string, log io.Writer) error {
	var options league.Options
	flags := pflag.NewFlagSet("train", pflag.ContinueOnError)
	flags.Uint64Var(&options.Seed, "seed", 1, "seed of all the games")
	flags.IntVar(&options.Steps, "steps", 0, fmt.Sprintf("steps of %d games each (default: as for the weights that ship)", league.GamesInStep))
	reads := flags.Bool("reads", false, "teach the weights in the file to play with reads")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 2 || options.Steps < 0 {
		return errors.New("give a game and the file to write, and no --steps below 0")
	}
	course, err := league.CourseOf(flags.Arg(0))
	if err != nil {
		return err
	}
	train, steps := course.Train, course.Steps
	if *reads {
		known, err := readWeights(course, flags.Arg(1))
		if err != nil {
			return err
		}
		steps = course.ReadingSteps
		train = func(ctx context.Context, runner sim.Runner, options league.Options) (*policy.Weights, error) {
			return course.TeachReads(ctx, runner, options, known)
		}
	}
	options.Steps = cmp.Or(options.Steps, steps)
	// A path that cannot be written should fail now, and the old weights should last until there are new ones.
	file, err := os.OpenFile(flags.Arg(1), os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	options.Progress = func(step int) {
		if step%100 == 0 {
			fmt.Fprintf(log, "step %d of %d\n", step, options.Steps)
		}
	}
	weights, err := train(ctx, sim.Runner{}, options)
	if err != nil {
		return err
	}
	return os.WriteFile(flags.Arg(1), weights.Encode(), 0o666)
}

func readWeights(course league.Course, path string) (*policy.Weights, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return course.Model.Decode(file)
}
