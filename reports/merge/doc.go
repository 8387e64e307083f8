// Package merge adds up results that were saved as JSON, and marks a result as a shard.
package merge
