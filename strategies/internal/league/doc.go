// Package league trains the experts. They play each other over many setups, and in many games one faction gives way to
// a guest, so that they learn no private language and no habit that only their twin forgives.
//
// Choices are learned from wins by REINFORCE, with a slight pull toward plain play that keeps close options mixed. What
// the town believes of liars is fitted by package belief. Each game's [Course] says how its lessons are shared out:
//
//   - among themselves, in an anchor or a drawn setup, at times with casual or random in some seats;
//   - against a guest: a written partner, a past rival or a learner, invited by how well each has done lately;
//   - against a rival, which learns only to beat them in one faction of one anchor, and then joins the guests.
//
// A third of the tables have no reads. After a change to a rule, or to what an expert notices, go on from its weights. That
// takes twenty to forty minutes on two cores, and on amd64 writes the same file whatever the number of cores:
//
//	go run ./strategies/train star strategies/internal/starbots/weights.csv
package league
