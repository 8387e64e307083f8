package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/bansha/bansha/scenarios/internal/yamltree"
	"github.com/bansha/bansha/sim"
)

// These are paths that mean "bots" and "crowd", for a mistake in such a change to be told as that flag's and not as --set's.
const (
	BotsFlag  = "--bots"
	CrowdFlag = "--crowd"
)

// PlayersFlag is a change's path that sets the size of the table, once all else is changed. The game's plain role
// makes up the number.
const PlayersFlag = "--players"

// pendingKey holds a list of changes, which are made after the rest of the file is read. The page saves its last changes so, when
// the program is no longer there to make them.
const pendingKey = "set"

func (r *reader) readPending(f field) {
	r.pending = []sim.Change{}
	if f.value.Kind != yaml.SequenceNode {
		r.fail(f.place, sim.T("this takes a list; write `- PATH=VALUE` on each line below it", "这下面应是列表；请每行写一个 `- 路径=值`"))
		return
	}
	for _, node := range f.value.Content {
		path, value, ok := strings.Cut(yamltree.Resolve(node).Value, "=")
		if path == "players" {
			path = PlayersFlag
		}
		if ok || r.fail(place{path: f.path, line: node.Line}, sim.T("a change is written `PATH=VALUE`", "改动应写成 `路径=值`")) {
			r.pending = append(r.pending, sim.Change{Path: path, Value: value})
		}
	}
}

// finish makes the changes, and records why the result cannot be played, if it cannot.
func (r *reader) finish(changes []sim.Change) {
	r.change(r.pending)
	inFile := problemsOf(r.setup.Validate())
	changed := r.change(changes)
	earlier := slices.Clone(r.mistakes)
	problems := problemsOf(r.setup.Validate())
	if r.setup.Players() == 0 {
		problems = sim.Problems{{Path: "roles", Cause: r.noPlayers()}}
		inFile = problems
	}
	for _, problem := range problems {
		if slices.ContainsFunc(earlier, func(m mistake) bool { return m.mayCause(problem) }) {
			continue
		}
		at := place{path: problem.Path, line: r.lineOf(problem.Path)}
		if len(changed) > 0 && !slices.Contains(inFile, problem) {
			at = nearest(changed, problem.Path)
		}
		r.fail(at, problem.Cause)
	}
}

// change makes the changes, and returns their places.
func (r *reader) change(changes []sim.Change) (places []place) {
	var adjustments, sizes []sim.Change
	apply := func(change sim.Change) {
		at := place{path: change.Path, flag: "--set " + printable(change.Path)}
		if path := pathOf(change); path != change.Path {
			at = place{path: path, flag: change.Path}
		}
		r.apply(at, change.Value)
		places = append(places, at)
	}
	r.makeRoom(changes)
	for _, change := range inTurn(r, changes, pathOf) {
		if change.Path == PlayersFlag {
			sizes = append(sizes, change)
			continue
		}
		if pathOf(change) == change.Path {
			change.Path = r.setup.Canonical(change.Path)
		}
		if strings.HasPrefix(change.Path, "bots.") && (strings.Contains(change.Path, ".dials.") || strings.HasSuffix(change.Path, ".share")) {
			adjustments = append(adjustments, change) // choosing a bot later would undo it
		} else {
			apply(change)
		}
	}
	earlier := slices.Clone(r.mistakes)
	for _, change := range adjustments {
		if !slices.ContainsFunc(earlier, func(m mistake) bool { return m.touchesTeam(change.Path) }) {
			apply(change)
		}
	}
	for _, size := range sizes {
		at := place{path: "roles", flag: PlayersFlag}
		seated, err := r.setup.ForPlayers(size.Value)
		if r.setup, places = seated, append(places, at); err != nil {
			r.fail(at, sim.Explain(err))
		}
	}
	return places
}

// pathOf returns the path that a change sets.
func pathOf(change sim.Change) string {
	if change.Path == BotsFlag || change.Path == CrowdFlag {
		return strings.TrimPrefix(change.Path, "--")
	}
	return change.Path
}

// touchesTeam reports whether the mistake leaves in doubt the team that the path is under.
func (m mistake) touchesTeam(path string) bool {
	return m.path == "bots" || m.path == sim.CrowdPath || sharedParts(m.path, path) >= 2
}

func (r *reader) noPlayers() sim.Text {
	var roles []sim.Text
	known := r.setup.Game().Roles
	if definition := r.setup.Game().Definition; definition != nil {
		known = definition.Library()
	}
	for _, role := range known {
		roles = append(roles, sim.Verbatim(role.Key))
	}
	return sim.T("no roles are dealt; under `roles`, give a count for any of %s",
		"没有分配任何身份；请在 `roles` 之下写出人数，可选：%s").With(sim.List(roles...))
}

// mayCause reports whether the problem might go away once the mistake is put right.
func (m mistake) mayCause(problem sim.Problem) bool {
	section, _, _ := strings.Cut(m.path, ".")
	switch {
	case strings.HasPrefix(problem.Path, "bots."):
		return m.touchesTeam(problem.Path)
	case section == "rules":
		return sharedParts(m.path, problem.Path) >= 1
	}
	// A mistake in the roles, the game or an unknown section leaves the deal in doubt.
	return !slices.Contains([]string{"name", sim.CrowdPath, "table", "plans", "bots", "bands"}, section)
}

// lineOf returns the line of the path or, if the file leaves it out, of the key that it would stand under.
func (r *reader) lineOf(path string) int {
	for r.lines[path] == 0 && strings.Contains(path, ".") {
		path = path[:strings.LastIndex(path, ".")]
	}
	return cmp.Or(r.lines[path], r.lines["roles"])
}

// nearest returns the last of the places whose path has most in common with the given one.
func nearest(places []place, path string) (best place) {
	for _, at := range places {
		if sharedParts(at.path, path) >= sharedParts(best.path, path) {
			best = at
		}
	}
	return best
}

// sharedParts returns how many leading parts two paths have in common.
func sharedParts(a, b string) (n int) {
	as, bs := strings.Split(a, "."), strings.Split(b, ".")
	for n < min(len(as), len(bs)) && as[n] == bs[n] {
		n++
	}
	return n
}
