package main

import (
	"slices"
	"sync"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
)

// A game is a finished one, seen from every seat at once.
type game struct {
	rules  *mafia.Rules
	views  []mafia.View // by seat
	winner sim.Faction
}

func (g *game) card(seat sim.Seat) *mafia.Card { return &g.rules.Cards[g.views[seat].Role()] }

func (g *game) inTeam(seat sim.Seat) bool { return g.card(seat).Faction != mafia.Town }

// votedOut returns those whom each day's vote put out, in order.
func (g *game) votedOut() (seats []sim.Seat) {
	for e := range g.views[0].Announcements(new(mafia.Cursor)) {
		if e.Kind == mafia.Chosen && e.Target < sim.NoSeat {
			seats = append(seats, e.Target)
		}
	}
	return seats
}

// told returns the notices of one kind, each once.
func (g *game) told(kind mafia.EventKind) (notices []mafia.Event) {
	for _, v := range g.views {
		for e := range v.Notices(new(mafia.Cursor)) {
			if e.Kind == kind && e.Actor == v.Seat() {
				notices = append(notices, e)
			}
		}
	}
	return notices
}

func (g *game) does(e mafia.Event, effect mafia.Effect) bool {
	return g.card(e.Actor).Powers[e.Ability].Do.Has(effect)
}

// A habit counts, for one game, each occasion and whether something happened on it.
type habit func(g *game, count func(happened bool))

func townWins(g *game, count func(bool)) { count(g.winner == mafia.Town) }

// townWinsDeal counts only the games that drew one of the setup's deals, from 1.
func townWinsDeal(number int) habit {
	return func(g *game, count func(bool)) {
		dealt := make([]int, len(g.rules.Cards))
		for _, v := range g.views {
			dealt[v.Role()]++
		}
		if slices.Equal(dealt, g.rules.Deals[number-1]) {
			townWins(g, count)
		}
	}
}

func voteHits(g *game, count func(bool)) {
	for _, seat := range g.votedOut() {
		count(g.inTeam(seat))
	}
}

func firstVoteHits(g *game, count func(bool)) {
	if out := g.votedOut(); out != nil {
		count(g.inTeam(out[0]))
	}
}

func shotHits(g *game, count func(bool)) {
	for _, e := range g.told(mafia.Did) {
		if g.does(e, mafia.Kill) {
			count(g.inTeam(e.Target))
		}
	}
}

func townSweeps(g *game, count func(bool)) {
	count(g.winner == mafia.Town && !slices.ContainsFunc(g.votedOut(), func(seat sim.Seat) bool { return !g.inTeam(seat) }))
}

func mafiaSweeps(g *game, count func(bool)) {
	lost := false
	for seat := range (sim.FirstSeats(len(g.views)) &^ g.views[0].Alive()).All() {
		lost = lost || g.inTeam(seat)
	}
	count(g.winner == mafia.Mafia && !lost)
}

func firstKillIsTheCop(g *game, count func(bool)) {
	for _, e := range g.told(mafia.Struck) {
		if e.Phase.Number == 1 {
			count(!g.inTeam(e.Target) && g.card(e.Target).Abilities != 0)
		}
	}
}

func savesOnNightOne(g *game, count func(bool)) {
	count(slices.ContainsFunc(g.told(mafia.Did), func(e mafia.Event) bool { return e.Phase.Number == 1 && g.does(e, mafia.Protect) }))
}

// backsTheTrueSeer counts the town's ballots for sheriff that go to one of two who have claimed to inspect.
func backsTheTrueSeer(g *game, count func(bool)) {
	var claimants sim.Seats
	for post := range g.views[0].Board(new(mafia.Cursor)) {
		if s := post.Statement; s.Kind == mafia.FoundFaction && post.Day == 1 {
			claimants = claimants.With(post.Speaker)
		}
	}
	for e := range g.views[0].Announcements(new(mafia.Cursor)) {
		for voter := range e.Seats.All() {
			if e.Kind == mafia.Backed && claimants.Len() == 2 && claimants.Has(e.Target) && !g.inTeam(voter) {
				count(!g.inTeam(e.Target))
			}
		}
	}
}

// A watch adds up one habit, over all the workers.
type watch struct {
	habit habit
	mu    sync.Mutex
	share sim.Share
}

// over returns the catalog with its Custom Mafia bots playing as before, under the watch.
func (w *watch) over(catalog sim.Catalog) sim.Catalog {
	catalog.Bots = slices.Clone(catalog.Bots)
	for i, listed := range catalog.Bots {
		if bot, ok := listed.(mafia.Bot); ok {
			catalog.Bots[i] = bot.Wrap(bot.Name, bot.Help, func(inner mafia.Talker, s mafia.Seating) mafia.Player {
				return watched{inner, sim.Shared(s.Commons, func() *watcher {
					return &watcher{w, game{rules: s.Rules, views: make([]mafia.View, s.Rules.Players())}}
				})}
			})
		}
	}
	return catalog
}

// A watcher is one worker's part of a watch.
type watcher struct {
	*watch
	game game
}

// Reset implements [sim.Resetter].
func (*watcher) Reset() {}

// Finish implements [sim.Finisher].
func (w *watcher) Finish(outcome sim.Outcome) {
	w.game.winner = outcome.Winner
	w.mu.Lock()
	defer w.mu.Unlock()
	w.habit(&w.game, func(happened bool) {
		if w.share.Of++; happened {
			w.share.Count++
		}
	})
}

type watched struct {
	mafia.Talker
	watcher *watcher
}

func (p watched) Sit(v mafia.View) {
	p.watcher.game.views[v.Seat()] = v
	p.Talker.Sit(v)
}
