package web

import (
	"io/fs"
	"regexp"
	"testing"
)

// Many Chinese hosts have a browser built on Chromium 86. These are the likeliest things that it lacks.
var afterChromium86 = regexp.MustCompile(`:(has|is|where)\(|:not\([^)]*[ ,>]|[ {](rotate|scale|translate|inset|aspect-ratio|(margin|padding|border)-(inline|block)):|@(layer|container)|\d[dsl]vh|` +
	`throwIfAborted|AbortSignal\.|structuredClone|randomUUID|hasOwn\(|\.(at|findLast|toSorted|toReversed|with|checkVisibility)\(|(?m:^await)`)

func TestTheOldestBrowserCanReadThePage(t *testing.T) {
	names, _ := fs.Glob(static, "static/*s")
	for _, name := range names {
		if text, _ := static.ReadFile(name); afterChromium86.Match(text) {
			t.Errorf("%s has %q", name, afterChromium86.FindAll(text, -1))
		}
	}
	if len(names) == 0 {
		t.Error("no files")
	}
}
