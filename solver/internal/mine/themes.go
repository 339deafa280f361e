package mine

import "slices"

// The themes that any game has, by the names that Lichess gives them.
const (
	OneMove   = "oneMove"
	Short     = "short"
	Long      = "long"
	VeryLong  = "veryLong"
	Sacrifice = "sacrifice"
)

// Themes lists a solution's motifs and its length, in the order of the alphabet.
func Themes[P any](game Game[P], from P, solution []Move) []string {
	lengths := []string{OneMove, Short, Long, VeryLong}
	length := lengths[min(len(solution)/2, len(lengths)-1)]
	themes := append(game.Motifs(from, solution), length)
	slices.Sort(themes)
	return slices.Compact(themes)
}
