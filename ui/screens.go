package ui

import (
	"puzzle-arena/ui/internal/arena"
	"puzzle-arena/ui/internal/crossclimb"
	"puzzle-arena/ui/internal/history"
	"puzzle-arena/ui/internal/pinpoint"
	"puzzle-arena/ui/internal/play"
	"puzzle-arena/ui/internal/practice"
	"puzzle-arena/ui/internal/preferences"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/solve"
)

// screens lists the rail from top to bottom. The window opens on the first, and the last stands at the foot.
var screens = []screen.Spec{
	solve.Spec,
	practice.Spec,
	play.Spec,
	pinpoint.Spec,
	crossclimb.Spec,
	arena.Spec,
	history.Spec,
	preferences.Spec,
}
