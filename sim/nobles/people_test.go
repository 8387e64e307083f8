package nobles

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/bansha/bansha/sim/internal/gametest"
)

func TestAnyGameIsRefereedFromItsRecordToTheSameEvents(t *testing.T) {
	catalog := testBots(nil)
	gametest.ForAll(t, catalog, gametest.SmallTable, func(t *rapid.T, c gametest.Case) { gametest.WantSameRecord(t, catalog, c.Setup, c.ID) })
}
