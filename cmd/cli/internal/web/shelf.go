package web

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
)

// A work is all that the host has done in one tab.
type work struct {
	ID      string            `json:"id"`
	State   state             `json:"state"`
	Past    []state           `json:"past"`    // for Undo, the oldest first
	Choices map[string]string `json:"choices"` // the query of each task

	changed time.Time
}

// A shelf keeps the latest works, a file for each, so that they outlive the tab and the program.
type shelf struct {
	mu     sync.Mutex
	folder string
}

const (
	shelfRoom  = 10
	workPrefix = "work-"
)

var workID = regexp.MustCompile(`^[0-9a-z]{1,32}$`)

func (s *shelf) path(id string) string { return filepath.Join(s.folder, workPrefix+id+".json") }

// write keeps the folder private, since a setup can be a secret of a game in progress.
func (s *shelf) write(path string, data []byte) error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	return files.Write(path, data)
}

func (s *shelf) put(w work) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, absent := os.Stat(s.path(w.ID))
	data, err := json.Marshal(w)
	if err = cmp.Or(err, s.write(s.path(w.ID), data)); err != nil {
		return err
	}
	if absent != nil { // only a new work needs room
		works := s.works()
		for _, old := range works[min(len(works), shelfRoom):] {
			os.Remove(s.path(old.ID))
		}
	}
	return nil
}

// works returns those that can be read, the latest first.
func (s *shelf) works() (works []work) {
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		id := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), workPrefix), ".json")
		if w, ok := s.find(id); ok && filepath.Base(s.path(id)) == entry.Name() {
			works = append(works, w)
		}
	}
	slices.SortFunc(works, func(a, b work) int { return b.changed.Compare(a.changed) })
	return works
}

func (s *shelf) find(id string) (w work, found bool) {
	info, err := os.Stat(s.path(id))
	if !workID.MatchString(id) || err != nil {
		return w, false
	}
	data, _ := os.ReadFile(s.path(id))
	w.changed = info.ModTime()
	return w, json.Unmarshal(data, &w) == nil && w.ID == id
}

func (s *shelf) language() string {
	data, _ := os.ReadFile(filepath.Join(s.folder, "language"))
	return string(data)
}

// keepLanguage may fail unnoticed, since keeping the work tells of a folder that cannot be written.
func (s *shelf) keepLanguage(code string) {
	_ = s.write(filepath.Join(s.folder, "language"), []byte(code))
}

// keep shelves the work that the request carries.
func (a *app) keep(r *request) error {
	var w work
	if err := json.Unmarshal(r.body, &w); err != nil || !workID.MatchString(w.ID) {
		return sim.T("That is not the page's work.", "这不是本页面的内容。")
	}
	if err := a.shelf.put(w); err != nil {
		return sim.T("Your work cannot be kept for next time, so press Save before you close this tab.\n%v", "无法自动保留进度，关闭标签页之前请先点“保存”。\n%v").With(err)
	}
	return nil
}

// resume hands a shelved work back.
func (a *app) resume(r *request) error {
	w, found := a.shelf.find(r.query.Get("name"))
	if !found {
		return sim.T("That setup is no longer kept.", "这个配置已经不在了。")
	}
	w = w.atLastSetup()
	r.send(event{Work: &w})
	return nil
}

// atLastSetup steps back from the choice of games.
func (w work) atLastSetup() work {
	for last := len(w.Past) - 1; w.State.Scenario == "" && last >= 0; last-- {
		w.State, w.Past = w.Past[last], w.Past[:last]
	}
	return w
}

// A recent is a work on offer.
type recent struct {
	ID, When string
	Title    sim.Text
	Players  int
}

func (a *app) recents() (recents []recent) {
	for _, w := range a.shelf.works() {
		if setup, err := a.parse(w.atLastSetup().State); err == nil {
			recents = append(recents, recent{w.ID, w.changed.Format("2006-01-02 15:04"), scenarios.Title(setup), setup.Players()})
		}
	}
	return recents
}
