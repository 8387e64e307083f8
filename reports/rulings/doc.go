// Package rulings tells which changes to a setup move its result.
package rulings
