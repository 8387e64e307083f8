package doc

import (
	"regexp"
	"strings"

	"github.com/bansha/bansha/sim"
)

// BBCode writes the document for a forum post, in the tags that Discuz!, phpBB and NGA read alike. The one exception
// is tables, which phpBB lacks. A document that is too long for one post is cut into numbered ones.
func (d Document) BBCode(lang sim.Lang) []byte {
	return []byte(strings.Join(d.Posts(lang), "\n"+cutLine+"\n\n"))
}

// Posts returns the posts of [Document.BBCode] one by one.
func (d Document) Posts(lang sim.Lang) []string {
	posts := d.posts(lang)
	if len(posts) == 1 {
		return posts
	}
	for i := range posts {
		posts[i] = bbcode{}.highlight(sim.T("Post %d of %d", "第 %d 帖，共 %d 帖").With(i+1, len(posts)).In(lang)) + "\n" + posts[i]
	}
	return posts
}

type bbcode struct{}

// Forums agree on no escape, so brackets become their full-width twins, which none of them parses.
var fullWidthBrackets = strings.NewReplacer("[", "［", "]", "］", "<", "＜", ">", "＞")

func (bbcode) escape(s string) string    { return fullWidthBrackets.Replace(s) }
func (bbcode) title(s string) string     { return "[b][u]" + s + "[/u][/b]\n" }
func (bbcode) heading(s string) string   { return "[b]" + s + "[/b]\n" }
func (bbcode) paragraph(s string) string { return s + "\n" }

func (bbcode) subheading(s string) string { return "[u]" + s + "[/u]\n" }
func (bbcode) highlight(s string) string  { return "[b]" + s + "[/b]\n" }
func (bbcode) private(string) string      { return "" }

var codeTag = regexp.MustCompile(`(?i)\[(/?code)`)

// command leaves the line as it is, since no forum reads a tag inside [code] but that one. A bracket in a command is
// always in single quotes, where two more change nothing for a shell.
func (bbcode) command(line string) string {
	return "[code]" + codeTag.ReplaceAllString(line, "[''$1") + "[/code]\n"
}

// fold only sets the body apart: forums agree on no tag that hides it.
func (b bbcode) fold(summary, body string) string {
	return "[quote]" + b.heading(summary) + body + "[/quote]\n"
}

func (bbcode) figure(f Figure, _ string) string {
	if f.File == "" {
		return ""
	}
	return "[img]" + f.link() + "[/img]\n"
}

func (bbcode) list(items []string) string {
	return "[list]\n[*]" + strings.Join(items, "\n[*]") + "\n[/list]\n"
}

func (b bbcode) rules(items []string) string { return b.list(items) }
func (bbcode) cut() string                   { return cutLine + "\n" }

func (bbcode) table(_ []Column, rows [][]string) string {
	rows[0] = each(rows[0], func(title string) string { return "[b]" + title + "[/b]" })
	line := func(cells []string) string { return "[tr][td]" + strings.Join(cells, "[/td][td]") + "[/td][/tr]\n" }
	return "[table]\n" + strings.Join(each(rows, line), "") + "[/table]\n"
}
