package solve

import (
	"cmp"
	"fmt"
	"maps"
	"math"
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

func (s Strategy) equal(other Strategy) bool {
	return s.Name() == other.Name() && maps.Equal(s.Dials, other.Dials)
}

// changes returns what makes the whole faction play the strategy.
func (s Strategy) changes(game *sim.Game, faction sim.Faction) []sim.Change {
	return teamChanges(game, faction, sim.Team{Mix: []sim.Member{{Bot: s.Bot, Share: 1, Dials: s.Dials}}})
}

// teamChanges returns what gives the faction that team, whichever it had.
func teamChanges(game *sim.Game, faction sim.Faction, team sim.Team) []sim.Change {
	root := "bots." + game.Factions[faction].Key
	// Naming one bot clears the old mix.
	changes := []sim.Change{{Path: root, Value: team.Mix[0].Bot.Profile().Name}, {Path: root + ".draw", Value: team.Draw.String()}}
	for i, member := range team.Mix {
		path, profile := root, member.Bot.Profile()
		if len(team.Mix) > 1 {
			path = fmt.Sprintf("%s.mix.%d", root, i+1)
			changes = append(changes, sim.Change{Path: path + ".bot", Value: profile.Name},
				sim.Change{Path: path + ".share", Value: sim.Chance{}.Format(sim.Value(member.Share))})
		}
		for _, dial := range profile.Dials {
			if at, moved := member.Dials[dial.Key]; moved {
				changes = append(changes, sim.Change{Path: path + ".dials." + dial.Key, Value: dial.Range.Format(sim.Value(at))})
			}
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
	at := math.Floor((k.Range.Min+fraction*k.span())/step+0.5) * step    // Round could give −0
	at, _ = strconv.ParseFloat(strconv.FormatFloat(at, 'g', 12, 64), 64) // 3 × 0.05 is not quite 0.15
	return max(k.Range.Min, min(at, k.Range.Max))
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
