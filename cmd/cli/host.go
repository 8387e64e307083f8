package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// hosting is what `host` is asked to do to a record.
type hosting struct {
	lines                       []string
	from                        string
	deadline, undo, accept, all bool
}

func hostCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "host RECORD",
		Summary: sim.T("Referee a real game: what to post, whom to message, and what is awaited", "主持实战：该发什么公告、给谁私信、还在等谁"),
		Details: sim.T("%s New entries, draws and announcements are written to it. BBCode and Markdown have only what is public.",
			"%s新录入的内容、抽签和公告都会写回其中。BBCode 和 Markdown 格式只含公开内容。").With(flags.AboutRecords),
		Example: "bansha host game.yaml\nbansha host game.yaml --enter '灵梦 私奔 魔理沙'\nbansha host game.yaml --from votes.txt --format bbcode",
	})
	var h hosting
	var viewer string
	c.Flag("--enter LINE", sim.T("a vote, an order or a ruling, as it was sent; may be repeated", "录入一条投票、行动或裁定，照原样写即可；可多次使用"),
		func(typed string) error { h.lines = append(h.lines, typed); return nil })
	c.Flag("--from FILE", sim.T("enter the lines of this file", "录入这个文件里的各行"), values.Into(&h.from, values.NonEmpty))
	c.Flags().BoolVar(&h.deadline, "deadline", false, sim.T("stop waiting: the rest count as absent, and any draw that you owe is made", "到点截止：还没提交的人按缺席处理，该你抽的签由程序代抽").In(a.Lang))
	c.Flags().BoolVar(&h.undo, "undo", false, sim.T("take off what was entered last", "撤销最近一次录入").In(a.Lang))
	c.Flags().BoolVar(&h.accept, "accept", false, sim.T("let a corrected record change what was announced", "接受改动过的记录，即使它与公布过的内容不同").In(a.Lang))
	c.Flags().BoolVar(&h.all, "all", false, sim.T("print every post and message so far, and not just the latest", "输出至今所有的公告和私信，而不只是最新的").In(a.Lang))
	c.Flag("--as NAME", sim.T("print only the message for this player", "只输出要发给这名玩家的私信"), values.Into(&viewer, values.NonEmpty))
	for _, pair := range [][2]string{{"enter", "from"}, {"enter", "deadline"}, {"from", "deadline"}, {"enter", "undo"}, {"from", "undo"}, {"deadline", "undo"},
		{"accept", "enter"}, {"accept", "from"}, {"accept", "deadline"}} {
		c.Excludes(pair[0], pair[1])
	}
	output := flags.NewOutput(c)
	return c.Does(func(_ context.Context, paths []string) error {
		file, err := flags.OpenRecord(c, paths[0])
		if err != nil {
			return err
		}
		g, err := h.do(c, file.File)
		if err != nil {
			return err
		}
		settled := g.Changes == nil || h.accept || h.undo
		mail := h.mail(g, settled)
		report := host.Report(g, mail, settled)
		if viewer != "" {
			seat, err := g.NewReader().Seat(viewer)
			if err != nil {
				return err
			}
			report = host.Letter(g.Position, mail.To(seat))
		}
		if !settled {
			c.Warn(sim.T("%s no longer gives what was announced; `bansha host` shows how", "%s 与公布过的内容不一致；用 `bansha host` 可以查看差别").With(file.Origin))
		} else if err := file.Keep(g); err != nil {
			return err
		}
		if h.enters() {
			c.Tell(sim.T("entered:\n  %s", "已录入：\n  %s").With(strings.Join(g.LastLines(c.Lang), "\n  ")))
		}
		return output.Publish(report)
	})
}

func (h *hosting) enters() bool { return h.deadline || h.lines != nil || h.from != "" }

// mail gives none of a game whose changes are not accepted, and repeats none after a change.
func (h *hosting) mail(g *record.Game, settled bool) host.Mail {
	switch latest := host.Latest(g); {
	case !settled:
		return host.Mail{}
	case h.all:
		return host.MailOf(g.Position, g.Bulletins...)
	case latest.Repeated && (h.enters() || h.undo):
		return host.Mail{Questions: latest.Questions}
	default:
		return latest
	}
}

// do returns the game with the change made. It enters nothing in a record that no longer gives what was announced.
func (h *hosting) do(c *console.Command, file records.File) (*record.Game, error) {
	if h.undo {
		lines := file.LastLines(c.Lang)
		g, err := file.Undo()
		if err == nil {
			c.Tell(sim.T("undone:\n  %s", "已撤销：\n  %s").With(strings.Join(lines, "\n  ")))
		}
		return g, file.Locate(err)
	}
	if !h.enters() {
		return file.Referee()
	}
	next, refusal := h.enter(c, file.Record)
	if refusal == nil {
		return next, nil
	}
	// The fault may be the record's own.
	if g, err := file.Referee(); err != nil {
		return nil, err
	} else if g.Changes != nil {
		return nil, sim.T("nothing is entered, since %s no longer gives what was announced; see `bansha host`, and put it right or --accept it",
			"没有录入，因为 %s 与公布过的内容不一致；请先用 `bansha host` 查看，改正或加 --accept 接受").With(file.Origin)
	}
	return nil, records.File{Origin: cmp.Or(h.from, "--enter")}.Locate(refusal)
}

func (h *hosting) enter(c *console.Command, r record.Record) (*record.Game, error) {
	switch {
	case h.deadline:
		return r.Deadline()
	case h.from == "":
		return r.Enter(strings.Join(h.lines, "\n"))
	}
	text, err := readText(c, h.from)
	if err != nil {
		return nil, err
	}
	return r.Enter(text)
}

// readText returns a text file, however it was saved.
func readText(c *console.Command, path string) (string, error) {
	data, err := c.ReadInput(path)
	if err != nil {
		return "", err
	}
	if data, err = scenarios.UTF8(data); err != nil {
		return "", sim.T("%s: %s", "%s：%s").With(path, sim.Explain(err))
	}
	return string(data), nil
}
