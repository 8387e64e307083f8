package web

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bansha/bansha/cmd/cli/internal/files"
	"github.com/bansha/bansha/reports/host"
	"github.com/bansha/bansha/scenarios"
	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
)

// A cabinet keeps the records of real games, a file for each. Unlike the shelf, it never throws one away.
type cabinet struct {
	sync.Mutex // held from the reading of a record to its writing
	folder     string
}

var gameID = regexp.MustCompile(`^[0-9a-z-]{1,40}$`)

func (c *cabinet) path(id string) string { return filepath.Join(c.folder, id+".yaml") }

func (c *cabinet) read(id string) ([]byte, error) {
	if _, err := os.Stat(c.path(id)); !gameID.MatchString(id) || err != nil {
		return nil, sim.T("That game is not kept here. If you saved its record, open that file.", "这里没有这一局。如果保存过记录，请打开那个文件。")
	}
	return files.Read(c.path(id))
}

// add files a record, unless the very same is there, and returns its ID.
func (c *cabinet) add(data []byte) (string, error) {
	c.Lock()
	defer c.Unlock()
	for _, id := range c.ids() {
		if kept, _ := c.read(id); bytes.Equal(kept, data) {
			return id, nil
		}
	}
	id := time.Now().Format("2006-01-02-") + strings.ToLower(rand.Text()[:6])
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return "", files.CannotWrite(c.folder, err)
	}
	return id, files.Create(c.path(id), data)
}

// putAway moves a record to a folder of its own, where it is listed no more.
func (c *cabinet) putAway(id string) error {
	away := cabinet{folder: filepath.Join(c.folder, "put-away")}
	if err := os.MkdirAll(away.folder, 0o700); err != nil {
		return files.CannotWrite(away.folder, err)
	}
	return files.CannotWrite(away.folder, os.Rename(c.path(id), away.path(id)))
}

func (c *cabinet) ids() (ids []string) {
	entries, _ := os.ReadDir(c.folder)
	for _, entry := range entries {
		if id, isYAML := strings.CutSuffix(entry.Name(), ".yaml"); isYAML && gameID.MatchString(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// versionOf tells one content of a record from another, so that a tab can say which it has seen.
func versionOf(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// A listedGame is a record on offer.
type listedGame struct {
	ID, When     string
	Title, Stage sim.Text
}

// listGames returns those that go on and those that are over, the latest first. One that cannot be read is among the first.
func (a *app) listGames() (going, over []listedGame) {
	for _, id := range a.games.ids() {
		game, list := listedGame{ID: id, Title: sim.Verbatim(id), Stage: sim.T("its record has mistakes", "记录有误")}, &going
		if info, err := os.Stat(a.games.path(id)); err == nil {
			game.When = info.ModTime().Format("2006-01-02 15:04")
		}
		if p, err := a.positionOf(id); err == nil {
			game.Title = sim.T("%s, with %s and others", "%s：%s等人").With(scenarios.Title(p.Setup), p.Names()[0])
			if game.Stage = host.Stage(p); p.Over {
				list = &over
			}
		}
		*list = append(*list, game)
	}
	latestFirst := func(a, b listedGame) int { return strings.Compare(b.When, a.When) }
	slices.SortStableFunc(going, latestFirst)
	slices.SortStableFunc(over, latestFirst)
	return going, over
}

// parseRecord reads a record that the page keeps.
func (a *app) parseRecord(data []byte, lang sim.Lang) (records.File, error) {
	return records.Parse(a.Catalog, sim.T("the record", "记录").In(lang), data)
}
