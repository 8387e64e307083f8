package nobles

import "github.com/bansha/bansha/sim"

// An Event is something that the host announces to all, or tells some players. It is always true.
type Event struct {
	Kind  EventKind
	Phase sim.Phase
	Deed
	Seats sim.Seats
}

// A Deed is who did what to whom.
type Deed struct {
	Actor   sim.Seat
	Ability Ability
	Target  sim.Seat
}

// An EventKind says what an event means, and which of its fields are set.
type EventKind uint8

// The announcements, which everyone hears.
const (
	OutByDay   EventKind = iota + 1 // Seats, which may be none, went out on the day of Phase's number
	OutByNight                      // Seats, which may be none, went out tonight
)

// The notices, which go to Actor alone.
const (
	Loves         EventKind = iota + OutByNight + 1 // named Target as true love
	Did                                             // used Ability, on Target if it takes one
	Offered                                         // Seats offer NTR
	Accepted                                        // accepted Target's NTR
	NewPartners                                     // has Seats as partners from now on
	SawRenegade                                     // new partner Target is a renegade
	SawGuardian                                     // new partner Target is a guardian
	Marked                                          // got a mark
	RenegadeJoins                                   // was a renegade, and is now a noble
	GuardianJoins                                   // was a guardian, and is now a noble
)

// What only an observer sees.
const (
	dealt         EventKind = iota + GuardianJoins + 1
	phaseBegan              // with Seats absent
	phaseEnded              // and the game goes on
	polled                  // the last poll closed
	coupled                 // Actor and Target became a couple, by Ability or by the deal
	parted                  // Actor ended the couples with Seats
	blocked                 // a Hold stopped the Ability of, or accepted by, Seats
	unrequited              // nothing came of the Elope of Seats, or of their NTR on Target
	hostBarbecues           // Target, for the absent nobles
	spared                  // a hit on Seats did nothing, thanks to Ability or because they were out
	struck                  // a hit put Seats out
	martyred                // Seats followed a partner out
	yellowCard              // Seats
	blueCard                // Seats
	redCard                 // Seats
	removed                 // the host took Seats out
)
