// Package nobles is Single Nobles (单身贵族): its rules, its settings, what a seat can know, and the interface for
// its bots.
//
// To write a bot, implement [Player], and [Talker] if it talks, and describe it with a [Bot]. A player sees the
// game only through a [View]. Rule numbers such as N12 refer to docs/nobles.md.
package nobles
