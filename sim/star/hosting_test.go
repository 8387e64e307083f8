package star_test

import (
	"testing"

	"github.com/bansha/bansha/sim/internal/gametest"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

func TestHosting(t *testing.T) { gametest.TestHosting(t, star.Game(), strategies.Catalog()) }
