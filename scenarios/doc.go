// Package scenarios turns scenario files into validated setups and back, and holds the built-in scenarios.
//
// A file passes through four steps, none of which moves a line: its bytes are decoded, what an input method typed
// is tidied into YAML, the YAML is parsed, and each key is handed to [sim.Setup.With]. The package knows how a file
// is laid out, but not what any game's keys or values mean.
package scenarios
