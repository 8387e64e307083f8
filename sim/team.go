package sim

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Team is the bots that play one faction.
type Team struct {
	Mix  []Member // one, unless the faction is a mix of bots
	Draw Draw
}

// A Member is one bot of a team.
type Member struct {
	Bot   Bot
	Share float64 // its chance of being drawn; a team's shares add up to 1
	Dials Dials
}

// A Draw says how often a mixed team's bot is drawn.
type Draw uint8

// The draws.
const (
	PerPlayer Draw = iota // each player's bot is drawn separately
	PerGame               // one bot is drawn for the whole faction
)

var draws = Choice(keyTerms("player", "game"))

// String returns the draw as a scenario spells it.
func (d Draw) String() string { return draws.Format(Value(d)) }

// maxMix bounds a team, since every worker builds a table's worth of players for each member.
const maxMix = 64

// shareOfTheRest marks a member whose share was not given. Such members split what the others leave.
const shareOfTheRest = -1

// Team returns the faction's bots.
func (s Setup) Team(faction Faction) Team {
	team := s.teams[faction].clone()
	given, open := team.shares()
	for i := range team.Mix {
		if team.Mix[i].Share == shareOfTheRest {
			team.Mix[i].Share = max(0, 1-given) / float64(open)
		}
	}
	return team
}

// Mainstay returns the team's bot, or the one with the largest share of a mix.
func (t Team) Mainstay() *Member {
	most := &t.Mix[0]
	for i := range t.Mix {
		if t.Mix[i].Share > most.Share {
			most = &t.Mix[i]
		}
	}
	return most
}

// WithBot returns the setup with the bot in place of the mainstay of each faction that it plays, and with its dials where it
// has the same. The bot need be in no catalog, and then no scenario can name the result.
func (s Setup) WithBot(bot Bot) Setup {
	s.teams = slices.Clone(s.teams)
	for faction := range Faction(len(s.teams)) {
		if team := s.Team(faction); bot.Profile().Plays(faction) {
			team.Mainstay().Bot = bot
			s.teams[faction], s.ownBots = team, s.ownBots.With(faction)
		}
	}
	return s
}

func (t Team) clone() Team {
	t.Mix = slices.Clone(t.Mix)
	for i := range t.Mix {
		t.Mix[i].Dials = maps.Clone(t.Mix[i].Dials)
	}
	return t
}

// equal reports whether two teams of the faction play alike.
func (t Team) equal(other Team, faction Faction) bool {
	return t.Draw == other.Draw && slices.EqualFunc(t.Mix, other.Mix, func(a, b Member) bool {
		moved := func(dial Dial) bool { return a.Dials.Of(dial) != b.Dials.Of(dial) }
		return a.Bot.Profile().Name == b.Bot.Profile().Name && a.Share == b.Share && !slices.ContainsFunc(a.Bot.Profile().DialsFor(faction), moved)
	})
}

// shares returns the sum of the shares given, and the number of members without one.
func (t Team) shares() (given float64, open int) {
	for _, member := range t.Mix {
		if member.Share == shareOfTheRest {
			open++
		} else {
			given += member.Share
		}
	}
	return given, open
}

func (t Team) checkShares() error {
	const slack = 1e-9 // for the rounding of floats, not of thirds
	if given, open := t.shares(); given > 1+slack || open == 0 && given < 1-slack {
		return T("the shares add up to %s; make them 100%%, or leave one out to give it the rest",
			"各项占比之和为 %s；请凑成 100%%，或留一项不写占比，让它取余下的部分").
			With(formatPercent(math.Round(given/slack) / (1 / slack)))
	}
	return nil
}

func (s *Setup) setBots(path []string, value string) error {
	if len(path) == 0 {
		member, err := s.newMember(value)
		if err != nil {
			return err
		}
		for faction := range s.teams {
			if member.Bot.Profile().Plays(Faction(faction)) {
				s.teams[faction], s.ownBots = Team{Mix: []Member{member}}, s.ownBots.With(Faction(faction))
			}
		}
		return nil
	}
	faction, err := Lookup(path[0], T("faction", "阵营"), s.game.Factions)
	if err != nil {
		return err
	}
	edit := teamEdit{setup: s, faction: Faction(faction), Team: s.teams[faction].clone()}
	if err = edit.set(path[1:], value); err == nil {
		s.teams[faction], s.ownBots = edit.Team, s.ownBots.With(Faction(faction))
	}
	return err
}

func (s *Setup) newMember(name string) (Member, error) {
	names := make([]Term, len(s.bots))
	for i, bot := range s.bots {
		key := bot.Profile().Name
		names[i] = Term{key, s.BotName(key)}
	}
	i, err := Lookup(name, T("bot", "机器人"), names)
	if err != nil {
		return Member{}, err
	}
	return Member{Bot: s.bots[i], Share: shareOfTheRest, Dials: Dials{}}, nil
}

// A teamEdit is a copy of a team, kept only if the change to it succeeds.
type teamEdit struct {
	setup   *Setup
	faction Faction
	Team
}

func (e *teamEdit) set(path []string, value string) error {
	if len(path) == 0 {
		path = []string{"bot"}
	}
	key, rest := path[0], path[1:]
	if _, err := Lookup(key, T("key", "设置项"), keyTerms("bot", "dials", "draw", "mix")); err != nil {
		return err
	}
	switch {
	case key == "dials":
		return e.setDial(e.Mix, rest, value)
	case key == "mix" && len(rest) == 0:
		return e.setMix(value)
	case key == "mix":
		return e.setMember(rest, value)
	case len(rest) > 0:
		return takesOneValue(key)
	case key == "draw":
		draw, err := draws.Parse(value)
		e.Draw = Draw(draw)
		return err
	}
	member, err := e.newMember(value)
	e.Mix = []Member{member}
	return err
}

func (e *teamEdit) newMember(name string) (Member, error) {
	member, err := e.setup.newMember(name)
	if err == nil && !member.Bot.Profile().Plays(e.faction) {
		err = T("`%s` does not play the %s; `bansha list` says what each bot plays", "`%s` 不能扮演%s；`bansha list` 列有各机器人能扮演的阵营").
			With(member.Bot.Profile().Name, e.setup.game.Factions[e.faction])
	}
	return member, err
}

// setMix replaces the mix with one typed as "casual:70%+expert:30%".
func (e *teamEdit) setMix(typed string) error {
	e.Mix = nil
	for i, item := range splitList(typed) {
		place := strconv.Itoa(i + 1)
		name, share, hasShare := strings.Cut(item, ":")
		err := e.setMember([]string{place, "bot"}, name)
		if err == nil && hasShare {
			err = e.setMember([]string{place, "share"}, share)
		}
		if err != nil {
			return err
		}
	}
	if e.Mix == nil {
		return T("a mix needs at least one bot", "混合阵容至少需要一个机器人")
	}
	return nil
}

func (e *teamEdit) setMember(path []string, value string) error {
	if len(path) == 1 {
		path = []string{path[0], "bot"}
	}
	key, rest := path[1], path[2:]
	if _, err := Lookup(key, T("key", "设置项"), keyTerms("bot", "share", "dials")); err != nil {
		return err
	}
	place, err := strconv.Atoi(path[0])
	if key == "bot" && err == nil && place == len(e.Mix)+1 {
		if place > maxMix {
			return T("a mix is limited to %d entries", "混合阵容最多只能有 %d 项").With(maxMix)
		}
		e.Mix = append(e.Mix, Member{Share: shareOfTheRest})
	}
	if err != nil || place < 1 || place > len(e.Mix) {
		return T("the mix has no entry %q; entries are numbered from 1, and each needs a `bot`",
			"混合阵容里没有第 %q 项；各项从 1 起编号，每项都要写 `bot`").With(clip(path[0]))
	}
	member := &e.Mix[place-1]
	switch {
	case key == "dials":
		return e.setDial([]Member{*member}, rest, value)
	case len(rest) > 0:
		return takesOneValue(key)
	case key == "share":
		share, err := Chance{}.Parse(value)
		member.Share = float64(share)
		return err
	}
	fresh, err := e.newMember(value)
	member.Bot, member.Dials = fresh.Bot, fresh.Dials
	return err
}

// setDial moves a dial for each of the members that has it.
func (e *teamEdit) setDial(members []Member, path []string, typed string) error {
	if len(path) != 1 {
		return T("name one dial, as in `dials.NAME`", "请指明一个参数，写作 `dials.名称`")
	}
	var known []Term
	moved := false
	for _, member := range members {
		for _, dial := range member.Bot.Profile().DialsFor(e.faction) {
			if !slices.Contains(known, dial.Term()) {
				known = append(known, dial.Term())
			}
			if indexOf(path[0], []Term{dial.Term()}) == 0 {
				value, err := dial.Range.Parse(typed)
				if err != nil {
					return err
				}
				member.Dials[dial.Key], moved = float64(value), true
			}
		}
	}
	if moved {
		return nil
	}
	_, err := Lookup(path[0], T("dial", "参数"), known)
	return T("for `%s` playing %s, %s", "`%s` 扮演%s时，%s").
		With(members[0].Bot.Profile().Name, e.setup.game.Factions[e.faction], err)
}
