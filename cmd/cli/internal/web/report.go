package web

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/bansha/bansha/reports"
	fullreport "github.com/bansha/bansha/reports/report"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
)

// report makes the page of `bansha report`, unless it is cached, and links to it.
func (a *app) report(r *request, setup sim.Setup) error {
	st := stateOf(setup, r.lang)
	id := fmt.Sprintf("%x", sha256.Sum256([]byte(st.Scenario))) // whose comments tell the languages apart
	if _, made := a.reports.find(id); !made {
		found, err := report.Run(r.ctx, a.runner(r), a.Catalog, setup, report.Options{Games: a.Games})
		if err != nil {
			return err
		}
		page, err := fullreport.Report(&found, "", false).ForPage().Render(reports.HTML, r.lang)
		if err != nil {
			return err
		}
		a.reports.put(id, page)
	}
	return r.show("report", struct{ ID, File string }{id, strings.TrimSuffix(st.File, ".yaml") + ".html"})
}
