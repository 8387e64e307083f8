package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A program that follows a released manual must keep working.
func TestTheReleasedExamplesStillPlay(t *testing.T) {
	releases, _ := filepath.Glob("testdata/v*.txtar")
	if len(releases) == 0 {
		t.Fatal("found no released examples")
	}
	for _, release := range releases {
		overlay := overlayOf(t, release)
		for command, want := range map[string]string{
			"./released run star --games 200 --lang en --set bots.town=herald --set bots.killers=grudge": "Who wins",
			"./released/train": "the killers win",
		} {
			args := append([]string{"run", "-pgo=off", "-overlay", overlay}, strings.Fields(command)...)
			if out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
				t.Errorf("%s, %s: %v\n%s", release, command, err, out)
			}
		}
	}
}

// overlayOf returns a file by which the go command finds the archive's files in ./released.
func overlayOf(t *testing.T, path string) string {
	archive, err := txtar.ParseFile(path)
	folder, files := t.TempDir(), map[string]string{}
	if err == nil {
		err = txtar.Write(archive, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		files[filepath.Join("released", file.Name)] = filepath.Join(folder, file.Name)
	}
	overlay := filepath.Join(folder, "overlay.json")
	data, _ := json.Marshal(struct{ Replace map[string]string }{files})
	if err := os.WriteFile(overlay, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return overlay
}
