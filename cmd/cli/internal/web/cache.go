package web

import (
	"slices"
	"sync"
)

// A cache keeps the last few things that were slow to make.
type cache[V any] struct {
	mu    sync.Mutex
	items []entry[V] // the newest first
}

type entry[V any] struct {
	key   string
	value V
}

func (s *cache[V]) put(key string, value V) {
	const room = 16
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items = slices.Insert(s.items[:min(len(s.items), room-1)], 0, entry[V]{key, value})
}

func (s *cache[V]) find(key string) (value V, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, item := range s.items {
		if item.key == key {
			return item.value, true
		}
	}
	return value, false
}
