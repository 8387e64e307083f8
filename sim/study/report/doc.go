// Package report runs all the studies that a host should see before opening a game.
//
// No game is played twice, and most parts stop once their answer is sure. Of N games asked for, the verdict plays all. The
// advice has up to 2N/5, a change of a rule up to 3N/10 against the verdict's N, a plan up to N/5, and a cell of a grid
// from N/100 to N/20.
//
// The advice comes from two searches: that of package tune, and one for the best single change. A winner is advised only if
// it is surely good, or beats the scenario by more than luck, with the plans and without.
package report
