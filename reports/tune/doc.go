// Package tune tells which setup to use at each size of table.
package tune
