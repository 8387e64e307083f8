package files

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

func TestWriteFileReplacesTheTargetAndKeepsItsMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs modes and links")
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(0, os.WriteFile(file, []byte("old"), 0o600))
	must(0, os.Symlink(file, link))
	before := must(os.Stat(file))

	must(0, CheckWritable(link))
	must(0, Write(link, []byte("new")))

	after := must(os.Stat(file))
	if got := must(os.ReadFile(file)); string(got) != "new" || after.Mode() != 0o600 || os.SameFile(before, after) {
		t.Errorf("the file holds %q with mode %v; written in place: %v", got, after.Mode(), os.SameFile(before, after))
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}
