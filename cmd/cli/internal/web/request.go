package web

import (
	"context"
	"net/url"
	"sync/atomic"

	"github.com/bansha/bansha/sim"
)

// A request is one of the script's. Its handler answers by sending events, and knows nothing of how they travel.
type request struct {
	ctx   context.Context
	lang  sim.Lang
	query url.Values
	body  []byte
	send  func(event)
}

// An event is one part of an answer.
type event struct {
	State    *state  `json:"state,omitempty"` // takes the place of the browser's
	Work     *work   `json:"work,omitempty"`  // likewise, with its history
	Go       string  `json:"go,omitempty"`    // the address of another page
	HTML     string  `json:"html,omitempty"`  // for the part of the page that asked
	Progress float64 `json:"progress,omitempty"`
	Failure  string  `json:"failure,omitempty"`
	Done     bool    `json:"done,omitempty"` // an answer that ends without it was cut off
}

type handler func(*request) error

// An app is all that the handlers share.
type app struct {
	Options
	chosenLang  atomic.Int32 // a sim.Lang, for a new tab
	shelf       *shelf
	games       *cabinet
	studies     studies
	setups      cache[sim.Setup] // by the text of the scenario
	reports     cache[[]byte]
	suggestions cache[[]suggestion]
}

// handlers returns all that the script can ask, by name.
func (a *app) handlers() map[string]handler {
	return map[string]handler{
		"builtin": a.builtin,
		"open":    a.open,
		"edit":    a.edit,
		"keep":    a.keep,
		"resume":  a.resume,
		"post":    a.about(a.post),
		"replay":  a.about(a.replay),
		"verdict": a.about(a.study(a.verdict)),
		"worth":   a.about(a.study(a.worth)),
		"tune":    a.about(a.study(a.tune)),
		"report":  a.about(a.study(a.report)),
		"sign-up": a.about(a.signUp),
		"deal":    a.about(a.deal),
		"host":    a.host,
		"odds":    a.aboutGame(a.odds),
		"review":  a.aboutGame(a.review),
		"earlier": a.aboutGame(a.earlier),
	}
}

// finish ends the answer, with its failure if it has one.
func (r *request) finish(err error) {
	last := event{Done: true}
	if err != nil {
		last.Failure = sim.Explain(err).In(r.lang)
	}
	r.send(last)
}

// show sends the HTML of a template.
func (r *request) show(template string, data any) error {
	html, err := render(template, r.lang, data)
	if err == nil {
		r.send(event{HTML: html})
	}
	return err
}
