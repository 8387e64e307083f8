// Package values reads what is typed after a flag.
package values
