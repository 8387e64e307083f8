package web

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/bansha/bansha/reports"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/study"
)

// report makes the page of `bansha report`, unless it is on the shelf, and links to it.
func (s *server) report(c *call, setup sim.Setup) error {
	st := stateOf(setup, c.lang)
	id := fmt.Sprintf("%x", sha256.Sum256([]byte(st.Scenario))) // whose comments tell the languages apart
	if s.shelf.find(id) == nil {
		found, err := study.Review(c.ctx, s.runner(c), s.Catalog, setup, study.ReviewOptions{Games: s.Games, Levels: s.Levels(setup)})
		if err != nil {
			return err
		}
		page, err := reports.Review(&found, s.ReportCommand(st.File, c.lang), false).Render(reports.HTML, c.lang)
		if err != nil {
			return err
		}
		s.shelf.put(id, page)
	}
	return c.show("report", struct{ ID, File string }{id, strings.TrimSuffix(st.File, ".yaml") + ".html"})
}

func (s *server) shelvedReport(w http.ResponseWriter, r *http.Request) {
	page := s.shelf.find(r.PathValue("id"))
	if page == nil {
		gone := sim.T("This report is no longer kept. Ask for it again on bansha's page.", "这份报告已经不在了，请回到 bansha 的页面重新生成。")
		http.Error(w, gone.In(s.langOf(r)), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Security-Policy", reportPolicy)
	w.Write(page)
}

// A shelf holds the last few reports, each of which was long in the making.
type shelf struct {
	mu      sync.Mutex
	reports []shelved // the newest first
}

type shelved struct {
	id   string
	page []byte
}

func (s *shelf) put(id string, page []byte) {
	const room = 16
	s.mu.Lock()
	defer s.mu.Unlock()
	s.reports = slices.Insert(s.reports[:min(len(s.reports), room-1)], 0, shelved{id, page})
}

// find returns nil if the report is not there.
func (s *shelf) find(id string) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, report := range s.reports {
		if report.id == id {
			return report.page
		}
	}
	return nil
}
