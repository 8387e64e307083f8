// Package mafiabots holds the built-in bots for the game whose roles the host defines. They see no role's name, only
// what its abilities do.
//
// The lore is what can be read off the rules. A thread is the public record, read once for the whole table, and a
// diary is what one seat was told in private. A council, which only the experts have, turns the thread into odds on
// who is in a team, and those into the day's vote.
//
// Nothing here is trained. The expert takes each set of claimants in turn as the liars; the other claims must then fit one
// deal, and each honest report its night. The town never lies, and claims to expose a liar, to name a catch, under the
// vote, or before the last vote. A team talks and votes as a plain member of the town would. Skips and shots are decided by
// package endgame.
//
// The odds do not tell two teams apart, and weigh only the first eight open claims. The count of heads stops at 24 living
// players, and leaves out vests, pardons and weighted votes.
package mafiabots
