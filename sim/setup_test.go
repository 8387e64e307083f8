package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

// describe writes a team as "DRAW BOT SHARE DIALS…".
func describe(team sim.Team) string {
	text := team.Draw.String()
	for _, member := range team.Mix {
		text += fmt.Sprintf(" %s %.3g %v", member.Bot.Profile().Name, member.Share, member.Dials)
	}
	return strings.ReplaceAll(text, "map", "")
}

func TestWithSetsValues(t *testing.T) {
	setup := toySetup(t, "name=Ａ。b Roles.猫=3 roles.dog=9 roles．dog=４ table.luck=5％ game=玩具")
	if setup.Name() != "Ａ。b" || !slices.Equal(setup.Dealt(), []int{3, 4}) || setup.Players() != 7 || setup.Value(luck) != 0.05 {
		t.Errorf("got %q, %v, %v", setup.Name(), setup.Dealt(), setup.Value(luck))
	}
}

func TestASetupNeverChanges(t *testing.T) {
	setup := toySetup(t, "bots=wild bots.dogs.dials.bark=1 bands.cats=0..1")
	if _, err := setup.With(changes("roles.cat=5 bots.dogs.dials.bark=0 bots.dogs.mix.1.share=0 bands.cats=0..0")...); err != nil {
		t.Fatal(err)
	}
	setup.Team(dogs).Mix[0].Dials["bark"] = 0
	setup.Bands()[0].High = 0
	if team := describe(setup.Team(dogs)); setup.Players() != 3 || team != "player wild 1 [bark:1]" || setup.Bands()[0].High != 1 {
		t.Errorf("now %v, %s, %v", setup.Dealt(), team, setup.Bands())
	}
}

func TestWithMakesTheGoodChangesAndListsTheBad(t *testing.T) {
	setup, err := toySetup(t, "").With(changes("roles.狗=x roles.cat=2 Rules.First-Move=x bots.dogs.mix=wild+x")...)
	problems, _ := errors.AsType[sim.Problems](err)
	var paths []string
	for _, problem := range problems {
		paths = append(paths, problem.Path)
	}
	if want := []string{"roles.dog", "rules.first_move", "bots.dogs.mix"}; !slices.Equal(paths, want) {
		t.Errorf("problems at %q, want %q", paths, want)
	}
	if team := describe(setup.Team(dogs)); !slices.Equal(setup.Dealt(), []int{2, 2}) || team != "player tame 1 []" {
		t.Errorf("got %v and %s", setup.Dealt(), team)
	}
}

func TestTeams(t *testing.T) {
	for spec, want := range map[string]string{
		"":                                  "player tame 1 []",
		"bots.cats=wild":                    "player tame 1 []",
		"bots.狗方=wild bots=tame":            "player wild 1 []",
		"bots.dogs.dials.nerve=2 bots=wild": "player wild 1 [nerve:2]",
		"bots.dogs.mix=wild：70%+tame bots.dogs.draw=game":                                  "game wild 0.7 [] tame 0.3 []",
		"bots.dogs.mix=wild:0.5,tame,tame":                                                 "player wild 0.5 [] tame 0.25 [] tame 0.25 []",
		"bots.dogs.mix.2=wild bots.dogs.mix.2.share=10%":                                   "player tame 0.9 [] wild 0.1 []",
		"bots.dogs.dials.bark=1 bots.dogs.mix.1.bot=wild":                                  "player wild 1 [bark:1]",
		"bots.dogs.mix=wild+tame+wild bots.dogs.mix.3.dials.bark=0 bots.dogs.dials.bark=1": "player wild 0.333 [bark:1] tame 0.333 [] wild 0.333 [bark:0]",
	} {
		setup := toySetup(t, spec)
		if got := describe(setup.Team(dogs)); got != want || setup.Validate() != nil {
			t.Errorf("%q gives %q (%v), want %q", spec, got, setup.Validate(), want)
		}
	}
}

func TestADialStandsAtItsDefaultUntilMoved(t *testing.T) {
	setup := toySetup(t, "bots=wild bots.dogs.dials.nerve=0")
	if moved, left := setup.Team(dogs).Mix[0].Dials.Of(nerve), setup.Team(cats).Mix[0].Dials.Of(nerve); moved != 0 || left != 1 {
		t.Errorf("got %v and %v, want 0 and 1", moved, left)
	}
}

func TestBandsKeepTheirOrder(t *testing.T) {
	var got []string
	for _, band := range toySetup(t, "bands.mean_days=2.5..7 bands.猫方=0..1 bands.rare=0%..0.1% bands.no_winner=0..0 bands.cats=４５％。。0.55").Bands() {
		got = append(got, band.Measure.Key+" "+band.String())
	}
	if want := []string{"mean_days 2.5..7", "cats 45%..55%", "rare 0%..0.1%", "no_winner 0%..0%"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWithRefuses(t *testing.T) {
	for spec, want := range map[string]string{
		"rulez.x=1":                         "did you mean `rules`",
		"=1":                                "choose from name, game",
		"game=chess":                        "cannot be changed",
		"name.first=a":                      "takes one value",
		"roles=3":                           "from cat, dog",
		"roles.cat.big=1":                   "takes one value",
		"roles.mouse=1":                     `no role "mouse"`,
		"rules.luck=1%":                     "belongs under `table`",
		"bots=mild":                         "did you mean `wild`",
		"bots.mice=tame":                    "no faction",
		"bots.cats.bot.x=tame":              "takes one value",
		"bots.cats.drew=game":               "did you mean `draw`",
		"bots.cats.draw=day":                "choose from player, game",
		"bots.cats.mix=":                    "at least one bot",
		"bots.cats.mix=tame:70":             "did you mean `70%`",
		"bots.cats.mix.3=tame":              "no entry",
		"bots.cats.mix.0.share=1":           "no entry",
		"bots.cats.mix.2.share=1":           "no entry",
		"bots.cats.mix.1.weight=1":          "choose from bot, share, dials",
		"bots.cats.dials=1":                 "name one dial",
		"bots.cats.dials.nerve=1":           "for `tame` playing cats, there is no dial",
		"bots=wild bots.cats.dials.bark=1":  "choose from nerve",
		"bots=wild bots.cats.dials.nerve=3": "from 0 to 2",
		"bands.cat=0..1":                    "did you mean `cats`",
		"bands.cats.low=0":                  "takes one value",
		"bands.cats=50%":                    "not a range",
		"bands.cats=0%...55%":               "not a range",
		"bands.cats=45..55":                 "did you mean `45%`",
		"bands.cats=0.6..0.4":               "backwards",
		"bands.mean_days=1..65":             "from 0 to 64",
		"bots.cats.mix=" + strings.Repeat("tame+", 65): "limited to 64",
	} {
		_, err := toySetup(t, "").With(changes(spec)...)
		wantError(t, err, want)
	}
}

func TestValidate(t *testing.T) {
	for spec, want := range map[string]string{
		"roles.cat=0":                          "roles.cat: no cat",
		"roles.cat=63":                         "roles: 65 players",
		"bots.dogs.mix=tame:33%+wild:66%":      "bots.dogs.mix: the shares add up to 99%",
		"bots.dogs.mix=tame:0.7+wild:0.4+tame": "add up to 110%",
	} {
		wantError(t, toySetup(t, spec).Validate(), want)
	}
	// These shares add up to 1 in decimal, but not in floats.
	if err := toySetup(t, "roles.cat=62 bots.dogs.mix=tame:70%+wild:20%+tame:10%").Validate(); err != nil {
		t.Error(err)
	}
}

func TestCatalog(t *testing.T) {
	if err := toyCatalog.With(toyBot{name: "老手_2"}).Validate(); err != nil {
		t.Error(err)
	}
	_, err := toyCatalog.NewSetup("toys")
	wantError(t, err, "did you mean `toy`")
	if bots := toyCatalog.BotsFor(&sim.Game{Term: sim.Term{Key: "chess"}}); len(bots) != 0 {
		t.Errorf("%d of the toy's bots play chess", len(bots))
	}
	for _, name := range []string{"tame", "", "Bold", "a.b", "a+b", "a b"} {
		wantError(t, toyCatalog.With(toyBot{name: name}).Validate(), "needs a name of its own")
	}
	wantError(t, toyCatalog.With(toyBot{name: "a_b"}, toyBot{name: "a-b"}).Validate(), `"a-b" needs a name`)
	for _, dials := range [][]sim.Dial{{nerve, nerve}, {{Key: "a.b"}}, {{Key: "high", Default: 1}}} {
		wantError(t, toyCatalog.With(toyBot{name: "new", dials: dials}).Validate(), `of bot "new"`)
	}
}
