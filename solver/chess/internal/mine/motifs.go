package mine

import (
	"fmt"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/internal/mine"
)

// Themes go by the names that Lichess gives them, so that one filter serves its puzzles and ours.
const (
	mate = "mate"
	fork = "fork"
)

// A turn is one of the solver's moves, the reply, and the solver's next move. The last turn has neither of those.
type turn struct {
	move, reply, next             board.Move
	before, moved, replied, ended board.Position
}

// ofAnyMove are the motifs that one move shows.
var ofAnyMove = map[string]func(*turn) bool{
	"discoveredAttack": (*turn).discoversCheck,
	"doubleCheck":      func(t *turn) bool { return t.moved.Checkers.Count() > 1 },
	"promotion":        func(t *turn) bool { return t.move.Promotion() != board.None },
	"pin":              (*turn).defiesPinnedGuard,
	"backRankMate":     (*turn).matesOnBackRank,
	"smotheredMate":    (*turn).smothers,
}

// ofTwoMoves are the motifs in which one move prepares the next.
var ofTwoMoves = map[string]func(*turn) bool{
	fork:                (*turn).forks,
	"pin":               (*turn).winsPinnedPiece,
	"skewer":            (*turn).skewers,
	"discoveredAttack":  (*turn).discoversAttack,
	"deflection":        (*turn).deflects,
	"attraction":        (*turn).attracts,
	"capturingDefender": (*turn).capturesDefender,
	"trappedPiece":      (*turn).traps,
	"quietMove":         (*turn).isQuiet,
}

// Motifs names the ideas in a solution, its aim and the phase of the game.
func (Chess) Motifs(from board.Position, solution []mine.Move) []string {
	turns := turnsOf(from, boardMoves(solution))
	motifs := []string{phase(&from)}
	for i := range turns {
		t := &turns[i]
		motifs = append(motifs, t.shown(ofAnyMove)...)
		if t.next == 0 {
			continue
		}
		motifs = append(motifs, t.shown(ofTwoMoves)...)
		if t.sacrifices(eval.Material(&from)) {
			motifs = append(motifs, mine.Sacrifice)
		}
	}
	if turns[0].takesHangingPiece() {
		motifs = append(motifs, "hangingPiece")
	}
	if isMate(&turns[len(turns)-1].moved) {
		return append(motifs, mate, fmt.Sprint("mateIn", len(turns)))
	}
	return append(motifs, "advantage")
}

func turnsOf(p board.Position, solution []board.Move) (turns []turn) {
	for ply := 0; ply < len(solution); ply += 2 {
		t := turn{move: solution[ply], before: p, moved: p.After(solution[ply])}
		if ply+2 < len(solution) {
			t.reply = solution[ply+1]
			t.next = solution[ply+2]
			t.replied = t.moved.After(t.reply)
			t.ended = t.replied.After(t.next)
			p = t.replied
		}
		turns = append(turns, t)
	}
	return turns
}

func (t *turn) shown(motifs map[string]func(*turn) bool) (names []string) {
	for name, shows := range motifs {
		if shows(t) {
			names = append(names, name)
		}
	}
	return names
}

// phase goes by the pieces left, other than pawns and kings.
func phase(p *board.Position) string {
	const (
		mostInEndgame   = 6
		fewestInOpening = 13
	)
	pieces := (p.NonPawns(board.White) | p.NonPawns(board.Black)).Count()
	switch {
	case pieces <= mostInEndgame:
		return "endgame"
	case pieces >= fewestInOpening:
		return "opening"
	}
	return "middlegame"
}
