package duel

import (
	"fmt"
	"math"
)

// A Score is an evaluation in hundredths of the least piece's worth, or a forced win.
// Unless it says otherwise, it is from the point of view of the side to move.
type Score int

const (
	// Won is the score of a game just won. A win in n plies scores Won - n.
	Won Score = 30_000
	// Decisive is the least score of a forced win. The gap is more plies than any search reaches.
	Decisive = Won - 1000
	// TableWin is the highest score of a forced win whose length is not known, as a table of endings gives it.
	TableWin = Won - 500
	// ScorePerLogit is the lead that multiplies the odds of winning by e. Evaluations are trained to this scale.
	ScorePerLogit = 200
)

// A Proof is a result that best play is known to bring. The zero value is none.
type Proof string

// The proofs.
const (
	ProvedWin  Proof = "win"
	ProvedDraw Proof = "draw"
	ProvedLoss Proof = "loss"
)

// IsDecisive reports whether the score is a forced win or loss, of a known length or not.
func (s Score) IsDecisive() bool { return max(s, -s) >= Decisive }

// WinIn returns the moves to a forced win, negative for a loss, and whether there is one of a known length.
func (s Score) WinIn() (moves int, forced bool) {
	switch {
	case s > TableWin:
		return int(Won-s+1) / 2, true
	case s < -TableWin:
		return -int(Won+s+1) / 2, true
	}
	return 0, false
}

// ForFirst turns the score of the side to move into the first side's.
func (s Score) ForFirst(turn Side) Score {
	if turn == Second {
		return -s
	}
	return s
}

// Share returns the expected part of the point, from 0 to 1: the height of an evaluation bar.
func (s Score) Share() float64 { return 1 / (1 + math.Exp(-float64(s)/ScorePerLogit)) }

// String writes "+0.35", "#3" for a win in three moves, and "#-3" for a loss; "+win" and "-win" where the length is not known.
func (s Score) String() string {
	if moves, forced := s.WinIn(); forced {
		return fmt.Sprintf("#%d", moves)
	}
	switch {
	case s >= Decisive:
		return "+win"
	case s <= -Decisive:
		return "-win"
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}
