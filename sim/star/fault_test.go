package star

import (
	"errors"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

// The engine is given a rule that it has no row for, and so panics just after a killer's order.
func TestTheEnginesOwnPanicIsNotBlamedOnTheBotLastAsked(t *testing.T) {
	spoilt := description
	spoilt.NewEngine = func(setup sim.Setup) sim.Engine {
		g := newGame(setup)
		g.rules.KillerActions = 9
		return g
	}
	bot := Bot{Name: "random", New: func(Seating) Player { return new(Random) }}
	catalog := sim.Catalog{Games: []*sim.Game{&spoilt}, Bots: []sim.Bot{bot}, DefaultBot: bot.Name}
	setup := gametest.Setup(t, catalog, "roles.killer=2 roles.townie=9")
	_, inRun := sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{To: 10}})
	_, inReplay := sim.Replay(setup, sim.GameID{}, sim.NoSeat)
	for _, err := range []error{inRun, inReplay} {
		if _, blamed := errors.AsType[*sim.BotError](err); err == nil || blamed || !strings.Contains(err.Error(), "panicked at night.go") {
			t.Errorf("got %v", err)
		}
	}
}
