// Package flags holds the groups of flags that commands share: the scenario, the games, what to vary and the output.
package flags
