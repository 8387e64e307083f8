// Package yamltree reads a text file into a YAML tree with line numbers, and splices edits back into the file's own
// bytes. It knows no key of a scenario.
//
// A file passes through three steps, none of which moves a line: its bytes are decoded, what an input method typed
// is tidied into YAML, and the YAML is parsed.
package yamltree
