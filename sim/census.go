package sim

import "slices"

// A Census counts what happened to the players within games, where a [Tally] counts only how the games ended.
// It too holds integers only, and adds up exactly.
type Census struct {
	Fates    [maxRoles]Fate     // by the role dealt
	Skills   [maxSkills]Usage   // by place in [Game.Skills]
	Measures [maxMeasures]Share // by place in [Game.Measures]
}

// These bound what a game may declare, so that a census is a plain value.
const (
	maxRoles    = 16
	maxSkills   = 16
	maxMeasures = 18
)

// Acts reports whether the game's role at that place has an ability that was ever used.
func (c *Census) Acts(game *Game, role int) bool {
	return slices.ContainsFunc(game.Skills, func(s Skill) bool {
		holds := s.Holder == game.Roles[role].Term || s.Roles.Has(uint8(role))
		return holds && c.Skills[slices.Index(game.Skills, s)].Games > 0
	})
}

// A Fate is what became of the players who were dealt one role.
type Fate struct {
	Dealt   int64
	Out     [MaxDays + 1]int64 // by the number of days begun when they went out
	IdleOut int64              // went out without having used an ability
}

// Survival returns the share of players who were not out after so many days, each with the night that follows it.
// Whoever was in when their game ended stays in.
func (f *Fate) Survival(days int) Share {
	share := Share{f.Dealt, f.Dealt}
	for _, n := range f.Out[:days+1] {
		share.Count -= n
	}
	return share
}

// A Skill describes an ability that players choose to use. The zero value holds a place, and is never used.
type Skill struct {
	Term
	Holder Term       // a role, or whoever else has it
	Works  Text       // what counts as success; empty if nothing does
	Roles  Set[uint8] // the places of all the roles that have it, if there may be several
}

// A Usage is how much one skill was used.
type Usage struct {
	Games  int64 // in which it was used at all
	Worked Share // of all its uses
}

// A Measure describes something that one game alone can count.
type Measure struct {
	Term
	Mean bool // its [Share] is a total over so many cases, and not a part of them
	Flaw Text // if a game is the worse for it, a word or two to head its column
}

// A Surveyor is an engine that can take a census.
type Surveyor interface {
	Engine
	// Survey plays the same game as Play, and adds it to the census.
	Survey(id GameID, census *Census) Outcome
}

func (j Job) newCensus() *Census {
	if !j.Census {
		return nil
	}
	return new(Census)
}

// surveying returns an engine whose games add to the census, unless that is nil or the engine takes none.
func surveying(engine Engine, census *Census) Engine {
	if surveyor, ok := engine.(Surveyor); ok && census != nil {
		return survey{surveyor, census}
	}
	return engine
}

type survey struct {
	Surveyor
	census *Census
}

func (s survey) Play(id GameID) Outcome { return s.Survey(id, s.census) }

func (c *Census) add(other *Census) {
	for role := range other.Fates {
		fate, more := &c.Fates[role], &other.Fates[role]
		fate.Dealt += more.Dealt
		fate.IdleOut += more.IdleOut
		for days, n := range &more.Out {
			fate.Out[days] += n
		}
	}
	for skill, more := range &other.Skills {
		c.Skills[skill].Games += more.Games
		c.Skills[skill].Worked.add(more.Worked)
	}
	for measure, more := range &other.Measures {
		c.Measures[measure].add(more)
	}
}

func (s *Share) add(other Share) { s.Count, s.Of = s.Count+other.Count, s.Of+other.Of }
