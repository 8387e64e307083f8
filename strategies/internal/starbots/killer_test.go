package starbots

import (
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/star"
)

// A follower is a town player who says the same things each morning, and shows the test the board as it votes.
type follower struct {
	star.Random
	says []star.Statement
	see  func(v star.View)
}

func (f *follower) Talk(_ star.View, floor star.Floor) {
	for i := 0; floor.Round() == 0 && i < len(f.says); i++ {
		floor.Say(f.says[i])
	}
}

func (f *follower) Vote(v star.View, candidates sim.Seats) sim.Seat {
	f.see(v)
	return f.Random.Vote(v, candidates)
}

// speakersAmong plays expert killers against followers, and shows who has posted so far as each vote opens.
func speakersAmong(t *testing.T, says []star.Statement, see func(speakers, alive sim.Seats)) {
	look := func(v star.View) {
		var speakers sim.Seats
		for post := range v.Board(new(star.Cursor)) {
			speakers = speakers.With(post.Speaker)
		}
		see(speakers, v.Alive())
	}
	bot := star.Bot{Name: "follower", New: func(star.Seating) star.Player { return &follower{says: says, see: look} }}
	setup := newSetup(t, "bots.town=follower", bot)
	engine := setup.Game().NewEngine(setup)
	for number := range int64(200) {
		engine.Play(sim.GameID{Seed: 1, Number: number})
	}
}

func TestKillersKeepSilentInASilentTown(t *testing.T) {
	speakersAmong(t, nil, func(speakers, _ sim.Seats) {
		if speakers != 0 {
			t.Fatalf("%b have posted", speakers)
		}
	})
}

func TestKillersSayWhatEveryoneSays(t *testing.T) {
	for _, s := range []star.Statement{{Topic: star.IAm, Role: star.Townie}, {Topic: star.AskTrigger}, about(star.AskHeal, 3)} {
		speakersAmong(t, []star.Statement{s}, func(speakers, alive sim.Seats) {
			if alive&^speakers != 0 {
				t.Fatalf("all say %+v but %b", s, alive&^speakers)
			}
		})
	}
}
