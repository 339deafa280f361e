package chess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/notnil/chess/opening"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
)

// newBook enters the three thousand named lines that come with the referee.
func newBook() *duel.Book {
	lines := opening.NewBookECO().Possible(nil)
	// They come in the order of a map, and a seed must give the same moves every time.
	slices.SortFunc(lines, func(a, b *opening.Opening) int { return cmp.Compare(a.PGN(), b.PGN()) })

	book := duel.NewBook()
	for _, line := range lines {
		ids := strings.Fields(line.PGN()) // which is UCI, in spite of its name
		if keys := keysAlong(ids); keys != nil {
			book.Add(ids, keys, line.Code()+" "+line.Title())
		}
	}
	return book
}

// keysAlong plays moves from the start on the bitboards, which is quick. It gives nil if one is illegal.
func keysAlong(ids []string) []uint64 {
	position := startBitboards()
	keys := []uint64{position.Key}
	for _, id := range ids {
		move := cmp.Or(position.Find(id), position.Find(rookCastles[id]))
		if move == 0 {
			return nil
		}
		var next board.Position
		next.Play(&position, move)
		position = next
		keys = append(keys, position.Key)
	}
	return keys
}
