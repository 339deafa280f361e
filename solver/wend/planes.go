package wend

import (
	"puzzle-arena/internal/choice"
	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/planes"
)

// The planes: a cell's letter, whether it is free, the word that is being spelt, and in every cell the lengths left.
const (
	letterPlanes = 0
	freePlane    = letterPlanes + Blocked - 1
	spellPlane   = freePlane + 1 // how far into the unfinished word a cell is
	lastPlane    = spellPlane + 1
	entryPlanes  = lastPlane + 1 // the side by which that word entered
	lengthPlanes = entryPlanes + planes.Sides
	planeCount   = lengthPlanes + longestSet - minLength + 1

	usualLength = 4
)

// The outputs: the side by which a word leaves, or that it ends; the side by which it enters, or that it starts.
const (
	exitClasses  = 0
	endClass     = exitClasses + planes.Sides
	entryClasses = endClass + 1
	startClass   = entryClasses + planes.Sides
	classCount   = startClass + 1
)

func (*moves) Shape() planes.Shape { return planes.Shape{Planes: planeCount, Classes: classCount} }

// split returns the words that are finished, and the one that is being spelt.
func (m *moves) split(made []int) (finished [][]solver.Cell, current []solver.Cell) {
	words := m.Fill(made).Paths
	if len(made) == 0 || m.strokes[made[len(made)-1]].to == offBoard {
		return words, nil
	}
	return words[:len(words)-1], words[len(words)-1]
}

func (m *moves) free(made []int) uint64 { return m.puzzle.layout().open &^ m.used(made) }

// Draw shows a finished word as blocked cells. The free cells are one region, and the rest another.
func (m *moves) Draw(b *planes.Board) {
	p := &m.puzzle
	drawLetter := func(c solver.Cell) { b.Mark(c, letterPlanes+int(p.cells[p.index(c)])-1) }
	for cell := range grid.Bits(m.free(b.Made)) {
		c := p.cell(cell)
		drawLetter(c)
		b.Mark(c, freePlane)
		b.SetRegion(c, 1)
	}

	finished, current := m.split(b.Made)
	for i, c := range current {
		drawLetter(c)
		b.Set(c, spellPlane, float32(i+1)/usualLength)
		b.Set(c, lastPlane, solver.Flag(i == len(current)-1))
		if i > 0 {
			b.Mark(c, entryPlanes+b.Side(planes.SideOf(c, current[i-1])))
		}
	}

	const lengthValue = 0.5 // these planes are set everywhere, and would drown the letters
	cells := solver.Cells(p.rows, p.cols)
	for _, length := range p.lengthsLeft(finished) {
		for _, c := range cells {
			b.Set(c, lengthPlanes+min(length, longestSet)-minLength, lengthValue)
		}
	}
}

// questions asks how a word leaves each free cell and the last letter, and how one enters each free cell.
func (m *moves) questions(b *planes.Board) planes.Questions {
	p := &m.puzzle
	free := m.free(b.Made)
	leavable := free
	if _, current := m.split(b.Made); len(current) > 0 {
		leavable |= 1 << p.index(current[len(current)-1])
	}

	var exits, entries [maxCells][]int
	for move, s := range m.strokes {
		if s.from != offBoard && leavable&(1<<s.from) != 0 {
			exits[s.from] = append(exits[s.from], move)
		}
		if s.to != offBoard && free&(1<<s.to) != 0 {
			entries[s.to] = append(entries[s.to], move)
		}
	}
	var lists [][]int
	for cell := range grid.Bits(leavable) {
		lists = append(lists, exits[cell])
	}
	for cell := range grid.Bits(free) {
		lists = append(lists, entries[cell])
	}
	return planes.Questions{Lists: lists, Outputs: func(move int) []int { return m.outputs(b, m.strokes[move]) }}
}

func (m *moves) outputs(b *planes.Board, s stroke) []int {
	p := &m.puzzle
	switch {
	case s.from == offBoard:
		return []int{b.Output(p.cell(s.to), startClass)}
	case s.to == offBoard:
		return []int{b.Output(p.cell(s.from), endClass)}
	}
	from := p.cell(s.from)
	return b.Across(from, planes.SideOf(from, p.cell(s.to)), exitClasses, entryClasses)
}

func (m *moves) Targets(b *planes.Board, holds []bool, targets *choice.Set) {
	m.questions(b).Teach(holds, targets)
}

func (m *moves) Score(b *planes.Board, logits []float32) []float32 {
	return m.questions(b).Score(len(m.strokes), logits)
}
