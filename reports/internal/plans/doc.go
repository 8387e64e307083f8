// Package plans tells which plans pay and what a host should do about them, for the review and for solve.
package plans
