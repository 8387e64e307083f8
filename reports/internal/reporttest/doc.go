// Package reporttest makes up results for the tests of reports.
package reporttest
