package doc

import "github.com/bansha/bansha/sim"

// A Report is what a command found, in each of the shapes that formats are written from.
type Report struct {
	Document Document // for people; its first figure is the plot
	Records  Records  // for CSV
	JSON     any      // for encoding/json
	Warnings []sim.Text
	Empty    bool // the games were interrupted before there was anything to tell
}
