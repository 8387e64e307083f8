package web

import (
	"slices"
	"sync"
)

// A shelf keeps the last few things that were slow to make.
type shelf[V any] struct {
	mu    sync.Mutex
	items []shelved[V] // the newest first
}

type shelved[V any] struct {
	key   string
	value V
}

func (s *shelf[V]) put(key string, value V) {
	const room = 16
	s.mu.Lock()
	defer s.mu.Unlock()
	s.items = slices.Insert(s.items[:min(len(s.items), room-1)], 0, shelved[V]{key, value})
}

func (s *shelf[V]) find(key string) (value V, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, item := range s.items {
		if item.key == key {
			return item.value, true
		}
	}
	return value, false
}
