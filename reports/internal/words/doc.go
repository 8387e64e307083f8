// Package words puts numbers, setups and verdicts into words, the same way in every report.
package words
