package mafia_test

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies"
)

func TestHosting(t *testing.T) { gametest.TestHosting(t, mafia.InventiveGame(), strategies.Catalog()) }
