package doc

import (
	"slices"
	"strings"

	"github.com/bansha/bansha/sim"
)

const (
	// postLimit is the most bytes that Discuz! takes in one post, as it is usually set up.
	postLimit = 10_000
	// postRoom leaves some of them for the post's number.
	postRoom = postLimit - 100
	// cutLine stands between two posts.
	cutLine = "-------- ✂ --------"
)

// sent returns the bytes that reach the forum, since a form sends each line's end as two.
func sent(post string) int { return len(post) + strings.Count(post, "\n") }

// posts returns the document in BBCode, in parts that each fit a post. It cuts at headings, and inside a section only
// if that is too long by itself.
func (d Document) posts(lang sim.Lang) []string {
	if whole := d.render(bbcode{}, lang); sent(string(whole)) < postLimit {
		return []string{string(whole)}
	}
	posts := []string{""}
	for _, section := range d.sections() {
		if _, cut := section[0].(Cut); cut {
			posts, section = append(posts, ""), section[1:]
		}
		for _, piece := range section.pieces(lang) {
			switch last := &posts[len(posts)-1]; {
			case *last == "":
				*last = piece
			case sent(*last+"\n"+piece) < postRoom:
				*last += "\n" + piece
			default:
				posts = append(posts, piece)
			}
		}
	}
	return posts
}

// sections parts the blocks before each heading and each cut.
func (d Document) sections() (sections []Document) {
	for i, block := range d {
		_, heading := block.(Heading)
		if _, cut := block.(Cut); heading || cut || i == 0 {
			sections = append(sections, nil)
		}
		sections[len(sections)-1].Add(block)
	}
	return sections
}

// pieces returns the blocks in BBCode, halved until each piece fits a post or cannot be cut.
func (d Document) pieces(lang sim.Lang) []string {
	whole := string(d.render(bbcode{}, lang))
	if sent(whole) >= postRoom {
		if first, second, ok := d.halves(); ok {
			return slices.Concat(first.pieces(lang), second.pieces(lang))
		}
	}
	if whole == "" {
		return nil
	}
	return []string{whole}
}

func (d Document) halves() (first, second Document, ok bool) {
	if len(d) > 1 {
		return d[:len(d)/2], d[len(d)/2:], true
	}
	switch b := d[0].(type) {
	case List:
		return Document{b[:len(b)/2]}, Document{b[len(b)/2:]}, len(b) > 1
	case Rules:
		return Document{List(b)}.halves()
	case Table:
		return Document{Table{b.Columns, b.Rows[:len(b.Rows)/2]}}, Document{Table{b.Columns, b.Rows[len(b.Rows)/2:]}}, len(b.Rows) > 1
	case Fold:
		return Document{Subheading(b.Summary)}, b.Body, true
	}
	return nil, nil, false
}
