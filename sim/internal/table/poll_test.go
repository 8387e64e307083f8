package table

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestLeadersAgreeWithAPlainCount(t *testing.T) {
	r, polls := sim.NewRand(1), NewPolls(1)
	for trial := range 20_000 {
		// Few candidates at a full table overflow the count's digits, many times over.
		voters := sim.FirstSeats(min(trial%80, sim.MaxPlayers))
		var candidates, want sim.Seats
		for range 1 + r.IntN(12) {
			candidates = candidates.With(sim.Seat(r.IntN(sim.MaxPlayers)))
		}
		polls.Reset()
		polls.Open(1, 0, voters, candidates)
		var votes [sim.MaxPlayers]int
		abstainers := voters.Sample(&r, float64(trial%3)/4)
		for voter := range voters.All() {
			if abstainers.Has(voter) {
				polls.Abstain(voter, sim.NoSeat)
				continue
			}
			choice := candidates.Pick(&r)
			polls.Cast(voter, choice)
			votes[choice]++
		}
		for candidate := range candidates.All() {
			if votes[candidate] == slices.Max(votes[:]) {
				want = want.With(candidate)
			}
		}
		if got := polls.Close(); got != want || polls.Last().Leaders != want {
			t.Fatalf("votes %v: leaders %b, want %b", votes, got, want)
		}
		if polls.Abstainers() != abstainers || polls.Last().Backers(sim.NoSeat) != abstainers {
			t.Fatalf("abstainers %b, want %b", polls.Abstainers(), abstainers)
		}
	}
}

func TestAPollIsSecretUntilItCloses(t *testing.T) {
	polls := NewPolls(1)
	var cursor Cursor
	polls.Open(3, 1, 0b111, 0b110)
	polls.Cast(0, 2)
	if read := slices.Collect(polls.Read(&cursor)); len(read) != 0 {
		t.Errorf("read an open poll: %v", read)
	}
	polls.Close()
	read := slices.Collect(polls.Read(&cursor))
	if len(read) != 1 || read[0].Day != 3 || read[0].Round != 1 || read[0].Backers(2) != 0b1 {
		t.Errorf("read %v", read)
	}
	if again := slices.Collect(polls.Read(&cursor)); len(again) != 0 {
		t.Error("read a poll twice")
	}
}

func TestAVoteForNoCandidateIsAFoul(t *testing.T) {
	polls := NewPolls(1)
	polls.Open(1, 0, 0b111, 0b110)
	wantFoul(t, "chose #1 for a vote", func() { polls.Abstain(1, 0) })
	wantFoul(t, "chose #201", func() { polls.Abstain(1, 200) })
}
