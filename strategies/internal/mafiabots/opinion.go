package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// An opinion is what the thread seems to say, to one who takes each claim as it comes.
type opinion struct {
	thread
	formed                      int // the thread's news when it was
	trusted, accused, contested sim.Seats
}

// Reset implements [sim.Resetter].
func (o *opinion) Reset() {
	o.thread.Reset()
	o.formed = 0
}

func (o *opinion) form(p mafia.Public) {
	if o.catchUp(p); o.formed == o.news {
		return
	}
	o.formed, o.accused, o.contested = o.news, o.inTeam|o.liars, 0
	open := o.claimants &^ o.known &^ o.inTeam
	for seat := range open.All() {
		if !o.unseen.Has(o.roles[seat]) {
			o.accused = o.accused.With(seat)
		} else if o.words[seat].rivals&open != 0 || o.claimed[o.roles[seat]].Len() > o.MostDealt(sim.SetOf(o.roles[seat])) {
			o.contested = o.contested.With(seat)
		}
	}
	believed := o.claimants &^ o.accused &^ o.contested
	o.trusted = believed | o.inTown
	for i := range o.testimony {
		w := &o.testimony[i]
		if w.speaker != sim.NoSeat && !believed.Has(w.speaker) || w.compared() != 0 {
			continue
		}
		if seen := o.weigh(w); seen.accuses() && o.inTown.Has(w.subject) {
			o.accused |= w.speaker.Set() &^ o.inTown
		} else if seen.accuses() {
			o.accused = o.accused.With(w.subject)
		} else if seen.town > 2*seen.team {
			o.trusted = o.trusted.With(w.subject)
		}
	}
	o.trusted &^= o.accused
}
