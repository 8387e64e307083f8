package cli

import (
	"os/exec"
	"syscall"
)

// openBrowser gives the browser a session of its own, or Ctrl-C and the closing of the terminal would end it too.
func openBrowser(address string) {
	for _, opener := range []string{"xdg-open", "x-www-browser"} {
		command := exec.Command(opener, address)
		command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		if command.Start() == nil {
			_ = command.Wait()
			return
		}
	}
}
