package scenarios

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// A reader builds a setup from a file, and goes on past every mistake. It descends only where a scenario has keys,
// so neither nesting nor aliases can lead it far.
type reader struct {
	catalog  sim.Catalog
	setup    sim.Setup
	lines    map[string]int // by path
	defined  int            // the keys and items of the definition that have been read
	pending  []sim.Change   // those under [pendingKey]
	mistakes []mistake
	doubts   []mistake // which are only warned of
}

// read reads the file as the game that it names. If it names none, the game that it fits best stands in, so that
// its other mistakes are found too.
func read(catalog sim.Catalog, name string, root *yaml.Node) (*reader, error) {
	var attempts []*reader
	for _, game := range catalog.Games {
		r := &reader{catalog: catalog, lines: map[string]int{}}
		var err error
		if r.setup, err = catalog.NewSetup(game.Key); err != nil {
			return nil, err
		}
		r.apply(place{path: "name"}, name)
		if r.readScenario(field{value: root}) == game {
			return r, nil
		}
		attempts = append(attempts, r)
	}
	if attempts == nil {
		return nil, sim.T("the catalog has no games", "没有可用的游戏")
	}
	return slices.MinFunc(attempts, func(a, b *reader) int { return cmp.Compare(len(a.mistakes), len(b.mistakes)) }), nil
}

// fail records a mistake, and returns false.
func (r *reader) fail(at place, cause sim.Text) bool {
	if len(r.mistakes) < maxMistakes {
		r.mistakes = append(r.mistakes, mistake{at, cause})
	}
	return false
}

// apply sets a path, or records why it cannot be set.
func (r *reader) apply(at place, value string) bool {
	var err error
	r.setup, err = r.setup.With(sim.Change{Path: at.path, Value: value})
	for _, problem := range problemsOf(err) {
		r.fail(at, problem.Cause)
	}
	if err == nil {
		r.doubtBareOne(at, value)
		r.doubtCrowd(at)
	}
	return err == nil
}

func problemsOf(err error) sim.Problems {
	problems, _ := errors.AsType[sim.Problems](err)
	return problems
}

func (r *reader) set(f field) bool { return r.scalar(f) && r.apply(f.place, f.value.Value) }

func (r *reader) setEach(f field) {
	for _, child := range r.fields(f) {
		r.set(child)
	}
}

// readScenario returns the game that the file names, or nil.
func (r *reader) readScenario(root field) (named *sim.Game) {
	for _, f := range inTurn(r, r.fields(root), func(f field) string { return f.path }) {
		if r.setup.Defines(f.path) {
			r.readDefined(f)
			continue
		}
		switch f.key {
		case "game":
			named = r.readGame(f)
		case "name", sim.CrowdPath:
			r.set(f)
		case "roles", "rules", "table", "plans":
			for _, setting := range r.fields(f) {
				r.readSetting(setting)
			}
		case "bots":
			r.readBots(f)
		case "bands":
			r.setEach(f)
		case pendingKey:
			r.readPending(f)
		default:
			r.refuseKey(f)
		}
	}
	if r.lines["game"] == 0 {
		var lines []sim.Text
		for _, game := range r.catalog.Games {
			lines = append(lines, sim.Verbatim("`game: "+game.Key+"`"))
		}
		r.fail(place{}, sim.T("the scenario names no game; add %s", "方案没有指明游戏；请加上 %s").With(sim.T(" or ", " 或 ").Join(lines...)))
	}
	return named
}

// refuseKey records an unknown key in the setup's words, which suggest what was meant.
func (r *reader) refuseKey(f field) { r.apply(f.place, "") }

func (r *reader) readGame(f field) *sim.Game {
	if !r.scalar(f) {
		return nil
	}
	setup, err := r.catalog.NewSetup(f.value.Value)
	if err != nil {
		r.fail(f.place, r.whyNoGame(f.value.Value, err))
	}
	return setup.Game()
}

func (r *reader) readSetting(f field) {
	settings := r.setup.Game().Settings
	row := slices.IndexFunc(settings, func(s sim.Setting) bool { return s.Path() == f.path })
	if r.turn(f.path) < 0 { // a role that the game may not have yet
		r.set(f)
	} else if row < 0 {
		r.refuseKey(f)
	} else if subset, ok := settings[row].Domain.(sim.Subset); ok && f.value.Kind == yaml.SequenceNode {
		r.readSubset(f, subset)
	} else {
		r.set(f)
	}
}

// readSubset checks each item by itself, since each may have a line of its own.
func (r *reader) readSubset(f field, subset sim.Subset) {
	var members []string
	for _, node := range f.value.Content {
		item := field{place: place{path: f.path, line: node.Line}, value: yamltree.Resolve(node)}
		if len(r.mistakes) == maxMistakes || !r.scalar(item) {
			continue
		}
		if value, err := subset.Parse(item.value.Value); err != nil {
			r.fail(item.place, sim.Explain(err))
		} else {
			members = append(members, subset.Keys(value)...)
		}
	}
	if r.untagged(f) {
		r.apply(f.place, cmp.Or(strings.Join(members, ","), subset.Format(0)))
	}
}
