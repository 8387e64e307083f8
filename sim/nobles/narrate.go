package nobles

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

func (n *narrator) Finish(outcome sim.Outcome) {
	if untold := n.g.listed &^ n.g.alive; untold != 0 {
		n.Tell(table.Everyone, sim.T("out since the last list: %s.", "此前尚未公示的出局者：%s。").With(n.WhoAll(untold)))
	}
	n.Result(Game(), outcome, n.g.alive)
}

func (n *narrator) Event(audience sim.Seats, e Event) {
	if audience&n.g.nobles() != 0 {
		audience |= n.g.nobles()
	}
	switch {
	case e.Kind == dealt:
		n.Deal(roles, n.g.holders[:], n.g.BotAt)
		n.Team(n.g.nobles(), sim.T("the nobles are %s.", "单身贵族是 %s。"))
	case n.Spares(audience):
	case e.Kind == phaseBegan:
		n.Phase(e.Phase, e.Seats)
		n.g.TellImpressions(&n.Teller, e.Phase)
	case e.Kind == polled:
		n.poll(n.g.Polls.Last())
	case e.Kind == OutByDay:
		n.Tell(audience, sim.T("announced as out by day: %s.", "公示白天出局名单：%s。").With(n.WhoAll(e.Seats)))
	case e.Kind == OutByNight:
		n.Tell(audience, sim.T("announced as out by night: %s.", "公示夜晚出局名单：%s。").With(n.WhoAll(e.Seats)))
	case e.Kind == NewPartners && e.Phase.Number == 0 && n.Viewer == sim.NoSeat:
		// The host has just read the list of couples.
	case e.Kind == removed:
		n.Removed(e.Seats)
	case e.Kind == RenegadeJoins || e.Kind == GuardianJoins:
		n.Tell(audience, n.notice(e))
		n.Enclose(e.Actor, roles[Noble].Key)
	case Did <= e.Kind && e.Kind <= Accepted: // their own deed, or an offer, which comes as a question
		n.Notify(0, audience, n.notice(e))
	case e.Kind <= Marked:
		n.Notify(e.Actor.Set(), audience, n.notice(e))
	default:
		n.aside(e)
	}
}

func (n *narrator) Post(audience sim.Seats, p Post) {
	words := p.Statement.words()
	if !n.g.listed.Has(p.Speaker) && audience == table.Everyone {
		words = sim.T("(last words) %s", "（遗言）%s").With(words)
	}
	if topic := p.Statement.Topic; (topic == WillVote || topic == WillUse) && audience == table.Everyone {
		n.Pledge(p.Speaker, words)
	} else {
		n.Quote(audience, p.Speaker, words)
	}
}

func (n *narrator) poll(poll *sim.Poll) {
	n.Ballots(poll)
	if poll.Leaders.Several() {
		n.Tell(table.Everyone, sim.T("a tie, so the vote hits nobody.", "平票，无人被票出。"))
	}
}

func (n *narrator) notice(e Event) sim.Text {
	actor, target := n.Who(e.Actor), n.Who(e.Target)
	switch e.Kind {
	case Loves:
		return sim.T("%s names %s as true love.", "%s选择%s作为真爱对象。").With(actor, target)
	case Did:
		if e.Ability.takesTarget() {
			return sim.T("%s uses %s on %s.", "%[1]s对%[3]s使用%[2]s。").With(actor, abilities[e.Ability], target)
		}
		return sim.T("%s uses %s.", "%s使用%s。").With(actor, abilities[e.Ability])
	case Offered:
		return sim.T("%s is told of NTR from %s.", "%s收到来自 %s 的 NTR。").With(actor, table.SeatList(e.Seats))
	case Accepted:
		return sim.T("%s accepts %s.", "%s同意了%s。").With(actor, e.Target)
	case NewPartners:
		if e.Seats == 0 {
			return sim.T("%s is told that they are now single.", "%s得到通知：现在是单身。").With(actor)
		}
		return sim.T("%s is told that they are now with %s.", "%s得到通知：现在的情侣是 %s。").With(actor, table.SeatList(e.Seats))
	case SawRenegade:
		return sim.T("%s is told that %s is a renegade.", "%s得知%s是变节者。").With(actor, e.Target)
	case SawGuardian:
		return sim.T("%s is told that %s is a guardian.", "%s得知%s是守护者。").With(actor, e.Target)
	case Marked:
		return sim.T("%s gets a mark (%d of %d).", "%s获得一枚不会再爱标记（%d/%d）。").
			With(actor, n.g.marks.of(e.Actor), n.g.rules.MarksToConvert)
	}
	was := Guardian
	if e.Kind == RenegadeJoins {
		was = Renegade
	}
	present := n.g.listed // as players know it
	if n.Viewer == sim.NoSeat {
		present = n.g.alive
	}
	return sim.T("%s, until now a %s, becomes a noble. The nobles are %s.", "%s由%s入团，成为单身贵族。单身贵族现有 %s。").
		With(e.Actor, roles[was].Term, table.SeatList(n.g.nobles()&present))
}

// aside tells what only the host knows.
func (n *narrator) aside(e Event) {
	switch e.Kind {
	case coupled:
		n.Tell(0, couplings[e.Ability].With(n.Who(e.Actor), n.Who(e.Target)))
	case parted:
		n.Tell(0, sim.T("%s leaves %s.", "%s离开了%s。").With(n.Who(e.Actor), n.WhoAll(e.Seats)))
	case blocked:
		n.Aside(e.Seats, blockings[e.Ability])
	case unrequited:
		for seat := range e.Seats.All() {
			if e.Ability == Elope {
				e.Target = n.g.seats[seat].elopeWith
			}
			n.Tell(0, sim.T("nothing comes of the %s from %s to %s.", "%[2]s对%[3]s的%[1]s没有结果。").With(abilities[e.Ability], seat, e.Target))
		}
	case hostBarbecues:
		n.Aside(e.Target.Set(), sim.T("every noble is absent, so the host draws the barbecue: %s.", "单身贵族全部缺席，导演随机指定烧烤目标：%s。"))
	case spared:
		n.Aside(e.Seats, sparings[e.Ability])
	case struck:
		if e.Phase.Night {
			n.Aside(e.Seats, sim.T("%s is barbecued, and is out.", "%s被烧烤出局。"))
		} else {
			n.Aside(e.Seats, sim.T("%s is voted out.", "%s被投票出局。"))
		}
	case martyred:
		n.Aside(e.Seats, sim.T("out with them, by Martyr: %s.", "%s殉情出局。"))
	case blueCard:
		n.Aside(e.Seats, sim.T("%s gets a blue card.", "%s吃到蓝牌。"))
	case yellowCard:
		n.Aside(e.Seats, sim.T("%s gets a yellow card.", "%s吃到黄牌。"))
	case redCard:
		n.Aside(e.Seats, sim.T("%s gets a red card, and is out.", "%s吃到红牌，被罚下。"))
	}
}

var (
	couplings = map[Ability]sim.Text{
		NoAbility: sim.T("%s and %s are paired.", "%s与%s被连为情侣。"),
		Elope:     sim.T("%s and %s elope.", "%s与%s私奔成功。"),
		NTR:       sim.T("%s wins %s by NTR.", "%s对%s的 NTR 成功。"),
	}
	blockings = map[Ability]sim.Text{
		Breakup: sim.T("a Hold blocks the Breakup of %s.", "%s的分手被挽留阻止。"),
		Elope:   sim.T("a Hold blocks the Elope of %s.", "%s的私奔被挽留阻止。"),
		NTR:     sim.T("a Hold blocks the NTR accepted by %s.", "%s同意的 NTR 被挽留阻止。"),
	}
	sparings = map[Ability]sim.Text{
		NoAbility: sim.T("the barbecue finds %s already out.", "烧烤目标%s已经出局。"),
		Defend:    sim.T("%s is hit, and saved by Defend.", "%s因捍卫而没有出局。"),
		Dignity:   sim.T("%s is hit, and saved by Dignity.", "%s因尊贵而没有出局。"),
	}
)
