package sim

import (
	"context"
	"regexp"
	"slices"
)

// A Catalog is the games and bots that a program offers. It is handed down as a value: nothing registers itself.
type Catalog struct {
	Games      []*Game
	Bots       []Bot
	DefaultBot string   // plays every faction for which neither the scenario nor its crowd names a bot
	Levels     []string // the bots that a report sets against each other, from the least skilled
	BotNames   []Term   // what people call the bots, by key; a bot needs none

	Crowds       []Crowd // from the least skilled
	DefaultCrowd string  // if there are any

	Sparring Sparring // nil if the studies are not to try to beat the bots
}

// Sparring makes bots whose only job is to beat a setup's own. Each plays one faction, and is in no catalog.
type Sparring interface {
	// Partners returns those that are written by hand, each with one trick.
	Partners(Setup) []Bot
	// Learners trains some for the faction, each on so many games of the setup that no run counts.
	Learners(ctx context.Context, runner Runner, setup Setup, faction Faction, seed uint64, games int64) ([]Bot, error)
}

// With returns the catalog with more bots.
func (c Catalog) With(bots ...Bot) Catalog {
	c.Bots = slices.Concat(c.Bots, bots)
	return c
}

// BotsFor returns the bots that play the game.
func (c Catalog) BotsFor(game *Game) []Bot {
	return slices.DeleteFunc(slices.Clone(c.Bots), func(b Bot) bool { return b.Profile().Game != game.Key })
}

// NewSetup returns the named game with every setting at its default, and no players yet.
func (c Catalog) NewSetup(game string) (Setup, error) {
	terms := make([]Term, len(c.Games))
	for i, g := range c.Games {
		terms[i] = g.Term
	}
	i, err := Lookup(game, T("game", "游戏"), terms)
	if err != nil {
		return Setup{}, err
	}
	if err := c.Games[i].check(); err != nil {
		return Setup{}, err
	}
	s := Setup{game: c.Games[i], bots: c.BotsFor(c.Games[i]), botNames: c.BotNames, defaultBot: c.DefaultBot, crowds: c.Crowds}
	for _, setting := range s.game.Settings {
		s.values = append(s.values, setting.Default)
	}
	s.teams = make([]Team, len(s.game.Factions))
	if c.Crowds == nil {
		return s.PlayedBy(Crowd{Reads: NoReads})
	}
	return s.With(Change{CrowdPath, c.DefaultCrowd})
}

var wellFormedKey = regexp.MustCompile(`^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}0-9_-]*$`)

// Validate reports the first game whose description is at fault, or bot that scenarios could not name or adjust.
func (c Catalog) Validate() error {
	for _, game := range c.Games {
		if err := game.check(); err != nil {
			return err
		}
	}
	taken := map[[2]string]bool{}
	for _, bot := range c.Bots {
		p := bot.Profile()
		id := [2]string{p.Game, fold(p.Name)}
		if !wellFormedKey.MatchString(p.Name) || taken[id] {
			return T("bot %q needs a name of its own, in lower-case letters, digits and `_`",
				"机器人 %q 需要一个不重复的名字，只用小写字母、数字和 `_`").With(p.Name)
		}
		taken[id] = true
		if p.Factions != 0 && (p.Name == c.DefaultBot || slices.Contains(c.Levels, p.Name)) {
			return T("bot %q is the default or a level of skill, so it must play every faction",
				"机器人 %q 是默认机器人或一档水平，必须能扮演所有阵营").With(p.Name)
		}
		for i, dial := range p.Dials {
			first := slices.IndexFunc(p.Dials, func(d Dial) bool { return fold(d.Key) == fold(dial.Key) })
			inRange := dial.Range.Min <= dial.Default && dial.Default <= dial.Range.Max
			if !wellFormedKey.MatchString(dial.Key) || first != i || !inRange {
				return T("dial %q of bot %q needs a lower-case key of its own, and a default within its range",
					"机器人 %[2]q 的参数 %[1]q 需要一个不重复的小写名字，默认值须在范围之内").With(dial.Key, p.Name)
			}
		}
	}
	return nil
}
