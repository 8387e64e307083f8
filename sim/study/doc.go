// Package study asks questions that take many setups to answer, such as how the win rates move over a grid, or
// which roles to deal.
//
// A study plays only through the [sim.Runner] that it is given, and reads what it may change from the game's table
// of settings, so it knows no game by name. Its budgets are counted in games, so one seed always gives one answer.
// If its context ends, it returns what was finished along with the context's error. It words no findings: package
// reports does.
//
// Each question has a package here. They are importable for the commands' sake, and their names may change in any release.
package study
