package review

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/fairness"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// verdict opens the host's page.
func (r review) verdict() doc.Document {
	d := doc.Document{doc.Highlight(words.Verdict(r.Result))}
	if r.Judged != nil {
		j := fairness.Of(*r.Judged)
		d = append(doc.Document{doc.Highlight(j.Answer()), doc.Paragraph(words.Sentences(r.favourites(), j.Record(fairness.AnEqualShare)))}, r.advice()...)
	}
	if warnings := r.plans().Warnings(); warnings != nil {
		d.Add(doc.Private{doc.Highlight(words.Sentences(sim.T("For the host only.", "以下仅限导演阅读。"), words.Sentences(warnings...)))})
	}
	return append(d, doc.Paragraph(words.Sentences(words.Setup(r.Setup), words.BotsAreNotPeople)))
}

// favourites says who leads at each level, and how far skill moves the rates.
func (r review) favourites() sim.Text {
	results := r.Judged.Results
	var said []sim.Text
	for i := range results {
		lead := sim.T("With %s, no faction is clearly ahead.", "%s时，几方难分高下。").With(words.Bots(results[i].Setup))
		if leader, sure := words.LeaderOf(&results[i]); sure {
			lead = sim.T("With %s, the %s lead, at %s.", "%s时，%s占优，胜率 %s。").With(words.Bots(results[i].Setup), leader.Faction, r.Rate(leader.Wins))
		}
		said = append(said, lead)
	}
	if len(results) == 1 {
		return said[0]
	}
	least, most := &results[0], &results[len(results)-1]
	shift := func(f sim.Faction) float64 {
		return r.Round(most.Tally.Wins(f).Rate()) - r.Round(least.Tally.Wins(f).Rate())
	}
	gainer := slices.MaxFunc(r.Setup.Contenders(), func(a, b sim.Faction) int { return cmp.Compare(shift(a), shift(b)) })
	if c := study.Compare(least, most, 1); !c.Wins[gainer].Detected() {
		return words.Sentences(append(said, sim.T("Skill makes no clear difference.", "玩家水平对胜率没有明显影响。"))...)
	}
	return words.Sentences(append(said, sim.T("A more skilled table is best for the %s, who gain about %s points.",
		"玩家水平越高，对%s越有利，胜率约多 %s 个百分点。").With(r.game().Factions[gainer], r.Points(math.Abs(shift(gainer)))))...)
}

// advice says what to play in place of an unfair setup.
func (r review) advice() doc.Document {
	switch {
	case r.Judged.Near() || r.Tuning == nil:
		return nil
	case r.Advice == nil:
		return doc.Document{doc.Highlight(sim.T("No change to the roles or the rules was seen to make it fairer. Try another number of players.",
			"调整身份配置、改规则都看不出能让对局更公平，可以换个总人数试试。"))}
	}
	opening := sim.T("This makes it fair: %s", "这样改就平衡了：%s")
	if !r.Advice.Near() {
		opening = sim.T("No fair setup was found for this table, but this is fairer: %s", "这个人数没有找到平衡的配置，不过这样改会好一些：%s")
	}
	j := fairness.Of(*r.Advice)
	return doc.Document{doc.Highlight(opening.With(r.describe(j.Setup))), doc.Paragraph(words.Sentences(j.Record(fairness.AnEqualShare),
		sim.T("Make those changes in your file, or add this to any command:", "可以照此修改方案文件，也可以在任何命令后面加上："))), r.flagsFor(j.Setup)}
}

// describe says what turns the host's setup into another.
func (r review) describe(setup sim.Setup) sim.Text {
	var said []sim.Text
	if !slices.Equal(setup.Dealt(), r.Setup.Dealt()) {
		said = append(said, sim.T("deal %s.", "改发%s。").With(words.Deal(setup)))
	}
	for _, tweak := range fairness.RuleTweaks(r.Setup, setup) {
		said = append(said, words.Tweak(tweak))
	}
	return words.Sentences(said...)
}

func (r review) flagsFor(setup sim.Setup) doc.Command {
	var flags []string
	for _, tweak := range study.TweaksBetween(r.Setup, setup) {
		flags = append(flags, "--set "+words.Argument(words.TypedTweak(tweak).In(sim.English)))
	}
	return doc.Command(strings.Join(flags, " "))
}
