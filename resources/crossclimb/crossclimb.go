// Package crossclimb embeds what "puzzle-arena train crossclimb" builds. It is a
// package of its own so that only Crossclimb links these megabytes.
package crossclimb

import _ "embed" // for the files

// Tables holds the words that may stand on a ladder, with their definitions and phrases.
//
//go:embed crossclimb-tables.bin
var Tables []byte

// Ranker holds the weights of the features.
//
//go:embed crossclimb-ranker.json
var Ranker []byte
