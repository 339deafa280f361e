package mine

import "puzzle-arena/solver/internal/mine"

// scale is fitted to the ratings of 3,000 of Lichess's puzzles. TestRatingsFollowLichess fits it anew.
var scale = mine.Scale{
	mine.Base:    466,
	mine.Choice:  40,
	mine.Replies: 82,
	mine.Unseen:  234,
	mine.Hidden:  16,

	mine.OneMove:  -68,
	mine.Short:    9,
	mine.Long:     217,
	mine.VeryLong: 316,

	"opening":    145,
	"middlegame": 178,
	"endgame":    154,

	"advantage": 289,
	mate:        162,
	"mateIn1":   41,
	"mateIn2":   90,
	"mateIn3":   -33,
	"mateIn4":   23,

	"attraction":        -20,
	"backRankMate":      -261,
	"capturingDefender": -134,
	"deflection":        28,
	"discoveredAttack":  -121,
	"doubleCheck":       195,
	fork:                -227,
	"hangingPiece":      -64,
	"pin":               16,
	"promotion":         -118,
	"quietMove":         177,
	mine.Sacrifice:      60,
	"skewer":            -208,
	"smotheredMate":     -97,
	"trappedPiece":      -45,
}
