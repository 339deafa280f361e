package pipeline

import "puzzle-arena/internal/source"

// Bytes is the former name of source.Bytes.
var Bytes = source.Bytes
