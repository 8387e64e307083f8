package cli_test

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"

	"github.com/bansha/bansha/reports"
)

var storeAPI = flag.Bool("store-api", false, "store the exported Go names as those of this version, for a release")

const module = "github.com/bansha/bansha/"

// TestReleasedNamesKeepWorking compares each exported package with the form that was stored for each release.
func TestReleasedNamesKeepWorking(t *testing.T) {
	config := &packages.Config{Dir: "../..", Mode: packages.NeedName | packages.NeedTypes}
	if *storeAPI {
		config.BuildFlags = []string{"-trimpath"}
	}
	today, err := packages.Load(config, "./cmd/cli", "./reports", "./scenarios", "./sim", "./sim/mafia", "./sim/nobles", "./sim/star", "./sim/study", "./strategies")
	if err != nil || packages.PrintErrors(today) > 0 {
		t.Fatalf("the packages do not load: %v", err)
	}
	for _, pkg := range today {
		if *storeAPI {
			store(t, pkg, filepath.Join("testdata/api", reports.Version, fileOf(pkg)))
		}
		adoptAliases(pkg.Types)
	}
	for _, pkg := range today {
		releases, _ := filepath.Glob(filepath.Join("testdata/api/*", fileOf(pkg)))
		if len(releases) == 0 {
			t.Errorf("no release of %s is stored", pkg.PkgPath)
		}
		for _, release := range releases {
			for _, message := range breaks(released(t, release, pkg.PkgPath), pkg.Types) {
				t.Errorf("since %s: %s", release, message)
			}
		}
	}
}

func fileOf(pkg *packages.Package) string {
	return strings.ReplaceAll(strings.TrimPrefix(pkg.PkgPath, module), "/", "-") + ".export"
}

func store(t *testing.T, pkg *packages.Package, path string) {
	var data bytes.Buffer
	if err := gcexportdata.Write(&data, pkg.Fset, pkg.Types); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}

func released(t *testing.T, path, importPath string) *types.Package {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), map[string]*types.Package{}, importPath)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

// adoptAliases makes each internal type that the package offers by an alias count as declared there. Apidiff
// would take such a move for a change, and not look into the type.
func adoptAliases(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		alias, isType := pkg.Scope().Lookup(name).(*types.TypeName)
		if !isType {
			continue
		}
		if moved, ok := types.Unalias(alias.Type()).(*types.Named); ok && strings.Contains(moved.Obj().Pkg().Path(), pkg.Path()+"/internal/") {
			*moved.Obj() = *types.NewTypeName(alias.Pos(), pkg, name, moved)
		}
	}
}

// breaks returns the changes that could break a caller.
func breaks(old, today *types.Package) (messages []string) {
	for _, change := range apidiff.Changes(old, today).Changes {
		if !change.Compatible && !strings.HasPrefix(change.Message, "Version: value changed") {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

// importer offers one package, under any path.
type importer struct{ *types.Package }

func (i importer) Import(string) (*types.Package, error) { return i.Package, nil }

func TestTheGuardTellsABreakFromAMove(t *testing.T) {
	compile := func(path, source string, imported *types.Package) *types.Package {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "", source, 0)
		if err != nil {
			t.Fatal(err)
		}
		pkg, err := (&types.Config{Importer: importer{imported}}).Check(path, files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return pkg
	}
	const (
		inner = "package inner; type T struct{ N int }; func (*T) M() {}; const (A = iota; B)"
		front = `package p; import "p/internal/inner"; type T = inner.T; const A, B = inner.A, inner.B`
	)
	old := compile("p", strings.Replace(inner, "inner", "p", 1), nil)
	for _, c := range []struct {
		from, to string
		broken   bool
	}{{"", "", false}, {"N int", "N, More int", false}, {"A = iota; B", "B = iota; A", true}, {"N int", "N string", true}, {"M()", "M(int)", true}} {
		today := compile("p", front, compile("p/internal/inner", strings.Replace(inner, c.from, c.to, 1), nil))
		adoptAliases(today)
		if found := breaks(old, today); (len(found) > 0) != c.broken {
			t.Errorf("%q for %q: found %q", c.to, c.from, found)
		}
	}
}
