package schema

import "encoding/json"

// Run is what run prints.
type Run struct{ Result[Compared] }

// A Sweep is what sweep prints.
type Sweep struct {
	Result[Cell]
	Axes    []Axis    `json:"axes"`
	Skipped []Skipped `json:"skipped"`
}

// An Axis is one path of a sweep, and its values.
type Axis struct {
	Path   string   `json:"path"`
	Values []string `json:"values"`
}

// A Cell is a setup of a sweep, and its value on each axis.
type Cell struct {
	Setup
	Cell Object[string] `json:"cell"`
}

// Skipped is a cell that cannot be played.
type Skipped struct {
	Cell   Object[string] `json:"cell"`
	Reason string         `json:"reason"`
}

// Split is a split of which a result has some shards but not all. Which it has follows from the games played.
type Split struct {
	Seed   uint64 `json:"seed,string"`
	Games  int64  `json:"games"`
	Shards int    `json:"shards"`
}

// An Origin is what a sum takes over from the saved results, word for word. Written afresh, an older release's
// scenario would gain today's settings, and no longer match that release's other results.
type Origin struct {
	Version   string
	Splits    []Split           // those that are incomplete
	Scenarios []json.RawMessage // by setup, or nil to keep the report's own
	Skipped   []Skipped         // likewise, of a sweep
}

// A Mergeable is JSON that can be saved in shards and added up: that of run and of sweep.
type Mergeable interface{ Keep(Origin) }

// Keep implements [Mergeable].
func (r *Run) Keep(o Origin) {
	r.Version, r.Splits = o.Version, o.Splits
	for i, scenario := range o.Scenarios {
		r.Setups[i].Scenario = scenario
	}
}

// Keep implements [Mergeable].
func (s *Sweep) Keep(o Origin) {
	s.Version, s.Splits = o.Version, o.Splits
	for i, scenario := range o.Scenarios {
		s.Setups[i].Scenario = scenario
	}
	copy(s.Skipped, o.Skipped)
}
