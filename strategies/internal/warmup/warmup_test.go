package warmup

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/mafia"
	"github.com/bansha/bansha/strategies/internal/mafiabots"
	"github.com/bansha/bansha/strategies/internal/sparring"
)

var brief = length{steps: 6, games: 50}

// load returns the setup that is written "SCENARIO PATH=VALUE …", with an expert that warms up in that way.
func load(spec string, w sim.WarmUp) sim.Setup {
	bot := mafiabots.Expert("expert", mafiabots.Trained)
	bot.WarmUp = w
	warming := catalog
	warming.Bots = []sim.Bot{mafiabots.Casual, bot}
	words := strings.Fields(spec)
	var changes []sim.Change
	for _, word := range words[1:] {
		path, value, _ := strings.Cut(word, "=")
		changes = append(changes, sim.Change{Path: path, Value: value})
	}
	if words[0] == mafia.Game().Key {
		return must(must(warming.NewSetup(words[0])).With(changes...))
	}
	return must(scenarios.Load(warming, words[0], changes...))
}

func play(t *testing.T, setup sim.Setup, games int64) sim.Result {
	return must(sim.Runner{}.Run(t.Context(), sim.Job{Setup: setup, Games: sim.Span{Seed: 1, To: games}, Record: true}))[0]
}

func shiftOf(t *testing.T, spec string, workers int) []byte {
	setup := sim.Runner{Workers: workers}.WarmUp(t.Context(), load(spec, newWarmUp(expert, brief)))
	return expert.Trained.Weights(setup.Habits()).Encode()
}

const own = "serial-killer roles.tracker=1"

func TestHabitsDependOnTheRolesAndRulesAlone(t *testing.T) {
	want := shiftOf(t, own, 1)
	if bytes.Equal(want, expert.Trained.Weights(nil).Encode()) || bytes.Equal(want, shiftOf(t, own+" rules.reveal=none", 1)) {
		t.Error("the warm-up takes no notice of the setup")
	}
	for _, more := range []string{"", "name=mine table.reads=70%", "bots.town=casual bots.mafia.dials.bold_claim=0"} {
		if !bytes.Equal(shiftOf(t, own+" "+more, 3), want) {
			t.Errorf("three workers and %q give other habits", more)
		}
	}
}

func TestNoSetupIsGivenTheHabitsOfAnother(t *testing.T) {
	var ids []string
	for _, more := range []string{"", "roles.townie=9", "rules.tie=nobody", "table.absence=5%", "define.tracker.vests=1", "one_of.1.cop=1 one_of.2.doctor=1", "factions.mafia.kill.uses=2"} {
		id := idOf(load(own+" "+more, nil))
		if slices.Contains(ids, id) {
			t.Errorf("%q is taken for an earlier setup", more)
		}
		ids = append(ids, id)
	}
}

func TestARunAReplayAndAWrapperAllPlayWarm(t *testing.T) {
	const games = 200
	setup := load(own, newWarmUp(expert, brief))
	want := play(t, setup, games).Outcomes
	if slices.Equal(play(t, setup.WithHabits(sim.NoHabits), games).Outcomes, want) {
		t.Fatal("the run is cold")
	}
	wrapped := setup.Team(mafia.Town).Mainstay().Bot.(mafia.Bot).Wrap("same", sim.Text{}, func(inner mafia.Talker, _ mafia.Seating) mafia.Player { return inner })
	if !slices.Equal(play(t, setup.WithBot(wrapped), games).Outcomes, want) {
		t.Error("a wrapper that changes nothing plays other games")
	}
	for number, outcome := range want {
		if story := must(sim.Replay(setup, sim.GameID{Seed: 1, Number: int64(number)}, sim.NoSeat)); story.Outcome != outcome {
			t.Fatalf("game %d is replayed as %+v, and was counted as %+v", number, story.Outcome, outcome)
		}
	}
}

// cutShort interrupts a warm-up as it starts.
type cutShort struct {
	sim.WarmUp
	stop func()
}

func (c cutShort) Practise(ctx context.Context, runner sim.Runner, setup sim.Setup) (sim.Habits, error) {
	c.stop()
	return c.WarmUp.Practise(ctx, runner, setup)
}

func TestAnInterruptedWarmUpCountsNoGameAndIsNotRemembered(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	w := newWarmUp(expert, brief)
	results, err := sim.Runner{}.Run(ctx, sim.Job{Setup: load(own, cutShort{w, stop}), Games: sim.Span{To: 5000}})
	if !errors.Is(err, context.Canceled) || results[0].Tally.Games != 0 || w.recent != nil {
		t.Errorf("%d games, %d habits, and the error %v", results[0].Tally.Games, len(w.recent), err)
	}
}

func TestABuiltInBoardNeedsNoPracticeHoweverItIsWritten(t *testing.T) {
	for spec, want := range map[string]bool{
		"werewolf": true, "werewolf name=mine define.seer.name=Oracle bots.town=casual table.reads=none": true,
		"werewolf roles.hunter=0 roles.townie=5": false, "werewolf rules.sheriff=none": false,
	} {
		if shift := must(stored(t.Context(), sim.Runner{}, expert, load(spec, nil))); (shift != nil) != want {
			t.Errorf("%s: stored is %v", spec, !want)
		}
	}
}

// Cold, the team of this table counterclaims too seldom.
func TestAWarmUpClosesAHole(t *testing.T) {
	gain := func(setup sim.Setup) float64 {
		const games = 10_000
		partners := sparring.Partners(setup)
		partner := partners[slices.IndexFunc(partners, func(p sparring.Partner) bool { return p.Bot.Profile().Name == "always_counterclaim" })]
		before, after := play(t, setup, games), play(t, setup.WithBot(partner.Bot), games)
		return after.Tally.Wins(mafia.Mafia).Rate() - before.Tally.Wins(mafia.Mafia).Rate()
	}
	setup := load("mafia roles.town_0=1 roles.goon=1 roles.townie=3 define.town_0.faction=town define.town_0.votes=2 define.town_0.abilities.x.do=inspect define.town_0.abilities.x.learns=role rules.first_phase=night rules.tie=nobody rules.last_words=usual table.reads=none", newWarmUp(expert, short))
	if cold, warm := gain(setup.WithHabits(sim.NoHabits)), gain(setup); cold < 0.04 || warm > 0.02 {
		t.Errorf("the partner gains %.3f cold, and %.3f warm", cold, warm)
	}
}
