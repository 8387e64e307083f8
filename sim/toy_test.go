package sim_test

import (
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/table"
)

// The toy game: the first cat's bot calls a seat, and then the dice say who wins, how and when.

const (
	cats sim.Faction = iota
	dogs
)

const (
	usualEnding sim.Ending = iota
	rareEnding
	unseenEnding
)

var toy = &sim.Game{
	Term:     sim.NewTerm("toy", "Toy", "玩具"),
	Factions: []sim.Term{sim.NewTerm("cats", "cats", "猫方"), sim.NewTerm("dogs", "dogs", "狗方")},
	Roles:    []sim.Role{{Term: sim.NewTerm("cat", "cat", "猫")}, {Term: sim.NewTerm("dog", "dog", "狗"), Faction: dogs}},
	Endings:  []sim.Term{{Key: "usual"}, {Key: "rare"}, {Key: "unseen"}},
	Settings: []sim.Setting{
		{Key: "cat", Domain: sim.Count{Max: sim.MaxPlayers}, Default: 1},
		{Key: "dog", Domain: sim.Count{Max: sim.MaxPlayers}, Default: 2},
		{Key: "first_move", Kind: sim.Ruling, Domain: sim.Choice{{Key: "cat"}, {Key: "dog"}}},
		luck,
	},
	Validate: func(s sim.Setup) sim.Problems {
		if s.Dealt()[0] == 0 {
			return sim.Problems{{Path: "roles.cat", Cause: sim.T("no cat", "没有猫")}}
		}
		return nil
	},
	NewEngine: newToyEngine,
}

// luck is the chance that the cats win.
var luck = sim.Setting{Key: "luck", Kind: sim.TableChance, Domain: sim.Chance{}, Default: 0.3}

type caller func(sim.GameID) sim.Seat

type toyBot struct {
	name  string
	dials []sim.Dial
	build func() caller
}

func (b toyBot) Profile() sim.Profile { return sim.Profile{Game: "toy", Name: b.name, Dials: b.dials} }

func calling(name string, call caller) toyBot {
	return toyBot{name: name, build: func() caller { return call }}
}

var (
	nerve = sim.Dial{Key: "nerve", Range: sim.Range{Max: 2}, Default: 1}
	bark  = sim.Dial{Key: "bark", Range: sim.Range{Max: 1}, Factions: sim.SetOf(dogs)}

	toyCatalog = sim.Catalog{
		Games:      []*sim.Game{toy},
		Bots:       []sim.Bot{calling("tame", func(sim.GameID) sim.Seat { return 0 }), toyBot{name: "wild", dials: []sim.Dial{nerve, bark}}},
		DefaultBot: "tame",
	}
)

type toyEngine struct {
	table.Lineup[caller]
	dice table.Dice
	luck float64
}

func newToyEngine(setup sim.Setup) sim.Engine {
	e := &toyEngine{luck: float64(setup.Value(luck))}
	table.Build[caller, error](&e.Lineup, setup, func(_ sim.Faction, m sim.Member) caller { return m.Bot.(toyBot).build() })
	return e
}

var aCall = sim.NewTerm("", "a call", "点名")

func (e *toyEngine) Play(id sim.GameID) sim.Outcome {
	const catSeat sim.Seat = 2
	e.dice.Seed(id, 0)
	e.Reset(&e.dice)
	e.Seat(cats, catSeat.Set(), &e.dice)
	table.Must(e.Ask(catSeat)(id), sim.FirstSeats(2), &aCall)

	outcome := sim.Outcome{Winner: dogs, Ending: usualEnding, Days: uint8(1 + e.dice.Host.IntN(9))}
	if e.dice.Host.Chance(e.luck) {
		outcome.Winner = cats
	}
	if e.dice.Host.IntN(3000) == 0 {
		outcome.Winner, outcome.Ending = sim.NoWinner, rareEnding
	}
	return outcome
}

func (e *toyEngine) Narrate(id sim.GameID, viewer sim.Seat, story *sim.Story) sim.Outcome {
	story.Lines = append(story.Lines, sim.Line{Text: sim.T("seen by %s", "%s所见").With(viewer)})
	return e.Play(id)
}

// changes reads "PATH=VALUE PATH=VALUE".
func changes(spec string) (list []sim.Change) {
	for word := range strings.FieldsSeq(spec) {
		path, value, _ := strings.Cut(word, "=")
		list = append(list, sim.Change{Path: path, Value: value})
	}
	return list
}

func toySetup(t testing.TB, spec string, bots ...sim.Bot) sim.Setup {
	t.Helper()
	setup, err := toyCatalog.With(bots...).NewSetup("toy")
	if err == nil {
		setup, err = setup.With(changes(spec)...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// wantError checks that err holds the phrase, and is well formed in both languages.
func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil {
		t.Errorf("no error, want %q", phrase)
		return
	}
	english, chinese := sim.Explain(err).In(sim.English), sim.Explain(err).In(sim.Chinese)
	if !strings.Contains(english, phrase) || english == chinese || strings.Contains(english+chinese, "%!") {
		t.Errorf("got %q and %q, want %q", english, chinese, phrase)
	}
}
