package web

import (
	"context"
	"embed"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"github.com/bansha/bansha/sim"
)

// Options is what the command line decides for the page.
type Options struct {
	Catalog   sim.Catalog
	Start     *sim.Setup // if nil, the page opens with the choice of games
	StartFile []byte     // the host's own, if Start was read from one
	Lang      sim.Lang   // until the host chooses the other
	LangGiven bool       // so that it comes before an earlier day's choice
	Games     sim.Span   // those of a headline figure
	Workers   int
	Folder    string // where recent work and real games are kept
}

// Serve serves the page until ctx ends, and returns why it stopped.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	a := &app{Options: options, shelf: &shelf{folder: options.Folder}, games: &cabinet{folder: filepath.Join(options.Folder, "games")}}
	if lang, ok := langNamed(a.shelf.language()); ok && !a.LangGiven {
		a.Lang = lang
	}
	a.chosenLang.Store(int32(a.Lang))
	h := &http.Server{Handler: private(a.routes()), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { h.Close() })()
	if err := h.Serve(listener); ctx.Err() == nil {
		return err
	}
	return ctx.Err()
}

//go:embed static
var static embed.FS

func (a *app) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", a.page)
	mux.HandleFunc("GET /game/{id}", a.gamePage)
	mux.HandleFunc("GET /game/{id}/record", a.savedRecord)
	mux.Handle("GET /static/{file}", http.FileServerFS(static))
	mux.HandleFunc("GET /report/{id}", a.cachedReport)
	for name, handle := range a.handlers() {
		mux.Handle("POST /"+name, a.streaming(handle))
	}
	return mux
}

// maxBody leaves room for a scenario over its own limit, so that the reader is the one to name that.
const maxBody = 2 << 20

// streaming sends a handler's events as lines of JSON.
func (a *app) streaming(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/x-ndjson")
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		asked := &request{r.Context(), a.langOf(r), r.URL.Query(), body, func(e event) {
			// A browser that has hung up cancels the context too.
			_ = json.NewEncoder(w).Encode(e)
			_ = http.NewResponseController(w).Flush()
		}}
		if err != nil {
			asked.finish(sim.T("That is over a scenario's limit of 1 MiB.", "内容超过了方案 1 MiB 的上限。"))
			return
		}
		asked.finish(handle(asked))
	}
}

// page writes the frame, which the script fills.
func (a *app) page(w http.ResponseWriter, r *http.Request) {
	var start state
	if a.Start != nil {
		start = a.opened(*a.Start, a.StartFile, a.langOf(r))
	}
	a.frame(w, r, "page", start)
}

// frame writes a whole page, and keeps the language if its address chooses one.
func (a *app) frame(w http.ResponseWriter, r *http.Request, template string, data any) {
	lang := a.langOf(r)
	if _, chosen := langNamed(r.URL.Query().Get("lang")); chosen {
		a.chosenLang.Store(int32(lang))
		a.shelf.keepLanguage(r.URL.Query().Get("lang"))
	}
	page, err := render(template, lang, data)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Write([]byte(page))
}

func (a *app) langOf(r *http.Request) sim.Lang {
	if lang, ok := langNamed(r.URL.Query().Get("lang")); ok {
		return lang
	}
	return sim.Lang(a.chosenLang.Load())
}

func langNamed(code string) (_ sim.Lang, ok bool) {
	lang, ok := map[string]sim.Lang{"en": sim.English, "zh": sim.Chinese}[code]
	return lang, ok
}

func (a *app) cachedReport(w http.ResponseWriter, r *http.Request) {
	page, kept := a.reports.find(r.PathValue("id"))
	if !kept {
		gone := sim.T("This report is no longer kept. Ask for it again on bansha's page.", "这份报告已经不在了，请回到 bansha 的页面重新生成。")
		http.Error(w, gone.In(a.langOf(r)), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Security-Policy", reportPolicy)
	w.Write(page)
}
