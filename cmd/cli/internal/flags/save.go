package flags

import (
	"os"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// Saving is a flag that names a scenario to write, and --replace.
type Saving struct {
	command *console.Command
	Path    *string // empty for none, or for standard output
	replace *bool
}

// NewSave declares --save, for a command that has an [Output] too.
func NewSave(c *console.Command, help sim.Text) *Saving {
	path := File(c, console.Scenario, "--save FILE", help)
	c.Before(func() error {
		if *path == "-" && !c.Given("output") {
			return sim.T("`--save -` needs standard output to itself; send the result to a file with -o",
				"`--save -` 要独占标准输出；请用 -o 把结果写入文件")
		}
		return nil
	})
	return SavingTo(c, path)
}

// SavingTo declares --replace for a flag that is declared already.
func SavingTo(c *console.Command, path *string) *Saving {
	return &Saving{c, path, c.Flags().Bool("replace", false, sim.T("write over another scenario that has the file's name", "允许覆盖同名的另一个方案文件").In(c.Lang))}
}

// IsSource reports whether the file is that of the named scenario.
func (f *Saving) IsSource(name string) bool {
	return *f.Path != "" && !scenarios.IsBuiltin(name) && files.Same(name, *f.Path)
}

// Spare refuses, before any game is played, to write over a host's work other than the named scenario.
func (f *Saving) Spare(name string) error {
	if *f.Path == "" || *f.replace || f.IsSource(name) || files.IsStream(*f.Path) {
		return nil
	}
	if info, err := os.Stat(*f.Path); err != nil || info.Size() == 0 {
		return nil
	}
	return sim.T("%s is there already; choose another name, or add --replace to write over it", "%s 已经存在；请换个名字，或加上 --replace 覆盖它").With(*f.Path)
}

// Write saves a setup that was made from the named scenario. If that is a file, all else in it is kept.
func (f *Saving) Write(name string, setup sim.Setup) error {
	c := f.command
	if data := Contents(name); len(data) > 0 {
		return c.Deliver(*f.Path, scenarios.Update(c.Catalog, *f.Path, data, setup, c.Lang))
	}
	return c.Deliver(*f.Path, scenarios.YAML(setup, c.Lang))
}

// Contents returns the text of a scenario that has been loaded, if it is a file that can be read again.
func Contents(name string) []byte {
	if scenarios.IsBuiltin(name) || files.IsStream(name) {
		return nil
	}
	data, _ := os.ReadFile(name)
	return data
}
