package record

import (
	"context"
	"slices"

	"github.com/bansha/bansha/sim"
)

// OfBots returns the record of the very game that a run counts under that id. It holds the bots' public claims, and no other talk.
func OfBots(ctx context.Context, setup sim.Setup, id sim.GameID, lang sim.Lang) (Record, error) {
	var players []Player
	for seat := range setup.Players() {
		players = append(players, Player{Name: sim.T("P%d", "%d号").With(seat + 1).In(lang)})
	}
	r, err := New(setup, players, false)
	if err != nil {
		return r, err
	}
	r.Dice = id.Seed + uint64(id.Number)
	s := &scribe{roles: dealing(setup.Game())}
	job := sim.Job{Setup: setup, Games: sim.Span{Seed: id.Seed, From: id.Number, To: id.Number + 1}, Script: func() sim.Script { return s }}
	_, err = sim.Runner{Workers: 1}.Run(ctx, job)
	return r.with(s.entries...), err
}

// A scribe is the script that knows nothing, and writes everything down.
type scribe struct {
	roles     []*sim.Verb
	entries   []Entry
	phase     sim.Phase
	step      string
	joined    bool // the next answer is of the same step as the last
	lastWords bool // are being said
}

func (s *scribe) Begin(phase sim.Phase) { s.phase, s.joined = phase, false }

func (s *scribe) Deal(_ [][]int, drawn int, holders []sim.Seats) int {
	dealt := sim.Standing{Holders: holders}
	for seat := sim.Seat(0); dealt.RoleAt(seat) >= 0; seat++ {
		s.Note(sim.Deed{Seat: seat, Verb: s.roles[dealt.RoleAt(seat)], Target: sim.NoSeat})
	}
	return drawn
}

func (s *scribe) Answer(q *sim.Question) []sim.Deed {
	s.step, s.joined = q.Step, s.joined && q.Step == s.step && q.Step != ""
	return nil
}

func (s *scribe) Note(deeds ...sim.Deed) {
	for _, deed := range deeds {
		if !deed.Verb.Names {
			deed.Target = sim.NoSeat
		}
		if deed.Verb.Kind != sim.Claim || !slices.ContainsFunc(s.entries, func(e Entry) bool { return e.Deed == deed }) {
			s.entries = append(s.entries, Entry{Phase: s.phase, Deed: deed, Late: deed.Verb.Kind == sim.Claim && s.lastWords, Joined: s.joined || isLot(deed.Verb)})
			s.joined = s.joined || !isLot(deed.Verb)
		}
	}
}

func (s *scribe) Befell(verb *sim.Verb, _, drawn sim.Seats, opening bool) sim.Seats {
	for seat := range drawn.All() {
		s.Note(sim.Deed{Seat: seat, Verb: verb})
		s.entries[len(s.entries)-1].Late = !opening
	}
	return drawn
}

func (s *scribe) Claims(_ sim.Seats, lastWords bool) ([]sim.Deed, sim.Talk) {
	s.lastWords = lastWords
	return nil, sim.TalkOpen
}
