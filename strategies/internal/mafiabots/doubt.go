package mafiabots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// This file says how far the council doubts a claim.

// How much likelier one of a team is to claim some role than a true holder is, by the occasion. They were settled
// together with the teams' dials, so that neither a lie nor a doubt pays much better than its neighbours.
const (
	lieWithNews    = 0.15 // unprompted, with a find to tell
	lieWithoutNews = 2
	lieCountering  = 0.12
	lieAtTheLast   = 0.25 // either way, when one wrong vote would win
	liePressed     = 0.85
	lieStalling    = 10
)

// weighClaims settles how far each of today's claims is doubted. The day's dice move that, so that no liar can count on it.
func (c *council) weighClaims(dice sim.Rand) {
	seed := dice.Uint64()
	for i := range c.claims {
		if claim := &c.claims[i]; i >= c.heard || claim.day == c.phase.Number && !c.phase.Night {
			roll := sim.NewRand(seed + uint64(claim.seat))
			spread := 0.6 + float64(roll.Float64())
			c.reckoner.lying[claim.seat] = c.lieRate(claim) * c.manner.doubt * spread * spread
		}
	}
	c.heard = len(c.claims)
}

// lieRate is about how often an expert in a team makes such a claim.
func (c *council) lieRate(claim *claim) float64 {
	const blunder = 0.02 // that a liar chooses a role which the deals do not favour, or even allow
	var held, posed float64
	for role := range c.claimable.All() {
		share := c.commonness(role)
		held, posed = held+share, posed+times(share, c.allure(role))
	}
	choosing := max(blunder, c.commonness(claim.role)*c.allure(claim.role)/max(posed, tiny))
	switch o, punctual := claim.occasion, c.Absence == 0; {
	case c.forgone(claim.seat).Has(claim.role):
		return lieStalling
	case o == standing && c.seers.Has(claim.role): // as every true holder does
		return fieldsAPoser / float64(max(1, c.teamsAtMost()))
	case o == late && c.allClaim && punctual:
		return caught
	case o == stalling && punctual:
		return lieStalling * choosing
	case o == pressed || o == stalling || o == late:
		return liePressed * choosing
	case o == asked: // as often as one of the town has something to claim
		return max(held, blunder) * choosing
	case o == unprompted && !c.hasNews(claim.seat):
		return lieWithoutNews * choosing
	case c.critical:
		return lieAtTheLast * choosing
	case o == countering:
		return lieCountering * choosing
	}
	return lieWithNews * choosing
}

// hasNews reports whether the claimant has told anything for which a true holder would come out.
func (c *council) hasNews(seat sim.Seat) bool {
	for i := range c.testimony {
		if w := &c.testimony[i]; w.speaker == seat && c.alive.Has(w.subject) {
			if seen, _ := c.weigh(w); seen.accuses() || seen.clears() && (w.Kind == 0 || c.called.Has(w.subject) || c.lastNight > 1) {
				return true
			}
		}
	}
	return false
}

// allure is how much a liar likes a role, for drawing out its holder and for the results that it can make up.
func (l *lore) allure(role mafia.Role) float64 { return 1 + l.worth[role] }

// commonness returns the chance that one of the town whose role is not announced holds this one.
func (t *thread) commonness(role mafia.Role) float64 {
	held, all := 0.0, tiny
	for i := range t.deals {
		d := &t.deals[i]
		held, all = held+times(d.odds, float64(d.left[role])), all+times(d.odds, float64(d.town))
	}
	return held / all
}

// parole returns the one who has claimed a strong role under pressure today, if the town can wait. To answer at once
// would cost it the true holder, who can instead act once more, and answer tomorrow.
func (c *council) parole() sim.Seats {
	if c.critical || c.phase.Night || c.Reveal != mafia.RevealRole {
		return 0
	}
	for i := range c.claims {
		claim := &c.claims[i]
		if claim.day == c.phase.Number && claim.occasion == pressed && c.worth[claim.role] > strong && c.allFit(c.claimants&^c.known&^c.inTeam) {
			return claim.seat.Set()
		}
	}
	return 0
}
