package marks

import (
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
)

var sumbreakGestures = gesture.Set{
	Rules: "Join the tiles until one number is left. A tile moves onto a neighbour, and its cell stays empty. " +
		"Equal numbers add up, and a ×2 or a +3 acts on any number.",
	Correct: gesture.Tool{
		Help:   "Click a cell to pick or type its tile. Type x or + first for a special one; Delete empties the cell.",
		Type:   typeTile,
		Erase:  gesture.EmptySlot,
		Offers: offerTiles,
	},
	Play: gesture.Tool{
		Help: "Drag a tile onto a neighbour, or click one and then the other. " +
			"By keyboard: Shift with an arrow; Backspace takes a move back.",
		Tap:    func(s gesture.State, _ solver.Cell) gesture.State { return s }, // so that a click picks a tile up
		Drag:   joinTiles,
		Clicks: gesture.OnEachEnd,
		Erase:  takeMoveBack,
	},
}

var specialKeys = map[rune]sumbreak.Sign{
	'x': sumbreak.Times, 'X': sumbreak.Times, '×': sumbreak.Times, '*': sumbreak.Times, '+': sumbreak.Plus,
}

// typeTile takes a sign, which starts a special tile, or a digit of the tile's number.
func typeTile(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	tile := sumbreak.TileOf(s.Board.Value(slot))
	digit, isDigit := key.Digit()
	switch sign, isSign := specialKeys[key.Rune]; {
	case isSign:
		tile = sumbreak.Tile{Sign: sign, N: 2}
	case !isDigit:
		return s, false
	case key.AfterDigit:
		tile.N = 10*tile.N + int64(digit)
	default:
		tile.N = int64(digit)
	}
	switch {
	case tile.N == 0:
		tile.Sign = sumbreak.Empty
	case !tile.IsSpecial():
		tile.Sign = sumbreak.Number
	}
	if value, fits := tile.Value(); fits {
		s = s.With(slot, value)
	}
	return s, true
}

// offerTiles offers the powers of two and the small special tiles. Any other is typed.
func offerTiles(_ solver.Board, slot solver.Slot) [][]gesture.Choice {
	choices := func(sign sumbreak.Sign, numbers ...int64) []gesture.Choice {
		var list []gesture.Choice
		for _, n := range numbers {
			value, _ := sumbreak.Tile{Sign: sign, N: n}.Value()
			list = append(list, gesture.Choice{Slot: slot, Value: value})
		}
		return list
	}
	numbers := choices(sumbreak.Number, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024)
	return [][]gesture.Choice{
		slices.Concat([]gesture.Choice{{Slot: slot}}, numbers),
		slices.Concat(choices(sumbreak.Times, 2, 3, 4), choices(sumbreak.Plus, 1, 2, 3)),
	}
}

// joinTiles moves the tile at a trail's start onto that at its end, if the rules allow it.
func joinTiles(s gesture.State, trail []solver.Cell) gesture.State {
	move := []solver.Cell{trail[0], gesture.Last(trail)}
	longer := solver.Fill{Paths: append(slices.Clip(s.Fill.Paths), move)}
	if _, legal := s.Board.(sumbreak.Puzzle).After(longer); legal {
		s.Fill = longer
	}
	return s
}

func takeMoveBack(s gesture.State, _ solver.Slot) gesture.State {
	s.Fill.Paths = s.Fill.Paths[:max(len(s.Fill.Paths)-1, 0)]
	return s
}
