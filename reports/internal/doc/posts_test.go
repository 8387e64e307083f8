package doc

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bansha/bansha/sim"
)

func TestALongDocumentIsCutIntoNumberedPosts(t *testing.T) {
	line := sim.Verbatim(strings.Repeat("字", 100))
	var d Document
	for i, lines := range []int{20, 20, 5, 90} {
		d.Add(Heading(sim.Verbatim("part %d").With(i)), List(slices.Repeat([]sim.Text{line}, lines)))
	}
	whole := string(d.BBCode(sim.Chinese))
	posts := strings.Split(whole, cutLine)
	for i, post := range posts {
		if len(post) >= postLimit || !strings.Contains(post, fmt.Sprintf("第 %d 帖，共 %d 帖", i+1, len(posts))) ||
			strings.Count(post, "[list]") != strings.Count(post, "[/list]") {
			t.Errorf("post %d has %d bytes: %.100s", i+1, len(post), post)
		}
	}
	if strings.Count(whole, "[*]") != 135 || strings.Count(posts[0], "[*]") != 20 || !strings.Contains(posts[1], "part 1") {
		t.Error("a line is lost, or a section that fits a post is cut")
	}
}

func TestAPostFitsOnceAFormHasDoubledItsLineEnds(t *testing.T) {
	for _, lines := range []int{1900, 5000} {
		for _, post := range (Document{List(slices.Repeat([]sim.Text{sim.Verbatim("x")}, lines))}).Posts(sim.English) {
			if size := len(strings.ReplaceAll(post, "\n", "\r\n")); size >= postLimit {
				t.Errorf("of %d lines, a post is sent as %d bytes", lines, size)
			}
		}
	}
}
