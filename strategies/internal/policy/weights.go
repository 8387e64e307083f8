package policy

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/bansha/bansha/sim"
)

// Weights is what a model has learned, as log odds on top of its prior.
type Weights struct {
	model  *Model
	values []float32
}

// Untrained returns weights that play the model's prior.
func (m *Model) Untrained() *Weights { return &Weights{m, make([]float32, m.weights)} }

// Clone returns a copy.
func (w *Weights) Clone() *Weights { return &Weights{w.model, slices.Clone(w.values)} }

// An address is one weight of one faction, and where its parts are.
type address struct {
	*decision
	cue, lane int
	first     int // the common part, which the traits' follow
	situated  int // the first situation's part
}

func (m *Model) addresses(faction sim.Faction) iter.Seq[address] {
	return func(yield func(address) bool) {
		for _, d := range m.decisions {
			first, makes := d.firstWeight[m.owner[faction]]
			for i := 0; makes && i < len(d.cues)*len(d.lanes); i, first = i+1, first+m.parts(d) {
				if !yield(address{d, i / len(d.lanes), i % len(d.lanes), first, first + 1 + len(m.traits)}) {
					return
				}
			}
		}
	}
}

// compile adds up the parts that hold in a setup.
func (w *Weights) compile(faction sim.Faction, traits Traits, leans []Lean) []cell {
	cells := make([]cell, w.model.cells)
	for a := range w.model.addresses(faction) {
		common := w.values[a.first]
		for trait := range traits.All() {
			common += w.values[a.first+1+int(trait)]
		}
		for s := range a.Situations {
			weight := toScore(float64(common+w.values[a.situated+int(s)])) + a.prior[a.cue].lane(a.lane)
			cells[a.row(s)+a.cue] += inLane(a.lane, weight)
		}
	}
	for _, lean := range leans {
		for s := range lean.decision.Situations {
			if lean.situations == 0 || lean.situations.Has(s) {
				cells[lean.decision.row(s)+int(lean.cue)] += lean.weights
			}
		}
	}
	return cells
}

// A file of weights is CSV, with a line for each weight that is not 0 in every part. Its numbers are in units of
// 1/fileUnit, and 0 is left blank. A score adds up hundreds of parts, many of them small and of one sign, so a coarser
// unit would ship another bot than the one that was trained.
const fileUnit = 256

func (m *Model) header() []string {
	return slices.Concat([]string{"faction", "decision", "option", "cue", "all"}, m.traits, []string{"situations…"})
}

type fileKey [4]string

// lines yields the key and the parts of every weight.
func (w *Weights) lines() iter.Seq2[fileKey, []float32] {
	return func(yield func(fileKey, []float32) bool) {
		for faction, term := range w.model.factions {
			if w.model.owner[faction] != sim.Faction(faction) {
				continue
			}
			for a := range w.model.addresses(sim.Faction(faction)) {
				if !yield(fileKey{term.Key, a.Name, a.lanes[a.lane], a.cues[a.cue]}, w.values[a.first:][:w.model.parts(a.decision)]) {
					return
				}
			}
		}
	}
}

// Encode returns the weights as a file.
func (w *Weights) Encode() []byte {
	records := [][]string{w.model.header()}
	for key, parts := range w.lines() {
		fields := make([]string, len(parts))
		for i, part := range parts {
			if units := int(math.Round(float64(part) * fileUnit)); units != 0 {
				fields[i] = strconv.Itoa(units)
			}
		}
		if slices.Max(fields) != "" {
			records = append(records, slices.Concat(key[:], fields))
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // a buffer takes all
	return out.Bytes()
}

// Decode reads a file of the model's weights.
func (m *Model) Decode(file []byte) (*Weights, error) {
	reader := csv.NewReader(bytes.NewReader(file))
	reader.FieldsPerRecord = -1
	records, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	if len(records) == 0 || !slices.Equal(records[0], m.header()) {
		return nil, fmt.Errorf("the weights are for other traits than %v", m.traits)
	}
	w, places := m.Untrained(), map[fileKey][]float32{}
	for key, parts := range w.lines() {
		places[key] = parts
	}
	for _, record := range records[1:] {
		var key fileKey
		fields := record[copy(key[:], record):]
		if len(fields) == 0 || len(fields) != len(places[key]) {
			return nil, fmt.Errorf("the model has no weight %v of %d parts", key, len(fields))
		}
		for i, field := range fields {
			if field == "" {
				continue
			}
			units, err := strconv.Atoi(field)
			if err != nil {
				return nil, fmt.Errorf("weight %v: %w", key, err)
			}
			places[key][i] = float32(units) / fileUnit
		}
	}
	return w, nil
}
