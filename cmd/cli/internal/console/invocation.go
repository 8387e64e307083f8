package console

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
)

// Invocation returns the words that start this program again, given the path that started it. It may be a user's
// own, with bots that bansha lacks.
func Invocation(started string) []string {
	name := strings.TrimSuffix(filepath.Base(started), ".exe")
	info, ok := debug.ReadBuildInfo()
	switch {
	case isOnPath(name, started):
		return []string{name}
	case ok && info.Path != "command-line-arguments" && strings.Contains(started, "go-build"): // the binary may be gone
		return []string{"go", "run", info.Path}
	}
	return []string{filepath.ToSlash(started)}
}

// isOnPath reports whether the bare name starts that file.
func isOnPath(name, path string) bool {
	found, _ := exec.LookPath(name)
	a, _ := os.Stat(found)
	b, _ := os.Stat(path)
	return os.SameFile(a, b)
}
