package web

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"

	"github.com/bansha/bansha/reports"
	fullreport "github.com/bansha/bansha/reports/report"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study/report"
)

// report makes the page of `bansha report`, unless it is cached, and links to it.
func (s *server) report(c *call, setup sim.Setup) error {
	st := stateOf(setup, c.lang)
	id := fmt.Sprintf("%x", sha256.Sum256([]byte(st.Scenario))) // whose comments tell the languages apart
	if _, made := s.reports.find(id); !made {
		found, err := report.Run(c.ctx, s.runner(c), s.Catalog, setup, report.Options{Games: s.Games})
		if err != nil {
			return err
		}
		page, err := fullreport.Report(&found, s.ReportCommand(st.File, c.lang), false).Render(reports.HTML, c.lang)
		if err != nil {
			return err
		}
		s.reports.put(id, page)
	}
	return c.show("report", struct{ ID, File string }{id, strings.TrimSuffix(st.File, ".yaml") + ".html"})
}

func (s *server) cachedReport(w http.ResponseWriter, r *http.Request) {
	page, kept := s.reports.find(r.PathValue("id"))
	if !kept {
		gone := sim.T("This report is no longer kept. Ask for it again on bansha's page.", "这份报告已经不在了，请回到 bansha 的页面重新生成。")
		http.Error(w, gone.In(s.langOf(r)), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Security-Policy", reportPolicy)
	w.Write(page)
}
