package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/sim"
)

func init() { cobra.MousetrapHelpText = "" } // or cobra would send a double-click away with a notice

// onDoubleClick runs a program that Windows started from a folder's window. Alone, or with a file dropped on it, it
// serves the page. A shortcut may name any command.
func onDoubleClick(run func(args []string) int, args []string, keyboard io.Reader, screen io.Writer) int {
	if len(args) == 0 || len(args) == 1 && isFile(args[0]) {
		args = append([]string{"ui"}, args...)
	}
	exit := run(args)
	if status(exit) == statusError { // the window would close before the message could be read
		fmt.Fprintln(screen, sim.T("Press Enter to close this window.", "按回车键关闭此窗口。").In(console.ChooseLang(args)))
		bufio.NewScanner(keyboard).Scan()
	}
	return exit
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
