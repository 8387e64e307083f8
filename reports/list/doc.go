// Package list tells of the built-in scenarios, the bots and the plans.
package list
