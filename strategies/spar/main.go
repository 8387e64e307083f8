// Spar prints what each sparring partner gains when it takes over one faction of a scenario.
//
//	go run ./strategies/spar [flags] [SCENARIO...]
//
// With no scenario it plays the built-in ones. It exits with 1 if a gain is surely above its limit, and with 2 if it
// cannot play. Forbidden partners are shown, and count toward no limit.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/strategies"
	"github.com/bansha/bansha/strategies/internal/league"
)

var errBeaten = errors.New("a gain is surely above its limit")

func main() {
	err := run(context.Background(), os.Args[1:], os.Stdout)
	if err == nil || errors.Is(err, pflag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "spar:", err)
	if errors.Is(err, errBeaten) {
		os.Exit(1)
	}
	os.Exit(2)
}

func run(ctx context.Context, args []string, out io.Writer) error {
	m := match{only: regexp.MustCompile("")}
	written, learned := record{kind: "written"}, record{kind: "learned"}
	var changes []sim.Change

	flags := pflag.NewFlagSet("spar", pflag.ContinueOnError)
	flags.Func("set", "make the change `PATH=VALUE` to every scenario; may be repeated", func(typed string) error {
		path, value, _ := strings.Cut(typed, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
		return nil
	})
	flags.Func("only", "play only the partners whose faction/name matches the `REGEXP`", func(typed string) (err error) {
		m.only, err = regexp.Compile(typed)
		return err
	})
	flags.Int64Var(&m.games.To, "games", 20_000, "games that measure each partner")
	flags.Int64Var(&m.training, "train", 200_000, "games that train each learner; 0 for no learners")
	flags.Uint64Var(&m.games.Seed, "seed", 1, "seed of all the games")
	random := flags.Int("random", 0, "play `N` random setups of each game that is named, in place of scenarios")
	flags.StringVar(&m.weightsDir, "weights", "", "write what each learner has learned into the folder `DIR`")
	flags.Float64Var(&written.limit, "limit-written", math.Inf(1), "the most `POINTS` that a written partner may gain")
	flags.Float64Var(&learned.limit, "limit-learned", math.Inf(1), "the most `POINTS` that a learner may gain")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if m.games.To < 1 || m.games.To > sim.MaxGames || m.training < 0 {
		return fmt.Errorf("--games must be from 1 to %d, and --train at least 0", sim.MaxGames)
	}
	setups, err := load(flags.Args(), *random, m.games.Seed, changes)
	if err != nil {
		return err
	}

	if m.weightsDir != "" {
		if err := os.MkdirAll(m.weightsDir, 0o777); err != nil {
			return err
		}
	}

	var all []bout
	for _, setup := range setups {
		bouts, err := m.play(ctx, setup)
		if err != nil {
			return err
		}
		printTable(out, setup, bouts)
		all = append(all, bouts...)
	}
	for _, b := range all {
		if b.learned {
			learned.add(b, len(all))
		} else if !b.forbidden {
			written.add(b, len(all))
		}
	}
	return errors.Join(written.report(out), learned.report(out))
}

func load(names []string, random int, seed uint64, changes []sim.Change) (setups []sim.Setup, err error) {
	if len(names) == 0 {
		for _, builtin := range scenarios.Builtins() {
			names = append(names, builtin.Name)
		}
	}
	for _, name := range names {
		var some []sim.Setup
		if random > 0 {
			some, err = draw(name, random, seed, changes)
		} else {
			some = make([]sim.Setup, 1)
			some[0], err = scenarios.Load(strategies.Catalog(), name, changes...)
		}
		if err != nil {
			return nil, err
		}
		setups = append(setups, some...)
	}
	return setups, nil
}

// draw returns setups of the kind that the experts train on, by dice that no training uses.
func draw(game string, n int, seed uint64, changes []sim.Change) (setups []sim.Setup, err error) {
	course, err := league.CourseOf(game)
	for dice := sim.NewRand(^seed); err == nil && len(setups) < n; {
		var setup sim.Setup
		setup, err = course.RandomSetup(&dice).With(changes...)
		setups = append(setups, setup)
	}
	return setups, err
}
