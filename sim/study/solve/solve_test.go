package solve_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/solve"
)

// A wager is a game of one throw, whose odds are a known function of each faction's dials.
type wager struct {
	factions int
	dials    []sim.Dial
	odds     func(dials []sim.Dials) []float64 // by faction; what is left over is nobody's
}

func (w wager) Profile() sim.Profile {
	return sim.Profile{Game: "wager", Name: "punter", Dials: w.dials}
}

type wagerEngine struct {
	sim.Engine
	wager
	teams []sim.Team
	drawn []sim.Dials
}

func (e *wagerEngine) Play(id sim.GameID) sim.Outcome {
	rand := sim.NewRand(id.Seed)
	rand = sim.NewRand(rand.Uint64() + uint64(id.Number)*0x9e3779b97f4a7c15)
	for faction, team := range e.teams {
		i := 0
		for x := rand.Float64(); i < len(team.Mix)-1 && x >= team.Mix[i].Share; i++ {
			x -= team.Mix[i].Share
		}
		e.drawn[faction] = team.Mix[i].Dials
	}
	// As in a real game, other dials bring other luck.
	for _, dials := range e.drawn {
		rand = sim.NewRand(rand.Uint64() + math.Float64bits(dials.Of(e.dials[0])))
	}
	x := rand.Float64()
	for faction, chance := range e.odds(e.drawn) {
		if x -= chance; x < 0 {
			return sim.Outcome{Winner: sim.Faction(faction)}
		}
	}
	return sim.Outcome{Winner: sim.NoWinner}
}

func (w wager) setup(t *testing.T, changes ...sim.Change) (sim.Catalog, sim.Setup) {
	t.Helper()
	game := &sim.Game{Term: sim.Term{Key: "wager"}, Validate: func(sim.Setup) sim.Problems { return nil }}
	for faction, key := range []string{"a", "b", "c"}[:w.factions] {
		game.Factions = append(game.Factions, sim.Term{Key: key})
		game.Roles = append(game.Roles, sim.Role{Term: sim.Term{Key: key}, Faction: sim.Faction(faction)})
		game.Settings = append(game.Settings, sim.Setting{Key: key, Domain: sim.Count{Max: 1}, Default: 1})
	}
	game.NewEngine = func(setup sim.Setup) sim.Engine {
		e := &wagerEngine{wager: w, drawn: make([]sim.Dials, w.factions)}
		for faction := range sim.Faction(w.factions) {
			e.teams = append(e.teams, setup.Team(faction))
		}
		return e
	}
	catalog := sim.Catalog{Games: []*sim.Game{game}, Bots: []sim.Bot{w}, DefaultBot: "punter"}
	setup, err := catalog.NewSetup("wager")
	if err == nil {
		setup, err = setup.With(changes...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return catalog, setup
}

func (w wager) solve(t *testing.T, runner sim.Runner, options solve.Options, changes ...sim.Change) solve.Solution {
	t.Helper()
	catalog, setup := w.setup(t, changes...)
	solution, err := solve.Run(t.Context(), runner, catalog, setup, options)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

func roughly(seed uint64) solve.Options {
	return solve.Options{Games: sim.Span{Seed: seed, To: 20_000}, Tolerance: 0.02}
}

var (
	hand = sim.Dial{Key: "hand", Range: sim.Range{Max: 2}}
	coin = sim.Dial{Key: "coin", Range: sim.Range{Max: 1}}
	aim  = sim.Dial{Key: "aim", Range: sim.Range{Min: -5, Max: 5}, Default: -4}
	idle = sim.Dial{Key: "idle", Range: sim.Range{Max: 1}, Default: 0.3}
)

func whole(dials sim.Dials, dial sim.Dial) int { return int(math.Round(dials.Of(dial))) }

// roshambo is rock, paper, scissors, in which rock wins double and a tenth of the games are drawn.
var roshambo = wager{2, []sim.Dial{hand}, func(d []sim.Dials) []float64 {
	edge := 0.2 * [3][3]float64{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}}[whole(d[0], hand)][whole(d[1], hand)]
	return []float64{0.45 + edge, 0.45 - edge}
}}

// wantShares checks how often the faction's dial stands at each whole number.
func wantShares(t *testing.T, s *solve.Solution, faction sim.Faction, dial sim.Dial, want ...float64) {
	t.Helper()
	got, team := make([]float64, len(want)), s.Answer.Setup.Team(faction)
	for _, member := range team.Mix {
		got[whole(member.Dials, dial)] += member.Share
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 0.06 }) || team.Draw != sim.PerGame {
		t.Errorf("faction %d plays %.2f, drawn per %s; want %.2f, per game", faction, got, team.Draw, want)
	}
}

func wantSettledAt(t *testing.T, s *solve.Solution, rates ...float64) {
	t.Helper()
	if !s.Settled || s.Answer.Largest().Gain.Value > 2*s.Tolerance {
		t.Errorf("settled: %t, with a gain of %+v", s.Settled, s.Answer.Largest().Gain)
	}
	for faction, want := range rates {
		if got := s.Answer.Tally.Wins(sim.Faction(faction)).Rate(); math.Abs(got-want) > 0.02 {
			t.Errorf("faction %d wins %.3f, want %.3f", faction, got, want)
		}
	}
}

func TestSolveFindsAMixForTwoFactions(t *testing.T) {
	s := roshambo.solve(t, sim.Runner{}, roughly(1))
	wantSettledAt(t, &s, 0.45, 0.45)
	for faction := range sim.Faction(2) {
		wantShares(t, &s, faction, hand, 0.25, 0.5, 0.25)
		if gain := s.Rounds[0].Deviations[faction].Gain; gain.Low > 0.2 || gain.High < 0.2 {
			t.Errorf("paper gains %+v against rock, want 0.2", gain)
		}
	}
	if lock, ok := s.Matchups.Lock(); ok {
		t.Errorf("every hand can be beaten, yet %+v is a lock", lock)
	}
	if k, ok := s.Kingmaker(); ok {
		t.Errorf("one side's gain is the other's loss, yet %+v is a kingmaker", k)
	}
}

func TestSolveFindsAMixForThreeFactions(t *testing.T) {
	// Each must match the next one's coin, but c must not match a's. Tails pay a three times as much.
	pennies := wager{3, []sim.Dial{coin}, func(d []sim.Dials) []float64 {
		a, b, c := whole(d[0], coin), whole(d[1], coin), whole(d[2], coin)
		return []float64{0.1 * [2][2]float64{{1, 0}, {0, 3}}[a][b], 0.3 * float64(1-b^c), 0.3 * float64(c^a)}
	}}
	s := pennies.solve(t, sim.Runner{}, roughly(1))
	wantSettledAt(t, &s, 0.075, 0.15, 0.15)
	wantShares(t, &s, 0, coin, 0.5, 0.5)
	wantShares(t, &s, 1, coin, 0.75, 0.25)
	wantShares(t, &s, 2, coin, 0.5, 0.5)
	for i, strategy := range s.Matchups.Strategies[0] {
		for j, rate := range s.Matchups.Versus(0, i, 1) {
			if want := pennies.odds([]sim.Dials{strategy.Dials, s.Matchups.Strategies[1][j].Dials, nil})[0]; math.Abs(rate-want) > 0.03 {
				t.Errorf("strategy %d against %d wins %.3f, want %.3f", i, j, rate, want)
			}
		}
	}
}

// archery has a best aim for a that is at no landmark, and an idle dial with which a only decides between b and c.
var archery = wager{3, []sim.Dial{aim, idle}, func(d []sim.Dials) []float64 {
	miss := (d[0].Of(aim) - 2.5) / 4
	a := 0.2 + 0.5*math.Exp(-miss*miss)
	return []float64{a, (1 - a) * d[0].Of(idle), (1 - a) * (1 - d[0].Of(idle))}
}}

func TestSolveClimbsAHillAndLeavesIdleDialsAlone(t *testing.T) {
	for seed := range uint64(3) {
		s := archery.solve(t, sim.Runner{}, roughly(seed))
		wantSettledAt(t, &s, 0.7, 0.09, 0.21)
		lock, ok := s.Matchups.Lock()
		if !ok || lock.Faction != 0 {
			t.Fatalf("seed %d: got the lock %+v, %t; want a's", seed, lock, ok)
		}
		if dials := s.Matchups.Strategies[0][lock.Strategy].Dials; !slices.Equal(slices.Collect(maps.Keys(dials)), []string{"aim"}) {
			t.Errorf("seed %d: the lock has the dials %v, want only the aim moved", seed, dials)
		}
	}
}

func TestSolveChasesOnlyGainsThatMatterAndFlagsTheRest(t *testing.T) {
	kingmaker := wager{3, []sim.Dial{coin}, func(d []sim.Dials) []float64 {
		return [][]float64{{0.03, 0.7, 0.2}, {0.045, 0.2, 0.7}}[whole(d[0], coin)]
	}}
	options := roughly(1)
	options.Tolerance = 0.01
	s := kingmaker.solve(t, sim.Runner{}, options)
	wantSettledAt(t, &s, 0.045, 0.2, 0.7)

	options.Tolerance = 0.08
	s = kingmaker.solve(t, sim.Runner{}, options)
	wantSettledAt(t, &s, 0.03, 0.7, 0.2)
	if k, ok := s.Kingmaker(); !ok || k.Faction != 0 || math.Abs(k.High-k.Low-0.5) > 0.03 {
		t.Errorf("got %+v, %t; want a to sway another's rate by 0.5", k, ok)
	}
}

func TestSolveNamesAFactionWhoseWhimDecidesBetweenOthers(t *testing.T) {
	s := archery.solve(t, sim.Runner{}, roughly(1), sim.Change{Path: "bots.a.mix", Value: "punter+punter"},
		sim.Change{Path: "bots.a.dials.aim", Value: "2.5"}, sim.Change{Path: "bots.a.mix.2.dials.idle", Value: "1"})
	if k, ok := s.Kingmaker(); !ok || k.Faction != 0 || math.Abs(k.High-k.Low-0.21) > 0.02 {
		t.Errorf("got %+v, %t; want a to sway another's rate by 0.21", k, ok)
	}
}

func TestSolveIsNotFooledByLuck(t *testing.T) {
	toss := wager{2, []sim.Dial{aim}, func([]sim.Dials) []float64 { return []float64{0.5, 0.5} }}
	const seeds = 30
	var total, squares float64
	misses := 0
	for seed := range uint64(seeds) {
		s := toss.solve(t, sim.Runner{}, solve.Options{Games: sim.Span{Seed: seed, To: 2000}, Tolerance: 0.03})
		for _, d := range s.Answer.Deviations {
			total, squares = total+d.Gain.Value, squares+d.Gain.Value*d.Gain.Value
			if d.Gain.Detected() {
				misses++
			}
		}
	}
	if misses > 7 || math.Abs(total) > 2.5*math.Sqrt(squares) {
		t.Errorf("no dial matters, yet %d of %d intervals miss 0, and the mean gain is %.4f", misses, 2*seeds, total/(2*seeds))
	}
}

func TestSolveKeepsToItsBudgetAndSaysSo(t *testing.T) {
	options := solve.Options{Games: sim.Span{To: 5000}, Tolerance: 1e-6, Budget: 100_000}
	var played, last int64
	runner := sim.Runner{Progress: func(now, expected int64) {
		if now < played || now > expected {
			t.Errorf("progress went from %d to %d of %d", played, now, expected)
		}
		played, last = now, expected
	}}
	s := roshambo.solve(t, runner, options)
	if s.Settled || s.Searched > options.Budget || s.Searched < options.Budget/3 {
		t.Errorf("settled: %t, after %d games", s.Settled, s.Searched)
	}
	if want := s.Searched + 6*options.Games.Len(); played != want || last != want {
		t.Errorf("progress ended at %d of %d, want %d", played, last, want)
	}
	if !slices.Equal(s.Answer.Played, []sim.Span{options.Games}) {
		t.Errorf("the answer was measured on %v", s.Answer.Played)
	}
	catalog, setup := roshambo.setup(t)
	options.Budget = 50
	if _, err := solve.Run(t.Context(), sim.Runner{}, catalog, setup, options); err == nil {
		t.Error("a budget of 50 games was enough")
	}
}

func TestSolveKeepsItsBestWhenInterrupted(t *testing.T) {
	catalog, setup := roshambo.setup(t)
	options := solve.Options{Games: sim.Span{To: 4000}, Tolerance: 0.05}
	full := roshambo.solve(t, sim.Runner{}, options)
	for stopAt, answered := range map[int64]bool{1: false, full.Searched - 4000: true, full.Searched + 1: true} {
		ctx, cancel := context.WithCancel(t.Context())
		runner := sim.Runner{Workers: 1, Progress: func(played, _ int64) {
			if played >= stopAt {
				cancel()
				time.Sleep(time.Millisecond) // the runner hears of it on another goroutine
			}
		}}
		s, err := solve.Run(ctx, runner, catalog, setup, options)
		if !errors.Is(err, context.Canceled) || (s.Answer != nil) != answered || s.Settled {
			t.Errorf("stopped at %d: %v, with the answer %t, settled %t", stopAt, err, s.Answer != nil, s.Settled)
		}
		if answered && (s.Answer.Tally.Games == 0 || len(s.Fixed) == 0) {
			t.Errorf("stopped at %d: the answer has no games behind it", stopAt)
		}
		cancel()
	}
}

func TestSolveIsTheSameForAnyWorkers(t *testing.T) {
	outline := func(workers int) (all []any) {
		s := roshambo.solve(t, sim.Runner{Workers: workers}, solve.Options{Games: sim.Span{To: 6000}, Tolerance: 0.03})
		for _, round := range append(s.Rounds, *s.Answer) {
			all = append(all, round.Tally, round.Largest().Gain, round.Largest().Strategy.Dials)
		}
		return append(all, s.Matchups.Shares, s.Searched)
	}
	if !reflect.DeepEqual(outline(1), outline(7)) {
		t.Error("one worker and seven disagree")
	}
}

func TestSolveStartsFromAMixAndSkipsAnEmptyFaction(t *testing.T) {
	s := archery.solve(t, sim.Runner{}, roughly(1), sim.Change{Path: "roles.c", Value: "0"},
		sim.Change{Path: "bots.a.mix", Value: "punter:50%+punter"}, sim.Change{Path: "bots.a.mix.2.dials.aim", Value: "2.5"})
	if len(s.Answer.Deviations) != 2 || len(s.Fixed) != 2 {
		t.Fatalf("got %d deviations and %d fixed results, want 2 of each", len(s.Answer.Deviations), len(s.Fixed))
	}
	if own, usual := s.Fixed[0].Tally.Wins(0).Rate(), s.Fixed[1].Tally.Wins(0).Rate(); math.Abs(own-0.468) > 0.02 || math.Abs(usual-0.236) > 0.02 {
		t.Errorf("a wins %.3f with its own bots and %.3f with the default", own, usual)
	}
	if team := s.Answer.Setup.Team(0); len(team.Mix) != 1 || team.Mix[0].Dials["aim"] != 2.5 {
		t.Errorf("a plays %+v, want the better of its own two strategies", team)
	}
}
