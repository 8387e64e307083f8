package table

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Teller writes a story for one viewer, in the sentences that all games share.
type Teller struct {
	Story  *sim.Story
	Viewer sim.Seat // NoSeat for the host, who knows everything
	// RoleAt returns the seat's role now. Only the host's story shows it.
	RoleAt func(sim.Seat) sim.Term
	// SecretDeal keeps the role counts for the host.
	SecretDeal bool

	run pledges // the last public line, if it is a pledge
}

// pledges is a run of players who promised the same.
type pledges struct {
	line     int // its place in the story
	speakers []sim.Text
	words    sim.Text
}

// Heading opens a part of the story.
func (t *Teller) Heading(title sim.Text) { t.add(sim.Heading, title) }

// Tell adds a sentence if the viewer is the host or in the audience.
func (t *Teller) Tell(audience sim.Seats, sentence sim.Text) { t.Notify(audience, audience, sentence) }

// Notify is Tell for what the host need send to only some of the audience. The rest did it, or hear of it from their team.
func (t *Teller) Notify(sentTo, audience sim.Seats, sentence sim.Text) {
	switch {
	case audience == Everyone:
		t.add(sim.Announcement, sentence)
	case t.hears(audience):
		t.add(sim.Secret, sentence)
		t.Story.Lines[len(t.Story.Lines)-1].Sent = sentTo.Has(t.Viewer)
	}
}

// Enclose sends a card of the rulebook with the last line, if the viewer is its holder.
func (t *Teller) Enclose(holder sim.Seat, card string) {
	if t.Viewer == holder && holder != sim.NoSeat {
		t.Story.Lines[len(t.Story.Lines)-1].Card = card
	}
}

// Spares reports whether the story can do without all that comes of an event for the audience, the deal aside.
func (t *Teller) Spares(audience sim.Seats) bool {
	return t.Story.SentOnly && (audience == Everyone || !t.hears(audience))
}

func (t *Teller) hears(audience sim.Seats) bool {
	return t.Viewer == sim.NoSeat || audience.Has(t.Viewer)
}

// Removed announces that the host has taken the seats out of the game.
func (t *Teller) Removed(seats sim.Seats) {
	t.Tell(Everyone, sim.T("the host removes %s from the game.", "%s被导演罚下。").With(t.WhoAll(seats)))
}

// Aside tells the host alone a sentence about the seats, if there are any.
func (t *Teller) Aside(seats sim.Seats, sentence sim.Text) {
	if seats != 0 {
		t.Tell(0, sentence.With(t.WhoAll(seats)))
	}
}

var quotation = sim.T("%s: “%s”", "%s：“%s”")

// Quote adds a post on the board, or in the chat if its audience is not Everyone.
func (t *Teller) Quote(audience sim.Seats, speaker sim.Seat, words sim.Text) {
	if audience == Everyone {
		t.add(sim.Speech, quotation.With(t.Who(speaker), words))
	} else {
		t.Tell(audience, sim.T("%s, in the chat: “%s”", "%s在群里说：“%s”").With(t.Who(speaker), words))
	}
}

// Pledge adds a promise on the board. It joins the line before it, if that is the same promise. Secret lines part
// no run, so that every viewer reads the same board.
func (t *Teller) Pledge(speaker sim.Seat, words sim.Text) {
	if t.run.words != words {
		t.Quote(Everyone, speaker, words)
		t.run = pledges{line: len(t.Story.Lines) - 1, words: words}
	}
	t.run.speakers = append(t.run.speakers, t.Who(speaker))
	t.Story.Lines[t.run.line].Text = quotation.With(sim.List(t.run.speakers...), words)
}

// Reason adds why a player chose as they did, for their team and the host.
func (t *Teller) Reason(team sim.Seats, player sim.Seat, why sim.Text) {
	t.Tell(team, sim.T("%s thinks: “%s”", "%s心想：“%s”").With(t.Who(player), why))
}

func (t *Teller) add(style sim.LineStyle, text sim.Text) {
	if style != sim.Secret {
		t.run = pledges{}
	}
	t.Story.Lines = append(t.Story.Lines, sim.Line{Style: style, Text: text.Capitalized()})
}

// Who names a seat, with its role if the host is reading.
func (t *Teller) Who(seat sim.Seat) sim.Text {
	if t.Viewer != sim.NoSeat || seat == sim.NoSeat {
		return sim.Verbatim("%s").With(seat)
	}
	return sim.T("%s (%s)", "%s（%s）").With(seat, t.RoleAt(seat))
}

// WhoAll names each of the seats as Who does.
func (t *Teller) WhoAll(seats sim.Seats) sim.Text { return listOf(seats, t.Who) }

// SeatList names the seats by number alone.
func SeatList(seats sim.Seats) sim.Text {
	return listOf(seats, func(seat sim.Seat) sim.Text { return sim.Verbatim("%s").With(seat) })
}

func listOf(seats sim.Seats, name func(sim.Seat) sim.Text) sim.Text {
	if seats == 0 {
		return name(sim.NoSeat)
	}
	var names []sim.Text
	for seat := range seats.All() {
		names = append(names, name(seat))
	}
	return sim.List(names...)
}

// Deal opens the story: the role counts for everyone, and for the host who has which role and bot.
func (t *Teller) Deal(roles []sim.Role, holders []sim.Seats, botAt func(sim.Seat) sim.Text) {
	t.Heading(sim.Verbatim("%s").With(sim.TheDeal))
	var counts []sim.Text
	for i, role := range roles {
		if holders[i] != 0 {
			counts = append(counts, sim.T("%s ×%d", "%s×%d").With(role.Term, holders[i].Len()))
		}
	}
	audience := Everyone
	if t.SecretDeal || botAt(0) == (sim.Text{}) { // people have the opening post, which may keep the counts secret
		audience = 0
	}
	t.Tell(audience, sim.T("the roles are %s.", "本局身份：%s。").With(sim.List(counts...)))
	for i, role := range roles {
		if holders[i].Has(t.Viewer) {
			t.Tell(holders[i], sim.T("%s is dealt the role of %s.", "%s的身份是%s。").With(t.Viewer, role.Term))
			t.Enclose(t.Viewer, role.Key)
		}
		for rest := holders[i]; rest != 0 && t.hears(0); {
			bot := botAt(rest.First())
			var played sim.Seats
			for seat := range rest.All() {
				if botAt(seat) == bot {
					played = played.With(seat)
				}
			}
			by := When(bot != sim.Text{}, sim.T(", played by %s", "，由%s机器人扮演").With(bot))
			t.Tell(0, sim.T("%s: %s%s.", "%s：%s%s。").With(role.Term, SeatList(played), by))
			rest &^= played
		}
	}
}

// Team tells a viewer who is in it who a secret team are, with a sentence that takes their seats. The host has the deal.
func (t *Teller) Team(members sim.Seats, sentence sim.Text) {
	if t.Viewer != sim.NoSeat {
		t.Tell(members, sentence.With(SeatList(members)))
	}
}

// Phase opens a day or a night.
func (t *Teller) Phase(phase sim.Phase, absent sim.Seats) {
	t.Heading(sim.Verbatim("%s").With(phase))
	t.Aside(absent, sim.T("absent: %s.", "缺席：%s。"))
}

// Ballots tells a poll, the candidates with the most votes first.
func (t *Teller) Ballots(poll *sim.Poll) {
	candidates := slices.Collect(poll.Candidates.All())
	slices.SortStableFunc(candidates, func(a, b sim.Seat) int {
		return cmp.Compare(poll.Backers(b).Len(), poll.Backers(a).Len())
	})
	for _, candidate := range candidates {
		backers := poll.Backers(candidate)
		phrase := sim.T("%s gets %d votes: %s.", "%s得 %d 票：%s。")
		if !backers.Several() {
			phrase = sim.T("%s gets %d vote: %s.", "%s得 %d 票：%s。")
		}
		if backers != 0 {
			t.Tell(Everyone, phrase.With(t.Who(candidate), backers.Len(), SeatList(backers)))
		}
	}
	if abstainers := poll.Backers(sim.NoSeat); abstainers != 0 {
		t.Tell(Everyone, sim.T("no vote from %s.", "%s弃权。").With(SeatList(abstainers)))
	}
}

// Result closes the story.
func (t *Teller) Result(game *sim.Game, outcome sim.Outcome, alive sim.Seats) {
	t.Heading(sim.T("the result", "结果"))
	winner := sim.T("nobody wins", "无人获胜")
	if outcome.Winner != sim.NoWinner {
		winner = sim.T("a win for the %s", "%s获胜").With(game.Factions[outcome.Winner])
	}
	ending := game.Endings[outcome.Ending]
	t.Tell(Everyone, sim.T("%s: %s.", "%s：%s。").With(winner, ending))
	t.Tell(Everyone, sim.T("days begun: %d. Still in: %s.", "共 %d 天。存活：%s。").With(outcome.Days, t.WhoAll(alive)))
}
