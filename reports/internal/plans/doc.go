// Package plans tells which plans pay and what a host should do about them, for the report and for solve.
package plans
