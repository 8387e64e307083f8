package sim

import (
	"testing"

	"pgregory.net/rapid"
)

func TestOverlappingIsThePlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		some := rapid.Map(rapid.SliceOfN(rapid.Uint8Max(MaxPlayers-1), 0, 8), func(members []uint8) Seats {
			return Seats(SetOf(members...))
		})
		seats, sets := some.Draw(t, "seats"), rapid.SliceOfN(some, 0, 64).Draw(t, "sets")
		var want Set[uint8]
		for place, set := range sets {
			if set&seats != 0 {
				want = want.With(uint8(place))
			}
		}
		if got := Overlapping(seats, sets); got != want {
			t.Errorf("got %b, want %b", got, want)
		}
	})
}
