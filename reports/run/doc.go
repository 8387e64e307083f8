// Package run tells who wins each setup, and how setups of one game differ.
package run
