// Package pinpoint embeds what "puzzle-arena train pinpoint" builds. It is a
// package of its own so that only Pinpoint links these tens of megabytes.
package pinpoint

import _ "embed" // for the files

// Tables holds the words, their links and their vectors.
//
//go:embed pinpoint-tables.bin
var Tables []byte

// Ranker holds the weights of the kinds of evidence.
//
//go:embed pinpoint-ranker.json
var Ranker []byte
