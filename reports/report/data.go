package report

import (
	"strconv"

	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/plans"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tune"
)

// results returns the headline, and then each other crowd.
func (r page) results() []sim.Result {
	if r.Judged == nil {
		return []sim.Result{r.Headline}
	}
	return fairness.Of(*r.Judged).ByCrowd()
}

type reportJSON struct {
	schema.Result[schema.Setup]
	Census   schema.Object[schema.Object[shareJSON]] `json:"census"` // of the first setup, by measure and key
	Plans    schema.Object[plans.TrialJSON]          `json:"plans"`
	Verdict  *judgementJSON                          `json:"verdict"`
	Advice   *judgementJSON                          `json:"advice"`
	Outplays []outplayJSON                           `json:"outplays"`
}

type outplayJSON struct {
	Faction   string  `json:"faction"`
	Bot       string  `json:"bot"`
	Gain      float64 `json:"gain"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Overturns bool    `json:"overturns"`
}

type judgementJSON struct {
	Fair      bool           `json:"fair"`
	Good      bool           `json:"good"`
	Imbalance float64        `json:"miss"`
	Setups    []schema.Setup `json:"setups"` // the one that is judged
	fairness.JSON
}

func newJudgementJSON(c *tune.Candidate) *judgementJSON {
	if c == nil {
		return nil
	}
	return &judgementJSON{c.Fair(), c.Good(), c.Imbalance.Gap, []schema.Setup{schema.NewSetup(&c.Result)}, fairness.Of(*c).JSON()}
}

type shareJSON struct {
	Count int64 `json:"count"`
	Of    int64 `json:"of"`
}

// data returns what only a report counts. The other studies have commands of their own.
func (r page) data(partial bool) (doc.Records, *reportJSON) {
	results := r.results()
	out := &reportJSON{Result: schema.Result[schema.Setup]{Stamp: schema.Today, Partial: partial}}
	out.Verdict, out.Advice = newJudgementJSON(r.Judged), newJudgementJSON(r.Advice)
	out.Outplays = []outplayJSON{}
	for i := range r.Outplays {
		b := &r.Outplays[i]
		out.Outplays = append(out.Outplays, outplayJSON{r.game().Factions[b.Faction()].Key, b.Partner.Profile().Name, b.Gain.Value, b.Gain.Low, b.Gain.High, r.Overturns(b)})
	}
	records := make([][][]string, len(results))
	for i := range results {
		out.Setups, records[i] = append(out.Setups, schema.NewSetup(&results[i])), schema.Measures(&results[i])
	}
	for _, series := range r.census() {
		var shares schema.Object[shareJSON]
		for i, key := range series.keys {
			s := series.shares[i]
			shares.Add(key, shareJSON(s))
			records[0] = append(records[0], []string{series.measure, key, schema.Integer(s.Count), schema.Fraction(s.Rate()), "", ""})
		}
		out.Census.Add(series.measure, shares)
	}
	out.Plans, records[0] = r.plans().JSON(), append(records[0], r.plans().Records()...)
	return schema.RecordsWith(results, func(i int) [][]string { return records[i] }, partial), out
}

// A series is one measure of a census, under each of its keys.
type series struct {
	measure string
	keys    []string
	shares  []sim.Share
}

func (s *series) add(key string, share sim.Share) {
	if share.Of > 0 {
		s.keys, s.shares = append(s.keys, key), append(s.shares, share)
	}
}

func (r page) census() []series {
	if r.fates() == nil {
		return nil
	}
	survival, idle := series{measure: "survival"}, series{measure: "out_before_acting"}
	_, longest := r.lengthRange()
	for _, l := range r.fates() {
		for days := range longest + 1 {
			survival.add(l.Key+"."+strconv.Itoa(days), l.Survival(days))
		}
		survival.add(l.Key+".end", l.Survival(sim.MaxDays))
		idle.add(l.Key, l.idleOut())
	}
	used, worked := series{measure: "ability_used"}, series{measure: "ability_worked"}
	for i, skill := range r.game().Skills {
		if usage := r.Census.Skills[i]; usage.Games > 0 {
			used.add(skill.Key, sim.Share{Count: usage.Games, Of: r.Tally.Games})
			worked.add(skill.Key, usage.Worked)
		}
	}
	own := series{measure: "play"}
	own.add("over_by_second_night", r.OverEarly())
	for i, m := range r.game().Measures {
		own.add(m.Key, r.Census.Measures[i])
	}
	return []series{survival, idle, used, worked, own}
}
