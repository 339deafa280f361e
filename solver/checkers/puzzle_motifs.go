package checkers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/mine"
)

const (
	shot      = "shot" // a piece is given, to take more
	twoForOne = "twoForOne"
)

// exchanges names a solution by the pieces that it takes and gives.
var exchanges = map[[2]int]string{{2, 1}: twoForOne, {3, 1}: "threeForOne", {3, 2}: "threeForTwo"}

func captures(move duel.Move) bool { return len(move.Captures) > 0 }

func landing(move duel.Move) solver.Cell { return move.Path[len(move.Path)-1] }

// Motifs names the ideas in a solution, and the phase of the game.
func (g minedGame) Motifs(from *position, solution []mine.Move) []string {
	motifs := []string{from.phase()}
	var line []duel.Move
	var taken [2]int // by the solver, and by the opponent
	p := from
	for ply, code := range solution {
		move := p.moveOf(code)
		line = append(line, move)
		taken[ply%2] += len(move.Captures)
		next := g.After(p, code)
		if ply%2 == 0 && ply+1 < len(solution) {
			motifs = append(motifs, next.threatBy(move, ply == 0)...)
		}
		p = next
	}
	if name, named := exchanges[taken]; named {
		motifs = append(motifs, name)
	}
	if g.Lost(p) && p.bitboards.Ours != 0 {
		motifs = append(motifs, "block")
	}
	return append(motifs, lineMotifs(line)...)
}

// lineMotifs names what the moves show without the board.
func lineMotifs(line []duel.Move) (motifs []string) {
	const tripleJump = 3
	for ply := 0; ply < len(line); ply += 2 {
		move := line[ply]
		if len(move.Captures) >= tripleJump {
			motifs = append(motifs, "tripleJump")
		}
		if move.Promotion != "" {
			motifs = append(motifs, "crowning")
		}
		if ply+1 == len(line) {
			break
		}
		reply := line[ply+1]
		if !captures(move) && captures(reply) {
			motifs = append(motifs, shot)
		}
		// The opponent's man jumps into the king row, and is made to jump out of it at its next turn.
		if captures(reply) && reply.Promotion != "" && ply+3 < len(line) {
			out := line[ply+3]
			if captures(out) && out.Path[0] == landing(reply) {
				motifs = append(motifs, "inAndOut")
			}
		}
	}
	return motifs
}

// threatBy names what a move that led here threatens, unless it takes or gives a piece.
func (p *position) threatBy(move duel.Move, first bool) []string {
	if captures(move) || p.bitboards.Jumpers() != 0 {
		return nil
	}
	again := &position{bitboards: p.bitboards.Rotated(), turn: p.turn.Other()}
	var targets []solver.Cell
	for _, threat := range again.Moves() {
		if captures(threat) && threat.Path[0] == landing(move) && !slices.Contains(targets, threat.Captures[0]) {
			targets = append(targets, threat.Captures[0])
		}
	}
	switch {
	case len(targets) > 1 && targets[0].Row != targets[1].Row && targets[0].Col != targets[1].Col:
		return []string{"breeches"} // the king stands between them
	case len(targets) > 1:
		return []string{"fork"}
	case len(targets) == 1:
		return []string{"squeeze"}
	case first:
		return []string{"quietMove"}
	}
	return nil
}

func (p *position) phase() string {
	const (
		mostInEndgame   = 10
		fewestInOpening = 20
	)
	switch {
	case p.pieceCount() <= mostInEndgame:
		return "endgame"
	case p.pieceCount() >= fewestInOpening:
		return "opening"
	}
	return "middlegame"
}
