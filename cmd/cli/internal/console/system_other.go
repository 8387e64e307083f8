//go:build !windows

package console

import (
	"errors"
	"syscall"
)

// systemLocale has nothing to add to the environment here.
func systemLocale() string { return "" }

func readerLeft(err error) bool { return errors.Is(err, syscall.EPIPE) }
