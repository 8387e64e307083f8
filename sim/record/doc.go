// Package record referees a real game, and plays on from it.
//
// A [Record] is all that the people have decided and the host has drawn. It holds no state: the game's own engine plays it from
// the start, as a [sim.Script], and stops after the first step in which an answer is missing. Within that step it goes on with
// stand-in answers, to learn who else is awaited, and whatever comes of those is cut from the story.
//
// Each message is read off the story as its recipient saw it, so it can hold no more than a bot in that seat would know. For the
// odds, the scenario's bots follow the same record, and take over where it ends.
package record
