package mafia

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// words returns the statement as its speaker would post it.
func (c *cast) words(s Statement) sim.Text {
	switch {
	case s.Topic == IAm && s.Seats != 0:
		return sim.T("I claim %s, with %s.", "我跳%s，同伴是%s。").With(c.roles[s.Role], table.SeatList(s.Seats))
	case s.Topic == IAm && c.cards[s.Role].Abilities == 0:
		return sim.T("I claim %s.", "我是%s。").With(c.roles[s.Role])
	case s.Topic == IAm:
		return sim.T("I claim %s.", "我跳%s。").With(c.roles[s.Role])
	case s.Topic == WillVote && s.Target == Skip:
		return sim.T("Let us put nobody out today.", "今天不出人。")
	case s.Topic == WillVote:
		return sim.T("I will vote for %s.", "我投%s。").With(s.Target)
	case s.Topic == AskClaims:
		return sim.T("Everyone, claim your role.", "全员报身份吧。")
	}
	return c.report(s.Event)
}

func (c *cast) report(e Event) sim.Text {
	switch seats := table.SeatList(e.Seats); {
	case e.Kind == FoundFaction && e.Faction == Town:
		return sim.T("On %s I checked %s: clear.", "%s验了%s，金水。").With(e.Phase, e.Target)
	case e.Kind == FoundFaction:
		return sim.T("On %s I checked %s: with the %s!", "%s验了%s，查杀，是%s！").With(e.Phase, e.Target, c.factions[e.Faction])
	case e.Kind == FoundRole:
		return sim.T("On %s I checked %s: %s.", "%s验了%s，是%s。").With(e.Phase, e.Target, c.roles[e.Role])
	case e.Kind == FoundAlike && e.Seats == 0:
		return sim.T("On %s I checked %s, my first.", "%s验了%s，是第一验。").With(e.Phase, e.Target)
	case e.Kind == FoundAlike:
		return sim.T("On %s I checked %s: on the same side as %s.", "%s验了%s，和%s同阵营。").With(e.Phase, e.Target, seats)
	case e.Kind == FoundUnlike:
		return sim.T("On %s I checked %s: not on the side of %s.", "%s验了%s，和%s不同阵营。").With(e.Phase, e.Target, seats)
	case e.Kind == Peeked:
		return sim.T("At the deal I was told that %s is clear.", "开局给我的金水是%s。").With(e.Target)
	case e.Kind == Tracked && e.Seats == 0:
		return sim.T("On %s I followed %s, who stayed at home.", "%s跟了%s，他没动。").With(e.Phase, e.Target)
	case e.Kind == Tracked:
		return sim.T("On %s I followed %s, who visited %s.", "%s跟了%s，他找的是%s。").With(e.Phase, e.Target, seats)
	case e.Kind == Watched && e.Seats == 0:
		return sim.T("On %s I watched %s, and nobody came.", "%s盯着%s，没人来。").With(e.Phase, e.Target)
	case e.Kind == Watched:
		return sim.T("On %s I watched %s, and saw %s.", "%s盯着%s，来的是%s。").With(e.Phase, e.Target, seats)
	case e.Kind == NoResult:
		return sim.T("On %s I chose %s, and got no result.", "%s选了%s，被封了，没结果。").With(e.Phase, e.Target)
	}
	return sim.T("On %s I used %s on %s.", "%[1]s我对%[3]s用了「%[2]s」。").With(e.Phase, c.abilities[e.Ability], e.Target)
}
