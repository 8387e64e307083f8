package reports

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/sim/study"
)

type sweepJSON struct {
	resultJSON[cellJSON]
	Axes    []axisJSON    `json:"axes"`
	Skipped []skippedJSON `json:"skipped"`
}

type axisJSON struct {
	Path   string   `json:"path"`
	Values []string `json:"values"`
}

type cellJSON struct {
	setupJSON
	Cell object[string] `json:"cell"`
}

type skippedJSON struct {
	Cell   object[string] `json:"cell"`
	Reason string         `json:"reason"`
}

func (s sweep) json() sweepJSON {
	out := sweepJSON{resultJSON: resultJSON[cellJSON]{stampJSON: stamp, Partial: s.partial}, Skipped: []skippedJSON{}}
	for _, axis := range s.Axes {
		out.Axes = append(out.Axes, axisJSON(axis))
	}
	for _, cell := range s.Cells {
		if cell.Skipped != nil {
			out.Skipped = append(out.Skipped, skippedJSON{s.coordinates(cell), cell.Skipped.Error()})
		} else {
			out.Setups = append(out.Setups, cellJSON{newSetupJSON(&s.results[cell.Setup]), s.coordinates(cell)})
		}
	}
	return out
}

func (s sweep) coordinates(cell study.Cell) (values object[string]) {
	for i, axis := range s.Axes {
		values.add(axis.Path, cell.Values[i])
	}
	return values
}

func (s sweep) records() doc.Records {
	var columns []extraColumn
	for i, axis := range s.Axes {
		columns = append(columns, extraColumn{axis.Path, func(setup int) string { return s.playable[setup].Values[i] }})
	}
	return resultRecords(s.results, s.partial, columns...)
}
