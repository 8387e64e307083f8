package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheBrowserLeadsASessionOfItsOwn(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	opener := "#!/bin/sh\nread -r pid _ _ _ _ session _ < /proc/$$/stat\necho $pid $session > \"$1\"\n"
	os.WriteFile(filepath.Join(folder, "xdg-open"), []byte(opener), 0o777)
	openBrowser(filepath.Join(folder, "ids"))
	ids, _ := os.ReadFile(filepath.Join(folder, "ids"))
	if pid, session, _ := strings.Cut(strings.TrimSpace(string(ids)), " "); pid == "" || pid != session {
		t.Errorf("the opener is process %q, in session %q", pid, session)
	}
}
