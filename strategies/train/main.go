// Train goes on training the expert whose weights are in a file, and writes them back. If there is no such file, or it is
// empty, it starts from the expert's prior.
//
//	go run ./strategies/train [flags] GAME FILE
//
// The result depends on the file and the flags, and not on the number of processors.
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
	flags.IntVar(&options.Steps, "steps", 3000, "steps of about 9,000 games each")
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
	// A path that cannot be written should fail now, and the old weights should last until there are new ones.
	file, err := os.OpenFile(flags.Arg(1), os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	stored, err := io.ReadAll(file)
	if err := cmp.Or(err, file.Close()); err != nil {
		return err
	}
	start := course.Model.Untrained()
	if len(stored) > 0 {
		if start, err = course.Model.Decode(stored); err != nil {
			return err
		}
	}
	options.Progress = func(step int) {
		if step%100 == 0 {
			fmt.Fprintf(log, "step %d of %d\n", step, options.Steps)
		}
	}
	weights, err := course.Train(ctx, sim.Runner{}, start, options)
	if err != nil {
		return err
	}
	return os.WriteFile(flags.Arg(1), weights.Encode(), 0o666)
}
