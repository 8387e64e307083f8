package noblesbots

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/nobles"
)

var casualBot = nobles.Bot{
	Name: "casual",
	Help: sim.T("The usual forum player: believes what is claimed, follows the crowd, uses abilities for the obvious reason, and sometimes errs.",
		"普通的论坛玩家：别人说什么信什么，跟票，按最直接的想法用技能，偶尔失误。"),
	Dials: []sim.Dial{errorRate},
	New:   newCasual,
}

var expertBot = nobles.Bot{
	Name: "expert",
	Help: sim.T("Plays as `casual` does, without the errors.", "打法同 `casual`，但不失误。"),
	New: func(s nobles.Seating) nobles.Player {
		s.Dials = sim.Dials{errorRate.Key: 0}
		return newCasual(s)
	},
}

var errorRate = sim.Dial{
	Key:     "error_rate",
	Help:    sim.T("The chance that a vote, a barbecue or the timing of an ability is careless", "投票、烧烤或技能时机出现失误的概率"),
	Range:   sim.Range{Min: 0, Max: 1},
	Default: 0.15,
}

func newCasual(s nobles.Seating) nobles.Player {
	c := casual{newPlayer(s), s.Dials.Of(errorRate)}
	return newByRole(&casualRenegade{c}, &casualGuardian{c}, &casualNoble{c})
}

// casual is what the casual players of all three roles have in common. Each posts once a day.
type casual struct {
	player
	errorRate float64
}

func (c *casual) errs(v nobles.View) bool { return v.Rand().Chance(c.errorRate) }

// introduce says that the player is a guardian, as everyone does, and keeps the table up to date on their partners.
func (c *casual) introduce(v nobles.View, floor nobles.Floor) {
	if v.Phase().Number == 1 {
		floor.Say(nobles.Statement{Topic: nobles.IAm, Role: nobles.Guardian})
	}
	if c.table.partners[v.Seat()] != v.Partners() {
		floor.Say(nobles.Statement{Topic: nobles.MyPartners, Seats: v.Partners()})
	}
}

// nominate names one of the suspects, unless the table already has a target that the player can live with.
func (c *casual) nominate(v nobles.View, floor nobles.Floor, fair, suspects sim.Seats) {
	if fair != 0 && c.table.today.backed&fair == 0 {
		floor.Say(nobles.Statement{Topic: nobles.WillVote, Target: prefer(fair, suspects).Pick(v.Rand())})
	}
}

// followCrowd votes for the front-runner among those who are fair game.
func (c *casual) followCrowd(v nobles.View, candidates, fair sim.Seats) sim.Seat {
	c.table.catchUp(v.Public)
	if leader := c.table.today.frontRunner(fair); leader != sim.NoSeat && !c.errs(v) {
		return leader
	}
	return prefer(candidates, ^v.Seat().Set(), fair).Pick(v.Rand())
}

// fairGame returns those whom the player would vote for: anyone but the dear, and a noble who cannot go out.
func (c *casual) fairGame(v nobles.View, dear sim.Seats) sim.Seats {
	return v.Listed() &^ dear &^ c.table.dignified
}

type casualGuardian struct{ casual }

func (g *casualGuardian) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() > 0 {
		return
	}
	g.catchUp(v)
	unnamed := v.Listed() &^ g.table.renegades()
	if ex := (g.exes & unnamed).First(); ex != sim.NoSeat {
		floor.Say(nobles.Statement{Topic: nobles.Accuse, Target: ex, Role: nobles.Renegade})
	}
	if suitors := g.suitors & unnamed; suitors != 0 {
		floor.Say(nobles.Statement{Topic: nobles.IWasAsked, Seats: suitors})
	}
	if floor.LastWords() {
		return
	}
	g.introduce(v, floor)
	g.nominate(v, floor, g.fairGame(v, household(v)), g.table.renegades())
}

func (g *casualGuardian) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return g.followCrowd(v, candidates, g.fairGame(v, household(v)))
}

// Orders keeps Hold and Defend for the nights that can win the game.
func (g *casualGuardian) Orders(v nobles.View, open nobles.Abilities) (orders nobles.Orders) {
	if v.Partners() == 0 {
		return orders
	}
	g.table.catchUp(v.Public)
	for ability := range open.All() {
		if g.table.tested() != g.errs(v) {
			orders.Use = orders.Use.With(ability)
		}
	}
	return orders
}

// Accept is faithful to a partner, and takes anyone rather than stay single.
func (g *casualGuardian) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if v.Partners() != 0 && !g.errs(v) {
		return sim.NoSeat
	}
	return suitors.Pick(v.Rand())
}

type casualRenegade struct{ casual }

func (r *casualRenegade) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() > 0 || floor.LastWords() {
		return
	}
	r.table.catchUp(v.Public)
	r.introduce(v, floor)
	switch love := v.TrueLove(); {
	case v.Partners() != 0:
	case !v.Listed().Has(love) && !r.rules.RepicksLove:
		floor.Say(nobles.Statement{Topic: nobles.VoteMeOut})
	case v.Listed().Has(love) && r.table.loves.of(v.Seat()) != love:
		floor.Say(nobles.Statement{Topic: nobles.MyLove, Target: love})
	}
	r.nominate(v, floor, r.fairGame(v, r.dear(v)), r.table.today.volunteers)
}

func (*casualRenegade) dear(v nobles.View) sim.Seats { return v.TrueLove().Set().With(v.Seat()) }

func (r *casualRenegade) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return r.followCrowd(v, candidates, r.fairGame(v, r.dear(v)))
}

// Orders goes straight for the true love with all that is open.
func (r *casualRenegade) Orders(v nobles.View, open nobles.Abilities) nobles.Orders {
	love := v.TrueLove()
	if v.Partners().Has(love) || r.errs(v) {
		return nobles.Orders{}
	}
	if !v.Listed().Has(love) {
		open &= sim.SetOf(nobles.Breakup)
	}
	return nobles.Orders{Use: open, ElopeWith: love, NTROn: love}
}

func (r *casualRenegade) Accept(v nobles.View, suitors sim.Seats) sim.Seat {
	if love := v.TrueLove(); suitors.Has(love) {
		return love
	} else if v.Partners().Has(love) {
		return sim.NoSeat
	}
	return suitors.Pick(v.Rand())
}

type casualNoble struct{ casual }

func (n *casualNoble) Talk(v nobles.View, floor nobles.Floor) {
	if floor.Round() > 0 || floor.LastWords() {
		return
	}
	n.table.catchUp(v.Public)
	n.introduce(v, floor)
	n.nominate(v, floor, n.fairGame(v, v.Team()), n.table.coupled)
}

func (n *casualNoble) Vote(v nobles.View, candidates sim.Seats) sim.Seat {
	return n.followCrowd(v, candidates, n.fairGame(v, v.Team()))
}

// Barbecue hits a couple that the day's vote has not hit already.
func (n *casualNoble) Barbecue(v nobles.View, targets sim.Seats) sim.Seat {
	if n.errs(v) {
		return n.player.Barbecue(v, targets)
	}
	n.table.catchUp(v.Public)
	return prefer(targets, ^v.Team(), ^n.table.withPartners(n.table.hit.Set()), n.table.coupled).Pick(v.Rand())
}
