package nobles

import (
	"slices"
	"testing"

	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/internal/gametest"
)

const usualTable = "roles.renegade=5 roles.guardian=4 roles.noble=2"

func TestFinish(t *testing.T) {
	gametest.TestFinish(t, Game(), func(share func(*sim.Commons)) sim.Bot {
		return Bot{Name: "sharing", New: func(s Seating) Player { share(s.Commons); return &Random{} }}
	})
}

func TestExplain(t *testing.T) {
	gametest.TestExplain(t, func(probe func(gametest.Explainer)) sim.Catalog { return testBots(func(v View) { probe(v) }) }, usualTable)
}

// A speaker plays at random, and talks as it is told to.
type speaker struct {
	Random
	talk func(View, Floor)
}

func (s *speaker) Talk(v View, floor Floor) { s.talk(v, floor) }

func TestWrapHandsOnTheDialsTheFactionsAndThePlayer(t *testing.T) {
	nerve := sim.Dial{Key: "nerve", Range: sim.Range{Max: 1}}
	var inner *speaker
	bot := Bot{Name: "inner", Dials: []sim.Dial{nerve}, Factions: sim.SetOf(Guardians), New: func(s Seating) Player {
		if inner = new(speaker); s.Dials.Of(nerve) != 1 {
			t.Errorf("the bot's dial stands at %v", s.Dials.Of(nerve))
		}
		return inner
	}}
	outer, help := &Random{}, sim.T("Wraps.", "包装。")
	wrapped := bot.Wrap("outer", help, func(player Talker, s Seating) Player {
		if player != inner || s.Faction != Guardians || s.Dials.Of(nerve) != 1 {
			t.Errorf("the wrapper is given %v and %+v", player, s)
		}
		return outer
	})
	if wrapped.New(Seating{Faction: Guardians, Dials: sim.Dials{nerve.Key: 1}}) != outer {
		t.Error("the player is not the wrapper's")
	}
	gametest.TestWrap(t, bot, wrapped, "outer", help)
}

func TestAPostCarriesItsRound(t *testing.T) {
	const rounds = 3
	var said []Post
	var last View
	bot := Bot{Name: "speaker", New: func(Seating) Player {
		return &speaker{talk: func(v View, floor Floor) {
			if last = v; floor.Round() < rounds {
				statement := Statement{Topic: IAm, Role: v.Role()}
				floor.Say(statement)
				said = append(said, Post{Speaker: v.Seat(), Day: v.Phase().Number, Round: uint8(floor.Round()), Statement: statement})
			}
		}}
	}}
	newGame(gametest.Setup(t, gametest.Catalog(Game(), bot), usualTable)).Play(sim.GameID{Seed: 1})
	if !slices.ContainsFunc(said, func(p Post) bool { return p.Day > 1 && p.Round == rounds-1 }) {
		t.Fatal("the talk never reached the last round of a later day")
	}
	if board := slices.Collect(last.Board(new(Cursor))); !slices.Equal(board, said) {
		t.Errorf("the board has %+v, want %+v", board, said)
	}
}
