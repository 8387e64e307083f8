// Package noblesbots holds the built-in bots for Single Nobles.
//
// A bot that talks reads the table's [thread] and its own [diary]. The casual bot is three players, one for each role,
// who choose by lists of preference. The expert notices cues and facts, and weighs them as it has been trained to.
//
// A test is a night on which quiet would win for the guardians. Nearly anything can be said for free, so the expert says
// and heeds just two things: a proposal to elope, and a plea to be voted out. Every role has learned to say both. Only a
// player's first turn of the day counts, and the second if it answers a proposal, since whoever holds back has seen the
// others' cards. When others make claims, silence would mark the experts out, so they make up something of the same kind.
//
// It deduces little: who survives a vote that no Defend could stop is the noble, a failed Breakup shows a guardian, and
// whoever leaves or offers NTR is a renegade. It does not count claims against the deal, and nobody converts on purpose. It
// is trained on 7 to 18 players, with each plan on and off.
package noblesbots
