package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// An opinion is what the thread seems to say, to one who takes each claim as it comes.
type opinion struct {
	formed                      int // the thread's news when it was
	trusted, accused, contested sim.Seats
	denied                      mafia.Roles // whose holders know of a false claim
}

// Reset implements [sim.Resetter].
func (o *opinion) Reset() { o.formed = 0 }

func (o *opinion) form(t *thread) {
	if o.formed == t.news {
		return
	}
	*o = opinion{formed: t.news, accused: t.inTeam, denied: t.contested()}
	for seat := range t.alive.All() {
		if t.guilt[seat] >= caught {
			o.accused = o.accused.With(seat)
		}
	}
	if open := t.claimants &^ t.known &^ t.inTeam; !t.allFit(open) {
		for seat := range open.All() {
			if !t.allFit(seat.Set()) {
				o.accused = o.accused.With(seat)
			} else if t.allFit(open.Without(seat)) || !t.mayJoin(seat, open) {
				o.contested = o.contested.With(seat)
			}
		}
	}
	believed := t.claimants &^ o.accused &^ o.contested
	o.trusted = believed | t.inTown
	for i := range t.testimony {
		w := &t.testimony[i]
		if w.speaker != sim.NoSeat && !believed.Has(w.speaker) {
			continue
		}
		if seen, _ := t.weigh(w); seen.accuses() && t.inTown.Has(w.subject) {
			o.accused |= w.speaker.Set() &^ t.inTown
		} else if seen.accuses() {
			o.accused = o.accused.With(w.subject)
		} else if seen.town > 2*seen.team {
			o.trusted = o.trusted.With(w.subject)
		}
	}
	o.trusted &^= o.accused
}
