package console

import (
	"cmp"
	"os"
	"slices"

	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// An output is a file that a command will write.
type output struct {
	path    string
	content Content
}

// Content is what goes into a file.
type Content uint8

// A scenario may take the place of the one that it was made from. A result may not.
const (
	Result Content = iota
	Scenario
)

// Claim sees that the file can be written, and that no other output goes to it.
func (c *Command) Claim(path string, content Content) error {
	if files.IsStream(path) && !(path == "-" && slices.Contains(c.outputs, output{path, Result})) {
		c.outputs = append(c.outputs, output{path, Result}) // a scenario would be added to it, and not replace it
		return nil
	}
	if slices.ContainsFunc(c.outputs, func(o output) bool { return files.Same(o.path, path) }) {
		return sim.T("two outputs would go to %s; give each a file of its own", "有两项输出都要写入 %s；请各用一个文件").With(path)
	}
	if files.HoldsRecord(path) {
		return sim.T("%s holds the record of a game, which this would destroy; choose another name", "%s 里存的是对局记录，写入会毁掉它；请换个名字").With(path)
	}
	if content == Scenario && files.HoldsResult(path) {
		return sim.T("%s holds a result, which a scenario would destroy; choose another name",
			"%s 里存的是模拟结果，写入方案会毁掉它；请换个名字").With(path)
	}
	if content == Result && c.holdsScenario(path) {
		return sim.T("%s holds a scenario, which a result would destroy; choose another name", "%s 里存的是方案，写入结果会毁掉它；请换个名字").With(path)
	}
	c.outputs = append(c.outputs, output{path, content})
	return files.CheckWritable(path)
}

func (c *Command) holdsScenario(path string) bool {
	data, err := files.Read(path)
	if err == nil {
		_, err = scenarios.Parse(c.Catalog, path, data)
	}
	return err == nil
}

// ReadInput returns the contents of a file that the command [Command.Reads].
func (c *Command) ReadInput(path string) ([]byte, error) {
	data, err := files.Read(path)
	return data, cmp.Or(err, c.Reads(path))
}

// Reads sees that no result would be written over a file that the command reads.
func (c *Command) Reads(path string) error {
	if file, err := os.Stat(path); err != nil || !file.Mode().IsRegular() {
		return nil
	}
	for _, o := range c.outputs {
		if o.content == Result && o.path != "-" && files.Same(o.path, path) {
			return sim.T("writing %s would destroy the input %s; give the output another name",
				"写入 %s 会毁掉输入文件 %s；请给输出换个名字").With(o.path, path)
		}
	}
	return nil
}
