package history

import (
	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/ui/internal/kit"
)

func init() { emblems[crossclimb.Kind] = kit.IconCrossclimb }
