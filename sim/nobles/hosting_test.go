package nobles_test

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/nobles"
	"github.com/bansha/bansha/strategies"
)

func TestHosting(t *testing.T) { gametest.TestHosting(t, nobles.Game(), strategies.Catalog()) }
