package sim

import (
	"cmp"
	"slices"
)

// A Crowd is a kind of people who play: the bots that stand for them, and how well they read each other. It supplies a
// setup's bots and reads, wherever the scenario gives none of its own.
type Crowd struct {
	Term
	Help  Text
	Mix   string // of every faction, as in "casual:70%+expert:30%"; empty for the catalog's default bot
	Reads float64

	FittedTo string  // the key of the game whose counted results gave the reads
	Doubt    float64 // how far forecasts have been from counted results that they were not fitted to, on average
}

// CrowdPath is the path that names a setup's crowd.
const CrowdPath = "crowd"

// Crowd returns who plays. Its key is empty if the catalog has no crowds.
func (s Setup) Crowd() Crowd { return s.crowd }

// Crowds returns those that can be named.
func (s Setup) Crowds() []Crowd { return slices.Clone(s.crowds) }

// OwnBots returns the factions whose bots the scenario has chosen, and so keeps whatever its crowd.
func (s Setup) OwnBots() Set[Faction] { return s.ownBots }

// OwnReads reports the same of the table's reads.
func (s Setup) OwnReads() bool { return s.ownReads }

// PlayedBy returns the setup with the crowd's bots and reads, also in place of its own.
func (s Setup) PlayedBy(crowd Crowd) (Setup, error) {
	s.values, s.teams, s.ownBots, s.ownReads = slices.Clone(s.values), slices.Clone(s.teams), 0, false
	err := s.seat(crowd)
	return s, err
}

// HasCrowdsBots reports whether the bots are those of the crowd, whoever chose them.
func (s Setup) HasCrowdsBots() bool {
	pure, err := s.PlayedBy(s.crowd)
	return err == nil && s.crowds != nil && !slices.ContainsFunc(s.Contenders(), func(f Faction) bool { return !s.Team(f).equal(pure.Team(f), f) })
}

// IsCrowds reports whether both the bots and the reads are those of the crowd.
func (s Setup) IsCrowds() bool { return s.Reads() == s.crowd.Reads && s.HasCrowdsBots() }

func (s *Setup) setCrowd(typed string) error {
	var names []Term
	for _, crowd := range s.crowds {
		names = append(names, crowd.Term)
	}
	i, err := Lookup(typed, T("crowd", "玩家群体"), names)
	if err != nil {
		return err
	}
	return s.seat(s.crowds[i])
}

// seat makes the crowd's all that the scenario has not chosen.
func (s *Setup) seat(crowd Crowd) error {
	s.crowd = crowd
	if row := s.game.row(ReadsSetting.Path()); row >= 0 && !s.ownReads {
		s.values[row] = Value(crowd.Reads)
	}
	for faction := range Faction(len(s.teams)) {
		if s.ownBots.Has(faction) {
			continue
		}
		edit := teamEdit{setup: s, faction: faction}
		if err := edit.setMix(cmp.Or(crowd.Mix, s.defaultBot)); err != nil {
			return err
		}
		s.teams[faction] = edit.Team
	}
	return nil
}
