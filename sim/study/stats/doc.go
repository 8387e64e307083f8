// Package stats holds every statistic but a share's own interval, which is sim's: differences between results, exact
// bounds, tests for luck, and the distance from a target.
//
// Among dozens of 95% intervals, some would show an effect by luck. So those of a study are widened by Bonferroni's
// correction, and hold together.
//
// A game's number fixes its deal and its dice in every setup, so compared setups are lucky together. From 1,000 recorded
// games on, a difference is taken pair by pair, with a normal interval whose variance allows for z² more pairs that differ.
// Further games of the base correct for the luck of the shared ones, by the regression estimator. Without records the
// samples are taken as independent: rates get Newcombe's hybrid score interval, and mean lengths Welch's.
//
// A comparison that may stop early is looked at up to eight times. The last look gets half of the chance of a miss, and the
// others share the rest. To count the misses on coins of known bias:
//
//	go test ./sim/study/stats -run 'Wherever|StoppingEarly' -v -args -trials 500
package stats
