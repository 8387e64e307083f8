// Package starspar holds the sparring partners of Star Mafia: written tactics, and a learner. Each wraps another
// bot, of which it knows only what the game's interface shows.
package starspar

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A player is a wrapped player, and the notes that its wrapper keeps.
type player struct {
	star.Talker
	*thread
	diary diary
	rules star.Rules
}

func newPlayer(inner star.Talker, s star.Seating) player {
	return player{Talker: inner, thread: sharedThread(s), rules: s.Rules}
}

func (p *player) Sit(v star.View) {
	p.Talker.Sit(v)
	p.diary = diary{starAtDeal: v.Stars().Has(v.Seat())}
}

func (p *player) catchUp(v star.View) {
	p.thread.catchUp(v.Public)
	p.diary.catchUp(v)
}

// killersLeft returns how many killers are alive, or for the town how many may be.
func (p *player) killersLeft(v star.View) int {
	if v.Role() == star.Killer {
		return (v.Team() & v.Alive()).Len()
	}
	return p.rules.Dealt[star.Killer] - v.Revealed(star.Killer).Len()
}

func (p *player) killsANight(v star.View) int {
	if p.rules.KillerActions != star.EachKiller {
		return 1
	}
	return p.killersLeft(v)
}

// lastVote reports whether the town loses if it next votes out one of its own, and then every kill lands.
func (p *player) lastVote(v star.View) bool {
	killers, kills := p.killersLeft(v), p.killsANight(v)
	lead := v.Alive().Len() - 2*killers - 1 - kills
	if v.Phase().Night {
		lead -= kills
	}
	return lead <= 0 || lead == 1 && killers > 1 && p.rules.TownCritical == star.TownStrict
}

// pledge says for whom the player will vote, unless that is on record.
func (p *player) pledge(v star.View, floor star.Floor, target sim.Seat) {
	if p.catchUp(v); target != sim.NoSeat && !p.pledges.NamedBy(v.Seat().Set()).Has(target) {
		floor.Say(star.Statement{Topic: star.WillVote, Deed: star.Deed{Target: target}})
	}
}
