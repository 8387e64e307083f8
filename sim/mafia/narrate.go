package mafia

import (
	"slices"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// Narrate implements [sim.Engine].
func (g *game) Narrate(id sim.GameID, viewer sim.Seat, story *sim.Story) sim.Outcome {
	return g.Watch(g.narrator(viewer, story), g, id)
}

func (g *game) narrator(viewer sim.Seat, story *sim.Story) *narrator {
	roleAt := func(seat sim.Seat) sim.Term { return g.names.roles[g.roles[seat]] }
	return &narrator{g, g.names, table.Teller{Story: story, Viewer: viewer, RoleAt: roleAt}}
}

// A narrator is the observer that turns a game into a story.
type narrator struct {
	g *game
	*cast
	table.Teller
}

func (n *narrator) Finish(outcome sim.Outcome) {
	g := n.g
	if n.Result(g.about, outcome, g.alive); outcome.Winner == sim.NoWinner {
		return
	}
	wins := g.rules.Factions[outcome.Winner].Wins
	if i := slices.IndexFunc(wins, func(c Condition) bool { return g.meets(outcome.Winner, &c) }); i >= 0 && len(wins) > 1 {
		n.Tell(table.Everyone, sim.T("the goal that is met: %s.", "达成的条件：%s。").With(n.describeCondition(outcome.Winner, wins[i], g.rules.Dealt())))
	}
}

func (n *narrator) Event(audience sim.Seats, e Event) {
	switch {
	case e.Kind == dealt:
		n.deal()
	case n.Spares(audience):
	case e.Kind == phaseBegan:
		n.Phase(e.Phase, e.Seats)
		if !n.g.dayHasOpened() {
			n.g.TellImpressions(&n.Teller, e.Phase)
		}
	case Stood <= e.Kind && e.Kind <= Elected:
		n.election(e)
	case e.Kind == polled:
		n.poll(n.g.Polls.Last())
	case e.Kind <= Triggered:
		n.Tell(audience, n.announcement(e))
	case e.Kind <= NoResult:
		n.Notify(n.g.sharers(e.Actor, e.Ability), audience, n.notice(e))
	case e.Kind <= Victims: // their own deed, or the victims, who come with a question
		n.Notify(0, audience, n.notice(e))
	default:
		n.aside(e)
	}
}

func (n *narrator) Post(audience sim.Seats, p Post) {
	if words := n.words(p.Statement); p.Statement.Topic == WillVote && audience == table.Everyone {
		n.Pledge(p.Speaker, words)
	} else if n.g.Forum.Leaving.Has(p.Speaker) {
		n.Quote(audience, p.Speaker, sim.T("(last words) %s", "（遗言）%s").With(words))
	} else {
		n.Quote(audience, p.Speaker, words)
	}
}

func (n *narrator) deal() {
	g := n.g
	n.SecretDeal = len(g.rules.Deals) > 1
	n.Deal(g.about.Roles, g.holders[:], g.BotAt)
	if n.Viewer == sim.NoSeat {
		return
	}
	for role, term := range g.about.Roles {
		if others := g.view(n.Viewer).Holders(Role(role)).Without(n.Viewer); others != 0 {
			n.Tell(n.Viewer.Set(), sim.T("on the same side, as %s: %s.", "同伴（%s）：%s。").With(term.Term, table.SeatList(others)))
		}
	}
}

func (n *narrator) poll(poll *sim.Poll) {
	shown := *poll
	shown.Voters &^= n.g.pardoned
	n.Ballots(&shown)
	if skippers := poll.Backers(Skip); skippers != 0 {
		n.Tell(table.Everyone, sim.T("for a skip: %s.", "投“无人出局”：%s。").With(table.SeatList(skippers)))
	}
	if sheriff := n.g.sheriff.First(); poll.Voters.Has(sheriff) && poll.Candidates.Has(poll.Ballots[sheriff]) {
		choice := poll.Ballots[sheriff]
		n.Tell(table.Everyone, sim.T("with the half vote of the sheriff, %s, %s has %d.5.", "算上警长%s多出的半票，%s是 %d.5 票。").With(sheriff, choice, poll.Backers(choice).Len()))
	}
	for voter := range (poll.Voters & n.g.heavy &^ poll.Backers(sim.NoSeat)).All() {
		n.Notify(0, n.g.team(voter), sim.T("the vote of %s counts as %d.", "%s的一票算 %d 票。").With(n.Who(voter), n.g.cardAt(voter).Votes))
	}
}

// election has headings of its own, since it may stand between a night and its deaths.
func (n *narrator) election(e Event) {
	say := func(en, zh string, args ...any) { n.Tell(table.Everyone, sim.T(en, zh).With(args...)) }
	if e.Kind == Stood && e.Phase.Night {
		n.Heading(sim.T("the election for sheriff", "警长竞选"))
	}
	switch {
	case e.Kind == Stood:
		say("standing for sheriff: %s.", "上警：%s。", n.WhoAll(e.Seats))
	case e.Kind == Backed && e.Seats != 0:
		say("for %s as sheriff: %s.", "投%s当警长：%s。", n.Who(e.Target), table.SeatList(e.Seats))
	case e.Kind == Backed:
		say("nobody votes for %s as sheriff.", "没有人投%s当警长。", n.Who(e.Target))
	case e.Target == sim.NoSeat:
		say("no sheriff is elected.", "没有选出警长，警徽流失。")
	default:
		say("%s is the sheriff.", "%s当选警长，拿到警徽。", n.Who(e.Target))
	}
	if e.Kind == Stood && e.Phase.Night {
		n.g.TellImpressions(&n.Teller, sim.Phase{Number: 1})
	}
	if e.Kind == Elected && e.Phase.Night {
		n.Heading(sim.T("the end of night 1", "公布第1夜的死讯"))
	}
}

func (n *narrator) announcement(e Event) sim.Text {
	switch {
	case e.Kind == Tied:
		return sim.T("a tie, so there is a run-off: %s.", "平票，进入 PK：%s。").With(n.WhoAll(e.Seats))
	case e.Kind == Bequeathed && e.Target == sim.NoSeat:
		return sim.T("%s tears up the badge.", "%s撕掉了警徽。").With(n.Who(e.Actor))
	case e.Kind == Bequeathed:
		return sim.T("%s passes the badge to %s.", "%s把警徽移交给%s。").With(n.Who(e.Actor), n.Who(e.Target))
	case e.Kind == Moved && !n.dayAbilities().Several(): // so that everyone can tell which
		return sim.T("%s openly uses %s on %s.", "%[1]s当众对%[3]s发动「%[2]s」。").With(n.Who(e.Actor), n.abilities[n.dayAbilities().First()], n.Who(e.Target))
	case e.Kind == Moved:
		return sim.T("%s openly uses an ability on %s.", "%s当众发动技能，指定%s。").With(n.Who(e.Actor), n.Who(e.Target))
	case e.Kind == SelfDestructed:
		return sim.T("%s self-destructs, as one of the %s. There is no vote today.", "%s自爆，亮明是%s，今天不再投票。").With(n.Who(e.Actor), n.factions[e.Faction])
	case e.Kind == Revealed:
		return sim.T("the host announces who has the role of %s: %s.", "导演公示%s：%s。").With(n.roles[e.Role], table.SeatList(e.Seats))
	case e.Kind == Chosen && e.Target == Skip:
		return sim.T("the vote is for a skip.", "投票结果：“无人出局”当选。")
	case e.Kind == Chosen && e.Target == sim.NoSeat:
		return sim.T("the vote falls on nobody.", "投票结果：没有人被票出。")
	case e.Kind == Chosen:
		return sim.T("the vote falls on %s.", "投票结果：%s。").With(n.Who(e.Target))
	case e.Kind == Pardoned:
		return sim.T("%s shows the role of %s, stays in, and loses their vote.", "%s翻牌为%s，免于出局，此后不能投票。").With(e.Target, n.roles[e.Role])
	case e.Kind == Triggered:
		return sim.T("on the way out, %s names %s.", "%s发动出局技能，指定%s。").With(n.Who(e.Actor), n.Who(e.Target))
	case e.Seats == 0 && e.Phase.Night:
		return sim.T("nobody goes out.", "平安夜，无人出局。")
	case e.Seats == 0:
		return sim.T("nobody goes out.", "无人出局。")
	}
	var dead []sim.Text
	for seat := range e.Seats.All() {
		dead = append(dead, n.obituary(seat))
	}
	return sim.T("out: %s.", "出局：%s。").With(sim.List(dead...))
}

func (n *narrator) dayAbilities() (all Abilities) {
	for role := range n.g.rules.Dealt().All() {
		card := &n.g.rules.Cards[role]
		for ability := range card.Abilities.All() {
			if card.Powers[ability].When == ByDay {
				all = all.With(ability)
			}
		}
	}
	return all
}

// obituary names a dead player, with whatever is announced of them.
func (n *narrator) obituary(seat sim.Seat) sim.Text {
	switch n.g.rules.Reveal {
	case RevealRole:
		return sim.T("%s (revealed: %s)", "%s（公示为%s）").With(seat, n.RoleAt(seat))
	case RevealFaction:
		return sim.T("%s (revealed: %s)", "%s（公示为%s）").With(seat, n.factions[n.g.cardAt(seat).Faction])
	}
	return n.Who(seat)
}

func (n *narrator) notice(e Event) sim.Text {
	actor := n.Who(e.Actor)
	switch e.Kind {
	case FoundFaction:
		return sim.T("%s finds %s to be with the %s.", "%s查验%s：属于%s。").With(actor, e.Target, n.factions[e.Faction])
	case FoundRole:
		return sim.T("%s finds %s to have the role of %s.", "%s查验%s：身份是%s。").With(actor, e.Target, n.roles[e.Role])
	case FoundAlike:
		if e.Seats == 0 {
			return sim.T("%s inspects %s, with nobody to compare yet.", "%s查验%s：还没有可比对的人。").With(actor, e.Target)
		}
		return sim.T("%s finds %s to be on the side of %s.", "%s查验%s：与%s同阵营。").With(actor, e.Target, e.Seats.First())
	case FoundUnlike:
		return sim.T("%s finds %s not to be on the side of %s.", "%s查验%s：与%s不同阵营。").With(actor, e.Target, e.Seats.First())
	case Peeked:
		return sim.T("%s is told that %s is with the %s.", "%s得知%s属于%s。").With(actor, e.Target, n.factions[Town])
	case Tracked:
		return sim.T("%s is told that %s visited %s.", "%s得知%s今夜找过：%s。").With(actor, e.Target, table.SeatList(e.Seats))
	case Watched:
		return sim.T("%s is told that %s was visited by %s.", "%s得知今夜找过%s的人：%s。").With(actor, e.Target, table.SeatList(e.Seats))
	case NoResult:
		return sim.T("%s gets no result.", "%s没有得到结果。").With(actor)
	case Struck:
		return sim.T("%s is sent to kill %s.", "%s出刀，目标是%s。").With(actor, n.Who(e.Target))
	case Victims:
		if e.Seats == 0 {
			return sim.T("%s is told that there is no victim tonight.", "%s得知今夜没有刀口。").With(actor)
		}
		return sim.T("%s is told tonight's victim: %s.", "%s得知今夜的刀口：%s。").With(actor, table.SeatList(e.Seats))
	}
	return sim.T("%s uses %s on %s.", "%[1]s对%[3]s使用「%[2]s」。").With(actor, n.abilityOf(n.g.roles[e.Actor], e.Ability), n.Who(e.Target))
}

// aside tells what only the host knows, and the draw, which anyone can work out if all ballots weigh the same.
func (n *narrator) aside(e Event) {
	switch {
	case e.Kind == removed:
		n.Removed(e.Seats)
	case e.Kind == drawn:
		n.Tell(only(!n.hasHeavyVotes(n.g.rules.Dealt()), table.Everyone), sim.T("a tie, so the host draws.", "平票，由导演抽签。"))
	case e.Kind == blocked:
		n.Tell(0, sim.T("%s is blocked.", "%s被封锁。").With(n.Who(e.Target)))
	case e.Kind == saved && e.Actor == sim.NoSeat:
		n.Tell(0, sim.T("%s survives a kill.", "%s扛住了一次击杀。").With(n.Who(e.Target)))
	case e.Kind == saved:
		n.Tell(0, sim.T("%s stops a kill on %s.", "%s为%s挡下了一次击杀。").With(n.Who(e.Actor), n.Who(e.Target)))
	case e.Kind == killed:
		n.Aside(e.Seats, sim.T("killed: %s.", "被杀：%s。"))
	case e.Kind == dayEnded:
		n.Tell(table.Everyone, sim.T("that ends the day, with no vote.", "技能命中，今天不再投票，直接入夜。"))
	case e.Kind == missed:
		n.Tell(0, sim.T("%s misses %s.", "%s没能杀死%s。").With(n.Who(e.Actor), n.Who(e.Target)))
	case e.Kind == doubleSaved:
		n.Tell(0, sim.T("%s is protected twice, and so not at all.", "%s被同守同救，保护失效。").With(n.Who(e.Target)))
	case e.Kind == followed:
		n.Tell(0, sim.T("%s takes %s along.", "%[2]s随%[1]s殉情。").With(n.Who(e.Actor), n.Who(e.Target)))
	case e.Kind == knifeFirst:
		n.Aside(e.Seats, sim.T("the team's kill comes first, and wins before this night can put out %s.", "狼刀在先，胜负已分，%s的死亡不再结算。"))
	case e.Kind == backfired:
		n.Tell(0, sim.T("%s backfires on %s.", "%[2]s的「%[1]s」反噬了自己。").With(n.abilityOf(n.g.roles[e.Actor], e.Ability), n.Who(e.Actor)))
	}
}
