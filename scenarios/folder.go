package scenarios

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// Expand returns what [Load] can be given for a built-in name, a file or a folder. A folder stands for the YAML and
// JSON files at any depth in it, in the order of their names, and must hold a scenario. Whatever is hidden is left
// out, and files that are plainly no scenarios are returned apart.
func Expand(nameOrPath string) (sources, others []string, err error) {
	if name, unknown := findBuiltin(nameOrPath); unknown == nil {
		return []string{name}, nil, nil
	}
	if info, err := os.Stat(nameOrPath); err != nil || !info.IsDir() {
		return []string{nameOrPath}, nil, nil
	}
	files, err := filesUnder(nameOrPath)
	if err != nil {
		return nil, nil, err
	}
	for _, file := range files {
		if isSomethingElse(file) {
			others = append(others, file)
		} else {
			sources = append(sources, file)
		}
	}
	if sources == nil {
		return nil, nil, refuse(nameOrPath, sim.T("this folder holds no scenario in a .yaml, .yml or .json file",
			"这个文件夹里没有 .yaml、.yml 或 .json 格式的方案文件"))
	}
	return sources, others, nil
}

func filesUnder(folder string) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, refuse(folder, sim.T("this folder cannot be read; check its permissions", "无法读取这个文件夹；请检查权限"))
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir(): // which a link is not, so there are no loops
			deeper, err := filesUnder(path)
			if err != nil {
				return nil, err
			}
			files = append(files, deeper...)
		case slices.Contains([]string{".yaml", ".yml", ".json"}, extension(path)):
			files = append(files, path)
		}
	}
	return files, nil
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// isSomethingElse reports whether a file is surely no scenario. One in doubt may be a broken scenario, whose
// mistakes the user must hear of.
func isSomethingElse(path string) bool {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return true
	}
	data, err := readFile(path)
	if err != nil {
		return false
	}
	file, fatal := yamltree.Parse(data, isFreeText)
	if fatal != nil {
		return extension(path) == ".json" && (len(data) > yamltree.MaxSize || json.Valid(data))
	}
	for i := 0; i < len(file.Root.Content); i += 2 {
		if slices.Contains([]string{"game", "roles", "bands"}, topKey(file.Root.Content[i].Value)) {
			return false
		}
	}
	return true
}
