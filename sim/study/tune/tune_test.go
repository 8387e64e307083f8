package tune

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/internal/ledger"
	"github.com/bansha/bansha/sim/study/internal/studytest"
	"github.com/bansha/bansha/sim/study/stats"
	"github.com/bansha/bansha/sim/study/sweep"
	"github.com/bansha/bansha/sim/study/tweaks"
	"github.com/bansha/bansha/strategies"
)

// A ladder is a game whose truth is known. The climbers win a share that is set by the rule `rung`, from 40% at 0
// in steps of 0.2 points, and 10 points more for each `boost`, or for `strong` bots. It lasts a day for ten rungs.
type ladder struct {
	chance float64
	rung   uint64
}

func (l ladder) Play(id sim.GameID) sim.Outcome {
	mixer := sim.NewRand(id.Seed<<48 ^ l.rung<<40 ^ uint64(id.Number)) // no two rungs share their luck
	dice := sim.NewRand(mixer.Uint64())
	outcome := sim.Outcome{Winner: 1, Days: uint8(l.rung / 10)}
	if dice.Chance(l.chance) {
		outcome.Winner = 0
	}
	return outcome
}

func (l ladder) Narrate(id sim.GameID, _ sim.Seat, _ *sim.Story) sim.Outcome { return l.Play(id) }
func (ladder) Asked() (sim.Seat, string)                                     { return 0, "" }

type climber string

func (c climber) Profile() sim.Profile { return sim.Profile{Game: "ladder", Name: string(c)} }

var (
	rungRule  = sim.Setting{Key: "rung", Kind: sim.Ruling, Domain: sim.Count{Max: 200}}
	boostRule = sim.Setting{Key: "boost", Kind: sim.HouseRule, Domain: sim.Count{Min: -1, Max: 1}}
	idleRule  = sim.Setting{Key: "idle", Kind: sim.HouseRule, Domain: sim.Count{Max: 30}, Default: 20}
)

func ladderOf(s sim.Setup) ladder {
	chance := 0.4 + 0.002*float64(s.Value(rungRule)) + 0.1*float64(s.Value(boostRule))
	if s.Team(0).Mix[0].Bot == climber("strong") {
		chance += 0.1
	}
	return ladder{chance, uint64(s.Value(rungRule))}
}

func ladderOptions(t *testing.T, axes ...string) Options {
	t.Helper()
	game := &sim.Game{
		Term:      sim.Term{Key: "ladder"},
		Factions:  []sim.Term{{Key: "climbers"}, {Key: "others"}},
		Roles:     []sim.Role{{Term: sim.Term{Key: "player"}}},
		Endings:   []sim.Term{{Key: "over"}},
		Settings:  []sim.Setting{{Key: "player", Domain: sim.Count{Max: 64}, Default: 5}, rungRule, boostRule, idleRule},
		Validate:  func(sim.Setup) sim.Problems { return nil },
		NewEngine: func(s sim.Setup) sim.Engine { return ladderOf(s) },
	}
	catalog := sim.Catalog{Games: []*sim.Game{game}, Bots: []sim.Bot{climber("weak"), climber("strong")}, DefaultBot: "weak",
		Crowds: []sim.Crowd{{Term: sim.Term{Key: "weak"}, Reads: sim.NoReads}, {Term: sim.Term{Key: "strong"}, Mix: "strong", Reads: sim.NoReads}}, DefaultCrowd: "weak"}
	start, err := catalog.NewSetup("ladder")
	if err != nil {
		t.Fatal(err)
	}
	return Options{Start: start, Axes: axesFrom(t, start, axes...), Target: stats.Target{0.5, 0.5}, Games: sim.Span{Seed: 1, To: 100_000}}
}

func tuned(t *testing.T, runner sim.Runner, options Options) Tuning {
	t.Helper()
	found, err := Run(t.Context(), runner, options)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func (t Tuning) best() Candidate { return t.Ranked()[0].Finalists[0] }

func TestTuneFindsTheBestOfAHundredInAFifthOfTheGames(t *testing.T) {
	const seeds, field = 20, 100
	options, good, luck := ladderOptions(t, "rules.rung=1..100"), 0, 0.0
	for seed := range uint64(seeds) {
		options.Games.Seed = seed
		found := tuned(t, sim.Runner{}, options)
		if math.Abs(ladderOf(found.best().Setup).chance-0.5) < 0.01 {
			good++
		}
		if found.Played > field*options.Games.Len()/5 {
			t.Fatalf("played %d games", found.Played)
		}
		for _, c := range found.Shortlists[0].Finalists {
			if !slices.Equal(c.Played, []sim.Span{options.Games}) {
				t.Fatalf("a finalist is judged on %v", c.Played)
			}
			truth := ladderOf(c.Setup).chance
			luck += math.Copysign(1, 0.5-truth) * (c.Tally.Wins(0).Rate() - truth) / (5 * seeds)
		}
	}
	if good < seeds-1 {
		t.Errorf("%d of %d seeds came within a point", good, seeds)
	}
	if luck > 0.0005 { // three standard errors
		t.Errorf("the finalists' rates lean toward the target by %v", luck)
	}
}

func TestTuneSearchesOnOtherGamesThanItPrints(t *testing.T) {
	r := racer{Options: ladderOptions(t)}
	next := r.Games.To
	for _, h := range r.heats(sweep.MaxSetups, 5) {
		if h.games.From != next {
			t.Errorf("a heat plays %v, want from %d", h.games, next)
		}
		next = h.games.To
	}
	if next != 2*r.Games.To {
		t.Errorf("the search ends at game %d", next)
	}
}

func TestTuneIsForOneCrowdAndShowsTheOthers(t *testing.T) {
	for crowd, rung := range map[string]sim.Value{"weak": 50, "strong": 0} {
		options := ladderOptions(t, "rules.rung=0,25,50")
		options.Start, _ = options.Start.With(sim.Change{Path: "crowd", Value: crowd})
		best := tuned(t, sim.Runner{}, options).best()
		if best.Setup.Value(rungRule) != rung || !best.Good() || len(best.OtherCrowds) != 1 {
			t.Fatalf("for the %s: rung %v, beside %d crowds", crowd, best.Setup.Value(rungRule), len(best.OtherCrowds))
		}
		if other := &best.OtherCrowds[0]; other.Setup.Crowd().Key == crowd || math.Abs(options.Target.Imbalance(&other.Tally).Gap-0.1) > 0.03 {
			t.Errorf("the other crowd is the %s, and wins %v", other.Setup.Crowd().Key, other.Tally.Wins(0))
		}
	}
}

func TestTunePaysAChangeForAGameThatLasts(t *testing.T) {
	options := ladderOptions(t, "players=12")
	options.Rules, options.Games.To, options.Held = true, 20_000, []string{"rules.rung"}
	options.Start, _ = options.Start.With(sim.Change{Path: "rules.rung", Value: "50"})
	options.Start.Game().NewEngine = func(s sim.Setup) sim.Engine {
		if s.Value(idleRule) == idleRule.Default {
			return ladder{chance: 0.5} // fair, and over at once
		}
		return ladderOf(s)
	}
	if best := tuned(t, sim.Runner{}, options).best(); !best.Good() || best.Setup.Value(idleRule) == idleRule.Default {
		t.Errorf("%v has the defects %v", tweaks.Between(options.Start, best.Setup), best.Defects)
	}
	options.Rules = false
	if best := tuned(t, sim.Runner{}, options).best(); !best.Fair() || best.Good() || best.Defects[0].Key != overEarly.Key {
		t.Errorf("with no rule to change, the defects are %v", best.Defects)
	}
}

func TestDefectsHaveTheirLimits(t *testing.T) {
	large, small := studytest.RandomSetup(t, "star"), studytest.RandomSetup(t, "star", "roles.townie=4")
	for _, c := range []struct {
		setup                    sim.Setup
		early, drawn, unfinished int64 // of 100
		want                     []string
	}{
		{large, 25, 5, 1, nil},
		{large, 26, 0, 0, []string{"over_by_second_night"}},
		{small, 60, 0, 0, nil},
		{small, 0, 6, 2, []string{"unfinished", "no_winner"}},
	} {
		r := sim.Result{Setup: c.setup, Tally: sim.Tally{Games: 100}}
		r.Tally.Days[0][2], r.Tally.Days[sim.NoWinner][3], r.Tally.Days[sim.NoWinner][sim.MaxDays] = c.early, c.drawn, c.unfinished
		r.Tally.Days[1][3] = 100 - c.early - c.drawn - c.unfinished
		r.Tally.Endings[slices.IndexFunc(c.setup.Game().Endings, func(e sim.Term) bool { return e.Key == "unfinished" })] = c.unfinished
		var got []string
		for _, defect := range (Candidate{Result: r}).findDefects() {
			got = append(got, defect.Key)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%d early, %d drawn and %d unfinished: %v", c.early, c.drawn, c.unfinished, got)
		}
	}
}

func TestTuneKeepsTheRolesAsTheHostDefinedThem(t *testing.T) {
	start := studytest.RandomSetup(t, "werewolf", "bots=casual")
	options := Options{Start: start, Games: sim.Span{Seed: 1, To: 2000}, Rules: true}
	options.Target, _ = options.Aim()
	best := tuned(t, sim.Runner{}, options).best()
	if cost := options.costOf(best.Setup); !best.Good() || cost.redefined+cost.removed > 0 {
		t.Errorf("%v miss by %v, with the defects %v", tweaks.Changes(start, best.Setup), best.Imbalance, best.Defects)
	}
}

func TestTunePrefersTheNearestOfTies(t *testing.T) {
	list := tuned(t, sim.Runner{}, ladderOptions(t, "rules.rung=50", "rules.idle=0..30")).Shortlists[0]
	if idle := list.Finalists[0].Setup.Value(idleRule); idle != idleRule.Default || !list.Finalists[4].Tied {
		t.Errorf("a rule with no effect was moved to %v, or ranked", idle)
	}
	if list = tuned(t, sim.Runner{}, ladderOptions(t, "rules.rung=0,50")).Shortlists[0]; list.Finalists[1].Tied || list.Remedy != nil {
		t.Error("a miss of 10 points ties with none, or a fair setup got a remedy")
	}
}

func TestTuneKeepsToTheDays(t *testing.T) {
	options := ladderOptions(t, "rules.rung=0..100:10")
	for _, c := range []struct {
		days    sim.Range
		rung    sim.Value
		overrun float64
	}{{sim.Range{Min: 7, Max: 9}, 70, 0}, {sim.Range{Min: 1, Max: 3}, 30, 0}, {sim.Range{Min: 12, Max: 20}, 100, 2}} {
		options.Days = &c.days
		if best := tuned(t, sim.Runner{}, options).best(); best.Setup.Value(rungRule) != c.rung || best.Overrun != c.overrun {
			t.Errorf("%v: rung %v, %v days over", c.days, best.Setup.Value(rungRule), best.Overrun)
		}
	}
}

func TestAFairSetupThatIsTooShortBeatsAHopelessOne(t *testing.T) {
	short, hopeless := Candidate{Imbalance: stats.Imbalance{Gap: 0.05}, Overrun: 0.8}, Candidate{Imbalance: stats.Imbalance{Gap: 0.4}, Overrun: 0.6}
	if inside := (Candidate{Imbalance: hopeless.Imbalance}); !short.Beats(hopeless) || !inside.Beats(short) {
		t.Error("the order is not: the right length, then the better compromise")
	}
}

func TestTuneNamesARemedyUnderOneProgressTotal(t *testing.T) {
	options := ladderOptions(t, "rules.rung=0..7", "players=5,6")
	var played int64
	totals := map[int64]bool{}
	found := tuned(t, sim.Runner{Workers: 3, Progress: func(now, expected int64) {
		if now < played {
			t.Errorf("progress fell from %d to %d", played, now)
		}
		played, totals[expected] = now, true
	}}, options)
	if len(totals) != 1 || !totals[played] || played != found.Played {
		t.Errorf("%d games played and %d shown, of %v", found.Played, played, totals)
	}
	if list := found.Shortlists[1]; list.Finalists[0].Fair() || list.Remedy.Setup.Value(boostRule) != 1 || !list.Remedy.Beats(list.Finalists[0]) {
		t.Errorf("the remedy is %v", tweaks.Between(list.Finalists[0].Setup, list.Remedy.Setup))
	}
	if !reflect.DeepEqual(found.Shortlists, tuned(t, sim.Runner{Workers: 1}, options).Shortlists) {
		t.Error("one worker finds something else")
	}
}

func TestTuneKeepsWhatFinished(t *testing.T) {
	options := ladderOptions(t, "rules.rung=0..90:10")
	options.Games.To = 1_000_000 // so that the games cannot end before the runner hears of the interruption
	for stop, want := range map[int64]int{0: 0, 60_000: 3, 200_000: 5, 300_000: 5} {
		ctx, cancel := context.WithCancel(t.Context())
		stopAt := func(played, _ int64) {
			if played >= stop {
				cancel()
			}
		}
		stopAt(0, 0)
		found, err := Run(ctx, sim.Runner{Workers: 1, Progress: stopAt}, options)
		cancel()
		if list := found.Shortlists[0]; !errors.Is(err, context.Canceled) || list.Replayed || len(list.Finalists) < want {
			t.Errorf("stopped at %d games: %d finalists, %v", stop, len(list.Finalists), err)
		}
	}
}

func TestTuneSearchesWhatAHostWouldDeal(t *testing.T) {
	for _, c := range []struct {
		start sim.Setup
		axes  []string
		want  int
	}{
		{studytest.RandomSetup(t, "star"), nil, 4 * 3 * 3},
		{studytest.RandomSetup(t, "star", "roles.cop=3", "roles.townie=7"), nil, 4 * 4 * 3},
		{studytest.RandomSetup(t, "star"), []string{"roles.cop=1", "rules.reveal=none,role"}, 4 * 3 * 2},
		{studytest.RandomSetup(t, "classic"), []string{"players=24"}, 8},
		{studytest.RandomSetup(t, "classic"), []string{"roles.doctor=0..1"}, 3 * 2},
		{studytest.RandomSetup(t, "nobles"), nil, 4 * 2},
	} {
		lists, _, err := Options{Start: c.start, Axes: axesFrom(t, c.start, c.axes...)}.fields()
		if err != nil || lists[0].Candidates != c.want {
			t.Errorf("%v %v: %+v, %v; want %d candidates", c.start.Dealt(), c.axes, lists, err, c.want)
		}
	}
}

// The town's exact rates are 52.65% against 2 killers, and 35.49% against 3.
func TestTuneAgreesWithClassicMafia(t *testing.T) {
	start := studytest.RandomSetup(t, "classic", "rules.first_phase=night")
	for share, want := range map[string]struct {
		killers int
		town    float64
	}{"50%": {2, 0.5265}, "35%": {3, 0.3549}} {
		target, err := stats.NewTarget(start.Game(), sim.Change{Path: "town", Value: share})
		if err != nil {
			t.Fatal(err)
		}
		axes := axesFrom(t, start, "players=24", "roles.killer=1..6")
		best := tuned(t, sim.Runner{}, Options{Start: start, Axes: axes, Target: target, Games: sim.Span{Seed: 1, To: 10_000}}).best()
		if low, high := best.Tally.Wins(0).Interval(); best.Setup.Dealt()[0] != want.killers || want.town < low || want.town > high {
			t.Errorf("for %s: %v, and the town wins %v to %v", share, best.Setup.Dealt(), low, high)
		}
	}
}

func TestTheBalancedScenariosAreStillFair(t *testing.T) {
	for _, name := range []string{"star-balanced", "nobles-balanced"} {
		setup, err := scenarios.Load(strategies.Catalog(), name)
		if err != nil {
			t.Fatal(err)
		}
		options := Options{Start: setup, Games: sim.Span{Seed: 1, To: 5000}}
		options.Target, _ = options.Aim()
		field, err := newRacer(options, sim.Runner{}).final(t.Context(), candidates([]sim.Setup{setup}), options.Games)
		if err != nil || !field[0].Good() {
			t.Errorf("%v: %s is off by %.3f, with the defects %v; tune it again, by the command in its file", err, name, field[0].Imbalance.Gap, field[0].Defects)
		}
	}
}

// axesFrom reads axes that are written as PATH=VALUES.
func axesFrom(t *testing.T, setup sim.Setup, typed ...string) (axes []sweep.Axis) {
	t.Helper()
	for _, line := range typed {
		path, values, _ := strings.Cut(line, "=")
		axis, err := sweep.ParseAxis(setup, path, values)
		if err != nil {
			t.Fatal(err)
		}
		axes = append(axes, axis)
	}
	return axes
}

func TestSizesAreTakenFromBothEnds(t *testing.T) {
	for n, want := range [][]int{nil, {0}, {1, 0}, {2, 0, 1}, {3, 0, 2, 1}} {
		if got := fromBothEnds(n); !slices.Equal(got, want) {
			t.Errorf("%d sizes: %v", n, got)
		}
	}
}

func TestTuneChangesTheFewestRulesThatMakeItFair(t *testing.T) {
	options := ladderOptions(t)
	options.Rules, options.Games.To = true, 20_000
	changes := func() []sim.Change {
		return tweaks.Changes(options.Start, tuned(t, sim.Runner{}, options).best().Setup)
	}
	if got := changes(); !slices.Equal(got, []sim.Change{{Path: "rules.boost", Value: "1"}}) {
		t.Errorf("from 40%%, it changed %v", got)
	}
	options.Held = []string{"rules.boost"}
	if got := changes(); slices.ContainsFunc(got, func(c sim.Change) bool { return c.Path == "rules.boost" }) {
		t.Errorf("it changed a rule that was held: %v", got)
	}
	options.Start, _ = options.Start.With(sim.Change{Path: "rules.rung", Value: "25"})
	if options.Held = nil; changes() != nil {
		t.Errorf("45%% is fair, but it changed %v", changes())
	}
}

func TestAPlanCountsOnlyIfItIsOpenAndPays(t *testing.T) {
	for use, counts := range map[string]bool{"auto": true, "off": false} {
		setup := studytest.RandomSetup(t, "classic", "rules.idle_killers=rest", "bots=expert", "plans.hold_fire="+use)
		without, err := setup.With(sim.Change{Path: "plans.hold_fire", Value: "off"})
		if err != nil {
			t.Fatal(err)
		}
		options := Options{Start: setup, Target: stats.Target{0.5, 0.5}, Games: sim.Span{Seed: 1, To: 5000}}
		results, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: without, Games: options.Games})
		results[0].Setup = setup // as if its bots had not thought of the plan
		c, errJudge := Judge(t.Context(), sim.Runner{}, options, results[0])
		if err = errors.Join(err, errJudge); err != nil || (c.Plan != nil) != counts || counts && c.Plan.Key != "hold_fire" {
			t.Errorf("hold_fire %s: %v, with a miss of %v under %+v", use, err, c.Imbalance, c.Plan)
		}
	}
}

func TestTuneKeepsWhatDefinesTheGame(t *testing.T) {
	start := studytest.RandomSetup(t, "star", "bots=casual")
	best := tuned(t, sim.Runner{}, Options{Start: start, Target: stats.Target{0.5, 0.5}, Games: sim.Span{Seed: 1, To: 2000}, Rules: true}).best()
	if changes := tweaks.Between(start, best.Setup); !best.Fair() || slices.ContainsFunc(changes, removes) {
		t.Errorf("%v miss by %v", changes, best.Imbalance)
	}
}

// inReport returns the options as a report would have them.
func inReport(options Options, seed uint64) Options {
	options.Games = sim.Span{Seed: seed, To: 40_000}
	return InReport(options, new(ledger.Ledger))
}

// A final of all the games is wrong about a setup 0.6 points from the limit once in 120 times, and never about one far from it.
func TestAFinalThatStopsEarlyIsWrongNoMoreOften(t *testing.T) {
	seeds := 40
	if *studytest.Thorough {
		seeds = 2000
	}
	for rung, c := range map[string]struct {
		fair  bool
		wrong float64
		games int64
	}{"12": {false, 0.0084, 40_000}, "18": {true, 0.0084, 40_000}, "0": {false, 0.0001, 9000}, "50": {true, 0.0001, 8000}} {
		var wrong, played float64
		for seed := range uint64(seeds) {
			r := newRacer(inReport(ladderOptions(t), seed), sim.Runner{Workers: 1})
			setup, err := r.Start.With(sim.Change{Path: "rules.rung", Value: rung})
			field, errFinal := r.final(t.Context(), candidates([]sim.Setup{setup}), r.Games)
			if err = errors.Join(err, errFinal); err != nil {
				t.Fatal(err)
			}
			if played += float64(r.played); field[0].Fair() != c.fair {
				wrong++
			}
		}
		t.Logf("rung %s: %v of %d wrong, in %.0f games", rung, wrong, seeds, played/float64(seeds))
		if (distuv.Binomial{N: float64(seeds), P: c.wrong}).Survival(wrong-1) < 0.001 || played > float64(c.games)*float64(seeds) {
			t.Errorf("rung %s is wrong too often, or takes too long", rung)
		}
	}
}

func TestAPlanThatTheBotsIgnoreIsSoonDropped(t *testing.T) {
	setup := studytest.RandomSetup(t, "star")
	options := Options{Start: setup, Target: stats.Target{0.5, 0.5}, Games: sim.Span{Seed: 1, To: 40_000}}
	results, err := sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: options.Games, Record: true})
	var played int64
	c, errJudge := Judge(t.Context(), sim.Runner{Progress: func(now, _ int64) { played = now }}, options, results[0])
	if err = errors.Join(err, errJudge); err != nil || c.Plan != nil || played > 1500*int64(len(setup.Game().Plans)) {
		t.Errorf("%v: %d games, with a miss under %+v", err, played, c.Plan)
	}
}

// A fluke is a ladder on which the games from some number on are fair, whatever the rules.
type fluke struct {
	ladder
	from int64
}

func (f fluke) Play(id sim.GameID) sim.Outcome {
	if id.Number >= f.from {
		f.chance = 0.5
	}
	return f.ladder.Play(id)
}

func TestTheSearchGoesOnIfTheFinalShowsItsLeaderWasLucky(t *testing.T) {
	options := ladderOptions(t)
	options.Rules, options.Games = true, sim.Span{Seed: 1, To: 20_000}
	options.Start.Game().NewEngine = func(s sim.Setup) sim.Engine {
		if s.Value(boostRule) == 0 {
			return fluke{ladderOf(s), options.Games.To}
		}
		return ladderOf(s)
	}
	if best := tuned(t, sim.Runner{}, options).best(); !best.Fair() || best.Setup.Value(boostRule) != 1 {
		t.Errorf("%v miss by %v", tweaks.Between(options.Start, best.Setup), best.Imbalance)
	}
}
