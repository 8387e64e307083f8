package web

import (
	"context"
	"embed"
	"net"
	"net/http"
	"time"

	"github.com/bansha/bansha/sim"
)

// Options is what the command line decides for the page.
type Options struct {
	Catalog sim.Catalog
	Start   *sim.Setup // if nil, the page opens with the choice of games
	Lang    sim.Lang   // until the host chooses the other
	Games   sim.Span   // those of a headline figure
	Workers int

	// ReportCommand returns the command that makes the report of a saved file.
	ReportCommand func(file string, lang sim.Lang) string
}

type server struct {
	Options
	studies studies
	setups  cache[sim.Setup] // by the text of the scenario
	reports cache[[]byte]
}

// Serve serves the page until ctx ends, and returns why it stopped.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	s := &server{Options: options}
	h := &http.Server{Handler: private(s.routes()), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { h.Close() })()
	if err := h.Serve(listener); ctx.Err() == nil {
		return err
	}
	return ctx.Err()
}

//go:embed static
var static embed.FS

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	mux.HandleFunc("GET /report/{id}", s.cachedReport)
	for path, answer := range map[string]func(*call) error{
		"/builtin": s.builtin,
		"/open":    s.open,
		"/edit":    s.edit,
		"/post":    s.about(s.post),
		"/replay":  s.about(s.replay),
		"/verdict": s.about(s.study(s.verdict)),
		"/worth":   s.about(s.study(s.worth)),
		"/tune":    s.about(s.study(s.tune)),
		"/report":  s.about(s.study(s.report)),
	} {
		mux.Handle("POST "+path, s.answering(answer))
	}
	return mux
}

// page writes the frame, which the script fills.
func (s *server) page(w http.ResponseWriter, r *http.Request) {
	lang := s.langOf(r)
	var start state
	if s.Start != nil {
		start = stateOf(adopt(*s.Start), lang)
	}
	page, err := render("page", lang, start)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Write([]byte(page))
}

func (s *server) langOf(r *http.Request) sim.Lang {
	switch r.URL.Query().Get("lang") {
	case "en":
		return sim.English
	case "zh":
		return sim.Chinese
	}
	return s.Lang
}
