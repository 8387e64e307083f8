// Package table holds the [Table] that every game sits at: dice, the line-up of bots, the vote count, the forum, the
// reads and the logs of who was told what. It also binds a table of settings to a struct, tells a replay and takes a census.
// It knows no game's rules.
package table

import "github.com/bansha/bansha/sim"

// Everyone is the audience of what is public.
const Everyone = ^sim.Seats(0)
