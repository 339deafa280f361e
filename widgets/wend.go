package widgets

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

// letterKeys are the keys of a cell's values, in order; the last is a blocked cell's.
const letterKeys = "abcdefghijklmnopqrstuvwxyz#"

var wendGame = game{
	correct: tool{
		help: "Click a cell and pick or type its letter, or # if it is blocked. Click a word's length to change it.",
		typed: func(s Scene, slot solver.Slot, k key) (Scene, bool) {
			if slot.Part == wend.Length {
				return typeNumber(s, slot, k)
			}
			value := k.among(letterKeys)
			return s.with(slot, value), value != 0
		},
		advances: true,
		erase:    emptySlot,
		offers: func(board solver.Board, slot solver.Slot) [][]choice {
			const shortest, longest = 3, 15
			if slot.Part == wend.Length {
				return [][]choice{append(choices(board, slot, 0, 0), choices(board, slot, shortest, longest)...)}
			}
			return [][]choice{append(choices(board, slot, 1, wend.Blocked), choice{slot, 0})}
		},
	},
	play: tool{
		help:  "Drag through a word, or type it and press Enter. Click a word to remove it.",
		tap:   removeWord,
		drag:  dragWord,
		reach: stepwise,
		spell: spellWord,
		erase: func(s Scene, slot solver.Slot) Scene { return removeWord(s, slot.Cell) },
		over:  func(sheet *marks.Sheet, trail []solver.Cell) { sheet.Head(last(trail)) },
	},
	asides:   []solver.Part{wend.Length},
	captions: wendCaptions,
}

func wordAt(s Scene, cell solver.Cell) int {
	return slices.IndexFunc(s.Fill.Paths, func(path []solver.Cell) bool { return slices.Contains(path, cell) })
}

func removeWord(s Scene, cell solver.Cell) Scene {
	if at := wordAt(s, cell); at >= 0 {
		s.Fill.Paths = slices.Delete(slices.Clone(s.Fill.Paths), at, at+1)
	}
	return s
}

func isFreeLetter(s Scene, cell solver.Cell) bool {
	return s.given(cell) != 0 && s.given(cell) != wend.Blocked && wordAt(s, cell) < 0
}

// dragWord starts a word, or goes on with the one that the trail starts in.
func dragWord(s Scene, trail []solver.Cell) Scene {
	at, word := wordAt(s, trail[0]), []solver.Cell{trail[0]}
	if at >= 0 {
		word = slices.Clone(s.Fill.Paths[at])
	} else {
		at = len(s.Fill.Paths)
	}
	if s = removeWord(s, trail[0]); !isFreeLetter(s, trail[0]) {
		return s
	}
	if word = follow(word, trail, func(_, to solver.Cell) bool { return isFreeLetter(s, to) }); len(word) > 1 {
		s.Fill.Paths = slices.Insert(slices.Clone(s.Fill.Paths), at, word)
	}
	return s
}

// spellWord finds free cells that spell what a trail does and one more letter, trying the trail's own
// first. A single cell that leads nowhere is dropped, as it may be only where the player last clicked.
func spellWord(s Scene, trail []solver.Cell, typed rune) []solver.Cell {
	var letters []int
	for _, cell := range trail {
		letters = append(letters, s.given(cell))
	}
	letters = append(letters, key{rune: typed}.among(letterKeys))
	var search func(path, candidates []solver.Cell) []solver.Cell
	search = func(path, candidates []solver.Cell) []solver.Cell {
		step := len(path)
		if step == len(letters) {
			return path
		}
		if step < len(trail) && slices.Contains(candidates, trail[step]) {
			candidates = append([]solver.Cell{trail[step]}, slices.DeleteFunc(candidates, func(c solver.Cell) bool { return c == trail[step] })...)
		}
		for _, cell := range candidates {
			if s.given(cell) == letters[step] && isFreeLetter(s, cell) && !slices.Contains(path, cell) {
				next := cell.Neighbours()
				if found := search(append(path, cell), next[:]); found != nil {
					return found
				}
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

func wendCaptions(s Scene, mode Mode) []caption {
	if mode == Correct {
		return lengthCaptions(s.Board)
	}
	var captions []caption
	for _, length := range s.Board.(wend.Puzzle).Lengths() {
		captions = append(captions, caption{text: letterCount(length), faint: true})
	}
	for i, word := range marks.Words(s.Board, s.Fill) {
		found := caption{text: word, hue: marks.Hue(i)}
		if at := slices.Index(captions, caption{text: letterCount(len(word)), faint: true}); at >= 0 {
			captions[at] = found
		} else {
			captions = append(captions, found)
		}
	}
	return captions
}

// lengthCaptions lists the lengths, and then a slot that is free for another.
func lengthCaptions(board solver.Board) []caption {
	var captions, free []caption
	for _, slot := range board.Slots() {
		switch length := board.Value(slot); {
		case slot.Part != wend.Length:
		case length != 0:
			captions = append(captions, caption{text: letterCount(length), slot: slot})
		case free == nil:
			free = []caption{{text: "+ Length", slot: slot, faint: true}}
		}
	}
	return append(captions, free...)
}

func letterCount(length int) string { return fmt.Sprintf("%d letters", length) }
