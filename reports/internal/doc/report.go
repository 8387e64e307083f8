package doc

import "github.com/bansha/bansha/sim"

// A Report is what a command found, in each of the shapes that formats are written from.
type Report struct {
	Document Document // for people; its first figure is the plot
	Public   Document // if set, it takes the place of Document in the formats that are posted on a forum
	Records  Records  // for CSV
	JSON     any      // for encoding/json
	Warnings []sim.Text
	Empty    bool // the games were interrupted before there was anything to tell
}

// ForForum returns the document that players may see.
func (r Report) ForForum() Document {
	if r.Public != nil {
		return r.Public
	}
	return r.Document
}
