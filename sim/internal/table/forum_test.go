package table

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestTurns(t *testing.T) {
	const speakers sim.Seats = 1<<63 | 0b1001
	for name, c := range map[string]struct {
		opener            sim.Seat
		rounds, talkative int // the rounds allowed, and those in which seat 3 posts
		want              []sim.Seat
	}{
		"silence ends the talk":   {0, 6, 0, []sim.Seat{0, 3, 63}},
		"all may answer a post":   {3, 6, 1, []sim.Seat{3, 63, 0, 3}},
		"the rounds run out":      {63, 2, 9, []sim.Seat{63, 0, 3, 63, 0, 3}},
		"the opener cannot speak": {1, 1, 0, []sim.Seat{3, 63, 0}},
	} {
		forum := NewForum[string](sim.MaxPlayers)
		var got []sim.Seat
		for speaker := range forum.Turns(speakers, c.opener, c.rounds) {
			if got = append(got, speaker); speaker == 3 && forum.Round < c.talkative {
				forum.Post(Everyone, speaker)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTheChatStaysWithItsTeam(t *testing.T) {
	forum := NewForum[string](3)
	for speaker := range forum.Turns(0b1, 0, 1) {
		forum.Post(Everyone, speaker).Statement = "public"
		forum.Post(0b011, speaker).Statement = "secret"
	}
	heard := func(seat sim.Seat) (statements string) {
		for _, log := range []*Log[sim.Post[string]]{&forum.Board, &forum.Chat} {
			for post := range log.Read(seat.Set(), new(Cursor)) {
				statements += post.Statement
			}
			statements += "|"
		}
		return statements
	}
	if heard(1) != "public|secret|" || heard(2) != "public||" {
		t.Errorf("the teammate heard %q, and the outsider %q", heard(1), heard(2))
	}
	if forum.Reset(); heard(1) != "||" {
		t.Errorf("%q outlived its game", heard(1))
	}
}

func TestPostingOutOfTurnOrWithoutEndIsAFoul(t *testing.T) {
	forum := NewForum[string](3)
	post := func(speaker sim.Seat) func() {
		return func() { forum.Post(Everyone, speaker) }
	}
	wantFoul(t, "out of turn", post(0))
	for range forum.Turns(0b1, 0, 1) {
		wantFoul(t, "out of turn", post(1))
	}
	wantFoul(t, "out of turn", post(0))
	for range forum.Turns(0b1, 0, 1) {
		for range PostsPerTurn {
			post(0)()
		}
		wantFoul(t, "more than 128", post(0))
	}
}
