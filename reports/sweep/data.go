package sweep

import (
	"github.com/bansha/bansha/reports/internal/doc"
	"github.com/bansha/bansha/reports/internal/schema"
	"github.com/bansha/bansha/sim/study/sweep"
)

func (s Sweep) json() schema.Sweep {
	out := schema.Sweep{Result: schema.Result[schema.Cell]{Stamp: schema.Today, Partial: s.partial}, Skipped: []schema.Skipped{}}
	for _, axis := range s.Axes {
		out.Axes = append(out.Axes, schema.Axis(axis))
	}
	for _, cell := range s.Cells {
		if cell.Skipped != nil {
			out.Skipped = append(out.Skipped, schema.Skipped{Cell: s.coordinates(cell), Reason: cell.Skipped.Error()})
		} else {
			out.Setups = append(out.Setups, schema.Cell{Setup: schema.NewSetup(&s.results[cell.Setup]), Cell: s.coordinates(cell)})
		}
	}
	return out
}

func (s Sweep) coordinates(cell sweep.Cell) (values schema.Object[string]) {
	for i, axis := range s.Axes {
		values.Add(axis.Path, cell.Values[i])
	}
	return values
}

func (s Sweep) records() doc.Records {
	var columns []schema.Column
	for i, axis := range s.Axes {
		columns = append(columns, schema.Column{Name: axis.Path, Of: func(setup int) string { return s.playable[setup].Values[i] }})
	}
	return schema.Records(s.results, s.partial, columns...)
}
