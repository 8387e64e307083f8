package star

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// The verbs of a real game's record.
var (
	uses = [...]*sim.Verb{
		Knife: using(Knife, "kill", "刀", "杀", "击杀"), Poison: using(Poison, "毒"), Seal: using(Seal, "封"),
		Investigate: using(Investigate, "check", "验", "查验", "验人", "查"), Track: using(Track, "跟", "跟踪"),
		Heal: using(Heal, "保", "救"), Pray: using(Pray), Miracle: using(Miracle), StoryMiracle: using(StoryMiracle),
		Possess: using(Possess), Bind: using(Bind),
	}
	namesHeir = table.Naming(sim.Act, "heir", "name as heir", "继承人", "继承", "传给", "传", "传★", "转移")
	noMiracle = table.Passing("no_miracle", "no Miracle", "不用奇迹")
	noPossess = table.Passing("no_possess", "no Possess", "不凭依")
	noBind    = table.Passing("no_bind", "no Bind", "不定身")

	firstStar   = table.Naming(sim.TableLot, "star", "the first ★", "初始★", "★")
	drawnHeir   = table.Naming(sim.Lot, "heir_draw", "the heir that is drawn", "抽继承人")
	drawnVictim = table.Naming(sim.TableLot, "victim_draw", "the victim that is drawn", "抽刀口")
	prayer      = table.Coin{
		Yes: table.Verb(sim.Lot, "prayer_answered", "the prayer is answered", "祈祷应验"),
		No:  table.Verb(sim.Lot, "prayer_unanswered", "the prayer goes unanswered", "祈祷落空"),
	}

	falls  = table.Verb(sim.Incident, "muted", "fallen in the story, and muted", "故事战败", "falls", "战败", "禁言")
	evades = &sim.Verb{
		Term: sim.NewTerm("evaded", "evaded twice, and may talk while out", "回避成功"), Also: []string{"evades", "回避"}, Kind: sim.Incident, OfTheOut: true,
	}

	roleClaims = table.ClaimsOf(roles)
	starClaim  = table.Verb(sim.Claim, "claims_star", "claims the ★", "跳★", "claims star", "claim star", "跳星")
)

func using(a Ability, also ...string) *sim.Verb {
	return table.Using(a, abilities[a], a != Miracle && a != StoryMiracle, also...)
}

func verbs(setup sim.Setup) []*sim.Verb {
	all := slices.Concat(table.VerbsOf(table.Ballots[:1+runOffs]), uses[Knife:], roleClaims, []*sim.Verb{
		table.Rest, namesHeir, noMiracle, noPossess, noBind, table.Tie, drawnHeir, drawnVictim, prayer.Yes, prayer.No,
		falls, evades, starClaim, table.Clears, table.Accuses,
	})
	for n := range readRules(setup).Stars {
		all = append(all, table.Nth(firstStar, n))
	}
	return all
}

// Follow implements [sim.Follower].
func (g *game) Follow(script sim.Script) {
	g.SeatPeople(script, table.People[Player, Statement]{Person: func(bot Player) Player { return person{g, bot} }, Say: g.asStatement})
}

// Standing implements [sim.Follower].
func (g *game) Standing() sim.Standing {
	then := g.state
	return sim.Standing{Alive: g.alive, Listed: g.alive, Holders: then.holders[:], Notes: then.notes}
}

func (s *state) notes(seat sim.Seat) sim.Text {
	note := func(seats sim.Seats, what sim.Text) sim.Text { return table.When(seats.Has(seat), what) }
	return table.Items(note(s.stars&^s.triggered, sim.Verbatim(starCard)), note(s.stars&s.triggered, sim.T("★, triggered", "★（已触发）")),
		note(s.cards.tapped, sim.T("tapped", "横置")), note(s.flipped, sim.T("flipped", "翻面")), note(s.poisoned, sim.T("poisoned", "中毒")),
		note(s.abstainedBefore, sim.T("has abstained", "弃权过")), note(s.muted, sim.T("muted", "禁言")), note(s.talkingDead&^s.muted, sim.T("may talk", "可发言")))
}

// dealAsScripted lets the script overrule the deal, and returns who starts with a ★.
func (g *game) dealAsScripted(drawn sim.Seats) (stars sim.Seats) {
	g.Script.Deal([][]int{g.rules.Dealt[:]}, 0, g.holders[:])
	for n := range g.rules.Stars {
		deck := g.holders[Townie] &^ stars
		star := (drawn & deck).First()
		if star == sim.NoSeat || drawn&^g.holders[Townie] != 0 {
			star = deck.Pick(&g.Dice.Host)
		}
		stars = stars.With(g.Drew(table.Nth(firstStar, n), sim.NoSeat, deck, star))
	}
	return stars
}

// hostSteps carries out what the host has ruled since the last phase began, and reports whether that ends the game. A removal
// is no death for a critical point.
func (g *game) hostSteps() (ending sim.Ending, over bool) {
	g.mute(g.Script.Befell(falls, g.alive&^g.muted, 0, true))
	g.letTalk(g.Script.Befell(evades, g.Seats&^g.alive&^g.muted, 0, true))
	if g.phase.Night {
		g.PostClaims(0)
	}
	gone := g.Script.Befell(sim.Remove, g.alive, 0, true)
	if gone == 0 {
		return 0, false
	}
	g.alive, g.absent = g.alive&^gone, g.absent|gone
	g.note(removed, Deed{}, gone)
	g.announce(WentOut, Deed{}, gone)
	ending, over = g.judge(g.townLead())
	return ending, over && (ending == killersOut || ending == parity)
}

// A person makes the choices that the script has for a seat, and leaves the rest to a bot.
type person struct {
	g *game
	Player
}

func (p person) Talk(v View, floor Floor) {
	p.g.NoteClaims(func() { p.Player.(Talker).Talk(v, floor) }, asClaim)
}

func (p person) Vote(v View, candidates sim.Seats) sim.Seat {
	return p.g.AskSeat(table.Poll(p.g.Polls.Round(), v.Seat(), candidates), func() sim.Seat { return p.Player.Vote(v, candidates) })
}

func (p person) Order(v View, open Abilities) Order {
	q := sim.Question{Step: "orders", Seat: v.Seat(), Options: options(v, open, table.Rest)}
	choice := p.g.AskOne(q, func() (*sim.Verb, sim.Seat) {
		order := p.Player.Order(v, open)
		return verbFor(order.Ability), order.Target
	})
	return Order{abilityOf(choice), choice.Target}
}

func (p person) Miracle(v View, chosen sim.Seat, open Abilities) Ability {
	q := sim.Question{Step: "miracle", Seat: v.Seat(), Options: options(v, open, noMiracle), Message: func() sim.Text {
		return sim.T("The vote has chosen %s. Your ★ may act now.", "投票结果是%s。你的★现在可以发动。").With(chosen)
	}}
	return abilityOf(p.g.AskOne(q, func() (*sim.Verb, sim.Seat) { return verbFor(p.Player.Miracle(v, chosen, open)), sim.NoSeat }))
}

func (p person) Possess(v View, targets sim.Seats) sim.Seat {
	q := p.response(v, sim.Option{Verb: uses[Possess], Targets: targets}, sim.Option{Verb: noPossess})
	return p.g.AskSeat(q, func() sim.Seat { return p.Player.Possess(v, targets) })
}

func (p person) Bind(v View, targets sim.Seats) sim.Seat {
	q := p.response(v, sim.Option{Verb: uses[Bind], Targets: targets}, sim.Option{Verb: noBind})
	q.After = uses[Possess]
	return p.g.AskSeat(q, func() sim.Seat { return p.Player.Bind(v, targets) })
}

func (p person) Heir(v View, others sim.Seats) sim.Seat {
	return p.g.AskSeat(p.response(v, sim.Option{Verb: namesHeir, Targets: others}), func() sim.Seat { return p.Player.Heir(v, others) })
}

// response asks a triggered ★. By day that need not hold up the vote; by night it comes before any order (S15).
func (p person) response(v View, options ...sim.Option) sim.Question {
	q := sim.Question{Step: table.Ballots[0].Vote.Key, Seat: v.Seat(), Options: options, Silence: sim.Misses, Message: func() sim.Text {
		return sim.T("Your ★ is triggered, and must respond in this phase.", "你的★已被触发，本阶段必须响应。")
	}}
	if p.g.phase.Night {
		q.Step = "response"
	}
	return q
}

func options(v View, open Abilities, pass *sim.Verb) (all []sim.Option) {
	for ability := range open.All() {
		all = append(all, sim.Option{Verb: uses[ability], Targets: v.Targets(ability)})
	}
	return append(all, sim.Option{Verb: pass})
}

func verbFor(ability Ability) *sim.Verb {
	if int(ability) >= len(uses) {
		return &sim.Verb{Code: uint8(ability)} // for the engine to refuse
	}
	return uses[ability]
}

func abilityOf(choice sim.Deed) Ability {
	if choice.Verb == nil {
		return NoAbility
	}
	return Ability(choice.Verb.Code)
}

func isCheck(s *Statement) bool { return s.Topic == IsTown || s.Topic == IsKiller }

// asStatement fills in what a record leaves out of a claim. A check that was really made has its own night.
func (g *game) asStatement(claim sim.Deed) Statement {
	switch {
	case claim.Verb == starClaim:
		return Statement{Topic: IHoldStar}
	case !claim.Verb.Names:
		return Statement{Topic: IAm, Role: Role(claim.Verb.Code)}
	}
	nights := g.phase.Number
	if g.phase.Night {
		nights--
	}
	s := Statement{Topic: IsTown, Phase: g.NextCheck(claim.Seat, nights, isCheck), Deed: Deed{Target: claim.Target}}
	for told := range g.view(claim.Seat).Notices(new(Cursor)) {
		if (told.Kind == FoundTown || told.Kind == FoundKiller) && told.Target == claim.Target {
			s.Phase = told.Phase
		}
	}
	if claim.Verb == table.Accuses {
		s.Topic = IsKiller
	}
	return s
}

func asClaim(post Post) sim.Deed {
	claim := sim.Deed{Seat: post.Speaker, Target: sim.NoSeat}
	switch s := post.Statement; s.Topic {
	case IAm:
		claim.Verb = roleClaims[s.Role]
	case IHoldStar:
		claim.Verb = starClaim
	case IsTown:
		claim.Verb, claim.Target = table.Clears, s.Target
	case IsKiller:
		claim.Verb, claim.Target = table.Accuses, s.Target
	}
	return claim
}
