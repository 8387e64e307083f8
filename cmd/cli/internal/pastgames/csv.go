// Package pastgames reads a forum's past results, from a CSV file as a spreadsheet saves it or a host types it.
package pastgames

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/values"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// A Row is so many games of one scenario with one winner, both as they were typed.
type Row struct {
	Line             int
	Scenario, Winner string
	Games            int64
}

// A column is one that is read. A file may have them in any order, among others.
type column int

const (
	scenario column = iota
	winner
	games
)

var titles = [...][]sim.Term{
	scenario: {sim.NewTerm("scenario", "scenario", "方案"), sim.NewTerm("setup", "setup", "配置"), sim.NewTerm("scenarios", "scenarios", "板子")},
	winner:   {sim.NewTerm("winner", "winner", "胜方"), sim.NewTerm("winners", "winners", "获胜方"), sim.NewTerm("won_by", "won_by", "获胜阵营")},
	games:    {sim.NewTerm("games", "games", "局数"), sim.NewTerm("count", "count", "场数"), sim.NewTerm("wins", "wins", "胜场")},
}

// A header is the place of each column in a record, or -1.
type header [len(titles)]int

func headerOf(record []string) (h header, ok bool) {
	for c := range h {
		h[c] = slices.IndexFunc(record, func(title string) bool { return isAny(title, titles[c]...) })
	}
	return h, h[scenario] >= 0 && h[winner] >= 0
}

func isAny(typed string, terms ...sim.Term) bool {
	_, err := sim.Lookup(typed, sim.Text{}, terms)
	return err == nil
}

// isLabel reports whether the cell is empty, or heads a sum.
func isLabel(cell string) bool {
	return cell == "" || isAny(cell, sim.NewTerm("total", "total", "合计"), sim.NewTerm("sum", "sum", "总计"))
}

func (h header) cell(record []string, c column) string {
	if h[c] < 0 || h[c] >= len(record) {
		return ""
	}
	return strings.TrimSpace(record[h[c]])
}

// A Table is the rows of a file.
type Table struct {
	Rows []Row
	// Unread is the titles of the other columns, if the file has none for the number of games.
	Unread []string
}

// Read returns the rows under the file's header. The error lists every mistake, and calls the file by its origin.
func Read(origin string, data []byte) (Table, error) {
	text, err := scenarios.UTF8(data)
	if err != nil {
		return Table{}, sim.Verbatim("%s: %s").With(origin, sim.Explain(err))
	}
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	// A spreadsheet's separator depends on its region. The right one is that under which there is a header.
	for _, comma := range ",;\t，" {
		r := csv.NewReader(bytes.NewReader(text))
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = comma, -1, comma != '\t'
		for record, err := r.Read(); err != io.EOF; record, err = r.Read() {
			if h, ok := headerOf(record); ok && err == nil {
				return h.read(origin, r, record)
			}
		}
	}
	return Table{}, sim.T("%s: no line has the titles `scenario` and `winner`; start the file with `scenario,winner,games`, and save it as CSV",
		"%s：找不到“方案”和“胜方”这两个表头；请在第一行写上 `方案,胜方,局数`，并另存为 CSV").With(origin)
}

func (h header) read(origin string, r *csv.Reader, head []string) (t Table, _ error) {
	var wrong mistakes
	for record, err := r.Read(); err != io.EOF; record, err = r.Read() {
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			wrong.add(origin, broken.StartLine, sim.T("a quotation mark is out of place or never closed", "引号的位置不对，或没有成对"))
			continue
		}
		if again, ok := headerOf(record); ok { // as where two files were joined
			h, head = again, record
			continue
		}
		row := Row{Scenario: h.cell(record, scenario), Winner: h.cell(record, winner)}
		row.Line, _ = r.FieldPos(0)
		if isLabel(row.Scenario) && isLabel(row.Winner) {
			continue
		}
		if row.Games, err = h.gamesOf(record, len(head)); err != nil {
			wrong.add(origin, row.Line, err)
		}
		t.Rows = append(t.Rows, row)
	}
	for place, title := range head {
		if h[games] < 0 && !slices.Contains(h[:], place) && strings.TrimSpace(title) != "" {
			t.Unread = append(t.Unread, title)
		}
	}
	return t, wrong.err()
}

// gamesOf returns a record's number of games, or why it is no row.
func (h header) gamesOf(record []string, columns int) (int64, error) {
	switch typed := h.cell(record, games); {
	case h.cell(record, scenario) == "":
		return 0, sim.T("the scenario is missing; write it on every line", "没有写方案；每一行都要写")
	case h.cell(record, winner) == "":
		return 0, sim.T("the winner is missing; name a faction, or delete the line", "没有写胜方；请写上获胜的阵营，或删掉这一行")
	case len(record) > columns && strings.TrimSpace(strings.Join(record[columns:], "")) != "":
		return 0, sim.T("there are more cells than titles; write 1000 for 1,000, and give every column a title",
			"这一行的格数比表头多；请把 1,000 写成 1000，并给每一列都写上表头")
	case typed != "":
		return values.Whole[int64](0, 1e9)(typed)
	}
	return 1, nil
}
