package sim

// MaxRecorded is the most outcomes that a result holds, which keeps memory flat.
const MaxRecorded = 100_000

// newRecord returns room for the outcomes of those of the games that the job records, or nil if it records none.
func (j Job) newRecord(games Span) []Outcome {
	if room := min(games.To, j.Games.From+MaxRecorded) - games.From; j.Record && room > 0 {
		return make([]Outcome, room)
	}
	return nil
}

// Extend adds to a result the games that follow on from its own, of the same setup. Copies of r are left as they are.
func (r *Result) Extend(more *Result) {
	if recorded := len(r.Outcomes); int64(recorded) == r.Tally.Games {
		r.Outcomes = append(r.Outcomes[:recorded:recorded], more.Outcomes[:min(len(more.Outcomes), MaxRecorded-recorded)]...)
	}
	if more.Census != nil {
		sum := *more.Census
		if r.Census != nil {
			sum.add(r.Census)
		}
		r.Census = &sum
	}
	r.Played = []Span{{r.Played[0].Seed, r.Played[0].From, more.Played[0].To}}
	r.Tally.Add(&more.Tally)
}
