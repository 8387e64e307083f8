package scenarios

import (
	"os"

	"github.com/bansha/bansha/sim"
)

// WithBands returns the content of a scenario file with these bands set in it. A band that the file has keeps its
// place, and the others are added in the file's style. All else stays as it is, byte for byte. It writes nothing.
func WithBands(catalog sim.Catalog, path string, bands []sim.Band) ([]byte, error) {
	if name, unknown := findBuiltin(path); unknown == nil {
		return nil, sim.T("`%[1]s` is built in, and has no file to update; make one with `bansha show %[1]s -o %[1]s.yaml`",
			"`%[1]s` 是内置方案，没有可更新的文件；可先用 `bansha show %[1]s -o %[1]s.yaml` 存成文件").With(name)
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, refuse(path, sim.T("this is no ordinary file, and cannot be updated", "这不是普通文件，无法更新"))
	}
	data, err := fetch(path)
	if err != nil {
		return nil, err
	}
	before, _, err := readData(catalog, path, data)
	if err != nil {
		return nil, err
	}
	if len(before.mistakes) > 0 {
		return nil, refusal{path, before.mistakes}
	}
	setup := before.setup
	for _, band := range bands {
		setup, _ = setup.With(sim.Change{Path: "bands." + band.Measure.Key, Value: band.String()})
	}
	edited, ok := splice(catalog, path, data, setup)
	if !ok {
		return nil, refuse(path, sim.T(
			"its bands cannot be rewritten without changing something else; write `bands:` with one plain `key: LOW..HIGH` on each line below",
			"改写目标范围会牵动文件的其他内容；请把 `bands:` 之下写成每行一个 `指标: 下限..上限`"))
	}
	return edited, nil
}
