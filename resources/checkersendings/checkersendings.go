// Package checkersendings embeds what "puzzle-arena train checkers-endings" builds. It is a
// package of its own so that only checkers links these megabytes.
package checkersendings

import _ "embed" // for the file

// Table holds the result of every position of up to five pieces.
//
//go:embed checkers-endings.bin
var Table []byte
