package web

import (
	"github.com/bansha/bansha/reports/post"
	"github.com/bansha/bansha/sim"
)

// post shows the text of `bansha post`, with the private messages where they will not be posted by mistake.
func (s *server) post(c *call, setup sim.Setup) error {
	p := struct {
		Plain, HideCounts bool
		Posts, Private    []string
	}{Plain: c.query.Has("plain"), HideCounts: c.query.Has("hide-counts")}
	report, err := post.Report(setup, p.HideCounts)
	if err != nil {
		return err
	}
	p.Posts, p.Private = report.ToPaste(!p.Plain, c.lang)
	return c.show("post", p)
}
