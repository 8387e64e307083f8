package web

import (
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"github.com/bansha/bansha/sim"
)

//go:embed templates
var templateFiles embed.FS

// templates has a set for each language. No other command should wait for them.
var templates = sync.OnceValue(func() [2]*template.Template {
	return [...]*template.Template{sim.English: parseTemplates(sim.English), sim.Chinese: parseTemplates(sim.Chinese)}
})

func parseTemplates(lang sim.Lang) *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		// t is sim.T, with any arguments.
		"t":       func(en, zh string, args ...any) string { return sim.T(en, zh).With(args...).In(lang) },
		"say":     func(text interface{ In(sim.Lang) string }) string { return text.In(lang) },
		"chinese": func() bool { return lang == sim.Chinese },
		// digest lets the script tell that a text is the one that it has.
		"digest":  func(text string) string { return versionOf([]byte(text)) },
		"percent": func(fraction float64) string { return fmt.Sprintf("%.2f%%", 100*fraction) },
		"json": func(value any) (string, error) {
			data, err := json.Marshal(value)
			return string(data), err
		},
	}).ParseFS(templateFiles, "templates/*.html"))
}

func render(name string, lang sim.Lang, data any) (string, error) {
	var html strings.Builder
	err := templates()[lang].ExecuteTemplate(&html, name, data)
	return html.String(), err
}
