// Package sweep tells how the win rates move over a grid of setups.
package sweep
