package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// descriptor matches the name under which a process can reach a file that it has open, once links are followed.
var descriptor = regexp.MustCompile(`^/(dev|proc/\d+(/task/\d+)?)/fd/\d+$`)

// Resolve returns the full path that a path's links lead to, whether or not a file is there yet.
func Resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path) // uncleaned, since ".." after a link is not where it seems
		if !filepath.IsAbs(folder) {
			here, _ := os.Getwd()
			folder = here + string(filepath.Separator) + folder
		}
		folder, err := filepath.EvalSymlinks(folder)
		if err != nil {
			break
		}
		path = filepath.Join(folder, name)
		next, err := os.Readlink(path)
		if err != nil || descriptor.MatchString(path) {
			break
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
	return path
}

// Same reports whether two paths lead to one file, or will once it is written.
func Same(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second) || Resolve(a) == Resolve(b)
}

// IsStream reports whether the path names a device, a pipe or an open file such as /dev/stdout. That is added to and
// never replaced, and no other file can be saved beside it.
func IsStream(path string) bool {
	file, err := os.Stat(path)
	return path == "-" || err == nil && file.Mode().Type()&^fs.ModeDir != 0 || descriptor.MatchString(Resolve(path))
}

func appendTo(path string, data []byte) error {
	// Opened afresh, a file that the shell writes too would be written at two places.
	for _, open := range []*os.File{os.Stdout, os.Stderr} {
		held, _ := open.Stat()
		if named, _ := os.Stat(path); os.SameFile(held, named) {
			_, err := open.Write(data)
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.Write(data)
	return err
}
