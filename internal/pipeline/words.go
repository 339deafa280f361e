package pipeline

import (
	"fmt"
	"strings"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// Name names a game for people: "Mini Sudoku", "Chess".
func Name(kind solver.Kind) string {
	if game, err := games.Find(kind); err == nil {
		return game.Name
	}
	first := min(1, len(kind))
	return strings.ToUpper(string(kind[:first])) + string(kind[first:])
}

// Title names the game, and a grid's size: "Queens 9×9". It is "" if nothing was read.
func (r Result) Title() string {
	if puzzle, ok := r.Board.(solver.Puzzle); ok {
		rows, cols := puzzle.Size()
		return fmt.Sprintf("%s %d×%d", Name(r.Kind()), rows, cols)
	}
	return Name(r.Kind())
}

// Summary says in one line what happened: "Queens 9×9 · solved · verified · 41 ms".
func (r Result) Summary() string {
	if r.Kind() == "" {
		return string(r.Status)
	}
	parts := []string{r.Title(), string(r.Status)}
	if r.Method != "" && r.Method != Exact {
		parts[1] += " by " + string(r.Method)
	}
	if len(r.Fills) > 0 {
		parts = append(parts, "verified")
	}
	return strings.Join(append(parts, roughly(r.Elapsed)), " · ")
}

func roughly(d time.Duration) string {
	switch ms := d.Seconds() * 1000; {
	case ms < 1:
		return fmt.Sprintf("%.2f ms", ms)
	case ms < 1000:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
