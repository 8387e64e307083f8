package cli_test

import (
	"bytes"
	"errors"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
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
	}
	for _, pkg := range today {
		adoptAliases(pkg.Types)
		if stored, _ := filepath.Glob(filepath.Join("testdata/api/*", fileOf(pkg))); len(stored) == 0 {
			t.Errorf("no release of %s is stored", pkg.PkgPath)
		}
	}
	releases, _ := filepath.Glob("testdata/api/*")
	for _, release := range releases {
		for i, old := range released(t, release, today) {
			for _, message := range breaks(old, today[i].Types) {
				t.Errorf("since %s: %s: %s", release, today[i].Name, message)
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

// released returns the packages as a release had them, by their places among today's. They share their types, as today's do.
func released(t *testing.T, folder string, today []*packages.Package) map[int]*types.Package {
	old, imports := map[int]*types.Package{}, map[string]*types.Package{}
	for i, pkg := range today {
		data, err := os.ReadFile(filepath.Join(folder, fileOf(pkg)))
		if errors.Is(err, fs.ErrNotExist) { // it came later
			continue
		}
		if err == nil {
			old[i], err = gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), imports, pkg.PkgPath)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, pkg := range old {
		adoptAliases(pkg)
	}
	return old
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
