package cli

import (
	"context"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"path/filepath"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/flags"
	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/cmd/cli/internal/web"
	"github.com/bansha/bansha/sim"
)

// usualPort is tried first, so that a page left open finds the program again after a restart.
const usualPort = 8742

func uiCommand(a *console.App) *console.Command {
	c := a.NewCommand(console.Manual{
		Use:     "ui [SCENARIO]",
		Summary: sim.T("Do the whole job in your browser", "在浏览器里完成全部操作"),
		Details: flags.AboutScenarios,
		Example: "bansha ui\nbansha ui mine.yaml --lang zh\nbansha ui star --port 0 --no-open",
	})
	port := usualPort
	c.Flag("--port N", sim.T("listen on this port, or on any free one for 0 (default %d, if it is free)",
		"监听的端口；0 表示任选一个空闲端口（默认 %d，被占用时另选）").With(usualPort), values.Into(&port, values.Whole(0, math.MaxUint16)))
	noOpen := c.Flags().Bool("no-open", false, sim.T("print the address, and open no browser", "只显示网址，不打开浏览器").In(a.Lang))
	var folder string
	if home, err := os.UserConfigDir(); err == nil {
		folder = filepath.Join(home, "bansha")
	}
	c.Flag("--folder DIR", sim.T("keep recent setups there (default: bansha, among your programs' settings)", "最近的配置保存在这个文件夹（默认是系统设置目录下的 bansha）"),
		values.Into(&folder, values.NonEmpty))
	scenario := flags.NewScenario(c)
	play := flags.NewPlayWith(c, flags.HeadlineGames, sim.T("games for each headline figure; searches and reports scale with it (default %d)",
		"每项主要数据模拟的局数；搜索和报告的规模随之增减（默认 %d）"))
	return c.Does(func(ctx context.Context, names []string) error {
		options := web.Options{Catalog: a.Catalog, Lang: a.Lang, LangGiven: c.Given("lang"), Games: play.Span(), Workers: play.Workers, Folder: folder}
		if len(names) > 0 {
			setup, err := scenario.Load(names[0])
			if err != nil {
				return err
			}
			options.Start, options.StartFile = &setup, flags.Contents(names[0])
		} else if len(scenario.Changes()) > 0 {
			return sim.T("--set, --crowd, --bots and --players change a scenario; name one, as in `bansha ui star --players 12`",
				"--set、--crowd、--bots 和 --players 用来修改方案；请指定一个方案，例如 `bansha ui star --players 12`")
		}

		listener, err := listen(port)
		if err != nil && !c.Given("port") {
			listener, err = listen(0)
		}
		if err != nil {
			return sim.T("cannot listen on port %d (%v); try `--port 0`", "无法监听端口 %d（%v）；请试试 `--port 0`").With(port, err)
		}
		address := "http://" + listener.Addr().String() + "/"
		announce(a.Stdout, address, a.Lang)
		if !*noOpen {
			// Some openers return only when the browser quits. If it fails, the address is on the screen.
			go openBrowser(address)
		}
		return web.Serve(ctx, listener, options)
	})
}

// listen takes connections from this computer alone.
func listen(port int) (net.Listener, error) {
	return net.Listen("tcp4", fmt.Sprintf("127.0.0.1:%d", port))
}

func announce(w io.Writer, address string, lang sim.Lang) {
	fmt.Fprintln(w, sim.T(
		"bansha is at %s\nIf no browser opens, copy that address into one.\nKeep this window open while you work. To quit, close it or press Ctrl-C.",
		"bansha 的网址是 %s\n如果浏览器没有自动打开，请把网址复制到浏览器里。\n使用期间请不要关闭这个窗口。用完后关闭它，或按 Ctrl-C 退出。").With(address).In(lang))
}
