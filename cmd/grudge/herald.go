package main

import (
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
	"github.com/bansha/bansha/strategies"
)

func heraldBot() star.Bot {
	help := sim.T("Plays as casual does, and tells the table who has the ★ now.", "打法同 casual，还会公开★传给了谁。")
	bot := strategies.Star("casual").Wrap("herald", help, func(casual star.Talker, _ star.Seating) star.Player {
		return &herald{Talker: casual}
	})
	bot.Factions = sim.SetOf(star.Town)
	return bot
}

// A herald is a built-in player with one more thing to say.
type herald struct {
	star.Talker                // makes every choice
	news        star.Statement // not yet posted, if it has a topic
}

func (h *herald) Sit(v star.View) {
	h.news = star.Statement{}
	h.Talker.Sit(v)
}

func (h *herald) Heir(v star.View, others sim.Seats) sim.Seat {
	heir := h.Talker.Heir(v, others)
	h.news = star.Statement{Topic: star.MyHeir, Phase: v.Phase(), Deed: star.Deed{Target: heir}}
	return heir
}

func (h *herald) Talk(v star.View, floor star.Floor) {
	if h.news.Topic != 0 && v.Alive().Has(h.news.Target) {
		v.Explain(func() sim.Text {
			return sim.T("If I vouch for %s, the next report will be believed.", "我替%s作证，下一份通报才有人信。").With(h.news.Target)
		})
		floor.Say(h.news)
		h.news = star.Statement{}
	}
	h.Talker.Talk(v, floor)
}
