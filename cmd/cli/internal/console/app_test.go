package console

import (
	"bytes"
	"path/filepath"
	"testing"
)

func TestAResultThatCannotBeSavedIsPrinted(t *testing.T) {
	var stdout bytes.Buffer
	a := App{Stdout: &stdout}
	if err := a.Deliver(filepath.Join(t.TempDir(), "gone", "file"), []byte("result")); err == nil || stdout.String() != "result" {
		t.Errorf("printed %q, and returned %v", &stdout, err)
	}
}
