package web

import (
	"cmp"
	"encoding/json"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/sim"
	"github.com/bansha/bansha/sim/record"
)

// gamePage writes the frame of a real game's page.
func (a *app) gamePage(w http.ResponseWriter, r *http.Request) {
	a.frame(w, r, "game-page", r.PathValue("id"))
}

// savedRecord hands a game's record out as a file.
func (a *app) savedRecord(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	data, err := a.games.read(id)
	if err != nil {
		http.Error(w, sim.Explain(err).In(a.langOf(r)), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", "application/yaml")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "game-" + id + ".yaml"}))
	w.Write(data)
}

// An action is what the host does to a game. Without one, the game is only shown.
type action struct {
	Do      string `json:"do"`
	Version string `json:"version"` // of the record that the tab has seen
	Text    string `json:"text"`    // the lines that were typed, or the whole record as corrected
	Chosen  string `json:"chosen"`  // the lines that the fields spell
}

func (act action) lines() string { return strings.TrimSpace(act.Text + "\n" + act.Chosen) }

var errStale = sim.T("The game was changed in another tab, so nothing was done. This is how it stands now: check it, and press again.",
	"这一局在别的标签页里有了变动，刚才的操作没有执行。下面是最新的情况，请核对后再按一次。")

// host does an action, writes the record, and only then shows the game.
func (a *app) host(r *request) error {
	var act action
	if err := json.Unmarshal(r.body, &act); err != nil {
		return err
	}
	a.games.Lock()
	defer a.games.Unlock()
	id := r.query.Get("id")
	data, err := a.games.read(id)
	if err != nil {
		return err
	}
	d := &desk{lang: r.lang, Plain: r.query.Has("plain")}
	switch {
	case act.Do != "" && act.Version != versionOf(data):
		d.refuse(act, errStale)
		d.Typed, act = cmp.Or(d.Typed, act.lines()), action{}
	case act.Do == "put-away":
		if err = a.games.putAway(id); err == nil {
			r.send(event{Go: "/"})
		}
		return err
	}
	g, written := a.act(d, act, data)
	if written != nil {
		if err := files.Write(a.games.path(id), written); err != nil {
			return sim.T("Nothing was changed, since the record cannot be kept.\n%s", "记录无法保存，刚才的操作没有生效。\n%s").With(sim.Explain(err))
		}
		data = written
	}
	text, _ := scenarios.UTF8(data)
	d.Version, d.Record = versionOf(data), cmp.Or(d.Record, string(text))
	if g != nil {
		d.lay(g)
	}
	return r.show("desk", d)
}

// act returns the game after the action, or before it if that is refused, with the record to write if there is anything new.
func (a *app) act(d *desk, act action, data []byte) (g *record.Game, written []byte) {
	if act.Do == "correct" || act.Do == "correct-anyway" {
		if g, written = a.correct(d, act); g != nil {
			return g, written
		}
		act = action{}
	}
	file, err := a.parseRecord(data, d.lang)
	if err != nil {
		d.Broken = linesOf(err, d.lang)
		return nil, nil
	}
	g, err = d.do(act, file.Record)
	if d.Unsettled = err == nil && g.Changes != nil && act.Do != "accept" && act.Do != "undo"; err == nil && !d.Unsettled && file.Lacks(g) {
		written, err = file.YAML(a.Catalog, g, d.lang)
	}
	if err == nil {
		return g, written
	}
	d.refuse(act, err)
	g, err = file.Referee()
	d.Broken, d.Unsettled = linesOf(err, d.lang), err == nil && g.Changes != nil
	return g, nil
}

// correct takes a record that the host has edited, once they have seen what it changes.
func (a *app) correct(d *desk, act action) (*record.Game, []byte) {
	var g *record.Game
	file, err := a.parseRecord([]byte(act.Text), d.lang)
	if err == nil {
		g, err = file.Referee()
	}
	if err == nil && g.Changes != nil && act.Do == "correct" {
		d.Record, d.WouldChange = act.Text, changesOf(g)
		return nil, nil
	}
	var written []byte
	if err == nil {
		written, err = file.YAML(a.Catalog, g, d.lang)
	}
	if err != nil {
		d.refuse(act, err)
		return nil, nil
	}
	d.Done, d.corrected = sim.T("The record is corrected.", "记录已改正。"), true
	return g, written
}

// do returns the game after an action that adds entries or takes them off. Any other leaves it as it is.
func (d *desk) do(act action, r record.Record) (*record.Game, error) {
	switch act.Do {
	case "enter":
		d.Done = sim.T("Entered.", "已录入。")
		return r.Enter(act.lines())
	case "rule":
		d.Done, d.Typed = sim.T("Entered: %s", "已录入：%s").With(act.Chosen), act.Text
		return r.Enter(act.Chosen)
	case "deadline":
		if act.lines() != "" {
			d.Done = sim.T("Entered.", "已录入。")
			g, err := r.Enter(act.lines())
			if before, _ := r.Position(); err != nil || g.AwaitsMoreThan(before) { // nobody has had time for that yet
				return g, err
			}
			r = g.Record
		}
		d.Done = sim.T("The wait is over.", "已截止。")
		return r.Deadline()
	case "undo":
		d.Lines, d.Typed = r.LastLines(d.lang), act.Text
		if answers := slices.DeleteFunc(slices.Clone(r.Undoable()), func(e record.Entry) bool { return e.Verb.Kind != sim.Act || e.Verb.Passes }); len(answers) > 1 {
			d.Done, d.Typed = sim.T("Undone. The lines are back in the box: correct them and enter them again, or clear it.",
				"已撤销。撤销的内容放回了输入框：改好后重新录入，或者清空。"), strings.Join(append(d.Lines, act.Text), "\n")
		} else {
			d.Done = sim.T("Undone.", "已撤销。")
		}
		return r.Undo()
	}
	d.Typed = cmp.Or(d.Typed, act.Text)
	return r.Referee()
}

// refuse shows why an action was not done, with all that the host typed or chose for it.
func (d *desk) refuse(act action, err error) {
	d.Done, d.Lines = sim.Text{}, nil
	if strings.HasPrefix(act.Do, "correct") {
		d.Record, d.RecordMistakes = act.Text, linesOf(err, d.lang)
		return
	}
	if d.Typed = act.lines(); act.Do == "rule" {
		d.Typed = act.Text
		if mistakes, ok := err.(record.Mistakes); ok {
			err = mistakes[0].Cause
		}
	}
	d.Mistakes = linesOf(err, d.lang)
}
