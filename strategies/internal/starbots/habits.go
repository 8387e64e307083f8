package starbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A habit is one kind of thing that players have said today. Where most say it, whoever does not stands out.
type habit struct {
	speakers sim.Seats
	words    star.Statement // the latest
}

const topicCount = star.AskClaims + 1

// noteHabit takes a post that is no news, and so costs nothing to make.
func (t *thread) noteHabit(p *star.Post) {
	s := &p.Statement
	if t.spoken.Has(p.Speaker) || s.Topic == star.IAm && s.Role != star.Townie {
		return
	}
	h := &t.habits[s.Topic]
	if !t.raised.Has(s.Topic) {
		t.raised, h.speakers = t.raised.With(s.Topic), 0
	}
	h.speakers, h.words = h.speakers.With(p.Speaker), *s
	townies := t.alive.Len() - t.rules.Dealt[star.Killer] - t.roomFor(copClaim) - t.roomFor(doctorClaim)
	if h.speakers.Several() && 2*h.speakers.Len() >= townies {
		t.common = t.common.With(s.Topic)
	}
}

// joinIn says whatever most of the townies have said today.
func (k *expertKiller) joinIn(me sim.Seat, floor star.Floor) {
	t := k.public
	for topic := range t.common.All() {
		if h := &t.habits[topic]; !h.speakers.Has(me) && !t.spoken.Has(me) {
			floor.Say(h.words)
		}
	}
}
