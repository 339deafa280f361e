package history

import (
	"puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/kit"
)

func init() { emblems[pinpoint.Kind] = kit.IconPinpoint }
