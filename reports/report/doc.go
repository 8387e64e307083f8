// Package report lays out the page of the report command, from its own sections and those of the other studies.
package report
