// Package tune says whether a setup is fair, and searches for the role counts and rules that make it so.
//
// # The search
//
// A role that the scenario does not deal stays out. The others run through their usual counts, which are the game's, and
// the plain role fills the table. The search goes in stages, and ends with the first that finds a good setup:
//
//  1. Every deal that keeps each of the scenario's roles, with every value that was asked for.
//  2. The eight best of the last stage with one more change of a rule, with and without a card more or fewer; up to four
//     times. Setups that play alike count as one.
//  3. The setups that do without a role, an ability or the like.
//  4. Changes to the numbers in a role's definition; up to twice.
//
// A large field is first cut down on a few games. Each stage is then a race by successive halving: the worse half is
// dropped, and the games of the rest are doubled. The leader is tried with the plans. The finalists of all the stages play
// fresh games, and only those are printed, so a setup that survived by luck does not keep it. If none proves good, the
// search goes on. It builds on its best setups, so where it finds nothing, a fair setup may still exist.
//
// # The choice
//
// A scenario that is good as it stands goes first, unless a target or an axis was given. Otherwise each step narrows the
// choice: good before the rest; the fewest redefinitions, and then removals; surely good before barely so; the fewest
// changed rules; within a point of the fairest, where each change costs two; the least flaws; the fewest cards moved.
package tune
