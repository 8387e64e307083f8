package flags

import (
	"bytes"
	"os"

	"github.com/bansha/bansha/cmd/cli/internal/console"
	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// AboutRecords explains the operand RECORD.
var AboutRecords = sim.T("RECORD is the file of a real game, which `bansha deal` starts.", "RECORD 是实战的对局记录文件，由 `bansha deal` 生成。")

// A Record is the file of a real game that a command was given.
type Record struct {
	records.File
	command *console.Command
	data    []byte // as it was read; nil if it is new
}

// OpenRecord reads one.
func OpenRecord(c *console.Command, path string) (*Record, error) {
	data, err := c.ReadInput(path)
	if err != nil {
		return nil, err
	}
	file, err := records.Parse(c.Catalog, path, data)
	return &Record{file, c, data}, err
}

// CheckNewRecord refuses, before any work is done, a path at which no new record can be written.
func CheckNewRecord(path string) error {
	if _, err := os.Lstat(path); err == nil || files.IsStream(path) {
		return sim.T("%s is there already, and a new record replaces nothing; choose another name", "%s 已经存在，新记录不会覆盖任何文件；请换个名字").With(path)
	}
	return files.CheckWritable(path)
}

// CreateRecord referees a new record, and writes it where no file is.
func CreateRecord(c *console.Command, path string, r record.Record) (*record.Game, error) {
	g, err := r.Referee()
	if err != nil {
		return nil, err
	}
	data, err := records.New(path, r).YAML(c.Catalog, g, c.Lang)
	if err != nil {
		return nil, err
	}
	return g, files.Create(path, data)
}

// Keep writes the game to the file, if it has anything that the file lacks, and nobody else has written there meanwhile.
func (r *Record) Keep(g *record.Game) error {
	if !r.Lacks(g) {
		return nil
	}
	data, err := r.YAML(r.command.Catalog, g, r.command.Lang)
	if err != nil {
		return err
	}
	if now, _ := files.Read(r.Origin); files.IsStream(r.Origin) || !bytes.Equal(now, r.data) {
		return sim.T("%s was changed meanwhile, or is no file, so nothing is written; try again", "%s 刚被别处改动过，或者不是普通文件，因此没有写入；请重试").With(r.Origin)
	}
	return files.Write(r.Origin, data)
}
