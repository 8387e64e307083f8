package files

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/bansha/bansha/scenarios/records"
	"github.com/bansha/bansha/sim"
)

// Matching expands wildcards, which Windows leaves to programs.
func Matching(pattern string) []string {
	if _, err := os.Stat(pattern); err != nil {
		if matches, _ := filepath.Glob(pattern); matches != nil {
			return matches
		}
	}
	return []string{pattern}
}

// maxResultSize leaves room for the largest sweep, in UTF-16.
const maxResultSize = 128 << 20

// Read returns the contents of a file of results, a record or a list.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), maxResultSize)) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, maxResultSize+1)); err != nil {
		return nil, cannotRead(path, err)
	}
	if data.Len() > maxResultSize {
		return nil, sim.T("%s is over the limit of %d MiB; is it the right file?", "%s 超过了 %d MiB 的上限；请确认没有选错文件").
			With(path, maxResultSize>>20)
	}
	return data.Bytes(), nil
}

func cannotRead(path string, err error) error {
	cause := sim.Explain(cmp.Or(errors.Unwrap(err), err))
	switch info, _ := os.Stat(path); {
	case info != nil && info.IsDir():
		cause = sim.T("it is a folder; name the files in it, as in `%s`", "这是文件夹；请指定其中的文件，例如 `%s`").With(filepath.Join(path, "*.json"))
	case errors.Is(err, fs.ErrNotExist):
		cause = sim.T("there is no such file; check the path", "没有这个文件；请检查路径")
	case inUse(err):
		cause = closeIt
	case errors.Is(err, fs.ErrPermission):
		cause = sim.T("permission denied; check the file's permissions", "没有读取权限；请检查文件权限")
	}
	return sim.T("cannot read %s: %s", "无法读取 %s：%s").With(path, cause)
}

// HoldsResult reports whether the file is a result that was saved as JSON.
func HoldsResult(path string) bool {
	var result struct{ Format int }
	data, err := Read(path)
	return err == nil && json.Unmarshal(data, &result) == nil && result.Format > 0
}

// HoldsRecord reports whether the file is the record of a real game.
func HoldsRecord(path string) bool {
	if IsStream(path) {
		return false
	}
	data, err := Read(path)
	return err == nil && records.Is(data)
}
