// Package starbots holds the built-in bots for Star Mafia.
//
// The talking bots are built from three parts. A thread is the public record, read once for the whole table.
// A diary is what one seat was told in private. A deduction, which only the expert has, turns the thread into odds
// on who the killers are. What the expert believes of each kind of claim, and what it chooses, it has been trained to.
//
// The expert deduces from who was murdered or revealed, the night's toll, the game going on, claims and counterclaims,
// silence under the vote, reports, trigger lists, stray ballots and reads. Talk is cheap, so a statement counts only if its speaker stakes a claim
// that the true holder could contest in time. It counts once, and one that the rules make impossible convicts the speaker.
// To have spoken as a passing ★ earns no trust, since a killer can hold one.
//
// The town never lies. It votes as one for the likeliest killer on the public odds, and the day's dice settle ties. Killers
// pose as townies by running the townie's own code, even against a teammate, and lie only as a true cop, doctor or ★ could
// speak. With no power in the game, when to hold fire is worked out exactly. It is trained on 8 to 20 players.
//
// The casual bot believes a claim that nobody contests, and goes along with a majority or a hunch. One choice in ten is
// careless. Without reads it does about as well at plain Mafia as random elimination.
package starbots
