package pipeline

import (
	"puzzle-arena/internal/sample"
	"puzzle-arena/internal/source"
)

// The former names of source.Bytes and sample.Picture.
var (
	Bytes  = source.Bytes
	Sample = sample.Picture
)
