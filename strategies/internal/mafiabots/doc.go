// Package mafiabots holds the built-in bots for the game whose roles the host defines. They see no role's name, only
// what its abilities do.
//
// The lore is what can be read off the rules. A thread is the public record, read once for the whole table, and a
// diary is what one seat was told in private. A council, which only the experts have, turns the thread into odds on
// who is in a team, and those into the day's vote.
//
// What a claim or a report means is worked out: the honest claims must fit one deal, and each honest report its night.
// How often a liar says as much is fitted to the teams' own play. The choices in model.go are learned, from the facts of
// the moment, the cues of each seat and the traits of the setup. Package warmup adjusts them to one setup.
//
// The town never lies, and its seer always stands for sheriff and claims. A member runs the code of the role that it poses as, until a lie or a bloc pays.
//
// The odds do not tell two teams apart. The count of heads tells the cleared from the unproven only among 24 living players or
// fewer, and leaves out vests, pardons and weighted votes. The expert is trained on 5 to 18 players.
package mafiabots
