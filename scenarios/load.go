package scenarios

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// Load is [Parse] for a built-in scenario or a file. A built-in name comes first: "./star" is the file.
func Load(catalog sim.Catalog, nameOrPath string, changes ...sim.Change) (sim.Setup, error) {
	setup, _, err := LoadWithWarnings(catalog, nameOrPath, changes...)
	return setup, err
}

// LoadWithWarnings is [Load], and also tells of what is valid but probably not what was meant.
func LoadWithWarnings(catalog sim.Catalog, nameOrPath string, changes ...sim.Change) (sim.Setup, []sim.Text, error) {
	data, err := fetch(nameOrPath)
	if err != nil {
		return sim.Setup{}, nil, err
	}
	return parseWithWarnings(catalog, nameOrPath, data, changes)
}

func fetch(nameOrPath string) ([]byte, error) {
	name, unknown := findBuiltin(nameOrPath)
	if unknown == nil {
		return builtinFiles.ReadFile("builtin/" + name + ".yaml")
	}
	data, err := readFile(nameOrPath)
	if err == nil {
		return data, nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		if twin := namesake(nameOrPath); twin != "" {
			return nil, refuse(nameOrPath, sim.T("there is no such file; did you mean `%s`?", "没有这个文件；是不是想写 `%s`？").With(printable(twin)))
		}
		if !strings.ContainsAny(nameOrPath, `./\`) {
			return nil, unknown
		}
	}
	return nil, refuse(nameOrPath, whyUnreadable(nameOrPath, err))
}

// namesake returns a file that differs from the path only in its extensions, which Windows hides, or "".
func namesake(path string) string {
	for _, stem := range []string{path, strings.TrimSuffix(path, filepath.Ext(path))} {
		for _, extension := range []string{".yaml", ".yml", ".yaml.txt", ".txt"} {
			if info, err := os.Stat(stem + extension); err == nil && !info.IsDir() {
				return stem + extension
			}
		}
	}
	return ""
}

// readFile stops one byte past the limit, since a pipe or a device has no size to ask for.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, yamltree.MaxSize+1))
}

func whyUnreadable(path string, err error) sim.Text {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return sim.T("this is a folder; name a scenario file in it", "这是文件夹；请指定其中的方案文件")
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return sim.T("there is no such file; check the path, or name a built-in scenario: %s",
			"没有这个文件；请检查路径，或改用内置方案：%s").With(sim.List(builtinNames()...))
	case errors.Is(err, fs.ErrPermission):
		return sim.T("you may not read this file; check its permissions", "没有读取这个文件的权限；请检查文件权限")
	}
	return sim.T("the file cannot be read: %v", "无法读取文件：%v").With(errors.Unwrap(err))
}

func builtinNames() (names []sim.Text) {
	for _, builtin := range builtins {
		names = append(names, sim.Verbatim(builtin.Name))
	}
	return names
}

// Parse reads a scenario in YAML or JSON, makes the changes on top of it, and checks that the result can be played.
// The changes are made in order, except that shares and dials wait until every bot is chosen.
//
// The origin is what messages call the data; without its folder and extension, it names a scenario that has no name.
// The error lists every mistake by line, and [sim.Explain] gives it in either language.
func Parse(catalog sim.Catalog, origin string, data []byte, changes ...sim.Change) (sim.Setup, error) {
	setup, _, err := parseWithWarnings(catalog, origin, data, changes)
	return setup, err
}

func parseWithWarnings(catalog sim.Catalog, origin string, data []byte, changes []sim.Change) (_ sim.Setup, warnings []sim.Text, _ error) {
	r, _, err := readData(catalog, origin, data)
	if err != nil {
		return sim.Setup{}, nil, err
	}
	r.finish(changes)
	if len(r.mistakes) > 0 {
		return sim.Setup{}, nil, refusal{origin, r.mistakes}
	}
	for _, doubt := range r.doubts {
		warnings = append(warnings, doubt.tell(origin))
	}
	return r.setup, warnings, nil
}

// readData reads a file as it is written, without asking whether it can be played.
func readData(catalog sim.Catalog, origin string, data []byte) (r *reader, file *yamltree.File, err error) {
	file, fatal := yamltree.Parse(data, isFreeText)
	if fatal != nil {
		return nil, nil, refusal{origin, []mistake{{place{line: fatal.Line}, fatal.Cause}}}
	}
	if yamltree.At(file.Root, []string{"record"}) != nil {
		return nil, nil, refuse(origin, sim.T("this is the record of a game, and no scenario; `host`, `odds`, `replay` and `fit` take those",
			"这是对局记录，不是方案；记录请用 `host`、`odds`、`replay` 或 `fit` 打开"))
	}
	r, err = read(catalog, strings.TrimSuffix(filepath.Base(origin), filepath.Ext(origin)), file.Root)
	if err == nil {
		r.addHints(file)
	}
	return r, file, err
}

// UTF8 returns a text file's contents in UTF-8, whether an editor or a shell saved it so, in UTF-16 or in GBK.
func UTF8(data []byte) ([]byte, error) { return yamltree.UTF8(data) }
