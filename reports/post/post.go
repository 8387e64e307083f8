// Package post lays out a game's opening post, and the private messages of its deal.
package post

import (
	"encoding/json"
	"slices"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/reports/internal/words"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// Report writes the rules of exactly this setup, and then the host's messages.
func Report(setup sim.Setup, hideCounts bool) (reports.Report, error) {
	if setup.Game().Rulebook == nil {
		return reports.Report{}, sim.T("the game `%s` has no rules to post", "游戏 `%s` 没有可供生成的规则帖").With(setup.Game().Key)
	}
	book := setup.Game().Rulebook(setup)
	book.Sections = slices.Insert(book.Sections, 0, table(setup, hideCounts))
	title := scenarios.Title(setup)
	if builtin, ok := scenarios.BuiltinOf(setup); ok && !hideCounts && builtin.Deals(setup) {
		if _, ofAFamily := builtin.Family(); ofAFamily { // whose boards are known by their deals
			title = sim.T("%[1]s (%[2]s)", "%[1]s·%[2]s").With(title, builtin.Chinese)
		}
	}
	d := doc.Document{doc.Title(sim.T("%s: the rules", "%s 规则帖").With(title))}
	for _, section := range book.Sections {
		if section.Minor {
			d.Add(doc.Subheading(section.Title), doc.Rules(section.Lines))
		} else {
			d.Add(doc.Heading(section.Title), doc.Rules(section.Lines))
		}
	}
	d.Add(doc.Cut{}, doc.Heading(sim.T("For the host: private messages", "导演用：身份私信")),
		doc.Paragraph(sim.T("Do not post this part. Fill in the blanks, and send each player theirs.", "这部分不要发在帖子里。填好空白，分别私信给各位玩家。")))
	d.Add(words.Warnings(setup)...)
	if hideCounts {
		d.Add(doc.Paragraph(sim.T("The bots know how many have each role, so the balance that bansha measures may not hold when that is secret.",
			"模拟时机器人知道各身份的人数；不公开人数，实际的平衡可能与模拟结果不同。")))
	}
	for _, message := range book.Messages {
		d.Add(doc.Subheading(message.Title.Capitalized()))
		for _, line := range message.Lines {
			d.Add(doc.Paragraph(line))
		}
	}
	out := postJSON{Stamp: schema.Today, Lines: slices.Concat(lines("rules", book.Sections), lines("messages", book.Messages))}
	if !hideCounts {
		out.Scenario = scenarios.JSON(setup)
	}
	records := [][]string{{"part", "section", "en", "zh"}}
	for _, l := range out.Lines {
		records = append(records, []string{l.Part, l.Section, l.English, l.Chinese})
	}
	return reports.Report{Document: d, Records: doc.Records(slices.Values(records)), JSON: out, ToCopy: true}, nil
}

func table(setup sim.Setup, hideCounts bool) sim.Section {
	game := setup.Game()
	lines := []sim.Text{sim.T("%d players: %s.", "共 %d 人：%s。").With(setup.Players(), words.Deal(setup))}
	switch {
	case hideCounts:
		lines[0] = sim.T("%d players. How many have each role is secret.", "共 %d 人，各身份的人数不公开。").With(setup.Players())
	case len(game.OneOf) > 1:
		lines[0] = sim.T("%d players. The host secretly draws one of these deals, each as likely.", "共 %d 人。导演从以下配置中等概率暗抽一种，不公布抽中了哪种。").With(setup.Players())
		for i, drawn := range game.OneOf {
			deal := setup.Dealt()
			for role, n := range drawn {
				deal[role] += n
			}
			lines = append(lines, sim.T("Deal %d: %s.", "配置 %d：%s。").With(i+1, words.Cards(game, deal)))
		}
	}
	return sim.Section{Title: sim.T("The table", "本局配置"), Lines: lines}
}

type postJSON struct {
	schema.Stamp
	Scenario json.RawMessage `json:"scenario,omitempty"`
	Lines    []lineJSON      `json:"lines"`
}

type lineJSON struct {
	Part    string `json:"part"`
	Section string `json:"section"`
	English string `json:"en"`
	Chinese string `json:"zh"`
}

func lines(part string, sections []sim.Section) (all []lineJSON) {
	for _, section := range sections {
		for _, line := range section.Lines {
			all = append(all, lineJSON{part, section.Title.In(sim.English), line.In(sim.English), line.In(sim.Chinese)})
		}
	}
	return all
}
