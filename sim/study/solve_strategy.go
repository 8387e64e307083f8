package study

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// A Strategy is a bot with its dials, for one faction.
type Strategy struct {
	Bot   sim.Bot
	Dials sim.Dials // only those that are off their defaults
}

// Name returns the bot's name.
func (s Strategy) Name() string { return s.Bot.Profile().Name }

// Equal reports whether the two play alike by their very settings.
func (s Strategy) Equal(other Strategy) bool {
	return s.Name() == other.Name() && maps.Equal(s.Dials, other.Dials)
}

// Changes returns what makes the whole faction play the strategy.
func (s Strategy) Changes(game *sim.Game, faction sim.Faction) []sim.Change {
	team := "bots." + game.Factions[faction].Key
	return append(s.changesAt(team), sim.Change{Path: team + ".draw", Value: sim.PerPlayer.String()})
}

func (s Strategy) changesAt(path string) []sim.Change {
	changes := []sim.Change{{Path: path + ".bot", Value: s.Name()}}
	for _, dial := range s.Bot.Profile().Dials {
		if at, moved := s.Dials[dial.Key]; moved {
			changes = append(changes, sim.Change{Path: path + ".dials." + dial.Key, Value: dial.Range.Format(sim.Value(at))})
		}
	}
	return changes
}

// mixChanges returns what makes the faction draw one of the strategies for each game.
func mixChanges(game *sim.Game, faction sim.Faction, strategies []Strategy, shares []float64) []sim.Change {
	if only := slices.Index(shares, 1); only >= 0 {
		return strategies[only].Changes(game, faction)
	}
	team := "bots." + game.Factions[faction].Key
	// Naming any one bot clears the old mix, and the first entry then replaces it.
	changes := []sim.Change{{Path: team, Value: strategies[0].Name()}, {Path: team + ".draw", Value: sim.PerGame.String()}}
	entries := 0
	for i, share := range shares {
		if share > 0 {
			entries++
			entry := fmt.Sprintf("%s.mix.%d", team, entries)
			changes = append(changes, strategies[i].changesAt(entry)...)
			changes = append(changes, sim.Change{Path: entry + ".share", Value: sim.Chance{}.Format(sim.Value(share))})
		}
	}
	return changes
}

func strategyOf(member sim.Member, faction sim.Faction) Strategy {
	s := Strategy{Bot: member.Bot}
	for _, dial := range member.Bot.Profile().DialsFor(faction) {
		s = s.with(dial, member.Dials.Of(dial))
	}
	return s
}

// with returns the strategy with one dial set.
func (s Strategy) with(dial sim.Dial, at float64) Strategy {
	dials := sim.Dials{}
	maps.Copy(dials, s.Dials)
	if dials[dial.Key] = at; at == dial.Default {
		delete(dials, dial.Key)
	}
	return Strategy{s.Bot, dials}
}

// SoleBot returns the name of the bot that has every seat, with its dials at their defaults, if one does.
func SoleBot(setup sim.Setup) (name string, ok bool) {
	for _, faction := range setup.Contenders() {
		for _, member := range setup.Team(faction).Mix {
			s := strategyOf(member, faction)
			if name = cmp.Or(name, s.Name()); s.Name() != name || len(s.Dials) > 0 {
				return "", false
			}
		}
	}
	return name, true
}

// A knob is a dial that a search can turn, by fractions of its range.
type knob struct{ sim.Dial }

func knobsOf(bot sim.Bot, faction sim.Faction) (knobs []knob) {
	for _, dial := range bot.Profile().DialsFor(faction) {
		if k := (knob{dial}); k.span() > 0 && !math.IsInf(k.span(), 0) {
			knobs = append(knobs, k)
		}
	}
	return knobs
}

func (k knob) span() float64 { return k.Range.Max - k.Range.Min }

func (k knob) fraction(at float64) float64 { return (at - k.Range.Min) / k.span() }

// notch returns a round number at about that fraction of the range, or the end that the fraction is beyond.
func (k knob) notch(fraction float64) float64 {
	step := math.Pow10(int(math.Floor(math.Log10(k.span())))) / 20
	at := math.Round((k.Range.Min+fraction*k.span())/step) * step
	at, _ = strconv.ParseFloat(strconv.FormatFloat(at, 'g', 12, 64), 64) // 3 × 0.05 is not quite 0.15
	return max(k.Range.Min, min(at+0, k.Range.Max))
}

// landmarks returns the settings at which a best response is likeliest: the ends, and between them the whole
// numbers if there are only a few, which may count nights or players, or else the middle.
func (k knob) landmarks() []float64 {
	const few = 6
	marks := []float64{k.Range.Min, k.Range.Max}
	if k.span() <= 1 || k.span() > few {
		return append(marks, k.notch(0.5))
	}
	for i := range int(math.Ceil(k.Range.Max) - math.Floor(k.Range.Min) - 1) {
		marks = append(marks, math.Floor(k.Range.Min)+float64(1+i))
	}
	return marks
}
