// Package gametest holds what the tests of any game need: a script of the players' choices, random setups, and
// the properties that every engine must have. It knows no game's rules.
package gametest
