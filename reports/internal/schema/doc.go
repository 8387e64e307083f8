// Package schema is the JSON and CSV that every result shares, written and read back. A command adds its own keys in its
// own package.
package schema
