package cli_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bansha/bansha/cmd/cli"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"bansha":   func() { cli.Main(strategies.Catalog()) },
		"withbots": func() { cli.Main(strategies.Catalog().With(illegalBot, dayOnlyBot, ctrlCBot)) },
	})
}

func TestScripts(t *testing.T) {
	// Under nohup the programs would inherit an ignored SIGHUP, and never stop for it. A caught signal is not inherited.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits STATUS PROGRAM ARG…": exec, with the exact status checked.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
		if how := exit.Sys().(syscall.WaitStatus); how.Signaled() {
			status = 128 + int(how.Signal()) // as a shell has it
		} else if status > 128 {
			ts.Fatalf("exit status %d, and no death by the signal", status)
		}
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// illegalBot now and then votes for a seat that is not at the table.
var illegalBot = star.Bot{
	Name:  "illegal",
	Help:  sim.T("Breaks the rules.", "违反规则。"),
	Dials: []sim.Dial{{Key: "nerve", Help: sim.T("Does nothing", "没有作用"), Range: sim.Range{Max: 2}, Default: 0.5}},
	New: func(seating star.Seating) star.Player {
		return &meddler{randomPlayer(seating), func(v star.View, vote sim.Seat) sim.Seat {
			if v.Rand().IntN(500) == 0 {
				return sim.MaxPlayers - 1
			}
			return vote
		}}
	},
}

// dayOnlyBot votes for a seat that is not at the table, if the game opens with a night.
var dayOnlyBot = star.Bot{
	Name: "day_only",
	New: func(seating star.Seating) star.Player {
		if !seating.Rules.NightFirst {
			return randomPlayer(seating)
		}
		return &meddler{randomPlayer(seating), func(star.View, sim.Seat) sim.Seat { return sim.MaxPlayers - 1 }}
	},
}

// ctrlCBot interrupts its own process once some thousands of games are under way. It needs a single worker. SIGNAL
// can name another signal, and AT_ONCE has it sent in the first game, which then waits for it.
var ctrlCBot = star.Bot{
	Name: "ctrl_c",
	New: func(seating star.Seating) star.Player {
		return &meddler{randomPlayer(seating), func(_ star.View, vote sim.Seat) sim.Seat {
			votesCast++
			atOnce := os.Getenv("AT_ONCE") != ""
			if votesCast == 100_000 || votesCast == 1 && atOnce {
				self, _ := os.FindProcess(os.Getpid())
				if err := self.Signal(signals[os.Getenv("SIGNAL")]); err != nil {
					panic(err)
				}
				if atOnce {
					time.Sleep(100 * time.Millisecond)
				}
			}
			return vote
		}}
	},
}

var (
	votesCast int
	signals   = map[string]os.Signal{"": os.Interrupt, "TERM": syscall.SIGTERM, "HUP": syscall.SIGHUP}
)

// A meddler plays as another player does, but may change its votes.
type meddler struct {
	star.Player
	meddle func(star.View, sim.Seat) sim.Seat
}

func (m *meddler) Vote(v star.View, candidates sim.Seats) sim.Seat {
	return m.meddle(v, m.Player.Vote(v, candidates))
}

func randomPlayer(seating star.Seating) star.Player {
	for _, bot := range strategies.Catalog().Bots {
		if bot, ok := bot.(star.Bot); ok && bot.Name == "random" {
			return bot.New(seating)
		}
	}
	panic("no random bot")
}
