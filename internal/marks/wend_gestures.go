package marks

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

// letterKeys are the keys of a cell's values, in order; the last is a blocked cell's.
const letterKeys = "abcdefghijklmnopqrstuvwxyz#"

var wendGestures = gesture.Set{
	Rules: "Find the words that use every letter once. A word goes from cell to cell, up, down, left or right, " +
		"and may turn. The lengths of the words are under the board.",
	Correct: gesture.Tool{
		Help: "Click a cell and pick or type its letter, or # if it is blocked. " +
			"Click a word's length to change it.",
		Type:     typeLetterOrLength,
		Advances: true,
		Erase:    gesture.EmptySlot,
		Offers:   offerLettersOrLengths,
	},
	Play: gesture.Tool{
		Help:   "Drag through a word, or type it and press Enter. Click a word to remove it.",
		Tap:    removeWord,
		Drag:   dragWord,
		Clicks: gesture.OnEachCell,
		Spell:  spellWord,
		Erase:  func(s gesture.State, slot solver.Slot) gesture.State { return removeWord(s, slot.Cell) },
	},
	OffBoard: []solver.Part{wend.Length},
	Captions: wendCaptions,
}

func typeLetterOrLength(s gesture.State, slot solver.Slot, key gesture.Key) (gesture.State, bool) {
	if slot.Part == wend.Length {
		return gesture.TypeNumber(s, slot, key)
	}
	value := key.Among(letterKeys)
	return s.With(slot, value), value != 0
}

func offerLettersOrLengths(board solver.Board, slot solver.Slot) [][]gesture.Choice {
	const shortest, longest = 3, 15 // two lines of the picker; another length is typed
	none := []gesture.Choice{{Slot: slot}}
	if slot.Part == wend.Length {
		return [][]gesture.Choice{slices.Concat(none, gesture.Choices(board, slot, shortest, longest))}
	}
	return [][]gesture.Choice{slices.Concat(gesture.Choices(board, slot, 1, wend.Blocked), none)}
}

func wordAt(s gesture.State, cell solver.Cell) int {
	return slices.IndexFunc(s.Fill.Paths, func(path []solver.Cell) bool { return slices.Contains(path, cell) })
}

func removeWord(s gesture.State, cell solver.Cell) gesture.State {
	if at := wordAt(s, cell); at >= 0 {
		s.Fill.Paths = slices.Delete(slices.Clone(s.Fill.Paths), at, at+1)
	}
	return s
}

func isFreeLetter(s gesture.State, cell solver.Cell) bool {
	return s.Given(cell) != 0 && s.Given(cell) != wend.Blocked && wordAt(s, cell) < 0
}

// dragWord starts a word, or goes on with the one that the trail starts in.
func dragWord(s gesture.State, trail []solver.Cell) gesture.State {
	at := wordAt(s, trail[0])
	word := []solver.Cell{trail[0]}
	if at >= 0 {
		word = slices.Clone(s.Fill.Paths[at])
	} else {
		at = len(s.Fill.Paths)
	}
	s = removeWord(s, trail[0])
	if !isFreeLetter(s, trail[0]) {
		return s
	}
	word = gesture.Follow(word, trail, func(_, to solver.Cell) bool { return isFreeLetter(s, to) })
	if len(word) > 1 {
		s.Fill.Paths = slices.Insert(slices.Clone(s.Fill.Paths), at, word)
	}
	return s
}

// spellWord finds free cells that spell what a trail does and one more letter, trying the trail's own
// first. A single cell that leads nowhere is dropped, as it may be only where the player last clicked.
func spellWord(s gesture.State, trail []solver.Cell, typed rune) []solver.Cell {
	var letters []int
	for _, cell := range trail {
		letters = append(letters, s.Given(cell))
	}
	letters = append(letters, gesture.Key{Rune: typed}.Among(letterKeys))

	var search func(path, candidates []solver.Cell) []solver.Cell
	search = func(path, candidates []solver.Cell) []solver.Cell {
		step := len(path)
		if step == len(letters) {
			return path
		}
		if step < len(trail) && slices.Contains(candidates, trail[step]) {
			others := slices.DeleteFunc(candidates, func(c solver.Cell) bool { return c == trail[step] })
			candidates = append([]solver.Cell{trail[step]}, others...)
		}
		for _, cell := range candidates {
			if s.Given(cell) != letters[step] || !isFreeLetter(s, cell) || slices.Contains(path, cell) {
				continue
			}
			next := cell.Neighbours()
			found := search(append(path, cell), next[:])
			if found != nil {
				return found
			}
		}
		return nil
	}

	found := search(nil, solver.Cells(s.Board.Size()))
	if found == nil && len(trail) == 1 {
		return spellWord(s, nil, typed)
	}
	return found
}

func wendCaptions(s gesture.State, correcting bool) []gesture.Caption {
	if correcting {
		return lengthCaptions(s.Board)
	}
	var captions []gesture.Caption
	for _, length := range s.Board.(wend.Puzzle).Lengths() {
		captions = append(captions, gesture.Caption{Text: letterCount(length), Faint: true})
	}
	for i, word := range wendWords(s.Board, s.Fill) {
		found := gesture.Caption{Text: word, Hue: Hue(i)}
		if at := slices.Index(captions, gesture.Caption{Text: letterCount(len(word)), Faint: true}); at >= 0 {
			captions[at] = found
		} else {
			captions = append(captions, found)
		}
	}
	return captions
}

// lengthCaptions lists the lengths, and then a slot that is free for another.
func lengthCaptions(board solver.Board) []gesture.Caption {
	var captions, free []gesture.Caption
	for _, slot := range board.Slots() {
		switch length := board.Value(slot); {
		case slot.Part != wend.Length:
		case length != 0:
			captions = append(captions, gesture.Caption{Text: letterCount(length), Slot: slot})
		case free == nil:
			free = []gesture.Caption{{Text: "+ Length", Slot: slot, Faint: true}}
		}
	}
	return append(captions, free...)
}

func letterCount(length int) string { return fmt.Sprintf("%d letters", length) }
