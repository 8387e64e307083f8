// Package sim says what a game and a setup are, and plays setups by the million.
//
// A [Game] describes itself once, in a table of factions, roles, endings and settings. A [Setup] gives each
// setting a value and each faction its bots. A [Runner] plays setups across worker goroutines and returns an
// integer [Tally] for each. One game is a pure function of its setup and its [GameID], so the number of workers
// never changes a result, and [Replay] can tell any counted game again.
//
// The package names no game and no bot, reads no file and formats no report.
package sim
