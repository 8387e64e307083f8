package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A testimony is what one report says of one player. Without an event, it is a claimant's word for a fellow holder.
type testimony struct {
	mafia.Event
	speaker, subject sim.Seat // the speaker is NoSeat for the host
	power            *mafia.Power
	handy            bool // the subject is one whom a liar would most want to accuse, and claimed after that night
}

// A likelihood is the chance of a report if its subject is of the town, and if of a team.
type likelihood struct{ town, team float64 }

// never stands for a chance of none, so that no slip of a bot of another kind leaves nothing possible.
const never = 1e-4

// A report is telling if it moves the odds on its subject so many times.
const telling = 4

func (l likelihood) accuses() bool { return l.team >= telling*l.town }
func (l likelihood) clears() bool  { return l.town >= telling*l.team }

// subjectsOf returns those of whom the notice says something.
func subjectsOf(e mafia.Event) sim.Seats {
	switch e.Kind {
	case mafia.Watched:
		return e.Seats
	case mafia.NoResult:
		return 0
	case mafia.FoundAlike, mafia.FoundUnlike:
		if e.Seats == 0 {
			return 0
		}
		return e.Seats.With(e.Target)
	}
	return e.Target.Set()
}

// weigh returns the likelihood of the testimony if its speaker is of the town, and if they made it up.
func (t *thread) weigh(w *testimony) (honest, invented likelihood) {
	// A liar may say anything of friend or foe. Were the table to read anything into it, the liar would lead the table.
	accusing, sparing := likelihood{0.3, 0.3}, likelihood{0.7, 0.7}
	if w.handy {
		accusing = likelihood{1.2, 1.2}
	}
	switch w.Kind {
	case 0:
		return likelihood{1, never}, likelihood{0.1, 1}
	case mafia.FoundAlike: // each of the pair is weighed alone, as if the other were anybody
		return likelihood{0.8, 0.2}, sparing
	case mafia.FoundUnlike:
		return likelihood{0.25, 0.85}, accusing
	case mafia.FoundFaction, mafia.FoundRole, mafia.Peeked:
		if honest = t.looking(w.subject); w.Faction != mafia.Town {
			return honest.floored(), accusing
		}
		return likelihood{1 - honest.town, 1 - honest.team}.floored(), sparing
	case mafia.Tracked:
		n := &t.nights[w.Phase.Number]
		if w.Seats == 0 {
			return t.stayingHome(w.subject, n).floored(), sparing
		}
		return t.visiting(w.subject, w.Seats, n).floored(), accusing
	case mafia.Watched:
		n := &t.nights[w.Phase.Number]
		if honest = t.visiting(w.subject, w.Target.Set(), n); n.dead.Has(w.Target) && !w.Seats.Several() && n.dead.Len() <= n.kills {
			honest.town *= 0.1 // somebody made that kill
		}
		return honest.floored(), accusing
	}
	return t.guarding(w)
}

func (l likelihood) floored() likelihood { return likelihood{max(l.town, never), max(l.team, never)} }

// looking returns the chance that an inspection takes the seat for one of a team.
func (t *thread) looking(seat sim.Seat) (guilty likelihood) {
	var cards likelihood
	for i := range t.deals {
		d := &t.deals[i]
		cards.town, cards.team = cards.town+times(d.odds, float64(d.town)), cards.team+times(d.odds, float64(d.team))
		for role := range t.deceiving.All() {
			if n := times(d.odds, float64(d.left[role])); t.town.Has(role) {
				guilty.town += n
			} else {
				guilty.team += n
			}
		}
	}
	guilty = likelihood{guilty.town / max(cards.town, tiny), 1 - guilty.team/max(cards.team, tiny)}
	if role := t.roles[seat]; role != noRole {
		if guilty.town = when(t.looksGuilty(role), 1); t.known.Has(seat) {
			guilty.team = guilty.town
		}
	}
	return guilty
}

// tiny guards a division.
const tiny = 1e-300

// goingOut returns the chance that the seat, if of the town, visits anybody on a night.
func (t *thread) goingOut(seat sim.Seat) float64 {
	if role := t.roles[seat]; role != noRole {
		return when(t.atNight[role] != 0, 0.9)
	}
	visitors := t.cardsOf(t.having(^mafia.Effects(0))&t.town) + int(when(len(t.deals) > 1, 1))
	return min(0.9, float64(max(0, visitors-1))/float64(t.cardsOf(t.town))) // less the one who saw it
}

func (t *thread) stayingHome(seat sim.Seat, n *night) likelihood {
	striking := min(1, float64(n.kills)/float64(max(1, n.killers))) * (1 - t.Absence)
	if n.dead == 0 && t.townDoes.Has(mafia.Block) {
		striking *= 0.5
	}
	return likelihood{1 - t.goingOut(seat), (1 - float64(striking)) * (1 - when(t.teamsDo != 0, 0.3))}
}

func (t *thread) visiting(seat sim.Seat, visited sim.Seats, n *night) likelihood {
	others, striking := float64(n.alive.Len()), min(1, float64(n.kills)/float64(max(1, n.killers)))
	switch {
	case visited&n.dead != 0:
		return likelihood{t.goingOut(seat) * 2 / others, striking}
	case n.dead.Len() < n.kills:
		return likelihood{t.goingOut(seat), striking}
	}
	return likelihood{t.goingOut(seat), when(t.teamsDo != 0, 0.4)}
}

// guarding weighs a block or a protection by whether a kill then failed.
func (t *thread) guarding(w *testimony) (honest, invented likelihood) {
	n, do := &t.nights[w.Phase.Number], w.power.Do
	if n.kills == 0 || w.subject == w.speaker || !do.Has(mafia.Block) && !do.Has(mafia.Protect) {
		return likelihood{1, 1}, likelihood{1, 1}
	}
	if w.power.OnVictim {
		return likelihood{1, t.guiltOfAVictim(night{kills: 1})}, likelihood{1, 1}
	}
	otherwise := 0.01 + when(t.savers.Several(), 0.1) + times(t.Absence, 0.5) // that a kill fails for another reason
	fails := likelihood{
		otherwise + when(do.Has(mafia.Protect), float64(n.kills)/float64(n.alive.Len()-1)),
		otherwise + when(do.Has(mafia.Block), float64(n.kills)/float64(max(1, n.killers))),
	}
	if n.dead.Len() < n.kills {
		return fails, likelihood{otherwise, otherwise}
	}
	// A block may itself be blocked, and somebody else may have made the night's kill.
	leak := when(t.teamsDo.Has(mafia.Block) && n.killers > 1 || (t.townDoes|t.teamsDo).Has(mafia.Kill) || t.teams > 1, 0.15)
	return likelihood{max(leak, 1-fails.town), max(leak, 1-fails.team)}.floored(), likelihood{1 - otherwise, 1 - otherwise}.floored()
}
