package cli_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestEveryPhraseIsInBothLanguages(t *testing.T) {
	files, phrases := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if en, zh, ok := phraseAt(node); ok {
				phrases++
				if err := checkPhrase(en, zh); err != nil {
					t.Errorf("%s: %q, %q: %v", files.Position(node.Pos()), en, zh, err)
				}
			}
		}
		return nil
	})
	if err != nil || phrases < 300 {
		t.Fatalf("read %d phrases: %v", phrases, err)
	}
}

func TestCheckPhraseFindsMistakes(t *testing.T) {
	for _, pair := range [][2]string{
		{"day", ""}, {"", "日"}, {"day", "day"}, {"日", "day"},
		{"day %d", "第几日"}, {"%s wins on day %d", "第%d日%s获胜"}, {"%s beats %s", "%[1]s胜%[1]s"},
	} {
		if checkPhrase(pair[0], pair[1]) == nil {
			t.Errorf("%q passed", pair)
		}
	}
}

// phraseAt returns the two languages of a call of T or NewTerm, unless they are worked out at run time.
func phraseAt(node ast.Node) (en, zh string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) < 2 {
		return "", "", false
	}
	callee := call.Fun
	if qualified, ok := callee.(*ast.SelectorExpr); ok {
		callee = qualified.Sel
	}
	if name, ok := callee.(*ast.Ident); !ok || name.Name != "T" && name.Name != "NewTerm" {
		return "", "", false
	}
	en, enOK := literal(call.Args[len(call.Args)-2])
	zh, zhOK := literal(call.Args[len(call.Args)-1])
	return en, zh, enOK && zhOK
}

func literal(expr ast.Expr) (string, bool) {
	switch e := expr.(type) {
	case *ast.BasicLit:
		s, err := strconv.Unquote(e.Value)
		return s, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

var (
	verb    = regexp.MustCompile(`%[-+#0]*\d*(?:\.\d+)?(?:\[(\d+)\])?([a-zA-Z%])`)
	english = regexp.MustCompile(`[a-z]{2}`)
	chinese = regexp.MustCompile(`\p{Han}`)
	// A phrase that only links its arguments, such as "%s and %s", may need no word in the other language.
	link = regexp.MustCompile(`^%.*%[^ ]*$`)
)

func checkPhrase(en, zh string) error {
	switch {
	case english.MatchString(verb.ReplaceAllString(en, "")) && !chinese.MatchString(zh) && !(link.MatchString(en) && zh != en):
		return errors.New("no Chinese")
	case chinese.MatchString(zh) && en == "", chinese.MatchString(en) && !english.MatchString(en):
		return errors.New("no English")
	case !maps.Equal(arguments(en), arguments(zh)):
		return fmt.Errorf("the arguments differ: %v and %v", arguments(en), arguments(zh))
	}
	return nil
}

// arguments returns the verb with which a format prints each argument.
func arguments(format string) map[int]string {
	verbs, next := map[int]string{}, 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[2] == "%" {
			continue
		}
		if m[1] != "" {
			next, _ = strconv.Atoi(m[1])
		}
		verbs[next] = m[2]
		next++
	}
	return verbs
}
