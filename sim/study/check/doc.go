// Package check tests setups against their bands, with no more games than that takes.
//
// The bands are judged after 1,000 games, 2,000, 4,000 and so on, until a look decides them all. A verdict is wrong only if
// an interval misses, so the allowed chance of that is split evenly over the bands of the whole call, the possible looks,
// and the two ends.
//
// A share has Clopper and Pearson's exact bounds. A mean length has normal ones, widened by as many games of 0 or 64 days
// as could have gone unseen, so that a sample of equal lengths is not taken for certainty. To count the wrong verdicts on
// coins of known bias:
//
//	go test ./sim/study/check -run WrongVerdicts -v -args -trials 10000
package check
