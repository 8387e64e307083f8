package cli

import (
	"context"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

func dealCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "deal SCENARIO",
		Summary: sim.T("Deal the roles to real players, and start the record of their game", "给真实玩家发身份，并建立对局记录"),
		Details: sim.T("The list has a player on each line, in the order of the seats: a name, or `NAME = ALIAS, ALIAS`. The deal is secret, and no seed repeats it.",
			"名单按座位顺序每行写一名玩家：只写名字，或写成 `名字 = 马甲, 马甲`。发牌是保密的，无法用种子重现。"),
		Example: "bansha deal nobles --names players.txt -o game.yaml\nbansha deal werewolf --names players.txt --by-hand -o game.yaml",
	})
	var names, path string
	c.Flag("--names FILE", sim.T("the list of players", "玩家名单"), values.Into(&names, values.NonEmpty))
	c.Flag("-o --output RECORD", sim.T("the record to start; it must not exist", "要建立的记录文件；不能是已有的文件"), values.Into(&path, values.NonEmpty))
	byHand := c.Flags().Bool("by-hand", false, sim.T("deal nothing: you will enter the deal and every later draw", "不自动发牌：身份和之后的抽签都由你录入").In(a.Lang))
	scenario, output := flags.NewScenario(c), flags.NewPrinting(c)
	return c.Does(func(_ context.Context, args []string) error {
		if names == "" || path == "" {
			return sim.T("`deal` needs --names and -o, as in `bansha deal nobles --names players.txt -o game.yaml`",
				"`deal` 需要 --names 和 -o，例如 `bansha deal nobles --names players.txt -o game.yaml`")
		} else if err := flags.CheckNewRecord(path); err != nil {
			return err
		}
		setup, err := scenario.Load(args[0])
		if err != nil {
			return err
		}
		list, err := readText(c, names)
		if err != nil {
			return err
		}
		players, err := record.ParsePlayers(list)
		if err != nil {
			return records.File{Origin: names}.Locate(err)
		}
		r, err := record.New(setup, players, *byHand)
		if err != nil {
			return err
		}
		g, err := flags.CreateRecord(c, path, r)
		if err != nil {
			return err
		}
		return output.Publish(host.Report(g, host.Latest(g), true))
	})
}
