package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// A kit is the little that the suite must know of a game.
type kit struct {
	// moves lists every way, right or wrong, to make one more entry at the first place that lacks one.
	moves func(solver.Puzzle, solver.Fill) []solver.Fill
	// small returns a board that brute force can search.
	small func(s subject) solver.Puzzle
	// largest is the side up to which the solver must work.
	largest int
}

var kits = map[solver.Kind]kit{
	queens.Kind:     {queenMoves, misread, 18},
	tango.Kind:      {markMoves, misread, 10},
	zip.Kind:        {pathMoves, smallZip, 12},
	patches.Kind:    {boxMoves, misread, 12},
	wend.Kind:       {wordMoves, withoutLengths, 8},
	sumbreak.Kind:   {joinMoves, misread, 5},
	sudoku.MiniKind: {markMoves, halfGiven, 6},
	sudoku.Kind:     {markMoves, halfGiven, 9},
}

// A subject is one game under one test.
type subject struct {
	*testing.T
	game solver.Game
	kit
	rng *rand.Rand
}

// eachGame runs a test on the games whose puzzles have one solution.
func eachGame(t *testing.T, test func(s subject)) { eachOf(t, games.Deduced, test) }

// eachGrid runs a test that holds where there are many ways to win, too.
func eachGrid(t *testing.T, test func(s subject)) { eachOf(t, games.Grids, test) }

func eachOf(t *testing.T, list []solver.Game, test func(s subject)) {
	for _, game := range list {
		t.Run(string(game.Kind), func(t *testing.T) {
			kit, ok := kits[game.Kind]
			if !ok {
				t.Fatal("the game has no kit")
			}
			test(subject{t, game, kit, rand.New(rand.NewPCG(1, 2))})
		})
	}
}

func (s subject) generate(order solver.Order) (solver.Coach, solver.Fill) {
	s.Helper()
	puzzle, answer, err := s.game.Generate(s.Context(), s.rng, order)
	if err != nil {
		s.Fatalf("%+v: %v", order, err)
	}
	return puzzle.(solver.Coach), answer
}

// solve returns a puzzle's solutions, each verified.
func solve(tb testing.TB, p solver.Puzzle) []solver.Fill {
	found, err := p.Solve(tb.Context())
	if err != nil {
		tb.Fatalf("%s: %v", show(p), err)
	}
	for _, fill := range found.Fills {
		if err := p.Verify(fill); err != nil {
			tb.Fatalf("%s: the solution %s is refused: %v", show(p), p.Entries(fill), err)
		}
	}
	return found.Fills
}

// alter changes some slots as a reader might: it misses what is there, or sees something else.
func (s subject) alter(p solver.Puzzle, count int) solver.Puzzle {
	for range count {
		slots := p.Slots()
		slot := slots[s.rng.IntN(len(slots))]
		value := s.rng.IntN(p.Values(slot))
		filled := slices.DeleteFunc(slots, func(slot solver.Slot) bool { return p.Value(slot) == 0 })
		if len(filled) > 0 && s.rng.IntN(4) > 0 {
			slot, value = filled[s.rng.IntN(len(filled))], 0
		}
		p = p.With(slot, value).(solver.Puzzle)
	}
	return p
}

func show(b solver.Board) []byte {
	data, _ := b.MarshalJSON()
	return data
}

func same(a, b solver.Fill) bool { return len(a.Differences(b)) == 0 }

func misread(s subject) solver.Puzzle {
	p, _ := s.generate(solver.Order{Size: s.game.Sizes[0]})
	return s.alter(p, s.rng.IntN(4))
}

// withoutLengths hides the word lengths of every other board, which lets more answers in.
func withoutLengths(s subject) solver.Puzzle {
	p := misread(s)
	if s.rng.IntN(2) == 0 {
		for _, slot := range p.Slots() {
			if slot.Part == wend.Length {
				p = p.With(slot, 0).(solver.Puzzle)
			}
		}
	}
	return p
}

// halfGiven gives the first rows away, where brute force would spend its time.
func halfGiven(s subject) solver.Puzzle {
	generated, answer := s.generate(solver.Order{})
	p := solver.Board(generated)
	for cell, digit := range answer.Marks {
		if cell.Row < s.largest/2 {
			p = p.With(solver.At(cell), digit)
		}
	}
	return s.alter(p.(solver.Puzzle), s.rng.IntN(s.largest+4))
}

func smallZip(s subject) solver.Puzzle {
	rows, cols := 3+s.rng.IntN(2), 4
	blank, err := s.game.Blank(rows, cols)
	if err != nil {
		s.Fatal(err)
	}
	p, cells := solver.Board(blank), solver.Cells(rows, cols)
	for i, place := range s.rng.Perm(len(cells))[:2+s.rng.IntN(3)] {
		p = p.With(solver.At(cells[place]), i+1)
	}
	return p.With(solver.Slot{Part: solver.RightEdge, Cell: cells[s.rng.IntN(len(cells))]}, zip.Wall).(solver.Puzzle)
}

func withMark(fill solver.Fill, cell solver.Cell, mark int) solver.Fill {
	next := fill.Clone()
	next.Marks[cell] = mark
	return next
}

func markMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	for _, cell := range solver.Cells(p.Size()) {
		if p.Value(solver.At(cell)) == 0 && fill.Marks[cell] == 0 {
			for mark := 1; mark < p.Values(solver.At(cell)); mark++ {
				moves = append(moves, withMark(fill, cell, mark))
			}
			break
		}
	}
	return moves
}

func queenMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	side, _ := p.Size()
	for row := range slices.Chunk(solver.Cells(side, side), side) {
		if !slices.ContainsFunc(row, func(c solver.Cell) bool { return fill.Marks[c] == queens.Queen }) {
			for _, cell := range row {
				if fill.Marks[cell] == 0 {
					moves = append(moves, withMark(fill, cell, queens.Queen))
				}
			}
			break
		}
	}
	return moves
}

// longer lists the ways to lead a path on by one cell.
func longer(p solver.Puzzle, path []solver.Cell) (paths [][]solver.Cell) {
	next := solver.Cells(p.Size())
	if len(path) > 0 {
		around := path[len(path)-1].Neighbours()
		next = around[:]
	}
	for _, cell := range next {
		if cell.In(p.Size()) && !slices.Contains(path, cell) {
			paths = append(paths, append(slices.Clip(path), cell))
		}
	}
	return paths
}

func pathMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	for _, path := range longer(p, slices.Concat(fill.Paths...)) {
		moves = append(moves, solver.Fill{Paths: [][]solver.Cell{path}})
	}
	return moves
}

func joinMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	for _, e := range solver.Edges(p.Size()) {
		for _, path := range [][]solver.Cell{{e.A, e.B}, {e.B, e.A}} {
			moves = append(moves, solver.Fill{Paths: append(slices.Clip(fill.Paths), path)})
		}
	}
	return moves
}

func boxMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	rows, cols := p.Size()
	for _, cell := range solver.Cells(rows, cols) {
		if !slices.ContainsFunc(fill.Boxes, func(b solver.Box) bool { return b.Contains(cell) }) {
			for _, far := range solver.Cells(rows-cell.Row, cols-cell.Col) {
				box := solver.Box{Top: cell.Row, Left: cell.Col, Height: far.Row + 1, Width: far.Col + 1}
				moves = append(moves, solver.Fill{Boxes: append(slices.Clip(fill.Boxes), box)})
			}
			break
		}
	}
	return moves
}

func wordMoves(p solver.Puzzle, fill solver.Fill) (moves []solver.Fill) {
	board, used := p.(wend.Puzzle), slices.Concat(fill.Paths...)
	free := slices.DeleteFunc(solver.Cells(p.Size()), func(c solver.Cell) bool {
		return p.Value(solver.At(c)) == wend.Blocked || slices.Contains(used, c)
	})
	for paths := longer(p, nil); len(paths) > 0; paths = paths[1:] {
		if path := paths[0]; slices.Contains(free, path[len(path)-1]) && board.StartsWord(board.Word(path)) {
			if slices.Contains(path, free[0]) && board.IsWord(board.Word(path)) {
				moves = append(moves, solver.Fill{Paths: append(slices.Clip(fill.Paths), path)})
			}
			paths = append(paths, longer(p, path)...)
		}
	}
	return moves
}
