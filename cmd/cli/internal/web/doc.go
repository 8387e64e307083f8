// Package web is the page that `bansha ui` serves. It calls the same studies and reports as the commands, and names no
// game.
//
// The browser keeps the state: a scenario's text, and the edits that could not be made to it yet. Each request carries
// that state, and its handler answers with events, which http.go sends as lines of JSON, with HTML for one part of the page. The work ends with its
// request, so the script stops it by hanging up. The server caches the last few setups and results, and shelves
// a copy of each tab's work for the next start.
//
// A real game is the other way round: its record is the state, and stays in the program's folder. Each action reads it, is
// refused if the tab has not seen that version, and writes it in one step before anything is shown.
package web
