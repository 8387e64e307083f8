// Package files reads and replaces files, and says in plain words why it cannot.
package files
