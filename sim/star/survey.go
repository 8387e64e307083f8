package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

var skills = []sim.Skill{
	Knife:        skill(Knife, roles[Killer].Term, sim.T("the target dies of it", "目标死于刀杀")),
	Poison:       skill(Poison, roles[Killer].Term, sim.T("the target dies of it", "目标毒发身亡")),
	Seal:         skill(Seal, roles[Killer].Term, sim.T("it stops an order", "封住了一次行动")),
	Investigate:  skill(Investigate, roles[Cop].Term, sim.T("it finds a killer", "查到杀手")),
	Track:        skill(Track, roles[Cop].Term, sim.T("it sees the target act", "看到目标行动")),
	Heal:         skill(Heal, roles[Doctor].Term, sim.T("it saves a life", "挡下了攻击")),
	Pray:         skill(Pray, roles[Doctor].Term, sim.T("the target gets a ★", "目标成为★")),
	Miracle:      skill(Miracle, aStar, sim.T("it saves one of the town", "救下的是平民方")),
	StoryMiracle: skill(StoryMiracle, aStar, sim.Text{}),
	Possess:      skill(Possess, aStar, sim.T("it taps a killer", "横置的是杀手")),
	Bind:         skill(Bind, aStar, sim.T("it binds a killer", "定身的是杀手")),
}

var aStar = sim.Term{Key: "star", Name: sim.Verbatim("★")}

func skill(ability Ability, holder sim.Term, works sim.Text) sim.Skill {
	return sim.Skill{Term: abilities[ability], Holder: holder, Works: works}
}

const (
	starDays = iota
	starGone
	starHolders
	starOnKiller
	townCriticalGames
	killerCriticalGames
)

var measures = []sim.Measure{
	starDays:            {Term: sim.NewTerm("star_days", "Days that the ★ lasts, on average", "★平均存续的天数"), Mean: true},
	starGone:            {Term: sim.NewTerm("star_gone", "Games that go on after the last ★ is lost", "★全部消失后仍在继续的对局")},
	starHolders:         {Term: sim.NewTerm("star_holders", "Players who hold a ★ in a game, on average", "每局平均当过★的人数"), Mean: true},
	starOnKiller:        {Term: sim.NewTerm("star_on_killer", "Games in which a killer gets a ★", "有杀手成为★的对局")},
	townCriticalGames:   {Term: sim.NewTerm("town_critical_games", "Games in which the town reaches its critical point", "触发平民方临界点的对局")},
	killerCriticalGames: {Term: sim.NewTerm("killer_critical_games", "Games in which the killers reach their critical point", "触发杀手方临界点的对局")},
}

// Survey implements [sim.Surveyor].
func (g *game) Survey(id sim.GameID, census *sim.Census) sim.Outcome {
	return g.Watch(&surveyor{g: g, CensusTaker: table.CensusTaker[Ability]{Census: census}}, g, id)
}

// A surveyor is the observer that adds a game to a census.
type surveyor struct {
	g *game
	table.CensusTaker[Ability]
	seen      sim.Set[EventKind]
	holders   sim.Seats // of a ★, at any time
	starDays  int       // begun before the last ★ was lost
	starGone  bool
	inMidPlay bool // when only a prayer gives a ★; they change hands as a phase ends
}

func (s *surveyor) Event(_ sim.Seats, e Event) {
	const untilNextNight = 2 // phases
	s.seen = s.seen.With(e.Kind)
	switch e.Kind {
	case dealt:
		s.Deal(s.g.holders[:])
	case phaseBegan:
		s.begin(e.Phase)
	case WentOut:
		s.inMidPlay = false
	case Did:
		s.did(e.Deed)
	case sealedOff:
		s.Failed(e.Ability, e.Actor)
		s.Worked(Seal, table.Everyone, e.Actor.Set())
	case knifed:
		s.Worked(Knife, table.Everyone, e.Seats)
	case poisonedOut:
		s.WorkedLater(Poison, e.Seats, 1)
	case knifeStopped, poisonStopped:
		s.shielded(e.Seats)
	case FoundKiller:
		s.Worked(Investigate, e.Actor.Set(), table.Everyone)
	case Tracked:
		if e.Seats != 0 {
			s.Worked(Track, e.Actor.Set(), table.Everyone)
		}
	case GotStar:
		s.holders = s.holders.With(e.Target)
		if s.inMidPlay {
			s.WorkedLater(Pray, e.Target.Set(), untilNextNight)
		}
	}
}

func (s *surveyor) begin(phase sim.Phase) {
	s.Begin(phase, s.g.alive)
	s.inMidPlay = true
	s.starGone = s.starGone || s.g.stars == 0
	if !s.starGone {
		s.starDays = s.Days()
	}
}

func (s *surveyor) did(d Deed) {
	s.Use(d.Ability, d.Actor, d.Target.Set())
	switch d.Ability {
	case Miracle:
		s.Worked(d.Ability, d.Actor.Set(), table.Everyone&^s.g.killers())
	case Possess, Bind:
		s.Worked(d.Ability, d.Actor.Set(), s.g.killers())
	}
}

func (s *surveyor) shielded(seats sim.Seats) {
	if s.g.rules.LastingShields {
		s.WorkedLater(Heal, seats, 2*sim.MaxDays)
	} else {
		s.Worked(Heal, table.Everyone, seats)
	}
}

func (s *surveyor) Finish(sim.Outcome) {
	rules := &s.g.rules
	s.Close(s.g.alive)
	if rules.Stars > 0 {
		s.Amount(starDays, s.starDays)
		s.Whether(starGone, s.starGone)
		s.Amount(starHolders, s.holders.Len())
		s.Whether(starOnKiller, s.holders&s.g.killers() != 0)
	}
	if rules.TownCritical != TownOff {
		s.Whether(townCriticalGames, s.seen.Has(TownAtCritical))
	}
	if rules.KillerCritical != KillersOff {
		s.Whether(killerCriticalGames, s.seen.Has(KillersAtCritical))
	}
}
