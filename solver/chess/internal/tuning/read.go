package tuning

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strings"

	"puzzle-arena/solver/chess/internal/board"
)

// ReadGames yields the games of a text, one on each line, and ends with the first error.
func ReadGames(text io.Reader, start board.Position) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		lines := bufio.NewScanner(text)
		number := 0
		for lines.Scan() {
			if strings.TrimSpace(lines.Text()) == "" {
				continue
			}
			number++
			game, err := parseGame(lines.Text(), start)
			if err != nil {
				yield(game, fmt.Errorf("game %d: %w", number, err))
				return
			}
			if !yield(game, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Game{}, fmt.Errorf("reading the games: %w", err))
		}
	}
}
