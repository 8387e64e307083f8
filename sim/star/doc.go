// Package star is Star Mafia (★版杀): its rules, its settings, what a seat can know, and the interface for its bots.
// Classic Mafia is one of its setups.
//
// To write a bot, implement [Player], and [Talker] if it talks, and describe it with a [Bot]. A player sees the
// game only through a [View]. Rule numbers such as S9 refer to docs/star.md.
package star
