package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/bansha/bansha/strategies"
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

	must(0, checkWritable(link))
	must(0, writeFile(link, []byte("new")))

	after := must(os.Stat(file))
	if got := must(os.ReadFile(file)); string(got) != "new" || after.Mode() != 0o600 || os.SameFile(before, after) {
		t.Errorf("the file holds %q with mode %v; written in place: %v", got, after.Mode(), os.SameFile(before, after))
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAResultThatCannotBeSavedIsPrinted(t *testing.T) {
	var stdout bytes.Buffer
	a := app{stdout: &stdout}
	if err := a.deliver(filepath.Join(t.TempDir(), "gone", "file"), []byte("result")); err == nil || stdout.String() != "result" {
		t.Errorf("printed %q, and returned %v", &stdout, err)
	}
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	r, w, err := os.Pipe()
	must(0, err)
	defer w.Close()
	r.Close()
	var stderr bytes.Buffer
	if status := Run(t.Context(), strategies.Catalog(), w, &stderr, []string{"list"}); status != 0 || stderr.Len() > 0 {
		t.Errorf("exit status %d: %s", status, &stderr)
	}
}
