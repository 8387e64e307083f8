// Package sparring holds bots whose only job is to beat the experts: written ones, each with one trick, and a learner
// that finds its own. What they gain is the measure of how far the experts can be trusted.
//
// All but the retrained expert use the games' public interfaces alone, so they go on working whatever the experts become.
//
// A learner picks votes, orders and words by weights on what its seat can see, with the faction's own bot as an adviser, or
// from scratch. A third form is the expert itself, trained further in one faction of one setup. The written partners are part
// of the experts' training, so their low gains show only that those holes are shut. A gain is won against opponents who never
// answer, and is no bound on what a cleverer bot could find.
//
// Passwords are left out. A side that agrees on some empty phrase can tell its own from all who have not heard of it, and a
// Star town then wins nearly every game. But roles are dealt after any such agreement, so real opponents have heard. A
// learning town therefore votes as it has pledged, and cannot see who has said what costs nothing. A learner of Single
// Nobles learns its words or its deeds, and not both.
package sparring
