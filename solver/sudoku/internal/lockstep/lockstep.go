// Package lockstep searches sixteen branches of a 9×9 Sudoku at once, each in a lane of a vector.
//
// A proof that a puzzle has one solution, or none, visits the whole tree, so the order does not matter.
// The rules and the guesses are those of package sudoku's search by bands, which is its plain Go twin.
package lockstep

const cells = 81

// A Result is that of a search that saw the whole tree.
type Result struct {
	Solved   bool
	Solution [cells]uint8
	Guesses  int
}
