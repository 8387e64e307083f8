// Package language reads and writes the words in which a host defines roles: it knows which keys there are and what
// each can hold, and lays a scenario's changes over the library. What the words do in a game is not its business.
package language
