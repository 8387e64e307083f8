// Package replay tells the story of one game.
package replay
