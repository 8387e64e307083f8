package cli_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestNothingPromisedIsGone holds the exported names and the flags against the list of those that users may rely on.
// With -update it adds new ones to the list, and never takes any off.
func TestNothingPromisedIsGone(t *testing.T) {
	const list = "testdata/promised.txt"
	data, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	offered := flagsOffered(t)
	for _, pkg := range []string{"cmd/cli", "reports", "scenarios", "sim", "sim/nobles", "sim/star", "sim/study", "strategies"} {
		offered = append(offered, namesOffered(t, pkg)...)
	}
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	added := slices.DeleteFunc(offered, func(line string) bool { return slices.Contains(promised, line) })
	switch {
	case *update:
		all := slices.Sorted(slices.Values(append(promised, added...)))
		if err := os.WriteFile(list, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	case len(added) > 0:
		t.Errorf("these must work for good once released; unexport them, or run with -update:\n%s", strings.Join(added, "\n"))
	}
}

func flagsOffered(t *testing.T) (lines []string) {
	flag := regexp.MustCompile(`(?m)^ +((?:-\w, )?--[\w-]+)`)
	for _, command := range commandNames(t) {
		for _, match := range flag.FindAllSubmatch(bansha(t, command+" --help"), -1) {
			lines = append(lines, fmt.Sprintf("bansha %s %s", command, match[1]))
		}
	}
	return lines
}

// namesOffered returns a line for each exported name, field and method of a package, with its type.
func namesOffered(t *testing.T, pkg string) (lines []string) {
	offer := func(owner string, name *ast.Ident, kind string) {
		if name.IsExported() && (owner == "" || ast.IsExported(owner)) {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s: %s%s %s", pkg, owner, name, kind)))
		}
	}
	paths, _ := filepath.Glob(filepath.Join("../..", pkg, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch decl := node.(type) {
			case *ast.FuncDecl:
				owner := ""
				if decl.Recv != nil {
					owner = strings.TrimPrefix(spell(decl.Recv.List[0].Type), "*") + "."
				}
				offer(owner, decl.Name, spell(decl.Type))
			case *ast.ValueSpec:
				for _, name := range decl.Names {
					offer("", name, "")
				}
			case *ast.TypeSpec:
				kind, members := shapeOf(decl.Type)
				offer("", decl.Name, kind)
				for _, member := range members {
					for _, name := range member.Names {
						offer(decl.Name.Name+".", name, spell(member.Type))
					}
					if embedded := spell(member.Type); member.Names == nil {
						offer(decl.Name.Name+".", ast.NewIdent(embedded[strings.LastIndexAny(embedded, "*.")+1:]), "embedded")
					}
				}
			default:
				return true
			}
			return false
		})
	}
	return lines
}

func shapeOf(expr ast.Expr) (kind string, members []*ast.Field) {
	switch shape := expr.(type) {
	case *ast.StructType:
		return "struct", shape.Fields.List
	case *ast.InterfaceType:
		return "interface", shape.Methods.List
	}
	return spell(expr), nil
}

// spell prints a type without the names of parameters, which callers cannot depend on.
func spell(expr ast.Expr) string {
	signature, ok := expr.(*ast.FuncType)
	if !ok {
		return types.ExprString(expr)
	}
	list := func(fields *ast.FieldList) string {
		var spelt []string
		for i := 0; fields != nil && i < len(fields.List); i++ {
			spelt = append(spelt, slices.Repeat([]string{spell(fields.List[i].Type)}, max(1, len(fields.List[i].Names)))...)
		}
		return "(" + strings.Join(spelt, ", ") + ")"
	}
	return strings.TrimSuffix("func"+list(signature.Params)+" "+list(signature.Results), " ()")
}
