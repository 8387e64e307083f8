package language

import (
	"cmp"
	"slices"

	"github.com/bansha/bansha/sim"
)

// A Node is an entry that can be searched and changed. A change returns a copy, and one that is missing is the zero Node.
type Node sim.Entry

// Exists reports whether the node was found.
func (n Node) Exists() bool { return n.Key != "" }

// Get returns the node under a path of keys.
func (n Node) Get(path ...string) Node {
	for _, key := range path {
		i := n.index(key)
		if i < 0 {
			return Node{}
		}
		n = Node(n.Under[i])
	}
	return n
}

func (n Node) index(key string) int {
	return slices.IndexFunc(n.Under, func(e sim.Entry) bool { return e.Key == key })
}

// Children returns the nodes under this one.
func (n Node) Children() (nodes []Node) {
	for _, e := range n.Under {
		nodes = append(nodes, Node(e))
	}
	return nodes
}

// Number returns the value in its domain, or the usual one if the node is missing.
func (n Node) Number(usual int) int {
	if n.Domain == nil {
		return usual
	}
	v, _ := n.Domain.Parse(n.Value) // it was read when it was set
	return int(v)
}

// Chance returns the value as a chance, which is certainty if the node is missing.
func (n Node) Chance() float64 {
	if v, err := (sim.Chance{}).Parse(n.Value); err == nil {
		return float64(v)
	}
	return 1
}

// Set returns the values of a list, each as a member.
func (n Node) Set() (set sim.Set[uint8]) {
	for _, item := range n.Children() {
		set = set.With(uint8(item.Number(0)))
	}
	return set
}

// Is reports whether the node's value is `true`.
func (n Node) Is() bool { return n.Value == "true" }

// Term returns the node's key, under its `name` if it has one.
func (n Node) Term() sim.Term {
	name := n.Get("name")
	en, zh := name.Get("en").Value, name.Get("zh").Value
	return sim.NewTerm(n.Key, cmp.Or(name.Value, en, n.Key), cmp.Or(name.Value, zh, n.Key))
}

// Terms returns that of each node under this one.
func (n Node) Terms() (terms []sim.Term) {
	for _, child := range n.Children() {
		terms = append(terms, child.Term())
	}
	return terms
}

// with returns the node with the child in place of any of its key, and without a value of its own.
func (n Node) with(child Node) Node {
	n.Value, n.Domain, n.Under = "", nil, slices.Clone(n.Under)
	if i := n.index(child.Key); i >= 0 {
		n.Under[i] = sim.Entry(child)
	} else {
		n.Under = append(n.Under, sim.Entry(child))
	}
	return n
}

func (n Node) without(key string) Node {
	n.Under = slices.DeleteFunc(slices.Clone(n.Under), func(e sim.Entry) bool { return e.Key == key })
	return n
}

// over lays the node's changes over a base: keys merge at any depth, and values and lists replace. A deletion stays,
// as a mark, only if the base has something to delete.
func (n Node) over(base Node) Node {
	if n.Value != "" || n.List || base.Under == nil && !n.hasMarks() {
		return n
	}
	merged := base
	merged.Key = cmp.Or(n.Key, base.Key)
	for _, change := range n.Children() {
		if old := base.Get(change.Key); change.Value != sim.Deleted || old.Exists() {
			merged = merged.with(change.over(old))
		}
	}
	return merged
}

func (n Node) hasMarks() bool {
	return n.Value == sim.Deleted || slices.ContainsFunc(n.Under, func(e sim.Entry) bool { return Node(e).hasMarks() })
}

// withoutMarks drops the marks of deletions.
func (n Node) withoutMarks() Node {
	if !n.hasMarks() {
		return n
	}
	children := n.Children()
	n.Under = nil
	for _, child := range children {
		if child.Value != sim.Deleted {
			n.Under = append(n.Under, sim.Entry(child.withoutMarks()))
		}
	}
	return n
}
