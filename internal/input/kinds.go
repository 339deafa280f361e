package input

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/pinpoint"
	"puzzle-arena/solver"
)

// Kinds lists every game that can be read.
func Kinds() []string {
	var kinds []string
	for _, game := range games.All {
		kinds = append(kinds, string(game.Kind))
	}
	for _, kind := range slices.Sorted(maps.Keys(twoPlayerJSON)) {
		kinds = append(kinds, string(kind))
	}
	return append(kinds, pinpoint.Kind)
}

// CheckKind returns an error that lists the games if kind is none of them.
func CheckKind(kind solver.Kind) error {
	if kinds := Kinds(); !slices.Contains(kinds, string(kind)) {
		return fmt.Errorf("%.40q is not a game here; the games are %s", kind, strings.Join(kinds, ", "))
	}
	return nil
}
