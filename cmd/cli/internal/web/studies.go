package web

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/bansha/bansha/sim"
)

// maxStudies bounds the work in flight. It also leaves free two of the six connections that a browser opens to one site.
const maxStudies = 4

var errCrowded = sim.T("This was stopped to make room for work in another tab.", "其他标签页也在计算，这里先停下了。")

// studies is the work in flight. None of it waits in a queue: the newest is what the host is looking at, so it ends the
// oldest.
type studies struct {
	mu      sync.Mutex
	running []running // the oldest first
}

type running struct {
	ctx  context.Context
	stop context.CancelCauseFunc
}

// admit returns the context for one more study, which counts until its parent ends.
func (s *studies) admit(parent context.Context) context.Context {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running = slices.DeleteFunc(s.running, func(r running) bool { return r.ctx.Err() != nil })
	if len(s.running) == maxStudies {
		s.running[0].stop(errCrowded)
		s.running = s.running[1:]
	}
	ctx, stop := context.WithCancelCause(parent)
	s.running = append(s.running, running{ctx, stop})
	return ctx
}

// A question is something asked about a playable setup.
type question func(*request, sim.Setup) error

// study counts a question that plays many games among the work in flight.
func (a *app) study(ask question) question {
	return func(r *request, setup sim.Setup) error {
		r.ctx = a.studies.admit(r.ctx)
		err := ask(r, setup)
		if err != nil && r.ctx.Err() != nil {
			return context.Cause(r.ctx)
		}
		return err
	}
}

// runner returns one that moves the caller's progress bar, and never moves it back.
func (a *app) runner(r *request) sim.Runner {
	const every = 150 * time.Millisecond
	var done float64
	var sent time.Time
	return sim.Runner{Workers: a.Workers, Progress: func(played, expected int64) {
		if done = max(done, float64(played)/float64(max(1, expected))); time.Since(sent) >= every {
			sent = time.Now()
			r.send(event{Progress: done})
		}
	}}
}
