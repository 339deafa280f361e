package labelled

import (
	"fmt"
	"slices"
	"strings"
)

// compareFENs checks pieces, view and turn. A FEN is written from White's side, so a wrong
// view turns it round. No picture shows the rights to castle or the move counts.
func compareFENs(wantFEN, gotFEN string) (found []string) {
	want, wantTurn := squares(wantFEN)
	got, gotTurn := squares(gotFEN)
	turned := slices.Clone(got)
	slices.Reverse(turned)
	found = differences(pieceFacts(want), pieceFacts(got))
	ifTurned := differences(pieceFacts(want), pieceFacts(turned))
	if len(ifTurned) < len(found) {
		found = append([]string{"the view is the other way round"}, ifTurned...)
	}
	return append(found, differences(facts{"turn": wantTurn}, facts{"turn": gotTurn})...)
}

// squares returns a FEN's squares from a8 to h1, with '.' for an empty one, and the side to move.
func squares(fen string) (board []byte, turn string) {
	placement, rest, _ := strings.Cut(fen, " ")
	turn, _, _ = strings.Cut(rest, " ")
	for _, char := range []byte(placement) {
		if char >= '1' && char <= '8' {
			board = append(board, strings.Repeat(".", int(char-'0'))...)
		} else if char != '/' {
			board = append(board, char)
		}
	}
	return board, turn
}

func pieceFacts(board []byte) facts {
	f := facts{}
	for i, piece := range board {
		f[fmt.Sprintf("%c%d", 'a'+i%8, 8-i/8)] = string(piece)
	}
	return f
}
