package star

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// Narrate implements [sim.Engine].
func (g *game) Narrate(id sim.GameID, viewer sim.Seat, story *sim.Story) sim.Outcome {
	return g.Watch(g.narrator(viewer, story), g, id)
}

// A narrator is the observer that turns a game into a story.
type narrator struct {
	g *game
	table.Teller
}

func (g *game) narrator(viewer sim.Seat, story *sim.Story) *narrator {
	roleAt := func(seat sim.Seat) sim.Term { return roles[g.roleAt(seat)].Term }
	return &narrator{g, table.Teller{Story: story, Viewer: viewer, RoleAt: roleAt}}
}

func (n *narrator) Finish(outcome sim.Outcome) { n.Result(Game(), outcome, n.g.alive) }

func (n *narrator) Event(audience sim.Seats, e Event) {
	toldFirstHand := audience
	if audience&n.g.killers() != 0 {
		audience |= n.g.killers()
	}
	switch {
	case e.Kind == dealt:
		n.Deal(roles, n.g.holders[:], n.g.BotAt)
		n.Team(n.g.killers(), sim.T("the killers are %s.", "杀手是 %s。"))
	case n.Spares(audience):
	case e.Kind == phaseBegan:
		n.Phase(e.Phase, e.Seats)
		n.g.TellImpressions(&n.Teller, e.Phase)
	case e.Kind == polled:
		n.poll(n.g.Polls.Last())
	case e.Kind <= KillersAtCritical:
		n.Tell(audience, n.announcement(e))
	case e.Kind == Did || e.Kind == NamedHeir:
		n.Notify(0, audience, n.notice(toldFirstHand, e))
	case e.Kind <= CardFlipped:
		if n.Notify(toldFirstHand, audience, n.notice(toldFirstHand, e)); e.Kind == GotStar {
			n.Enclose(e.Target, starCard)
		}
	default:
		n.aside(e)
	}
}

func (n *narrator) Post(audience sim.Seats, p Post) {
	if words := p.Statement.words(p.Speaker); p.Statement.Topic == WillVote && audience == table.Everyone {
		n.Pledge(p.Speaker, words)
	} else {
		n.Quote(audience, p.Speaker, words)
	}
}

func (n *narrator) poll(poll *sim.Poll) {
	if n.Ballots(poll); poll.Leaders.Several() && poll.Round < runOffs {
		n.Tell(table.Everyone, sim.T("a tie. Round %d of the vote is between %s.", "平票。第%d轮投票的候选人为 %s。").With(poll.Round+2, table.SeatList(poll.Leaders)))
	}
}

func (n *narrator) announcement(e Event) sim.Text {
	switch e.Kind {
	case Chosen:
		return sim.T("the vote falls on %s.", "投票结果：%s。").With(n.Who(e.Target))
	case Saved:
		return sim.T("a ★ works a Miracle: %s is not voted out.", "★发动奇迹，%s免于被票出。").With(n.Who(e.Target))
	case TownAtCritical:
		return sim.T("the town is at its critical point: it leads by only one.", "平民方临界点触发：平民方只比杀手多一人。")
	case KillersAtCritical:
		return sim.T("the killers are at their critical point: they lose if nobody goes out in the next phase.",
			"杀手方临界点触发：下一阶段若无人出局，杀手方判负。")
	}
	if e.Seats == 0 {
		return sim.T("nobody goes out.", "无人出局。")
	}
	var dead []sim.Text
	for seat := range e.Seats.All() {
		dead = append(dead, n.obituary(seat))
	}
	return sim.T("out: %s.", "出局：%s。").With(sim.List(dead...))
}

// obituary names a dead player, with whatever is announced of them.
func (n *narrator) obituary(seat sim.Seat) sim.Text {
	role := roles[n.g.roleAt(seat)]
	switch n.g.rules.Reveal {
	case RevealRole:
		return sim.T("%s, revealed as a %s", "%s（公示为%s）").With(seat, role.Term)
	case RevealFaction:
		return sim.T("%s, revealed as one of the %s", "%s（公示为%s）").With(n.Who(seat), factions[role.Faction])
	}
	return n.Who(seat)
}

func (n *narrator) notice(audience sim.Seats, e Event) sim.Text {
	actor, target := n.Who(e.Actor), n.Who(e.Target)
	switch e.Kind {
	case Did:
		return n.deed(e.Deed)
	case FoundTown:
		return sim.T("%s is told that %s is town.", "%s得知：%s属于平民方。").With(actor, e.Target)
	case FoundKiller:
		return sim.T("%s is told that %s is a killer.", "%s得知：%s属于杀手方。").With(actor, e.Target)
	case FoundStar:
		return sim.T("%s is told that %s holds a ★.", "%s得知：%s是★。").With(actor, e.Target)
	case Tracked:
		if e.Seats == 0 {
			return sim.T("%s is told that %s named nobody tonight.", "%s得知：%s今夜没有行动。").With(actor, e.Target)
		}
		return sim.T("%s is told that %s named %s tonight.", "%s得知：%s今夜的行动目标是%s。").With(actor, e.Target, table.SeatList(e.Seats))
	case GotStar:
		return n.newStar(e.Target)
	case NamedHeir:
		return sim.T("%s names %s as heir to the ★.", "%s指定%s继承★。").With(actor, target)
	case CardFlipped:
		return sim.T("%s is told that their card is flipped.", "%s得知自己的职业卡已翻面。").With(target)
	}
	return n.toStars(audience, e)
}

// toStars tells a notice that goes to every ★, without giving one holder away to another.
func (n *narrator) toStars(holders sim.Seats, e Event) sim.Text {
	if n.Viewer != sim.NoSeat {
		holders &= n.g.view(n.Viewer).Team()
	}
	var news sim.Text
	switch e.Kind {
	case Triggered:
		news = sim.T("triggered by %s", "触发者是%s").With(n.WhoAll(e.Seats))
	case Reported:
		news = sim.T("%s, who is tapped, used %s on %s", "被横置的%[1]s对%[3]s使用了%[2]s").With(e.Actor, abilities[e.Ability], e.Target)
	case CardTapped:
		news = sim.T("another ★ has tapped %s", "另一个★横置了%s").With(e.Target)
	case CardBound:
		news = sim.T("another ★ has bound %s", "另一个★定身了%s").With(e.Target)
	}
	return sim.T("the ★ (%s) is told: %s.", "★（%s）收到通报：%s。").With(table.SeatList(holders), news)
}

func (n *narrator) deed(d Deed) sim.Text {
	if d.Ability == StoryMiracle {
		return sim.T("%s uses Story Miracle, which saves nobody but triggers the ★.", "%s对故事文使用奇迹：不救人，但会触发★。").With(n.Who(d.Actor))
	}
	if d.Actor == d.Target {
		return sim.T("%s uses %s on themselves.", "%s对自己使用%s。").With(n.Who(d.Actor), abilities[d.Ability])
	}
	return sim.T("%s uses %s on %s.", "%[1]s对%[3]s使用%[2]s。").With(n.Who(d.Actor), abilities[d.Ability], n.Who(d.Target))
}

func (n *narrator) newStar(holder sim.Seat) sim.Text {
	if n.g.cards.tapped == 0 {
		return sim.T("%s now holds a ★.", "%s成为★。").With(n.Who(holder))
	}
	return sim.T("%s now holds a ★, and its list. Tapped: %s. Bound: %s.", "%s成为★并收到名单。横置：%s；定身：%s。").
		With(n.Who(holder), table.SeatList(n.g.cards.tapped), table.SeatList(n.g.cards.bound))
}

// aside tells what only the host knows, and the two things that anyone can work out from the ballots.
func (n *narrator) aside(e Event) {
	switch e.Kind {
	case removed:
		n.Removed(e.Seats)
	case selfVoted:
		n.Tell(table.Everyone, sim.T("%s abstains again, which counts as a vote for themselves.", "%s再次弃权，视为投自己。").With(e.Actor))
	case drawnByHost:
		n.Tell(table.Everyone, sim.T("still tied, so the host draws among %s.", "仍然平票，导演在 %s 中抽签。").With(table.SeatList(e.Seats)))
	case victimDrawn:
		n.Tell(0, sim.T("no killer gives an order, so the host draws a victim: %s.", "杀手都没有行动，导演随机指定刀杀目标：%s。").With(n.Who(e.Target)))
	case sealedOff:
		n.Tell(0, sim.T("%s is sealed, so their %s does nothing.", "%s被封印，%s无效。").With(n.Who(e.Actor), abilities[e.Ability]))
	case knifeStopped:
		n.Aside(e.Seats, sim.T("a Heal saves %s from the Knife.", "青囊为%s挡下了刀杀。"))
	case poisonStopped:
		n.Aside(e.Seats, sim.T("a Heal saves %s from the Poison.", "青囊为%s挡下了毒杀。"))
	case knifed:
		n.Aside(e.Seats, sim.T("the Knife kills %s.", "%s死于刀杀。"))
	case poisonedOut:
		n.Aside(e.Seats, sim.T("last night's Poison kills %s.", "%s毒发身亡。"))
	case prayerFailed:
		n.Tell(0, sim.T("the prayer for %s goes unanswered.", "对%s的祈祷没有应验。").With(n.Who(e.Target)))
	case starDrawn:
		n.Tell(0, sim.T("%s has no eligible heir, so the host draws one: %s.", "%s没有合格的继承人，导演随机指定：%s。").
			With(n.Who(e.Actor), n.Who(e.Target)))
	case starLost:
		n.Tell(0, sim.T("the ★ is lost with %s.", "★随%s消失。").With(n.Who(e.Actor)))
	case muted:
		n.Aside(e.Seats, sim.T("fallen in the story, and muted: %s.", "%s在故事文中出局，被禁言。"))
	case evaded:
		n.Aside(e.Seats, sim.T("out, but still talking after two evasions: %s.", "%s两次回避成功，出局后仍可发言。"))
	}
}
