package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A townExpert never lies. What it does with its abilities is in town_night.go.
type townExpert struct {
	*expert
	manner      manner
	claimClears float64
}

func (e *townExpert) Sit(v mafia.View) {
	e.expert.Sit(v)
	e.c.manner = e.manner
}

func (e *townExpert) Talk(v mafia.View, floor mafia.Floor) {
	c := e.c
	if !e.takeTurn(v, floor) {
		return
	}
	switch {
	case c.Cards[e.role].Revealed && c.atNight[e.role] == 0:
	case c.claimants.Has(e.me) || c.known.Has(e.me) && c.atNight[e.role] != 0:
		e.comeOut(v, floor, c.thread)
	case e.hasSpoken():
	case c.claimable.Has(e.role) && e.hasCause(v, floor), c.claimable != 0 && !c.allClaim && e.pressed(e.me, floor) && !e.stalls(v, floor):
		e.comeOut(v, floor, c.thread)
	}
	e.lead(v, floor)
}

// hasCause reports whether what the player knows is now worth more than staying hidden.
func (e *townExpert) hasCause(v mafia.View, floor mafia.Floor) bool {
	c := e.c
	var reason sim.Text
	switch news := e.friends.Without(e.me) & c.alive &^ c.inTown; {
	case c.allClaim && c.askedOn != 0:
		return true
	case e.spokenFor(c.thread):
		return false
	case c.overdue.Has(e.role):
		reason = sim.T("My role shows that a claim is false, or bears one out.", "别人跳的身份和我有关，我得拍身份了。")
	case e.foes&c.alive&^c.inTeam&^c.paroled != 0 && !e.foes.Has(c.verdict):
		reason = sim.T("I have caught one, and the vote is going elsewhere.", "我抓到人了，票却不在他身上。")
	case news.Has(c.front) && e.pressed(c.front, floor):
		reason = sim.T("They are about to vote out one whom I know to be innocent.", "大家要票的是我确认过的好人。")
	case news != 0 && c.atNight[e.role] != 0 && float64(news.Len()) >= e.claimClears*float64(c.alive.Len()):
		reason = sim.T("I have cleared too many to risk dying with it.", "手里的金水够多了，不能带着信息出局。")
	default:
		return false
	}
	v.Explain(func() sim.Text { return reason })
	return true
}

func (e *townExpert) Vote(v mafia.View, candidates sim.Seats) sim.Seat {
	if e.catchUp(v); e.c.candidates != 0 {
		return e.runOff(v, candidates)
	}
	if verdict := e.c.verdict; verdict == mafia.Skip || (candidates &^ e.partners).Has(verdict) {
		return verdict
	}
	return e.runnerUp(v, prefer(candidates, ^e.partners))
}

// Kill implements [mafia.Player], though the town has no kill to be asked for.
func (*townExpert) Kill(mafia.View, sim.Seats) (killer, victim sim.Seat) {
	return sim.NoSeat, sim.NoSeat
}
