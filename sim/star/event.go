package star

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
	Chosen         EventKind = iota + 1 // the vote chose Target
	Saved                               // a ★ saved Target by Miracle
	WentOut                             // Seats, which may be none, went out in this phase
	TownAtCritical                      // the town's critical point is armed
	KillersAtCritical
)

// The notices, which are private.
const (
	Did         EventKind = iota + KillersAtCritical + 1 // Actor gave the order, or used the ★'s ability, in Deed
	FoundTown                                            // Actor's Investigate found Target in the town
	FoundKiller                                          // Actor's Investigate found Target a killer
	FoundStar                                            // and holding a ★
	Tracked                                              // Actor's Track found that Target named Seats
	GotStar                                              // Target now holds a ★
	NamedHeir                                            // Actor named Target as heir
	Triggered                                            // to each ★: Seats triggered in this phase
	Reported                                             // to each ★: a tapped player's Deed
	CardTapped                                           // to each other ★: a ★ tapped Target's card
	CardBound                                            // to each other ★: a ★ bound Target's card
	CardFlipped                                          // to Target: their own card is flipped
)

// What only an observer sees.
const (
	dealt         EventKind = iota + CardFlipped + 1
	phaseBegan              // with Seats absent
	phaseEnded              // and the game goes on
	polled                  // the last poll closed
	selfVoted               // Actor's abstention counts as a vote for themselves
	drawnByHost             // the run-offs left Seats tied
	victimDrawn             // the host drew Target for the idle killers' Knife
	sealedOff               // a Seal stopped Deed
	knifeStopped            // shields saved Seats
	poisonStopped           // shields saved Seats
	knifed                  // Seats
	poisonedOut             // Seats
	prayerFailed            // for Target
	starDrawn               // the host drew Target as Actor's heir
	starLost                // with Actor
	muted                   // Seats fell in the story
	evaded                  // Seats go on talking while out
	removed                 // the host took Seats out
)
