package sumbreak

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// legal returns the move that a path stands for, if the rules allow it.
func (p *position) legal(path []solver.Cell) (move, bool) {
	if len(path) != 2 || !path[0].In(maxSide, maxSide) || !path[1].In(maxSide, maxSide) {
		return move{}, false
	}
	m := move{from: indexOf(path[0]), to: indexOf(path[1])}
	_, joins := join(p.tile(m.from), p.tile(m.to))
	return m, joins && only(m.from).around()&only(m.to) != 0
}

// replay returns the start and the position after each move, up to the first that breaks a rule.
func (p Puzzle) replay(entries solver.Fill) []position {
	positions := []position{p.start()}
	for i, path := range entries.Paths {
		m, ok := positions[i].legal(path)
		if !ok {
			break
		}
		positions = append(positions, positions[i].after(m))
	}
	return positions
}

// After returns the tiles that some moves leave, and whether all of those obey the rules.
// It stops at the first that does not.
func (p Puzzle) After(entries solver.Fill) (tiles map[solver.Cell]Tile, legal bool) {
	positions := p.replay(entries)
	last := positions[len(positions)-1]
	tiles = map[solver.Cell]Tile{}
	for index := range last.occupied().all() {
		tiles[cellAt(index)] = last.tile(index)
	}
	return tiles, len(positions) > len(entries.Paths)
}

// Clashes names a move that breaks a rule, or says that the player is stuck.
// As in the game, a move that merely loses passes without a word.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	positions := p.replay(entries)
	played := len(positions) - 1
	last := positions[played]
	if played < len(entries.Paths) {
		reason := fmt.Sprintf("move %d joins tiles that do not go together", played+1)
		return []solver.Clash{{Reason: reason, Cells: p.onBoard(entries.Paths[played])}}
	}
	if last.isWon() || last.hasMove() {
		return nil
	}
	reason := fmt.Sprintf("no move is left, with %s on the board", say.Count(last.occupied().size(), "tile"))
	return []solver.Clash{{Reason: reason, Cells: last.occupied().cells()}}
}

func (p Puzzle) onBoard(cells []solver.Cell) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c solver.Cell) bool { return !c.In(p.rows, p.cols) })
}

func (p *position) hasMove() bool {
	for index := range p.numbers.all() {
		if p.partners(index) != 0 {
			return true
		}
	}
	return false
}

// WhyLost says why a board that has no solution has none.
func (p Puzzle) WhyLost() *solver.Clash {
	start := p.start()
	reason, cells := start.whyLost()
	return &solver.Clash{Reason: "the position is lost: " + reason, Cells: cells.cells()}
}

// whyLost words a lost position's flaw, and returns the cells that show it, if any do.
func (p *position) whyLost() (string, cellSet) {
	switch found, cells := p.flaw(); found {
	case split:
		return "the tiles lie in separate groups, and no move crosses an empty cell", cells
	case stranded:
		return p.name(cells.first()) + " has no partner, and no neighbour can grow to match it", cells
	case noNumber:
		return "there is no number for the special tiles to act on", cells
	case wrongSum:
		return fmt.Sprintf("the numbers add up to %d, which doubling the %d never gives", p.sum(), p.smallest()), 0
	default:
		return "no order of moves leaves one tile", 0
	}
}

// name writes "the 4 in row 1, column 2".
func (p *position) name(index int) string {
	return fmt.Sprintf("the %s in %s", p.tile(index), cellAt(index))
}
