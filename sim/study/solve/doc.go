// Package solve searches for the strategies that no faction gains by leaving.
//
// # Plans
//
// Plans are public, so they are settled first. The open plan whose faction gains most by always or never using it is
// adopted, if that gain is above the tolerance and more than luck. The rest are then tried again under it. A forbidden plan
// is never adopted.
//
// # Rounds
//
// The rest is policy-space response oracles (PSRO). The payoff table starts with the scenario's strategies and every bot at
// its defaults. Round 0 finds each faction's best response to the scenario's bots, and each later round to the table's
// equilibrium. A response that gains on new games joins the table.
//
// A round comes to rest if no gain is above the tolerance, and if solving the table again moves no win rate by more than
// twice that. This drift matters with three factions, where a small gain for one can move many points between the other
// two. Rounds play a quarter of the games until one comes to rest, and then all. The answer is the equilibrium that stood
// up best to a full round, played once more on games that the search never saw.
//
// # Which equilibrium
//
// A table with three factions or with draws can have several. The one chosen is where players would drift from the
// scenario's own bots, by tracing the logit equilibria. A faction leaves its strategy only for about three quarters of the
// tolerance, since chasing noise makes seeds disagree.
//
// # A best response
//
//  1. Probe each bot's dials at their ends and middles, singly and in pairs, keeping the best quarter on three times the
//     games.
//  2. Climb from the best by CMA-ES.
//  3. Put each dial back to its default if that costs under a tenth of the tolerance. One that does nothing for its own
//     side can still decide between the other two.
//  4. Confirm on new games.
//
// With -thorough, a test plants a weak strategy and holds the response against the best point of a grid.
package solve
