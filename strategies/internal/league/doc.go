// Package league trains the experts. They play each other over many setups, and in many games one faction gives way to
// a guest, so that they learn no private language and no habit that only their twin forgives.
//
// Choices are learned from wins by REINFORCE, with a slight pull toward plain play that keeps close options mixed. How far
// the Star town doubts a kind of claim is fitted to how often killers really make it. Each belief has a floor, since what
// has never been faked is the first thing that a new opponent would try.
//
// Of every 24 lessons, the experts play:
//
//   - 11 among themselves, on drawn setups, at times with casual or random in some seats;
//   - 7 against a guest: a written partner, a past rival or a learner, invited by how well each has done lately;
//   - 6 against a rival, which learns only to beat them in one faction of one anchor, and then joins the guests.
//
// They learn first at tables with no reads, and then how reads change their play. The two take about twenty minutes a game
// on two cores, and on amd64 write the same file whatever the number of cores. Train again after a change to a rule, or to
// what an expert notices:
//
//	go run ./strategies/train star strategies/internal/starbots/weights.csv
//	go run ./strategies/train --reads star strategies/internal/starbots/weights.csv
package league
