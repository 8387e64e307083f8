// Package endgame works out the town's chances by counting heads. It solves a plain form of a game of Mafia, in which
// the town votes by lot among those whom nothing has cleared, or skips, and the team kills as suits it best.
// Where nobody has a secret to tell, that is the game itself. Elsewhere it says when a skip or a shot pays.
package endgame

// Rules is the plain form of one game.
type Rules struct {
	// Kills returns the fewest and the most that a team of that size can kill on a night.
	Kills func(night uint8, team int) (fewest, most int)

	NightFirst  bool
	MaySkip     bool
	TownWinsAt  int  // the town wins with so few of the team left
	TownLosesAt int  // and loses with so few of its own, or no more than the team
	Critical    bool // with a lead of one, it loses unless it then puts the last of the team out
	Linked      bool // the team goes out together
	Boss        bool // the town wins once one certain member of the team is voted out

	// ShootsOn and InspectsOn, if set, report whether one of the town who is voted out that day can then kill, or
	// inspect in public.
	ShootsOn, InspectsOn func(day uint8) bool
	// Settled is the number from which the days and nights differ only by being odd or even.
	Settled uint8
}

// MaxHeads is the most living players among whom a [Solver] can tell the cleared and the exposed from the rest in good time.
const MaxHeads = 24

// Heads is the living, by what the table knows of them.
type Heads struct {
	Unproven, Cleared int8 // of the town
	Hidden, Exposed   int8 // of the team
}

// A Moment is the day or the night that is about to be played.
type Moment struct {
	Number    uint8
	Night     bool
	KillsLeft uint8 // any number over MaxHeads stands for no limit
}

// A Solver remembers what it has solved, and allocates nothing.
type Solver struct {
	Rules
	memo []entry
}

type entry struct {
	Heads
	Moment
	solved bool
	chance float64
}

// NewSolver returns one for a table of that size.
func NewSolver(rules Rules, players int) *Solver {
	room := 1 << 11
	if players > MaxHeads/2 {
		room = 1 << 14
	}
	return &Solver{rules, make([]entry, room)}
}

// After returns the moment that follows m.
func (s *Solver) After(m Moment) Moment {
	if m.Night && s.kills(m) && m.KillsLeft <= MaxHeads {
		m.KillsLeft--
	}
	if m.Night = !m.Night; m.Night == s.NightFirst {
		m.Number++
	}
	return m
}

func (s *Solver) kills(m Moment) bool {
	_, most := s.Kills(m.Number, 1)
	return m.KillsLeft > 0 && most > 0
}

// Chance returns the town's chance of winning from that moment on.
func (s *Solver) Chance(h Heads, m Moment) float64 {
	switch town, team := int(h.Unproven+h.Cleared), int(h.Hidden+h.Exposed); {
	case town <= 0:
		return 0
	case team <= s.TownWinsAt:
		return 1
	case town <= team || town <= s.TownLosesAt || s.Critical && town == team+1 && (team > 1 || m.Night):
		return 0
	}
	if m.Number > s.Settled+1 {
		m.Number = s.Settled + (m.Number-s.Settled)%2
	}
	slot := &s.memo[hash(h, m)%uint32(len(s.memo))]
	if !slot.solved || slot.Heads != h || slot.Moment != m {
		*slot = entry{h, m, true, s.solve(h, m)}
	}
	return slot.chance
}

func hash(h Heads, m Moment) uint32 {
	const spread = 0x9e3779b1
	var x uint32
	for _, part := range [...]uint8{uint8(h.Unproven), uint8(h.Cleared), uint8(h.Hidden), uint8(h.Exposed), m.Number, m.KillsLeft} {
		x = (x + uint32(part)) * spread
	}
	if m.Night {
		x += spread
	}
	return x >> 16
}

func (s *Solver) solve(h Heads, m Moment) float64 {
	switch {
	case m.Night && s.kills(m):
		fewest, most := s.Kills(m.Number, int(h.Hidden+h.Exposed))
		_, chance := s.BestKills(h, m, fewest, most)
		return chance
	case m.Night:
		return s.Chance(h, s.After(m))
	}
	return max(s.Vote(h, m, h.ByLot()), s.Skip(h, m))
}

// BestKills returns how many the team should kill tonight, the more the better among equals, and the town's chance then.
func (s *Solver) BestKills(h Heads, tonight Moment, fewest, most int) (best int, chance float64) {
	dawn := s.After(tonight)
	best, chance = most, s.Chance(h.Killed(most), dawn)
	for kills := most - 1; kills >= fewest; kills-- {
		if fewer := s.Chance(h.Killed(kills), dawn); fewer < chance {
			best, chance = kills, fewer
		}
	}
	return best, chance
}

// Killed returns the heads once the team has killed so many: first the cleared, which leaves it more to hide among.
func (h Heads) Killed(n int) Heads {
	cleared := min(h.Cleared, int8(n))
	h.Cleared, h.Unproven = h.Cleared-cleared, h.Unproven-(int8(n)-cleared)
	return h
}

// ByLot returns the chance that the town's best guess is one of the team.
func (h Heads) ByLot() float64 {
	if h.Exposed > 0 {
		return 1
	}
	return float64(h.Hidden) / float64(max(1, h.Hidden+h.Unproven))
}

// Skip returns the town's chance if it skips today, which is none if it may not, or would only be waiting.
func (s *Solver) Skip(h Heads, today Moment) float64 {
	tonight := s.After(today)
	if !s.MaySkip || !s.kills(tonight) && !s.kills(s.After(s.After(tonight))) {
		return 0
	}
	return s.Chance(h, tonight)
}

// Vote returns the town's chance if it votes out one who is of the team with chance p.
func (s *Solver) Vote(h Heads, today Moment, p float64) float64 {
	tonight := s.After(today)
	hit := s.Chance(s.hit(h), tonight)
	if s.Boss {
		hit = mix(1/float64(h.Hidden+h.Exposed), 1, hit)
	}
	if p == 1 {
		return hit
	}
	return mix(p, hit, s.lastAct(h.missed(), today))
}

// Stake returns how much better it is for the town to vote out one of the team today than one of its own.
func (s *Solver) Stake(h Heads, today Moment) float64 {
	return s.Vote(h, today, 1) - s.Vote(h, today, 0)
}

// lastAct returns the town's chance once one of its own is voted out, and has used what they have.
func (s *Solver) lastAct(h Heads, today Moment) float64 {
	tonight := s.After(today)
	chance := s.Chance(h, tonight)
	if s.InspectsOn != nil && s.InspectsOn(today.Number) && h.Hidden > 0 && h.Unproven > 0 {
		exposed, cleared := Heads{h.Unproven, h.Cleared, h.Hidden - 1, h.Exposed + 1}, Heads{h.Unproven - 1, h.Cleared + 1, h.Hidden, h.Exposed}
		chance = mix(float64(h.Hidden)/float64(h.Hidden+h.Unproven), s.Chance(exposed, tonight), s.Chance(cleared, tonight))
	}
	if s.ShootsOn != nil && s.ShootsOn(today.Number) {
		chance = max(chance, s.Shoot(h, tonight, h.ByLot()))
	}
	return chance
}

// Shoot returns the town's chance from a moment on, if it first kills one who is of the team with chance p.
func (s *Solver) Shoot(h Heads, m Moment, p float64) float64 {
	return mix(p, s.Chance(s.hit(h), m), s.Chance(h.missed(), m))
}

func (s *Solver) hit(h Heads) Heads {
	switch {
	case s.Linked:
		h.Hidden, h.Exposed = 0, 0
	case h.Exposed > 0:
		h.Exposed--
	default:
		h.Hidden--
	}
	return h
}

func (h Heads) missed() Heads {
	if h.Unproven > 0 {
		h.Unproven--
	} else {
		h.Cleared--
	}
	return h
}

// mix returns a with chance p, and otherwise b. The conversions keep every processor from fusing the steps.
func mix(p, a, b float64) float64 { return float64(p*a) + float64((1-p)*b) }
