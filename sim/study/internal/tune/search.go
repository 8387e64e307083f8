package tune

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// The search goes in stages, each with one more change of a rule than the last, and ends with the first that finds a
// fair setup. Only then does it try taking something out of the game.
const (
	finalists  = 5
	mostRules  = 4 // the stages that change a rule
	parents    = 8 // the setups of a stage from which the next is made
	firstSieve = 400
	lastSieve  = 32 // the setups of a stage that get to its race
)

// A search is that for one size of table.
type search struct {
	*racer
	deals   map[string]bool // those that may be tried
	tried   map[string]bool
	leaders []Candidate // the best few of every stage
	latest  []Candidate // all of the last stage, the best first

	shortlist []Candidate // as the final left it
	found     bool        // whether one of those is surely fair
	foreseen  int64       // the games of a final that are among those expected
}

// find fills in a shortlist, given the setups that differ from the start in no more than the host has asked for.
func (r *racer) find(ctx context.Context, list *Shortlist, field []sim.Setup) (err error) {
	s := &search{racer: r, deals: map[string]bool{}, tried: map[string]bool{}}
	for _, setup := range field {
		s.deals[dealKey(setup)] = true
	}
	s.foreseen = r.finalCost(min(r.finalists(), len(field)))
	if err = s.stages(ctx, field); err == nil && !s.found {
		if err = s.vet(ctx, s.finalists()); err == nil {
			err = s.playFinal(ctx)
		}
	}
	if s.shortlist == nil {
		s.shortlist = s.shortlisted()
	}
	list.Candidates, list.Finalists, list.Replayed = len(s.tried), s.shortlist, err == nil
	return err
}

func (s *search) playFinal(ctx context.Context) (err error) {
	s.shortlist = s.shortlisted()
	s.expected, s.foreseen = s.expected+s.finalCost(len(s.shortlist))-s.foreseen, 0
	s.shortlist, err = s.final(ctx, s.shortlist, s.Games)
	return err
}

// confirm plays the final if some leader looks surely fair. If that was luck, the search goes on from what the final showed.
func (s *search) confirm(ctx context.Context) error {
	for !s.found && slices.ContainsFunc(s.leaders, Candidate.surelyFair) {
		if err := s.playFinal(ctx); err != nil {
			return err
		}
		if s.found = slices.ContainsFunc(s.shortlist, Candidate.surelyFair); !s.found {
			for _, c := range s.shortlist {
				s.leaders[slices.IndexFunc(s.leaders, func(leader Candidate) bool { return s.key(leader.Setup) == s.key(c.Setup) })] = c
			}
			s.shortlist = nil
		}
	}
	return nil
}

func (r *racer) finalCost(field int) int64 { return int64(field*len(r.seatings())) * r.Games.Len() }

func (s *search) stages(ctx context.Context, field []sim.Setup) error {
	keeping, removing := s.parted(field)
	s.expected -= s.cost(len(field), finalists) // which was a guess
	err := s.stage(ctx, keeping)
	deals := s.latest
	for depth := 0; depth < mostRules && s.Rules && err == nil && !s.found; depth++ {
		keeping, _ = s.parted(s.offspring(s.latest))
		err = s.stage(ctx, keeping)
	}
	if err != nil || s.found {
		return err
	}
	if s.Rules {
		_, more := s.parted(s.offspring(slices.Concat(s.rank(slices.Clone(s.leaders), 0)[:1], deals)))
		removing = append(removing, more...)
	}
	return s.stage(ctx, removing)
}

// stage races those of the setups that are new, and tries the plans on the best few.
func (s *search) stage(ctx context.Context, setups []sim.Setup) (err error) {
	setups = slices.DeleteFunc(setups, func(setup sim.Setup) bool {
		key := s.key(setup)
		defer func() { s.tried[key] = true }()
		return s.tried[key]
	})
	if len(setups) == 0 {
		return nil
	}
	if s.leaders != nil { // what the host asked for is never sifted
		if setups, err = s.sift(ctx, setups); err != nil {
			return err
		}
	}
	heats := s.heats(len(setups), finalists)
	s.expected += s.cost(len(setups), finalists)
	if heats == nil { // a small field is measured all the same, to see whether the search can end
		games := fraction(s.searchGames(), 1, 10)
		heats, s.expected = []heat{{games, len(setups)}}, s.expected+int64(len(setups)*len(s.seatings()))*games.Len()
	}
	s.latest, err = s.race(ctx, setups, heats, s.seatings())
	s.leaders = append(s.leaders, s.latest[:min(finalists, len(s.latest))]...)
	if at := slices.IndexFunc(s.latest, func(c Candidate) bool { return s.isAsItStands(c.Setup) }); at >= finalists {
		s.leaders = append(s.leaders, s.latest[at])
	}
	if err == nil {
		err = s.vet(ctx, 1)
	}
	if err != nil {
		return err
	}
	return s.confirm(ctx)
}

// vet tries the plans on so many of the first leaders, and on the first that looks surely fair. A plan can only make a
// setup worse, so the rest cannot overtake those.
func (s *search) vet(ctx context.Context, few int) error {
	for {
		s.leaders = s.rank(s.leaders, 3)
		untried := func(c Candidate) bool { return !c.plansTried }
		next := slices.IndexFunc(s.leaders[:min(few, len(s.leaders))], untried)
		if next < 0 {
			next = slices.IndexFunc(s.leaders, Candidate.surelyFair)
		}
		if next < 0 || !untried(s.leaders[next]) {
			return nil
		}
		if err := s.tryPlans(ctx, s.leaders[next:next+1]); err != nil {
			return err
		}
	}
}

// searchGames follow those of the final.
func (o TuneOptions) searchGames() sim.Span {
	games := sim.Span{Seed: o.Games.Seed, From: o.Games.To, To: o.Games.To + o.Games.Len()}
	if o.review != nil { // which wants a fair setup, and not the fairest
		return fraction(games, 1, 2)
	}
	return games
}

// sift cuts a large field down on a few games each: first at the lowest level alone, whose games are the cheapest.
func (r *racer) sift(ctx context.Context, setups []sim.Setup) (_ []sim.Setup, err error) {
	if len(setups) > firstSieve/2 {
		setups, err = r.sieve(ctx, setups, r.seatings()[:1], fraction(r.searchGames(), 1, firstSieve), firstSieve/2)
	}
	if len(setups) > lastSieve {
		setups, err = r.sieve(ctx, setups, r.seatings(), fraction(r.searchGames(), 1, firstSieve/2), lastSieve)
	}
	return setups, err
}

// sieve returns the best so many of the setups. A setup is no better than it is at the lowest level, so the dearer levels
// are played in that order, and only until the rest cannot get in.
func (r *racer) sieve(ctx context.Context, setups []sim.Setup, seatings [][]sim.Change, games sim.Span, keeping int) (kept []sim.Setup, _ error) {
	const batch = 16
	waiting, job := candidates(setups), sim.Job{Games: games}
	if err := r.play(ctx, waiting, seatings[:1], job, 0); err != nil {
		return nil, err
	}
	r.sort(waiting, 3)
	var best []Candidate
	for next := range slices.Chunk(waiting, batch) {
		if len(best) >= keeping && byMerit(next[0], best[keeping-1]) >= 0 {
			break
		}
		if err := r.play(ctx, next, seatings, job, 0); err != nil {
			return nil, err
		}
		best = append(best, next...)
		r.sort(best, 3)
	}
	for _, c := range r.rank(best, 3)[:keeping] {
		kept = append(kept, c.Setup)
	}
	return kept, nil
}

// offspring returns what one more change of a rule, with or without one of a card, makes of the best of a field. Of
// several that play alike, as under a rule with no effect, it takes the first.
func (s *search) offspring(field []Candidate) (setups []sim.Setup) {
	var chosen []Candidate
	for _, c := range field {
		if len(chosen) < parents && !slices.ContainsFunc(chosen, c.playsLike) {
			chosen = append(chosen, c)
		}
	}
	for _, parent := range chosen {
		for _, dealt := range append([]sim.Setup{parent.Setup}, cardMoves(parent.Setup, 1)...) {
			if s.deals[dealKey(dealt)] {
				setups = append(setups, s.ruleMoves(dealt, sim.Ruling, sim.HouseRule, sim.Defined)...)
			}
		}
	}
	return setups
}

// playsLike reports whether two candidates have one deal, and much the same win rates at every level.
func (c Candidate) playsLike(other Candidate) bool {
	for level := range c.Results {
		for _, faction := range c.Setup.Contenders() {
			if math.Abs(c.Results[level].Tally.Wins(faction).Rate()-other.Results[level].Tally.Wins(faction).Rate()) > 3*onePoint {
				return false
			}
		}
	}
	return dealKey(c.Setup) == dealKey(other.Setup)
}

// shortlisted returns the finalists: the best so far, those that would be preferred if they proved fair, and the rest by
// merit.
func (s *search) shortlisted() []Candidate {
	field := s.rank(s.leaders, 3)
	if len(field) == 0 {
		return nil
	}
	first := s.costOf(field[0].Setup)
	hope := func(c Candidate) int {
		switch {
		case c.mayBeFair() && s.isAsItStands(c.Setup):
			return 2
		case c.mayBeFair() && s.costOf(c.Setup).below(first):
			return 1
		}
		return 0
	}
	slices.SortStableFunc(field[1:], func(a, b Candidate) int { return cmp.Compare(hope(b), hope(a)) })
	return field[:min(s.finalists(), len(field))]
}

// finalists are fewer in a review, which wants one fair setup.
func (o TuneOptions) finalists() int {
	if o.review != nil {
		return 3
	}
	return finalists
}

// OneChange returns the start under the one change, of a rule or of a role's count, that helps it most, judged on fresh
// games. It takes nothing out of the game, and returns nil if there is no such change.
func OneChange(ctx context.Context, runner sim.Runner, options TuneOptions) (*Candidate, error) {
	r := newRacer(options, runner)
	setups, _ := r.parted(append(cardMoves(r.Start, 2), r.ruleMoves(r.Start, sim.Ruling, sim.HouseRule, sim.Defined)...))
	r.expected = r.bestCost(len(setups), r.remedyGames())
	return r.best(ctx, setups, r.remedyGames())
}

// best races the setups down to one, and judges that on the games.
func (r *racer) best(ctx context.Context, setups []sim.Setup, games sim.Span) (*Candidate, error) {
	field, err := r.race(ctx, setups, r.heats(len(setups), 1), r.seatings())
	if err != nil || len(field) == 0 {
		return nil, err
	}
	if field, err = r.final(ctx, field[:1], games); err != nil {
		return nil, err
	}
	return &field[0], nil
}

func (r *racer) bestCost(field int, games sim.Span) int64 {
	return r.cost(field, 1) + int64(min(1, field)*len(r.seatings()))*games.Len()
}
