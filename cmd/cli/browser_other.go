//go:build !linux

package cli

import "github.com/pkg/browser"

func openBrowser(address string) {
	browser.Stdout, browser.Stderr = nil, nil // a browser's chatter is not for the host
	_ = browser.OpenURL(address)
}
