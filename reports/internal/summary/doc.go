// Package summary sets results side by side: their verdicts, their tables and their chart of win rates.
package summary
