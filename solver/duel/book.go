package duel

import (
	"math/rand/v2"
	"slices"
)

// A Book holds known openings by their positions, so that it finds one that is reached in another order.
// Once it is filled, goroutines may share it.
type Book struct {
	names map[uint64]string
	moves map[uint64][]bookMove
}

// A bookMove is a move of the book, with the number of its lines that make it.
type bookMove struct {
	id    string
	lines int
}

// NewBook returns an empty book.
func NewBook() *Book { return &Book{names: map[uint64]string{}, moves: map[uint64][]bookMove{}} }

// Add enters a line: the IDs of its moves, the Key of each position from the first to the last, and any name.
func (b *Book) Add(ids []string, keys []uint64, name string) {
	for ply, id := range ids {
		key := keys[ply]
		i := slices.IndexFunc(b.moves[key], func(known bookMove) bool { return known.id == id })
		if i < 0 {
			i = len(b.moves[key])
			b.moves[key] = append(b.moves[key], bookMove{id: id})
		}
		b.moves[key][i].lines++
	}
	if name != "" {
		b.names[keys[len(ids)]] = name
	}
}

// Name returns the name of the last position of a game that has one, or "".
func (b *Book) Name(game Game) string {
	for s := game.last; s != nil; s = s.before {
		if name, known := b.names[s.position.Key()]; known {
			return name
		}
	}
	return ""
}

// OpeningName names a game's opening, or gives "". The first call may take a second.
func (r *Rules) OpeningName(game Game) string {
	if r.Book == nil {
		return ""
	}
	return r.Book().Name(game)
}

// Choose picks a move for a level of play, the likelier the more lines make it. It reports false where
// that level's knowledge ends: each knows one move more than its number.
func (b *Book) Choose(position Position, level int, rng *rand.Rand) (Move, bool) {
	// A book names traps and jokes too. Few lines go on from them, which tells them from main lines.
	const rarest = 20 // a move needs one in so many of the position's lines
	if position.MoveNumber() > level+1 {
		return Move{}, false
	}
	known := b.moves[position.Key()]
	total := 0
	for _, move := range known {
		total += move.lines
	}
	var lots []string
	for _, move := range known {
		if move.lines*rarest >= total {
			lots = append(lots, slices.Repeat([]string{move.id}, move.lines)...)
		}
	}
	if len(lots) < fewestBookLines {
		return Move{}, false
	}
	move, err := position.Parse(lots[rng.IntN(len(lots))])
	return move, err == nil
}

// fewestBookLines ends the book before a lone line, which may be there for the trap that it falls into.
const fewestBookLines = 3
