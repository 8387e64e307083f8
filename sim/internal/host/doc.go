// Package host holds what the host of any game needs: dice, the line-up of bots, the vote count, the forum, the
// logs of who was told what, the binding of a settings table to a struct, and the telling of a replay.
// It knows no game's rules.
package host

import "github.com/bansha/bansha/sim"

// Everyone is the audience of what is public.
const Everyone = ^sim.Seats(0)
