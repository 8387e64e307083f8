// Package check tells whether scenarios are inside their bands.
package check
