package reading

import (
	"cmp"
	"context"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// The errors that the reader itself may expect of a reading, as a share of the givens.
// A blurred photo that is read right stays under a tenth.
const (
	soundErrorShare  = 0.25
	repairErrorShare = 0.15 // a repair has many tries, so it must start nearer to the truth
)

// supported reports whether the picture bears a reading out. Among enough
// guesses one has a single solution, so the rules cannot speak for a poor one.
func supported(reading vision.Reading, errorShare float32) bool {
	const spareErrors = 0.6 // for a board with few givens
	var expectedErrors float32
	for _, slot := range reading.Board.Slots() {
		if options := reading.Odds[slot]; len(options) > 0 {
			expectedErrors += 1 - options[0].Chance
		}
	}
	return expectedErrors <= spareErrors+errorShare*float32(givens(reading.Board))
}

// plausible reports whether the picture fits a repair well enough. One change is soon found, and the rules pin it
// down. Several are found among hundreds of tries, of which some have one solution by chance. So has a board with
// too few givens, such as a variant, once nearly any given is made up for it.
func plausible(changes []solver.Change, reading vision.Reading) bool {
	const minRatio = 1.0 / 20 // of the repaired reading's probability to the first one's
	ratio := float32(1)
	madeUp := false
	for _, change := range changes {
		madeUp = madeUp || isBare(reading, change.Slot)
		options := reading.Odds[change.Slot]
		at := slices.IndexFunc(options, func(o solver.Option) bool { return o.Value == change.To })
		ratio *= options[at].Chance / options[0].Chance
	}
	return len(changes) < 2 && !madeUp || ratio >= minRatio
}

// isBare reports whether a reading has neither a given nor an entry in one of a puzzle's slots.
func isBare(reading vision.Reading, slot solver.Slot) bool {
	_, isPuzzle := reading.Board.(solver.Puzzle)
	entered := slot == solver.At(slot.Cell) && reading.Entries.Marks[slot.Cell] != 0
	return isPuzzle && reading.Board.Value(slot) == 0 && !entered
}

// finished reports whether the player's entries are a whole, right answer. A misread board would hardly fit them.
func finished(reading vision.Reading) bool {
	puzzle, ok := reading.Board.(solver.Puzzle)
	return ok && !reading.Entries.IsEmpty() && puzzle.Check() == nil && puzzle.Verify(reading.Entries) == nil
}

// doubts lists what is worth comparing with the picture: first what it hides, then what was hard to read.
func (c candidate) doubts(ctx context.Context) []solver.Slot {
	var doubts []solver.Slot
	for _, cell := range c.hidden() {
		if slot := solver.At(cell); c.board.Values(slot) > 1 && !slices.Contains(doubts, slot) {
			doubts = append(doubts, slot)
		}
	}
	for _, slot := range c.hardToRead(ctx) {
		if !slices.Contains(doubts, slot) {
			doubts = append(doubts, slot)
		}
	}
	if c.unlikely && len(doubts) == 0 { // an unlikely game is never vouched for
		return []solver.Slot{slices.MinFunc(c.board.Slots(), func(a, b solver.Slot) int {
			return cmp.Compare(c.chance(a), c.chance(b))
		})}
	}
	return doubts
}

// hidden lists the cells that seemed covered, but for those through which a finished path was followed.
func (c candidate) hidden() []solver.Cell {
	_, hasWords := games.WordsOf(c.board) // a wrong letter may spell another word
	if hasWords || !finished(c.reading) {
		return c.reading.Unseen
	}
	followed := slices.Concat(c.reading.Entries.Paths...)
	return slices.DeleteFunc(slices.Clone(c.reading.Unseen), func(cell solver.Cell) bool {
		return slices.Contains(followed, cell)
	})
}

// hardToRead lists the unsure slots. The player's finished answer fits the reading, and settles all but the toss-ups.
func (c candidate) hardToRead(ctx context.Context) []solver.Slot {
	const tossUp = 0.6
	if games.HasManyWins(c.board.Kind()) {
		return c.unconfirmed()
	}
	doubts := solver.Doubts(ctx, c.board, c.reading.Odds)
	if !finished(c.reading) {
		return doubts
	}
	return slices.DeleteFunc(doubts, func(slot solver.Slot) bool { return c.chance(slot) >= tossUp })
}

// unconfirmed lists every slot that was not read surely, for a game whose rules cannot settle a doubt.
func (c candidate) unconfirmed() []solver.Slot {
	const sure = 0.95
	return slices.DeleteFunc(c.board.Slots(), func(slot solver.Slot) bool { return c.chance(slot) >= sure })
}

// chance returns how sure the reader was of a slot.
func (c candidate) chance(slot solver.Slot) float32 {
	if options := c.reading.Odds[slot]; len(options) > 0 {
		return options[0].Chance
	}
	return 1
}
