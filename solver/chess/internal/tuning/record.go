package tuning

import (
	"fmt"
	"strconv"
	"strings"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
)

// A Game is moves from the start, and scores for the side to move
// in its last so many positions, the final one included.
type Game struct {
	Moves  []board.Move
	Scores []duel.Score
}

// firstScored returns the ply of the first position that has a score.
func (g Game) firstScored() int { return len(g.Moves) + 1 - len(g.Scores) }

// String writes a game on one line: "e2e4 e7e5 g1f3:35 b8c6:-30 28".
// A score is that of the position before its move.
func (g Game) String() string {
	var line strings.Builder
	for ply, m := range g.Moves {
		line.WriteString(m.String())
		if ply >= g.firstScored() {
			fmt.Fprintf(&line, ":%d", g.Scores[ply-g.firstScored()])
		}
		line.WriteByte(' ')
	}
	fmt.Fprintf(&line, "%d", g.Scores[len(g.Scores)-1])
	return line.String()
}

// parseGame reads what String wrote. The line must not be blank.
func parseGame(line string, p board.Position) (game Game, err error) {
	words := strings.Fields(line)
	for ply, word := range words {
		name, score, scored := strings.Cut(word, ":")
		if ply == len(words)-1 {
			score, scored = word, true
		} else {
			m := p.Find(name)
			if m == 0 {
				return game, fmt.Errorf("%.20q is no legal move", name)
			}
			p = p.After(m)
			game.Moves = append(game.Moves, m)
		}
		if scored || len(game.Scores) > 0 {
			value, err := strconv.ParseInt(score, 10, 16)
			if err != nil {
				return game, fmt.Errorf("%.20q lacks a score", word)
			}
			game.Scores = append(game.Scores, duel.Score(value))
		}
	}
	return game, nil
}
