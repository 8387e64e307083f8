// Package mafia is Mafia with the host's own roles (自定义版杀). A scenario deals roles from a library, or defines them
// in the same words. They are compiled to [Rules] before the first game, and neither the engine nor a bot sees a name.
//
// To write a bot, implement [Player] or [Talker], and describe it in a [Bot]. Comments cite the rules by their numbers
// in docs/mafia.md.
package mafia
