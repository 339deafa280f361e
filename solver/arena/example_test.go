package arena_test

import (
	"context"
	"fmt"
	"log"

	"puzzle-arena/solver/arena"
	"puzzle-arena/solver/sudoku"
)

// The built-in network solves a Mini Sudoku alone, and the verifier checks its answer.
func Example() {
	const text = `{"kind": "minisudoku", "grid": [".61...", "..3..2", "....61", "41....", "1..3..", "...14."]}`
	puzzle, err := sudoku.Mini.Parse([]byte(text))
	if err != nil {
		log.Fatal(err)
	}
	net, err := arena.Trained(puzzle.Kind())
	if err != nil {
		log.Fatal(err)
	}
	outcome, err := arena.Solve(context.Background(), net, puzzle, arena.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(puzzle.Answer(outcome.Fill)))
	fmt.Println("verified:", puzzle.Verify(outcome.Fill) == nil)
	// Output:
	// ["261534","543612","325461","416253","154326","632145"]
	// verified: true
}
