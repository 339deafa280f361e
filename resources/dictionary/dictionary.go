// Package dictionary embeds Wend's words. README.md names their sources and licences.
package dictionary

import _ "embed" // for Words

// Words is the word graph that internal/lexicon reads in place.
//
//go:embed words.bin
var Words string
