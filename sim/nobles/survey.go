package nobles

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var skills = []sim.Skill{
	Breakup:  skill(Breakup, Renegade, sim.T("a couple ends", "成功分手")),
	Elope:    skill(Elope, Renegade, sim.T("the two become a couple", "两人结为情侣")),
	NTR:      skill(NTR, Renegade, sim.T("the two become a couple", "两人结为情侣")),
	Hold:     skill(Hold, Guardian, sim.T("it stops a partner leaving", "阻止了情侣离开")),
	Defend:   skill(Defend, Guardian, sim.T("it saves one of the couple", "救下一人")),
	Barbecue: skill(Barbecue, Noble, sim.T("the target goes out", "目标出局")),
}

func skill(ability Ability, holder Role, works sim.Text) sim.Skill {
	return sim.Skill{Term: abilities[ability], Holder: roles[holder].Term, Works: works}
}

const (
	doomedRenegades = iota
	doomedGames
	luckyRenegades
	conversionGames
	convertedRenegades
	convertedGuardians
	martyredGuardians
	dignityGames
	singleGames
)

var measures = []sim.Measure{
	doomedRenegades:    {Term: sim.NewTerm("doomed_renegades", "Renegades whose first true love is a noble", "开局选的真爱是单身贵族的变节者")},
	doomedGames:        {Term: sim.NewTerm("doomed_games", "Games with at least one such renegade", "至少有一名这样的变节者的对局")},
	luckyRenegades:     {Term: sim.NewTerm("lucky_renegades", "Renegades whom the deal pairs with their true love", "开局就与真爱连为情侣的变节者")},
	conversionGames:    {Term: sim.NewTerm("conversion_games", "Games in which somebody becomes a noble", "有人入团的对局")},
	convertedRenegades: {Term: sim.NewTerm("converted_renegades", "Renegades who become nobles", "入团的变节者")},
	convertedGuardians: {Term: sim.NewTerm("converted_guardians", "Guardians who become nobles", "入团的守护者")},
	martyredGuardians:  {Term: sim.NewTerm("martyred_guardians", "Guardians who go out by Martyr", "殉情出局的守护者")},
	dignityGames:       {Term: sim.NewTerm("dignity_games", "Games in which Dignity saves the last noble", "尊贵救下最后一名单身贵族的对局")},
	singleGames:        {Term: sim.NewTerm("single_by_deal", "Games in which the deal leaves somebody single", "开局就有人落单的对局"), Flaw: sim.T("dealt single", "开局落单")},
}

// Survey implements [sim.Surveyor].
func (g *game) Survey(id sim.GameID, census *sim.Census) sim.Outcome {
	return g.Watch(&surveyor{g: g, CensusTaker: table.CensusTaker[Ability]{Census: census}}, g, id)
}

// A surveyor is the observer that adds a game to a census.
type surveyor struct {
	g *game
	table.CensusTaker[Ability]
	doomed, lucky, martyrs sim.Seats
	savedByDignity         bool
}

func (s *surveyor) Event(_ sim.Seats, e Event) {
	switch e.Kind {
	case dealt:
		s.Deal(s.g.holders[:])
	case phaseBegan:
		s.Begin(e.Phase, s.g.alive)
	case Loves:
		if s.Days() == 0 && s.g.nobles().Has(e.Target) {
			s.doomed = s.doomed.With(e.Actor)
		}
	case Did:
		s.did(e.Deed)
	case coupled:
		s.joined(e.Ability, e.Actor, e.Target)
		s.joined(e.Ability, e.Target, e.Actor)
	case parted:
		s.Worked(Breakup, e.Seats.With(e.Actor), table.Everyone) // a couple that both leave parts once
	case blocked:
		s.Worked(Hold, table.Everyone, e.Seats)
	case spared:
		if e.Ability == Defend {
			s.WorkedLater(Defend, e.Seats, 1)
		}
		s.savedByDignity = s.savedByDignity || e.Ability == Dignity
	case struck:
		s.Worked(Barbecue, table.Everyone, e.Seats)
	case martyred:
		s.martyrs |= e.Seats
	}
}

func (s *surveyor) did(d Deed) {
	switch d.Ability {
	case Elope, NTR:
		s.Use(d.Ability, d.Actor, d.Target.Set())
	case Barbecue:
		s.Use(d.Ability, d.Actor, d.Target.Set())
		s.Acted(s.g.living(Noble)) // one speaks for all
	default:
		s.Use(d.Ability, d.Actor, s.g.seats[d.Actor].partners.With(d.Actor))
	}
}

func (s *surveyor) joined(by Ability, seat, partner sim.Seat) {
	if by == NoAbility && s.g.seats[seat].love == partner {
		s.lucky = s.lucky.With(seat)
	}
	s.Worked(by, seat.Set(), partner.Set())
}

func (s *surveyor) Finish(sim.Outcome) {
	renegades, guardians := s.Dealt(int(Renegade)), s.Dealt(int(Guardian))
	converts := s.g.nobles() &^ s.Dealt(int(Noble))
	s.Close(s.g.alive)
	s.Among(doomedRenegades, s.doomed, renegades)
	s.Whether(doomedGames, s.doomed != 0)
	s.Whether(singleGames, (renegades|guardians).Len()%2 == 1)
	s.Among(luckyRenegades, s.lucky, renegades)
	s.Whether(conversionGames, converts != 0)
	s.Among(convertedRenegades, converts, renegades)
	s.Among(convertedGuardians, converts, guardians)
	if s.g.rules.Allows(Martyr) {
		s.Among(martyredGuardians, s.martyrs, guardians)
	}
	if s.g.rules.Allows(Dignity) {
		s.Whether(dignityGames, s.savedByDignity)
	}
}
