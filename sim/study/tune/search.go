package tune

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"github.com/bansha/bansha/sim"
)

// The search goes in stages, each with one more change of a rule than the last, and ends with the first that finds a
// good setup. Only then does it try taking something out of the game, and last of all changing what a role can do.
const (
	finalists     = 5
	mostRules     = 4 // the stages that change a rule
	mostRedefined = 2 // and those that change a role
	parents       = 8 // the setups of a stage from which the next is made
)

// A search is that for one size of table.
type search struct {
	*racer
	deals   map[string]bool // those that may be tried
	tried   map[string]bool
	leaders []Candidate // the best few of every stage
	latest  []Candidate // all of the last stage, the best first

	shortlist []Candidate // as the final left it
	found     bool        // whether one of those is good enough to end the search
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

// confirm plays the final if some leader looks good enough. If that was luck, the search goes on from what the final showed.
func (s *search) confirm(ctx context.Context, enough func(Candidate) bool) error {
	for !s.found && slices.ContainsFunc(s.leaders, enough) {
		if err := s.playFinal(ctx); err != nil {
			return err
		}
		if s.found = slices.ContainsFunc(s.shortlist, enough); !s.found {
			for _, c := range s.shortlist {
				s.leaders[slices.IndexFunc(s.leaders, func(leader Candidate) bool { return s.key(leader.Setup) == s.key(c.Setup) })] = c
			}
			s.shortlist = nil
		}
	}
	return nil
}

func (r *racer) finalCost(field int) int64 { return int64(field) * r.Games.Len() }

func (s *search) stages(ctx context.Context, field []sim.Setup) error {
	keeping, removing := s.parted(field)
	s.expected -= s.cost(len(field), finalists) // which was a guess
	err := s.stage(ctx, slices.Values(keeping))
	deals := s.latest
	for depth := 0; depth < mostRules && s.Rules && err == nil && !s.found; depth++ {
		keeping, _ = s.parted(slices.Collect(s.offspring(s.latest, sim.Ruling, sim.HouseRule)))
		err = s.stage(ctx, slices.Values(keeping))
	}
	if err == nil {
		err = s.confirm(ctx, Candidate.Good)
	}
	if err != nil || s.found {
		return err
	}
	if s.Rules {
		_, more := s.parted(slices.Collect(s.offspring(s.leaderAnd(deals), sim.Ruling, sim.HouseRule)))
		removing = append(removing, more...)
	}
	err = s.stage(ctx, slices.Values(removing))
	for depth := 0; depth < mostRedefined && s.Rules && err == nil && !s.found; depth++ {
		err = s.stage(ctx, s.offspring(s.leaderAnd(deals), sim.Defined))
		deals = s.latest
	}
	return err
}

// leaderAnd returns the best so far, and then the others.
func (s *search) leaderAnd(others []Candidate) []Candidate {
	ranked := s.rank(slices.Clone(s.leaders), 0)
	return slices.Concat(ranked[:min(1, len(ranked))], others)
}

// stage races those of the setups that are new, and tries the plans on the best few.
func (s *search) stage(ctx context.Context, field iter.Seq[sim.Setup]) error {
	setups, err := s.entrants(ctx, field)
	if err != nil || len(setups) == 0 {
		return err
	}
	heats := s.heats(len(setups), finalists)
	s.expected += s.cost(len(setups), finalists)
	if heats == nil { // a small field is measured all the same, to see whether the search can end
		games := fraction(s.searchGames(), 1, 10)
		heats, s.expected = []heat{{games, len(setups)}}, s.expected+int64(len(setups))*games.Len()
	}
	s.latest, err = s.race(ctx, setups, heats)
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
	return s.confirm(ctx, Candidate.surelyGood)
}

// vet tries the plans on so many of the first leaders, and on the first that looks surely good. A plan can only make a
// setup worse, so the rest cannot overtake those.
func (s *search) vet(ctx context.Context, few int) error {
	for {
		s.leaders = s.rank(s.leaders, 3)
		untried := func(c Candidate) bool { return !c.plansTried }
		next := slices.IndexFunc(s.leaders[:min(few, len(s.leaders))], untried)
		if next < 0 {
			next = slices.IndexFunc(s.leaders, Candidate.surelyGood)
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
func (o Options) searchGames() sim.Span {
	games := sim.Span{Seed: o.Games.Seed, From: o.Games.To, To: o.Games.To + o.Games.Len()}
	if o.report != nil { // which wants a fair setup, and not the fairest
		return fraction(games, 1, 2)
	}
	return games
}

// A sieve keeps the best of a large field, on a few games each.
type sieve struct {
	oneIn   int64 // of the search's games
	keeping int
}

var coarse, fine = sieve{800, 150}, sieve{200, 32}

// entrants returns the setups that are new, less those that are sifted out. A field can have thousands, each with a game of its
// own, so it is sifted as it comes.
func (s *search) entrants(ctx context.Context, field iter.Seq[sim.Setup]) (setups []sim.Setup, err error) {
	const room = 300
	asked := s.leaders == nil // what the host asked for is never sifted
	for setup := range field {
		if key := s.key(setup); !s.tried[key] {
			s.tried[key], setups = true, append(setups, setup)
		}
		if len(setups) == room && !asked {
			if setups, err = s.sift(ctx, setups, coarse); err != nil {
				return nil, err
			}
		}
	}
	if asked {
		return setups, nil
	}
	if setups, err = s.sift(ctx, setups, coarse); err != nil {
		return nil, err
	}
	return s.sift(ctx, setups, fine)
}

func (r *racer) sift(ctx context.Context, setups []sim.Setup, sieve sieve) (kept []sim.Setup, _ error) {
	if len(setups) <= sieve.keeping {
		return setups, nil
	}
	field := candidates(setups)
	if err := r.play(ctx, field, sim.Job{Games: fraction(r.searchGames(), 1, sieve.oneIn)}, 0); err != nil {
		return nil, err
	}
	for _, c := range r.rank(field, 3)[:sieve.keeping] {
		kept = append(kept, c.Setup)
	}
	return kept, nil
}

// offspring returns what one more change of a rule of those kinds, with or without one of a card, makes of the best of
// a field. Of several that play alike, as under a rule with no effect, it takes the first.
func (s *search) offspring(field []Candidate, kinds ...sim.SettingKind) iter.Seq[sim.Setup] {
	var chosen []Candidate
	for _, c := range field {
		if len(chosen) < parents && !slices.ContainsFunc(chosen, c.playsLike) {
			chosen = append(chosen, c)
		}
	}
	var deals []sim.Setup
	for _, parent := range chosen {
		deals = append(append(deals, parent.Setup), cardMoves(parent.Setup, 1)...)
	}
	deals = slices.DeleteFunc(deals, func(dealt sim.Setup) bool { return !s.deals[dealKey(dealt)] })
	return func(yield func(sim.Setup) bool) {
		for _, dealt := range deals {
			for _, setup := range s.ruleMoves(dealt, kinds...) {
				if !yield(setup) {
					return
				}
			}
		}
	}
}

// playsLike reports whether two candidates have one deal, much the same win rates, and games that end about as early.
func (c Candidate) playsLike(other Candidate) bool {
	alike := func(a, b sim.Share) bool { return math.Abs(a.Rate()-b.Rate()) <= 3*onePoint }
	differs := func(faction sim.Faction) bool { return !alike(c.Tally.Wins(faction), other.Tally.Wins(faction)) }
	return dealKey(c.Setup) == dealKey(other.Setup) && alike(c.OverEarly(), other.OverEarly()) && !slices.ContainsFunc(c.Setup.Contenders(), differs)
}

// shortlisted returns the finalists: the best so far, those that would be preferred if they proved good, and the rest by
// merit.
func (s *search) shortlisted() []Candidate {
	field := s.rank(s.leaders, 3)
	if len(field) == 0 {
		return nil
	}
	first := s.costOf(field[0].Setup)
	hope := func(c Candidate) int {
		switch {
		case c.mayBeGood() && s.isAsItStands(c.Setup):
			return 2
		case c.mayBeGood() && s.costOf(c.Setup).below(first):
			return 1
		}
		return 0
	}
	slices.SortStableFunc(field[1:], func(a, b Candidate) int { return cmp.Compare(hope(b), hope(a)) })
	return field[:min(s.finalists(), len(field))]
}

// finalists are fewer in a report, which wants one fair setup.
func (o Options) finalists() int {
	if o.report != nil {
		return 3
	}
	return finalists
}

// OneChange returns the start under the one change, of a rule or of a role's count, that helps it most, judged on fresh
// games. It takes nothing out of the game, changes no role, and returns nil if there is no such change.
func OneChange(ctx context.Context, runner sim.Runner, options Options) (*Candidate, error) {
	options.Start = runner.WarmUp(ctx, options.Start)
	r := newRacer(options, runner)
	setups, _ := r.parted(append(cardMoves(r.Start, 2), r.ruleMoves(r.Start, sim.Ruling, sim.HouseRule)...))
	r.expected = r.bestCost(len(setups), r.remedyGames())
	return r.best(ctx, setups, r.remedyGames())
}

// best races the setups down to one, and judges that on the games.
func (r *racer) best(ctx context.Context, setups []sim.Setup, games sim.Span) (*Candidate, error) {
	field, err := r.race(ctx, setups, r.heats(len(setups), 1))
	if err != nil || len(field) == 0 {
		return nil, err
	}
	if field, err = r.final(ctx, field[:1], games); err != nil {
		return nil, err
	}
	return &field[0], nil
}

func (r *racer) bestCost(field int, games sim.Span) int64 {
	return r.cost(field, 1) + int64(min(1, field))*games.Len()
}
