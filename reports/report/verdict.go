package report

import (
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/fairness"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/tweaks"
)

// verdict opens the host's page.
func (r page) verdict() doc.Document {
	d := doc.Document{doc.Highlight(words.Verdict(r.Result))}
	if r.Judged != nil {
		j := fairness.Of(*r.Judged)
		d = slices.Concat(doc.Document{doc.Highlight(j.Answer())}, r.outplays(), words.Warnings(r.Setup),
			doc.Document{doc.Paragraph(words.Sentences(j.Record(fairness.AnEqualShare), j.OtherCrowdsSay(), words.Doubt(r.Setup)))}, r.advice())
	}
	if warnings := r.plans().Warnings(); warnings != nil {
		d.Add(doc.Private{doc.Highlight(words.Sentences(sim.T("For the host only.", "以下仅限导演阅读。"), words.Sentences(warnings...)))})
	}
	return append(d, doc.Paragraph(words.Setup(r.Setup)))
}

var overturned = sim.T("Do not rely on this verdict: the bots play this setup badly, and one simple trick overturns it.",
	"这个结论靠不住：机器人不太会玩这套配置，换一种简单的打法，结论就变了。")

// outplays warns of a verdict that rests on bots who are out of their depth.
func (r page) outplays() (d doc.Document) {
	for i := range r.Outplays {
		if b := &r.Outplays[i]; r.Overturns(b) {
			d.Add(doc.Highlight(overturned), doc.Private{doc.Paragraph(words.Bout(b))})
		} else {
			d.Add(doc.Private{doc.Paragraph(words.Sentences(sim.T("The bots can be outplayed here, though not enough to change the verdict.",
				"机器人在这套配置里有破绽，不过还不至于改变结论。"), words.Bout(b)))})
		}
	}
	return d
}

// advice says what to play in place of a setup that should not be opened.
func (r page) advice() doc.Document {
	switch {
	case r.Tuning == nil:
		return nil
	case r.Advice == nil:
		return doc.Document{doc.Highlight(sim.T("No change to the roles or the rules was seen to make it better. Try another number of players.",
			"调整身份配置、改规则都看不出能有改善，可以换个总人数试试。"))}
	}
	opening := sim.T("This makes it fair%s: %s", "这样改就平衡了%s：%s")
	switch {
	case !r.Advice.Good():
		opening = sim.T("No game that is fair and fit to open was found for this table. This comes nearer%s: %s", "这个人数没有找到既平衡又没有硬伤的配置。这样改会好一些%s：%s")
	case r.Judged.Fair():
		opening = sim.T("This mends that, and is fair too%s: %s", "这样改就可以开了，胜率依然平衡%s：%s")
	}
	j := fairness.Of(*r.Advice)
	return doc.Document{doc.Highlight(opening.With(j.Catch(r.Setup), r.describe(j.Setup))), doc.Paragraph(j.Record(fairness.AnEqualShare)), doc.Directions{
		ForCommands: doc.Document{doc.Paragraph(sim.T("Make those changes in your file, or add this to any command:", "可以照此修改方案文件，也可以在任何命令后面加上：")), r.flagsFor(j.Setup)},
		ForPage:     doc.Document{doc.Paragraph(sim.T("Make those changes on bansha's page, or press “Make it fair” there.", "可以回到 bansha 的页面照此修改，也可以点“帮我调平衡”。"))},
	}}
}

// describe says what turns the host's setup into another.
func (r page) describe(setup sim.Setup) sim.Text {
	var said []sim.Text
	if !slices.Equal(setup.Dealt(), r.Setup.Dealt()) {
		said = append(said, sim.T("deal %s.", "改发%s。").With(words.Deal(setup)))
	}
	for _, tweak := range fairness.RuleTweaks(r.Setup, setup) {
		said = append(said, words.Tweak(tweak))
	}
	return words.Sentences(said...)
}

func (r page) flagsFor(setup sim.Setup) doc.Command {
	var flags []string
	for _, tweak := range tweaks.Between(r.Setup, setup) {
		flags = append(flags, "--set", words.TypedTweak(tweak).In(sim.English))
	}
	return doc.Command(reports.CommandLine(flags...))
}
