package tango

import (
	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// moves has a node for each given and for both symbols in each blank cell; a
// move writes one. After them come auxiliary nodes: the ways to fill each line
// that keep the rules and the signs of that line.
type moves struct {
	*solver.Planes
	puzzle  Puzzle
	symbols []int
	ways    []way
}

// A way fills one line.
type way struct {
	line    int
	symbols [maxSide]int
}

// The families of factors.
const (
	rivals       = iota // the symbols of a cell, or the ways of a line
	symbolToWays        // from a symbol to each way that has it
	rowToSymbol         // from the ways of a row to each symbol that they have
	columnToSymbol
	factorFamilies
)

// Play returns the puzzle as the arena plays it.
func (p Puzzle) Play() solver.Moves {
	m := &moves{Planes: solver.NewPlanes(factorFamilies), puzzle: p}
	size := float32(p.side-dailySide) / 4 // the trained weights depend on this scale
	m.addSymbols(size)
	m.addWays(size)
	return m
}

func (m *moves) addSymbols(size float32) {
	p := &m.puzzle
	for _, c := range solver.Cells(p.side, p.side) {
		add := func(symbol int) int {
			m.symbols = append(m.symbols, symbol)
			return m.Node([]solver.Cell{c}, 1, size)
		}
		if given := p.symbols.at(c); given != 0 {
			m.Givens = append(m.Givens, add(given))
		} else {
			m.Questions = append(m.Questions, []int{add(Sun), add(Moon)})
		}
	}
	m.ExactlyOne(rivals, m.Questions...)
}

func (m *moves) addWays(size float32) {
	p := &m.puzzle
	having := make([][maxSide][Moon + 1][]int, 2*p.side) // the ways of each line with a symbol at a place
	for line := range having {
		var nodes []int
		for _, w := range p.ways(line) {
			node := m.Node(nil, -1, size)
			nodes = append(nodes, node)
			m.ways = append(m.ways, w)
			for place, symbol := range w.symbols[:p.side] {
				having[line][place][symbol] = append(having[line][place][symbol], node)
			}
		}
		m.ExactlyOne(rivals, nodes)
	}

	for node, symbol := range m.symbols {
		c := m.Cells[node][0]
		inRow := having[c.Row][c.Col][symbol]
		inColumn := having[p.side+c.Col][c.Row][symbol]
		m.Support(symbolToWays, []int{node}, inRow)
		m.Support(symbolToWays, []int{node}, inColumn)
		m.Support(rowToSymbol, inRow, []int{node})
		m.Support(columnToSymbol, inColumn, []int{node})
	}
	// The opposite of a given has no node, so nothing supports the ways that have it.
	for _, node := range m.Givens {
		c := m.Cells[node][0]
		opposite := Sun + Moon - m.symbols[node]
		m.Support(symbolToWays, nil, having[c.Row][c.Col][opposite])
		m.Support(symbolToWays, nil, having[p.side+c.Col][c.Row][opposite])
	}
}

// ways lists the patterns that agree with a line's signs, whatever its symbols.
func (p *Puzzle) ways(line int) (ways []way) {
	add := func(one patternSet) {
		w := way{line: line}
		for place := range p.side {
			w.symbols[place] = patternTables[p.side].forced(one, place)
		}
		ways = append(ways, w)
	}
	set := p.patterns(new(layer), line)
	for bit := range grid.Bits(set.low) {
		add(patternSet{low: 1 << bit})
	}
	for bit := range grid.Bits(set.high) {
		add(patternSet{high: 1 << bit})
	}
	return ways
}

func (m *moves) board(made []int) layer {
	board := m.puzzle.symbols
	for _, move := range made {
		c := m.Cells[move][0]
		board[c.Row][c.Col] = uint8(m.symbols[move])
	}
	return board
}

// Allows blocks a third alike side by side, a symbol too many in a line, and one that breaks a sign.
func (m *moves) Allows(made []int, move int) bool {
	p := &m.puzzle
	c := m.Cells[move][0]
	symbol := m.symbols[move]
	board := m.board(made)
	board[c.Row][c.Col] = uint8(symbol)
	return p.lineAllows(&board, c.Row, symbol) && p.lineAllows(&board, p.side+c.Col, symbol)
}

// lineAllows reports whether a line keeps its signs, and has neither three of a symbol side by side nor too many.
func (p *Puzzle) lineAllows(board *layer, line, symbol int) bool {
	var count, run, previous int
	for place := range p.side {
		here := board.at(p.cell(line, place))
		if here == symbol {
			count++
			run++
		} else {
			run = 0
		}
		if count > p.side/2 || run > 2 {
			return false
		}
		if here != 0 && previous != 0 {
			sign := p.signAfter(line, place-1)
			if sign == Equal && here != previous || sign == Opposite && here == previous {
				return false
			}
		}
		previous = here
	}
	return true
}

func (m *moves) Fill(made []int) solver.Fill {
	board := m.board(made)
	return m.puzzle.fill(&board)
}

func (m *moves) Holding(answer solver.Fill) (nodes []int) {
	board := m.puzzle.entered(answer)
	for node, symbol := range m.symbols {
		if board.at(m.Cells[node][0]) == symbol {
			nodes = append(nodes, node)
		}
	}
	for i, w := range m.ways {
		actual := way{line: w.line}
		for place := range m.puzzle.side {
			actual.symbols[place] = board.at(m.puzzle.cell(w.line, place))
		}
		if w == actual {
			nodes = append(nodes, len(m.symbols)+i)
		}
	}
	return nodes
}
