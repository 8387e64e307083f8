package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file says what a true report means.

// A testimony is what one report says of one player. Without a kind, it is a claimant's word for or against a fellow holder.
type testimony struct {
	mafia.Event
	speaker, subject sim.Seat   // the speaker is NoSeat for the host
	as               mafia.Role // that the speaker claims

	honest, invented likelihood // which the council fills in
}

// A likelihood is the chance of a report if its subject is of the town, and if of a team. For a comparison, it is the
// chance if the two are on one side, and if not.
type likelihood struct{ town, team float64 }

// A report is telling if it moves the odds on its subject so many times.
const telling = 4

func (l likelihood) accuses() bool { return l.team > telling*l.town }
func (l likelihood) clears() bool  { return l.town > telling*l.team }

// subjectsOf returns those of whom the notice says something.
func subjectsOf(e mafia.Event) sim.Seats {
	switch {
	case e.Kind == mafia.Watched:
		return e.Seats
	case e.Kind == mafia.NoResult, e.Kind == mafia.FoundAlike && e.Seats == 0:
		return 0
	}
	return e.Target.Set()
}

// compared returns the one with whom the subject is compared, if any is.
func (w *testimony) compared() sim.Seats {
	if w.Kind == mafia.FoundAlike || w.Kind == mafia.FoundUnlike {
		return w.Seats
	}
	return 0
}

// weigh returns the likelihood of the testimony, if its speaker is honest.
func (t *thread) weigh(w *testimony) likelihood {
	n, slip := &t.nights[w.Phase.Number], max(t.foundGuilty.town, 1-t.foundGuilty.team)
	switch w.Kind {
	case 0:
		if w.Faction != mafia.Town {
			return likelihood{0, 1}
		}
		return likelihood{when(t.roles[w.subject] == noRole || t.roles[w.subject] == w.Role, 1), 0}
	case mafia.FoundAlike:
		return likelihood{1 - slip, when(w.Seats == 0, 1-2*slip) + slip}
	case mafia.FoundUnlike:
		return likelihood{slip, 1 - slip}
	case mafia.FoundFaction, mafia.FoundRole, mafia.Peeked:
		return t.inspecting(w)
	case mafia.Tracked:
		if w.Seats == 0 {
			return t.stayingHome(w.subject, n)
		}
		return t.visiting(w.subject, w.Seats, n)
	case mafia.Watched:
		l := t.visiting(w.subject, w.Target.Set(), n)
		if n.dead.Has(w.Target) && !w.Seats.Several() && n.dead.Len() <= n.kills {
			l.town *= 0.1 // somebody made that kill
		}
		return l
	case mafia.Did:
		return t.guarding(w, &t.Cards[w.as].Powers[w.Ability], n)
	}
	return likelihood{1, 1}
}

func (t *thread) inspecting(w *testimony) likelihood {
	guilty, role := t.foundGuilty, t.roles[w.subject]
	if role != noRole {
		if guilty.town = when(t.looksGuilty(role), 1); t.known.Has(w.subject) {
			guilty.team = guilty.town
		}
	}
	switch {
	case w.Faction != mafia.Town:
		return guilty
	case w.Kind == mafia.FoundRole && role != noRole && t.Cards[role].AppearsAs != w.Role:
		return likelihood{0, 1 - guilty.team}
	}
	return likelihood{1 - guilty.town, 1 - guilty.team}
}

// leavesHome returns the chance that the seat, if of the town, visits anybody on a night.
func (t *thread) leavesHome(seat sim.Seat) float64 {
	if role := t.roles[seat]; role != noRole {
		return when(t.atNight[role] != 0, 0.9)
	}
	return t.goingOut
}

// striking returns the chance that a given member made a kill.
func (n *night) striking() float64 { return min(1, float64(n.kills)/float64(max(1, n.killers))) }

func (t *thread) stayingHome(seat sim.Seat, n *night) likelihood {
	striking := n.striking() * (1 - t.Absence)
	if n.dead == 0 && (t.townDoes.Has(mafia.Block) || t.MayHoldFire) {
		striking *= 0.5
	}
	return likelihood{1 - t.leavesHome(seat), (1 - float64(striking)) * (1 - when(t.teamsDo != 0, 0.3))}
}

func (t *thread) visiting(seat sim.Seat, visited sim.Seats, n *night) likelihood {
	switch {
	case visited&n.dead != 0:
		return likelihood{t.leavesHome(seat) * 2 / float64(n.alive.Len()), max(n.striking(), when(t.teamsDo != 0, 0.1))}
	case n.dead.Len() < n.kills:
		return likelihood{t.leavesHome(seat), n.striking()}
	}
	return likelihood{t.leavesHome(seat), when(t.teamsDo != 0 || t.teams.Several(), 0.4)}
}

// guarding weighs a block or a protection by whether a kill then failed.
func (t *thread) guarding(w *testimony, power *mafia.Power, n *night) likelihood {
	blocks, protects := power.Do.Has(mafia.Block), power.Do.Has(mafia.Protect)
	switch {
	case power.OnVictim:
		return likelihood{1, t.guiltOfAVictim(&night{kills: 1})}
	case n.kills == 0 || w.subject == w.speaker || !blocks && !protects:
		return likelihood{1, 1}
	}
	otherwise := 0.01 + when(t.savers.Several() || t.MayHoldFire, 0.1) + times(t.Absence, 0.5) // that a kill fails for another reason
	fails := likelihood{otherwise + when(protects, float64(n.kills)/float64(n.alive.Len()-1)), otherwise + when(blocks, n.striking())}
	if n.dead.Len() < n.kills {
		return fails
	}
	// A block may itself be blocked, and somebody else may have made the night's kill.
	leak := 0.001 + when(t.teamsDo.Has(mafia.Block) && n.killers > 1 || (t.townDoes|t.teamsDo).Has(mafia.Kill) || t.teams.Several(), 0.15)
	return likelihood{max(leak, 1-fails.town), max(leak, 1-fails.team)}
}

// guiltOfAVictim returns how much likelier one of a team was to die that night, allowing for all who could have killed one.
func (t *thread) guiltOfAVictim(n *night) float64 {
	switch {
	case n.dead.Len() > n.kills:
		return 0.8
	case t.teams.Several():
		return 0.5
	case t.townDoes.Has(mafia.Kill):
		return 0.1
	}
	return murdered
}

// murdered is the guilt of a victim whom only their own team could have killed, if they had one.
const murdered = 0.01
