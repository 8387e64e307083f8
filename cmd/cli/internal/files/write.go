package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/bansha/bansha/sim"
)

// CheckWritable tells whether [Write] is likely to succeed, and changes nothing.
func CheckWritable(path string) error {
	if IsStream(path) {
		return nil
	}
	target := Resolve(path)
	if _, err := os.Lstat(target); err == nil {
		file, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return CannotWrite(path, err)
		}
		file.Close()
	}
	draft, err := createDraft(target)
	if err != nil {
		return CannotWrite(path, err)
	}
	draft.Close()
	return CannotWrite(path, os.Remove(draft.Name()))
}

// Write replaces the file in one step, so that a full disk or a kill leaves the old one whole.
func Write(path string, data []byte) error {
	if IsStream(path) {
		return CannotWrite(path, appendTo(path, data))
	}
	target := Resolve(path)
	mode := fs.FileMode(0)
	if old, err := os.Stat(target); err == nil {
		mode = old.Mode().Perm()
	}
	return CannotWrite(path, writeDraft(target, data, mode, os.Rename))
}

// Create is [Write] for a file that must be new, and that only its owner may read.
func Create(path string, data []byte) error {
	return CannotWrite(path, writeDraft(path, data, 0o600, func(draft, target string) error {
		err := os.Link(draft, target)
		if _, missing := os.Lstat(target); err != nil && missing != nil { // some file systems have no links
			return os.Rename(draft, target)
		}
		return err
	}))
}

// writeDraft writes beside the target, with the mode unless that is 0, and then has the draft put in its place.
func writeDraft(target string, data []byte, mode fs.FileMode, place func(draft, target string) error) error {
	draft, err := createDraft(target)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if mode != 0 {
		_ = draft.Chmod(mode) // some file systems have no modes
	}
	_, err = draft.Write(data)
	if err = cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return place(draft.Name(), target)
}

// createDraft creates a file beside target. Unlike os.CreateTemp, it leaves the permissions to the umask.
func createDraft(target string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(target), ".bansha-"+rand.Text())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

var closeIt = sim.T("another program, such as Excel, has it open; close it there first", "它正被别的程序（如 Excel）打开；请先关闭")

// CannotWrite retells a failure to write, without the draft's name. It returns nil for nil.
func CannotWrite(path string, err error) error {
	var cause sim.Text
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		cause = sim.T("its folder does not exist; create that first", "所在的文件夹不存在；请先创建")
	case inUse(err):
		cause = closeIt
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		cause = sim.T("permission denied; choose another place", "没有写入权限；请换一个位置")
	case errors.Is(err, syscall.EISDIR):
		cause = sim.T("it is a folder; name a file", "这是一个文件夹；请指定文件名")
	case diskFull(err):
		cause = sim.T("the disk is full", "磁盘已满")
	default:
		cause = sim.Explain(cmp.Or(errors.Unwrap(err), err))
	}
	return sim.T("cannot write %s: %s", "无法写入 %s：%s").With(path, cause)
}
