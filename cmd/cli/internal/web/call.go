package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"

	"github.com/bansha/bansha/sim"
)

// maxBody leaves room for a scenario over its own limit, so that the reader is the one to name that.
const maxBody = 2 << 20

// A call is one request of the script's, and the stream that answers it.
type call struct {
	ctx   context.Context
	lang  sim.Lang
	query url.Values
	body  []byte
	w     http.ResponseWriter
}

// An event is one line of an answer.
type event struct {
	State    *state  `json:"state,omitempty"` // takes the place of the browser's
	HTML     string  `json:"html,omitempty"`  // for the part of the page that asked
	Progress float64 `json:"progress,omitempty"`
	Failure  string  `json:"failure,omitempty"`
	Done     bool    `json:"done,omitempty"` // a stream that ends without it was cut off
}

func (s *server) answering(answer func(*call) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		c := &call{ctx: r.Context(), lang: s.langOf(r), query: r.URL.Query(), w: w}
		var err error
		if c.body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody)); err != nil {
			err = sim.T("That is over a scenario's limit of 1 MiB.", "内容超过了方案 1 MiB 的上限。")
		} else {
			err = answer(c)
		}
		last := event{Done: true}
		if err != nil {
			last.Failure = sim.Explain(err).In(c.lang)
		}
		c.send(last)
	}
}

// send ignores errors: a browser that has hung up cancels the context too.
func (c *call) send(e event) {
	_ = json.NewEncoder(c.w).Encode(e)
	_ = http.NewResponseController(c.w).Flush()
}

// show sends the HTML of a template.
func (c *call) show(template string, data any) error {
	html, err := render(template, c.lang, data)
	if err == nil {
		c.send(event{HTML: html})
	}
	return err
}
