package web

import (
	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/reports/post"
	"github.com/bansha/bansha/sim"
)

// post shows the text of `bansha post`, with the private messages where they will not be posted by mistake.
func (a *app) post(r *request, setup sim.Setup) error {
	p := struct {
		Plain, HideCounts bool
		Posts             []string
		Private           []reports.Message
	}{Plain: r.query.Has("plain"), HideCounts: r.query.Has("hide-counts")}
	report, err := post.Report(setup, p.HideCounts)
	if err != nil {
		return err
	}
	p.Posts, p.Private = report.ToPaste(!p.Plain, r.lang)
	return r.show("post", p)
}
