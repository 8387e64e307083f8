package web

import (
	"net/http"
	"net/url"
)

const (
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " + alone
	// A report has its style sheet inside it, and no script.
	reportPolicy = "default-src 'none'; style-src 'unsafe-inline'; " + alone
	alone        = "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

// private keeps other sites out, though the host's browser can reach both them and this one.
func private(next http.Handler) http.Handler {
	var origins http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store") // the next program on this port may be another version

		asPost := *r // since the check lets any site GET
		asPost.Method = http.MethodPost
		if !isLocal(r.Host) || origins.Check(&asPost) != nil {
			http.Error(w, "bansha answers only its own page. Type its address into the browser.\nbansha 只响应自己的页面。请把网址直接输入浏览器。", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isLocal reports whether no site could have this name. Any other can be made to resolve to this computer.
func isLocal(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "127.0.0.1" || name == "localhost"
}
