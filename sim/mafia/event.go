package mafia

import "github.com/bansha/bansha/sim"

// An Event is something that the host announces to all, or tells some players. It is always true, though an
// inspection may be deceived.
type Event struct {
	Kind    EventKind
	Phase   sim.Phase
	Actor   sim.Seat
	Order   // an announcement names no ability
	Role    Role
	Faction sim.Faction
	Seats   sim.Seats
}

// An EventKind says what an event means, and which of its fields are set.
type EventKind uint8

// The announcements, which everyone hears.
const (
	Revealed       EventKind = iota + 1 // Seats hold Role
	Chosen                              // the vote chose Target, which may be Skip or NoSeat
	Pardoned                            // Target, who holds Role, stays in
	WentOut                             // Seats, which may be none, went out
	Tied                                // Seats go to a run-off
	Stood                               // Seats, which may be none, stand for sheriff
	Backed                              // Seats voted for Target as sheriff
	Elected                             // Target, or NoSeat, is the sheriff
	Bequeathed                          // Actor, who is out, passed the badge to Target, or tore it up for NoSeat
	Moved                               // Actor used a day ability on Target
	SelfDestructed                      // Actor, of Faction
	Triggered                           // Actor, who is out, named Target
)

// The notices, which are private. The first four are announced instead if the ability is public.
const (
	FoundFaction EventKind = iota + Triggered + 1 // Actor's order found Target in Faction
	FoundRole                                     // Actor's order found Target to be Role, in Faction
	FoundAlike                                    // Actor's order found Target in the faction of the one in Seats, whom they inspected last, if any
	FoundUnlike                                   // or in another
	Peeked                                        // Actor was told at the deal that Target appears as town
	Tracked                                       // Actor's order found that Target visited Seats
	Watched                                       // Actor's order found that Seats visited Target
	NoResult                                      // Actor's order gave no result
	Did                                           // Actor gave the order
	Struck                                        // Actor made the team's kill on Target
	Victims                                       // the teams' kills name Seats tonight
)

// What only an observer sees.
const (
	dealt       EventKind = iota + Victims + 1
	phaseBegan            // with Seats absent
	polled                // the poll closed
	drawn                 // the host drew among the tied
	blocked               // Actor's block stopped Target
	saved                 // Actor's order, or Target's vest if Actor is NoSeat, stopped a kill on Target
	killed                // Seats
	backfired             // Actor's order on Target
	hit                   // Actor's trigger or day ability killed Target
	missed                // Actor's kill on Target
	doubleSaved           // the protections on Target came to nothing
	followed              // Target goes out by Actor's link
	dayEnded              // by a day ability
	knifeFirst            // the teams' kills have won, and nothing else of the night counts
	removed               // the host took Seats out
)
