package nobles

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// The verbs of a real game's record.
var (
	uses = [...]*sim.Verb{
		Breakup: using(Breakup), Elope: using(Elope), NTR: using(NTR), Hold: using(Hold), Defend: using(Defend),
	}
	barbecues = using(Barbecue, "bbq", "烧", "烤")
	loves     = table.Naming(sim.Act, "love", "name as true love", "真爱", "loves", "爱情追寻")
	accepts   = table.Naming(sim.Act, "accept", "accept", "同意", "accepts", "接受")
	refuses   = table.Passing("refuse", "refuse", "拒绝", "refuses", "不同意")

	paired = &sim.Verb{
		Term: sim.NewTerm("paired", "paired with", "连为情侣"), Also: []string{"couple", "情侣", "连"}, Kind: sim.Lot, Names: true, Mutual: true,
	}
	leftSingle    = table.Naming(sim.TableLot, "single", "left single", "落单", "单身")
	drawnBarbecue = table.Naming(sim.TableLot, "barbecue_draw", "the barbecue that is drawn", "抽烧烤")

	blue   = card("blue_card", "a blue card", "蓝牌", "blue")
	yellow = card("yellow_card", "a yellow card", "黄牌", "yellow")
	red    = card("red_card", "a red card", "红牌", "red")

	roleClaims   = table.ClaimsOf(roles)
	partnerClaim = table.Naming(sim.Claim, "claims_partner", "claims as partner", "自称情侣是", "claims partner")
	loveClaim    = table.Naming(sim.Claim, "claims_love", "claims as true love", "自称真爱是", "claims love")
)

func card(key, en, zh, short string) *sim.Verb {
	verb := table.Verb(sim.Incident, key, en, zh, short)
	verb.Delay = sim.T("after the next vote", "下一次投票之后")
	return verb
}

func using(a Ability, also ...string) *sim.Verb {
	return table.Using(a, abilities[a], a.takesTarget(), also...)
}

func verbs(sim.Setup) []*sim.Verb {
	return slices.Concat(table.VerbsOf(table.Ballots[:1]), uses[Breakup:], roleClaims, []*sim.Verb{
		table.Rest, barbecues, loves, accepts, refuses, paired, leftSingle, drawnBarbecue, blue, yellow, red, partnerClaim, loveClaim,
	})
}

// Follow implements [sim.Follower].
func (g *game) Follow(script sim.Script) {
	g.SeatPeople(script, table.People[Player, Statement]{Person: func(bot Player) Player { return person{g, bot} }, Say: asStatement})
}

// Standing implements [sim.Follower].
func (g *game) Standing() sim.Standing {
	then := game{state: g.state, seats: g.seats}
	return sim.Standing{Alive: g.alive, Listed: g.listed, Holders: then.holders[:], Notes: then.notes}
}

func (g *game) notes(seat sim.Seat) sim.Text {
	s := &g.seats[seat]
	count := func(n int, what sim.Text) sim.Text { return table.When(n > 0, what.With(n)) }
	return table.Items(table.When(s.partners != 0, sim.T("with %s", "情侣：%s").With(table.SeatList(s.partners))),
		table.When(g.holders[Renegade].Has(seat) && s.love != sim.NoSeat, sim.T("loves %s", "真爱：%s").With(s.love)),
		count(g.marks.of(seat), sim.T("marks ×%d", "标记×%d")), count(int(s.yellowCards), sim.T("yellow ×%d", "黄牌×%d")), count(int(s.blueCards), sim.T("blue ×%d", "蓝牌×%d")))
}

// removePlayers puts out those whom the host has removed, as a red card would, though it forfeits nothing. It is announced at
// once, with any martyr, since the table would otherwise vote for them.
func (g *game) removePlayers() {
	gone, before := g.Script.Befell(sim.Remove, g.alive, 0, true), g.alive
	if gone == 0 {
		return
	}
	g.note(removed, Deed{}, gone)
	for seat := range gone.All() {
		if g.alive.Has(seat) {
			g.putOut(seat)
		}
	}
	gone |= before &^ g.alive
	g.listed, g.absent = g.listed&^gone, g.absent&^gone
	if g.phase.Night {
		g.announce(OutByNight, gone)
	} else {
		g.announce(OutByDay, gone)
	}
	g.judge()
}

// giveHostsCards gives those that a real host has entered, beyond the day's first blue.
func (g *game) giveHostsCards() {
	for _, card := range []*sim.Verb{blue, yellow, red} {
		for due := g.Befell(card, g.alive, 0); due != 0; due = g.Befell(card, g.alive, 0) {
			for seat := range due.All() {
				if card == red {
					g.seats[seat].yellowCards = cardsToUpgrade
				}
				if g.alive.Has(seat) {
					g.book(seat, card == yellow, card == blue)
				}
			}
		}
	}
}

// A person makes the choices that the script has for a seat, and leaves the rest to a bot.
type person struct {
	g *game
	Player
}

func (p person) Talk(v View, floor Floor) {
	p.g.NoteClaims(func() { p.Player.(Talker).Talk(v, floor) }, asClaim)
}

func (p person) TrueLove(v View, others sim.Seats) sim.Seat {
	q := sim.Question{Step: "love", Seat: v.Seat(), Options: []sim.Option{{Verb: loves, Targets: others}}}
	q.Message = func() sim.Text { return sim.T("Name your true love now.", "请现在回复你的真爱是谁。") }
	if v.TrueLove() != sim.NoSeat {
		q.Message = func() sim.Text {
			return sim.T("You must name another true love.", "你的真爱已经落空，请重选一人。")
		}
	}
	return p.g.AskSeat(q, func() sim.Seat { return p.Player.TrueLove(v, others) })
}

func (p person) Vote(v View, candidates sim.Seats) sim.Seat {
	return p.g.AskSeat(table.Poll(0, v.Seat(), candidates), func() sim.Seat { return p.Player.Vote(v, candidates) })
}

const nightOrders = "orders"

func (p person) Orders(v View, open Abilities) (orders Orders) {
	q := sim.Question{Step: nightOrders, Seat: v.Seat(), Several: true}
	for ability := range open.All() {
		q.Options = append(q.Options, sim.Option{Verb: uses[ability], Targets: v.Targets(ability)})
	}
	q.Options = append(q.Options, sim.Option{Verb: table.Rest})
	choices := p.g.Ask(q, func() (choices []sim.Deed) {
		orders = p.Player.Orders(v, open)
		for ability := range (orders.Use & open).All() {
			choices = append(choices, sim.Deed{Seat: q.Seat, Verb: uses[ability], Target: *orders.target(ability)})
		}
		return choices
	})
	for _, choice := range choices {
		if ability := Ability(choice.Verb.Code); !choice.Verb.Passes {
			orders.Use, *orders.target(ability) = orders.Use.With(ability), choice.Target
		}
	}
	return orders
}

// target returns where the ability's target is kept.
func (o *Orders) target(ability Ability) *sim.Seat {
	switch ability {
	case Elope:
		return &o.ElopeWith
	case NTR:
		return &o.NTROn
	}
	return new(sim.NoSeat)
}

func (p person) Barbecue(v View, targets sim.Seats) sim.Seat {
	q := sim.Question{Step: nightOrders, Seat: v.Seat(), Options: []sim.Option{{Verb: barbecues, Targets: targets}}, Silence: sim.Misses}
	return p.g.AskSeat(q, func() sim.Seat { return p.Player.Barbecue(v, targets) })
}

func (p person) Accept(v View, suitors sim.Seats) sim.Seat {
	q := sim.Question{Step: "offers", Seat: v.Seat(), Options: []sim.Option{{Verb: accepts, Targets: suitors}, {Verb: refuses}}}
	q.Message = func() sim.Text {
		return sim.T("You are offered NTR by %s. If you accept one, you leave all your couples for them.",
			"%s对你使用了 NTR。同意其中一人，就解除你原有的全部情侣关系，与他结为情侣。").With(table.SeatList(suitors))
	}
	return p.g.AskSeat(q, func() sim.Seat { return p.Player.Accept(v, suitors) })
}

func asStatement(claim sim.Deed) Statement {
	switch claim.Verb {
	case partnerClaim:
		return Statement{Topic: MyPartners, Seats: claim.Target.Set()}
	case loveClaim:
		return Statement{Topic: MyLove, Target: claim.Target}
	}
	return Statement{Topic: IAm, Role: Role(claim.Verb.Code)}
}

func asClaim(post Post) sim.Deed {
	claim := sim.Deed{Seat: post.Speaker, Target: sim.NoSeat}
	switch s := post.Statement; {
	case s.Topic == IAm:
		claim.Verb = roleClaims[s.Role]
	case s.Topic == MyPartners && s.Seats.Len() == 1:
		claim.Verb, claim.Target = partnerClaim, s.Seats.First()
	case s.Topic == MyLove:
		claim.Verb, claim.Target = loveClaim, s.Target
	}
	return claim
}
