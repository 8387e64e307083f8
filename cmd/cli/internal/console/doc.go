// Package console is the frame of a command: cobra in the user's language, with its help, its messages and its progress bar.
package console
