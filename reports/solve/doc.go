// Package solve tells of the balance once every side has adapted.
package solve
