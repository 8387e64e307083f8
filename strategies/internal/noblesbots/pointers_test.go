package noblesbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestPointersAgreeWithAPlainList(t *testing.T) {
	var p pointers
	named, r := map[sim.Seat]sim.Seat{}, sim.NewRand(1)
	for range 200 {
		from, to := sim.Seat(r.IntN(sim.MaxPlayers)), sim.Seat(r.IntN(sim.MaxPlayers))
		p.point(from, to)
		named[from] = to
		var at [sim.MaxPlayers]sim.Seats
		for from, to := range named {
			at[to] = at[to].With(from)
		}
		for seat := range sim.Seat(sim.MaxPlayers) {
			if p.at(seat) != at[seat] || p.byOne(seat) != p.of(seat).Set() {
				t.Fatalf("seat %d was named by %b, want %b, and named %b", seat, p.at(seat), at[seat], p.byOne(seat))
			}
		}
	}
}
